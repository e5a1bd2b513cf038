package roguemind.save;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import roguemind.core.BadInput;

/** Reading and writing whole files, with failures put in plain words. */
public final class Disk {
    private Disk() {}

    /** Writes a file's bytes to a stream. */
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    static String read(Path file, int mostBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = Files.size(file) > mostBytes ? null : in.readNBytes(mostBytes + 1);
            if (bytes == null || bytes.length > mostBytes) {
                throw new BadInput("it is too large: the limit is " + (mostBytes >> 20) + " MB");
            }
            return new String(bytes, StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new BadInput(cause(e), e);
        }
    }

    /** Whatever stops this, even a kill or a power cut, the file is afterwards wholly old or wholly new. */
    static void replace(Path file, String text) {
        try {
            Path target = replaceable(file);
            Path temporary = Files.createTempFile(target.getParent(), "writing-", ".tmp");
            try {
                try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                    for (ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
                            bytes.hasRemaining(); ) {
                        channel.write(bytes);
                    }
                    channel.force(true);
                }
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Like {@link #writable}, for a file that is renamed into place. Returns where it really is, past any link. */
    public static Path replaceable(Path file) {
        try {
            Path target = Files.exists(writable(file)) ? file.toRealPath() : file.toAbsolutePath();
            BadInput.unless(
                    !Files.exists(target) || Files.isRegularFile(target),
                    "cannot write " + file + ": it is not a plain file");
            BadInput.unless(
                    Files.isWritable(Objects.requireNonNull(target.getParent())),
                    "cannot write " + file + ": permission denied");
            return target;
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** For pictures and sounds, which can be made again. */
    public static void write(Path file, Contents contents) {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            contents.writeTo(out);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    public static void makeFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    /** Refuses a path that plainly cannot be written, before any work is done for it. */
    public static Path writable(Path file) {
        BadInput.unless(!Files.isDirectory(file), "cannot write " + file + ": it is a folder");
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        BadInput.unless(Files.isDirectory(folder), "cannot write " + file + ": there is no folder " + folder);
        BadInput.unless(
                Files.isWritable(Files.exists(file) ? file : folder), "cannot write " + file + ": permission denied");
        // A file that is neither there nor missing has a name that the system will not take.
        BadInput.unless(
                Files.exists(file) || Files.notExists(file), "cannot write " + file + ": the name cannot be used");
        return file;
    }

    /** The first of name.ext, name-2.ext, name-3.ext and so on that is not taken. */
    public static Path unused(Path file) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> numbered(file, number))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
    }

    static Path numbered(Path file, int number) {
        String name = file.getFileName().toString();
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        return number == 1 ? file : file.resolveSibling(name.substring(0, dot) + "-" + number + name.substring(dot));
    }

    static BadInput unwritable(Path file, IOException e) {
        return new BadInput("cannot write " + file + ": " + cause(e), e);
    }

    static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        return String.valueOf(
                        e instanceof FileSystemException failure && failure.getReason() != null
                                ? failure.getReason()
                                : e.getMessage())
                .toLowerCase(Locale.ROOT);
    }
}
