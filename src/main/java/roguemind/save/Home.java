package roguemind.save;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The folder that holds a player's files. */
public record Home(Path folder) {
    /** The platform's usual place for a game's data. */
    public static Home usual(String system, UnaryOperator<@Nullable String> environment, Path userHome) {
        String name = system.toLowerCase(Locale.ROOT);
        if (name.startsWith("mac")) {
            return new Home(userHome.resolve("Library/Application Support/Rogue Mind"));
        }
        boolean windows = name.startsWith("windows");
        String chosen = environment.apply(windows ? "APPDATA" : "XDG_DATA_HOME");
        Path data = chosen == null || chosen.isEmpty()
                ? userHome.resolve(windows ? "AppData/Roaming" : ".local/share")
                : Path.of(chosen);
        return new Home(data.resolve(windows ? "Rogue Mind" : "rogue-mind"));
    }

    public static Home usual() {
        return usual(System.getProperty("os.name"), System::getenv, Path.of(System.getProperty("user.home")));
    }

    /** A name for a new file, such as a screenshot or a crash log, that replaces nothing. */
    public Path newFile(String name) {
        Disk.makeFolder(folder);
        return Disk.unused(folder.resolve(name));
    }

    FileChannel lockFile(Path file) throws IOException {
        Disk.makeFolder(folder);
        return FileChannel.open(
                file.resolveSibling(file.getFileName() + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /** Reads, changes and writes a file while no other copy of the game can. */
    void exclusively(Path file, Runnable change) {
        try (FileChannel channel = lockFile(file)) {
            FileLock lock = channel.lock();
            change.run();
            lock.release();
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    /** Copies a file that could not be wholly read, unless that has been done already. */
    static void keepAside(Path file) {
        Path first = file.resolveSibling("unread-" + file.getFileName());
        try {
            for (int number = 1; Files.exists(Disk.numbered(first, number)); number++) {
                if (Files.mismatch(file, Disk.numbered(first, number)) < 0) {
                    return;
                }
            }
            Files.copy(file, Disk.unused(first));
        } catch (IOException e) {
            throw Disk.unwritable(first, e);
        }
    }
}
