package roguemind.save.files;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import roguemind.core.BadInput;
import roguemind.core.Message;

/** Naming and writing files, with failures put in plain words. */
public final class Disk {
    public static final Message NOT_UTF_8 = Message.of("error.not-utf-eight");

    private Disk() {}

    /** Writes a file's bytes to a stream. */
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Refuses a name that the system's locale cannot spell, or that was garbled on its way in. */
    public static Path path(String name) {
        BadInput.unlessGarbled(name, Message.of("error.the-name", name));
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            boolean ascii = name.chars().allMatch(letter -> letter < 128);
            throw new BadInput(
                    ascii ? Message.of("error.bad-name", name, e.getReason()) : Message.of("error.bad-name-here", name),
                    e);
        }
    }

    /** Replaces a file's text, if a check that reads it back has no objection. Even after a power cut, the file is wholly old or wholly new. */
    public static void replace(Path file, Store.Writing writing, Consumer<RereadableText> check) {
        try (PendingFile pending = new PendingFile(replaceable(file))) {
            Writer text = new BufferedWriter(new OutputStreamWriter(pending.out(), StandardCharsets.UTF_8));
            writing.to(text);
            text.flush();
            check.accept(RereadableText.of(pending.flushed(), Store.MOST_BYTES, CodingErrorAction.REPORT));
            pending.commit();
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Whether another file can be renamed to take this one's place. */
    static boolean renamable(Path file) throws IOException {
        return !Files.exists(writable(file))
                || (Files.isRegularFile(file)
                        && Files.isWritable(
                                Objects.requireNonNull(file.toRealPath().getParent())));
    }

    /** Whether two paths name one file, through symbolic links or other spellings. Neither need exist yet. */
    public static boolean same(Path one, Path other) {
        try {
            if (Files.exists(one) && Files.exists(other)) {
                return (Files.isRegularFile(one) || Files.isDirectory(one)) && Files.isSameFile(one, other);
            }
            Path folder = one.toAbsolutePath().getParent();
            Path otherFolder = other.toAbsolutePath().getParent();
            return folder != null
                    && otherFolder != null
                    && Objects.equals(one.getFileName(), other.getFileName())
                    && same(folder, otherFolder);
        } catch (IOException e) {
            throw unwritable(one, e);
        }
    }

    /** Where a file is or would be, past any links. */
    public static Path real(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        try {
            return Files.exists(file)
                    ? file.toRealPath()
                    : folder == null ? file : real(folder).resolve(file.getFileName());
        } catch (IOException e) {
            // A pipe has no such name.
            return file.toAbsolutePath();
        }
    }

    /** Like {@link #writable}, for a file that is renamed into place. Returns where it really is, past any link. */
    public static Path replaceable(Path file) {
        try {
            Path target = Files.exists(writable(file)) ? file.toRealPath() : file.toAbsolutePath();
            BadInput.unless(
                    !Files.exists(target) || Files.isRegularFile(target),
                    cannotWrite(file, Message.of("error.not-plain-file")));
            BadInput.unless(
                    Files.isWritable(Objects.requireNonNull(target.getParent())),
                    cannotWrite(file, Message.of("error.denied")));
            return target;
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Writes a file without waiting for the disk. It is for pictures and sounds, which can be made again. */
    public static void write(Path file, Contents contents) {
        try (PendingFile pending = new PendingFile(file)) {
            contents.writeTo(pending.out());
            pending.commit();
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
        BadInput.unless(!Files.isDirectory(file), cannotWrite(file, Message.of("error.is-folder")));
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        BadInput.unless(Files.isDirectory(folder), cannotWrite(file, Message.of("error.no-folder", folder)));
        BadInput.unless(
                Files.isWritable(Files.exists(file) ? file : folder), cannotWrite(file, Message.of("error.denied")));
        // A file that is neither there nor missing has a name that the system will not take.
        BadInput.unless(
                Files.exists(file) || Files.notExists(file), cannotWrite(file, Message.of("error.unusable-name")));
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
        return file.resolveSibling(Store.numbered(file.getFileName().toString(), number));
    }

    public static BadInput unwritable(Path file, IOException e) {
        return new BadInput(cannotWrite(file, cause(e)), e);
    }

    public static Message cause(IOException e) {
        if (e instanceof CharacterCodingException) {
            return NOT_UTF_8;
        }
        if (e instanceof NoSuchFileException) {
            return Message.of("error.no-file");
        }
        if (e instanceof AccessDeniedException) {
            return Message.of("error.denied");
        }
        if (e instanceof FileAlreadyExistsException) {
            return Message.of("error.in-the-way");
        }
        return Message.plain(String.valueOf(
                        e instanceof FileSystemException failure && failure.getReason() != null
                                ? failure.getReason()
                                : e.getMessage())
                .toLowerCase(Locale.ROOT));
    }

    private static Message cannotWrite(Path file, Message cause) {
        return Message.of("error.cannot-write", file, cause);
    }
}
