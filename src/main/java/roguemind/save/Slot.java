package roguemind.save;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.core.BadInput;

/**
 * A save file that this copy of the game has to itself. The usual one is save.json. A second copy running at once, or a
 * damaged save that must be left alone, moves play on to save-2.json and so on.
 */
public final class Slot implements AutoCloseable {
    private static final int MOST_SLOTS = 999;

    private final Path file;
    private final FileChannel lock;

    private Slot(Path file, FileChannel lock) {
        this.file = file;
        this.lock = lock;
    }

    /** The saves in the folder, newest first. */
    public static List<Path> saves(Home home) {
        if (!home.usable()) {
            return List.of();
        }
        return files(home)
                .filter(Files::exists)
                .sorted(Comparator.comparingLong((Path file) -> file.toFile().lastModified())
                        .reversed())
                .toList();
    }

    private static Stream<Path> files(Home home) {
        return IntStream.rangeClosed(1, MOST_SLOTS)
                .mapToObj(number -> Disk.numbered(home.folder().resolve("save.json"), number));
    }

    /** Nothing if another copy of the game is playing it. */
    public static Optional<Slot> claim(Home home, Path file) {
        try {
            FileChannel channel = home.lockFile(file);
            try {
                if (channel.tryLock() != null) {
                    return Optional.of(new Slot(file, channel));
                }
            } catch (OverlappingFileLockException e) {
                // This copy holds it already, which comes to the same.
            }
            channel.close();
            return Optional.empty();
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    /** The first that holds nothing and is not in use. */
    public static Slot claimEmpty(Home home) {
        for (Path file : files(home).toList()) {
            Optional<Slot> slot = Files.exists(file) ? Optional.empty() : claim(home, file);
            if (slot.isPresent() && !Files.exists(file)) {
                return slot.get();
            }
            slot.ifPresent(Slot::close);
        }
        throw new BadInput("there are already " + MOST_SLOTS + " saves in " + home.folder());
    }

    public Path file() {
        return file;
    }

    /** For a run that has ended. */
    public void clear() {
        try {
            Retry.briefly(() -> Files.deleteIfExists(file));
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }
}
