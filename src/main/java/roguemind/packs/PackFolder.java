package roguemind.packs;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CodingErrorAction;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import roguemind.content.Pack;
import roguemind.content.material.Bitmap;
import roguemind.content.material.Material;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.save.files.Disk;
import roguemind.save.files.RereadableText;

/** Reads the files of one pack, a folder or a zip, within limits. It follows no link and unpacks nothing, so it never leaves the pack. */
final class PackFolder implements AutoCloseable {
    private static final int MOST_ZIP_BYTES = 32 << 20;
    private static final int MOST_BYTES = 1 << 20;
    private static final int MOST_FILES = 1000;
    private static final int DEEPEST = 4;

    private Path root;
    private @Nullable FileSystem zip;
    private final Map<String, List<Path>> pictures = new HashMap<>();
    private final String name;
    private final Mistakes mistakes;
    private final Map<String, Path> files = new TreeMap<>();
    private final Map<String, Message> unread = new TreeMap<>();
    private int entryCount;
    private long bytes;

    private PackFolder(Path root, String name, Mistakes mistakes) {
        this.root = root;
        this.name = name;
        this.mistakes = mistakes;
    }

    /** Finds its files, and reads only enough of each to tell what it is. */
    static PackFolder list(Path folder, String name, Mistakes mistakes) {
        PackFolder pack = new PackFolder(folder, name, mistakes);
        if (!mistakes.attempt(pack::list)) {
            pack.files.clear();
            pack.bytes = 0;
        }
        return pack;
    }

    long bytes() {
        return bytes;
    }

    /** A line for each file that looks meant as content and is not read. They do not stop the rest from being used. */
    List<Message> unread() {
        return List.copyOf(unread.values());
    }

    /** Its files are read in the order of their names, in small letters, so that it is the same on every system. */
    Pack read() {
        Map<String, String> texts = new LinkedHashMap<>();
        files.keySet().stream()
                .sorted(Comparator.comparing(file -> file.toLowerCase(Locale.ROOT)))
                .forEach(file -> mistakes.attempt(() -> texts.put(file, text(file))));
        // A copy that has not been changed adds nothing.
        Set<String> distinct = new HashSet<>();
        texts.values().removeIf(text -> !distinct.add(text));
        return Pack.parse(name, texts, mistakes);
    }

    private void list() {
        if (!Files.exists(root)) {
            throw mistake(name, Message.of("error.no-file"));
        }
        if (FileKind.isZip(root)) {
            openZip();
        }
        FileKind kind = FileKind.of(root, FileKind.namedForPeople(root));
        if (kind != FileKind.FOLDER) {
            Message otherwise = Message.of(kind == FileKind.CONTENT ? "error.pack-loose" : "error.not-a-folder");
            throw mistake(name, kind.advice().orElse(otherwise));
        }
        list(root, name, 0, false);
        if (files.isEmpty() && mistakes.none()) {
            throw unread.isEmpty() ? mistake(name, Message.of("error.pack-empty")) : new BadInput(unread().get(0));
        }
    }

    private void openZip() {
        try {
            BadInput.unless(
                    Files.size(root) <= MOST_ZIP_BYTES,
                    Message.plain(name, ": ", Message.of("error.too-large", MOST_ZIP_BYTES >> 20)));
            zip = FileSystems.newFileSystem(root, (ClassLoader) null);
            root = zip.getPath("/");
        } catch (IOException | RuntimeException e) {
            throw e instanceof BadInput refusal ? refusal : mistake(name, Message.of("error.not-zip"));
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(zip);
    }

    /** The same pack, with the picture that each of its materials names. */
    Pack withPictures(Pack pack) {
        Map<String, Bitmap> read = new HashMap<>();
        for (ContentSection material : pack.entries("material")) {
            mistakes.attempt(() -> material.optional("picture").ifPresent(line -> {
                String wanted = Material.pictureName(line.sentence());
                List<Path> found = pictures.getOrDefault(wanted, List.of());
                if (found.size() > 1) {
                    throw line.mistake("this pack has two pictures called " + wanted);
                }
                found.forEach(file -> read.computeIfAbsent(
                        wanted, unused -> line.here(() -> PackPictures.read(bytes(file, PackPictures.MOST_BYTES)))));
            }));
        }
        return new Pack(pack.name(), pack.entries(), read);
    }

    /** A zip may understate a file's size, so no more than that is read. */
    private static byte[] bytes(Path file, int most) {
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            BadInput.unless(size <= most, Message.of("error.too-large", most >> 20));
            byte[] bytes = in.readNBytes((int) size);
            BadInput.unless(in.read() < 0, Message.of("error.changed-size"));
            return bytes;
        } catch (IOException e) {
            throw new BadInput(Disk.cause(e), e);
        }
    }

    private void list(Path folder, String shown, int depth, boolean forPeople) {
        if (depth > DEEPEST) {
            throw mistake(name, Message.of("error.pack-deep", DEEPEST));
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (++entryCount > MOST_FILES) {
                    throw mistake(name, Message.of("error.pack-files", MOST_FILES));
                }
                if (!FileKind.leftByAProgram(entry)) {
                    boolean document = forPeople || FileKind.namedForPeople(entry);
                    addEntry(entry, shown + "/" + entry.getFileName(), depth, document);
                }
            }
        } catch (IOException e) {
            throw mistake(shown, Disk.cause(e));
        } catch (IllegalArgumentException e) {
            throw mistake(shown, Message.of("error.zip-names"));
        } catch (DirectoryIteratorException e) {
            throw mistake(shown, Disk.cause(Objects.requireNonNull(e.getCause())));
        }
    }

    private void addEntry(Path entry, String shown, int depth, boolean forPeople) throws IOException {
        BasicFileAttributes file = Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        // Windows calls a junction a folder, so only its real path gives it away.
        if (file.isSymbolicLink() || !entry.toRealPath().startsWith(root.toRealPath())) {
            if (!forPeople) {
                mistakes.add(mistake(shown, Message.of("error.pack-link")));
            }
            return;
        }
        FileKind kind = FileKind.of(entry, forPeople);
        kind.advice().ifPresent(advice -> unread.put(shown, Message.plain(shown, ": ", advice)));
        if (kind == FileKind.FOLDER) {
            list(entry, shown, depth + 1, forPeople);
        } else if (file.isRegularFile() && Material.pictureName(shown).endsWith(".png")) {
            pictures.computeIfAbsent(Material.pictureName(shown), unused -> new ArrayList<>())
                    .add(entry);
        } else if (kind == FileKind.CONTENT) {
            if (!file.isRegularFile()) {
                throw mistake(shown, Message.of("error.not-plain-file"));
            }
            bytes += file.size();
            if (bytes > MOST_BYTES) {
                throw mistake(name, Message.of("error.too-large", MOST_BYTES >> 20));
            }
            files.put(shown, entry);
        }
    }

    private String text(String shown) {
        String place = shown;
        try {
            Path file = Objects.requireNonNull(files.get(shown));
            String text = IOUtils.toString(RereadableText.decode(
                    new ByteArrayInputStream(bytes(file, MOST_BYTES)), CodingErrorAction.REPLACE));
            // UTF-16 with no mark reads as UTF-8 with a zero in every other place.
            Matcher stray = Pattern.compile("[\\uFFFD\\x00]").matcher(text);
            if (stray.find()) {
                place += ":" + text.substring(0, stray.end()).lines().count();
                throw new BadInput(Disk.NOT_UTF_8);
            }
            return text;
        } catch (IOException e) {
            throw mistake(shown, Disk.cause(e));
        } catch (BadInput e) {
            throw mistake(place, e.message());
        }
    }

    private static BadInput mistake(String place, Message cause) {
        return new BadInput(Message.plain(place, ": ", cause));
    }
}
