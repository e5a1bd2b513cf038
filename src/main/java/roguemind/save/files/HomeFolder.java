package roguemind.save.files;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.OperatingSystem;

/** The folder that holds a player's files. Its name is only text until it is needed, so that a bad one stops no game. */
public record HomeFolder(String name) implements Store {

    public HomeFolder(Path folder) {
        this(folder.toString());
    }

    /** The platform's usual place for a game's data. */
    public static HomeFolder usual(
            OperatingSystem platform, UnaryOperator<@Nullable String> environment, String userHome) {
        if (platform == OperatingSystem.MAC) {
            return new HomeFolder(userHome + "/Library/Application Support/Rogue Mind");
        }
        boolean windows = platform == OperatingSystem.WINDOWS;
        String chosen = environment.apply(windows ? "APPDATA" : "XDG_DATA_HOME");
        String data = chosen == null || chosen.isEmpty()
                ? userHome + (windows ? "/AppData/Roaming" : "/.local/share")
                : chosen;
        return new HomeFolder(data + (windows ? "/Rogue Mind" : "/rogue-mind"));
    }

    public static HomeFolder usual() {
        return usual(OperatingSystem.CURRENT, System::getenv, System.getProperty("user.home"));
    }

    public Path folder() {
        return Disk.path(name);
    }

    public Path packs() {
        return folder().resolve("packs");
    }

    @Override
    public boolean usable() {
        try {
            folder();
            return true;
        } catch (BadInput e) {
            return false;
        }
    }

    /** A name for a new file, such as a screenshot or a crash log, that replaces nothing. */
    public Path newFile(String file) {
        Disk.makeFolder(folder());
        return Disk.unused(folder().resolve(file));
    }

    @Override
    public List<String> names() {
        String[] names = usable() ? folder().toFile().list() : null;
        return names == null ? List.of() : Lists.only(List.of(names), this::leadsSomewhere);
    }

    private boolean leadsSomewhere(String file) {
        return new File(folder().toFile(), file).exists();
    }

    /** A link that leads nowhere counts, since what it leads to may be on a drive that is not there just now. */
    @Override
    public boolean has(String file) {
        return Files.isDirectory(folder()) && !Files.notExists(folder().resolve(file), LinkOption.NOFOLLOW_LINKS);
    }

    @Override
    public long writtenAt(String file) {
        return folder().resolve(file).toFile().lastModified();
    }

    @Override
    public String where(String file) {
        return folder().resolve(file).toString();
    }

    @Override
    public RereadableText read(String file, int mostBytes, CodingErrorAction strayBytes) throws IOException {
        return RereadableText.of(folder().resolve(file), mostBytes, strayBytes);
    }

    @Override
    public void write(String file, Writing text, Consumer<RereadableText> check) {
        Disk.makeFolder(folder());
        Disk.replace(folder().resolve(file), text, check);
    }

    @Override
    public void remove(String file) {
        attempt(file, () -> Retry.briefly(() -> Files.deleteIfExists(folder().resolve(file))));
    }

    private void attempt(String file, Retry.Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw Disk.unwritable(folder().resolve(file), e);
        }
    }

    private FileChannel lockFile(String file) throws IOException {
        Disk.makeFolder(folder());
        return FileChannel.open(folder().resolve(file + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    @Override
    public Optional<Claim> claim(String file) {
        try {
            FileChannel channel = lockFile(file);
            try {
                if (channel.tryLock() != null) {
                    return Optional.of(() -> attempt(file, channel::close));
                }
            } catch (OverlappingFileLockException e) {
                // This copy holds it already, which comes to the same.
            }
            channel.close();
            return Optional.empty();
        } catch (IOException e) {
            throw Disk.unwritable(folder().resolve(file), e);
        }
    }

    @Override
    public <T> T exclusively(String file, Supplier<T> change) {
        try (FileChannel channel = lockFile(file)) {
            FileLock lock = channel.lock();
            T result = change.get();
            lock.release();
            return result;
        } catch (IOException e) {
            throw Disk.unwritable(folder().resolve(file), e);
        }
    }

    @Override
    public String keepAside(String unread) {
        Path file = folder().resolve(unread);
        Path first = folder().resolve("unread-" + unread);
        try {
            for (int number = 1; Files.exists(Disk.numbered(first, number)); number++) {
                if (Files.mismatch(file, Disk.numbered(first, number)) < 0) {
                    return Disk.numbered(first, number).toString();
                }
            }
            return Files.copy(file, Disk.unused(first)).toString();
        } catch (IOException e) {
            throw Disk.unwritable(first, e);
        }
    }
}
