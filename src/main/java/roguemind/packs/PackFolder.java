package roguemind.packs;

import java.io.IOException;
import java.nio.charset.CodingErrorAction;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import roguemind.content.Pack;
import roguemind.content.syntax.Mistakes;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.save.files.Disk;
import roguemind.save.files.RereadableText;

/** Reads the text files of one pack, within limits. It follows no link, so it never leaves the folder. */
final class PackFolder {
    private static final int MOST_BYTES = 1 << 20;
    private static final int MOST_FILES = 1000;
    private static final int DEEPEST = 4;

    /** What an author writes for people. */
    private static final Pattern NOT_CONTENT = Pattern.compile("(?i)(read-?me|licen[cs]e|copying|credits)\\b.*");

    private final Path root;
    private final String name;
    private final Mistakes mistakes;
    private final Map<String, Path> files = new TreeMap<>();
    private int met;
    private long bytes;

    private PackFolder(Path root, String name, Mistakes mistakes) {
        this.root = root;
        this.name = name;
        this.mistakes = mistakes;
    }

    /** Its files are read in the order of their names, in small letters, so that it is the same on every system. */
    static Pack read(Path folder, String name, Mistakes mistakes) {
        PackFolder pack = new PackFolder(folder, name, mistakes);
        Map<String, String> texts = new LinkedHashMap<>();
        if (mistakes.attempt(pack::list)) {
            pack.files.keySet().stream()
                    .sorted(Comparator.comparing(file -> file.toLowerCase(Locale.ROOT)))
                    .forEach(file -> mistakes.attempt(() -> texts.put(file, pack.text(file))));
        }
        return Pack.parse(name, texts, mistakes);
    }

    private void list() {
        if (!Files.isDirectory(root)) {
            throw mistake(name, Message.of(Files.exists(root) ? "error.not-a-folder" : "error.no-file"));
        }
        list(root, name, 0);
        if (files.isEmpty() && mistakes.none()) {
            throw mistake(name, Message.of("error.pack-empty"));
        }
    }

    private void list(Path folder, String shown, int depth) {
        if (depth > DEEPEST) {
            throw mistake(name, Message.of("error.pack-deep", DEEPEST));
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (++met > MOST_FILES) {
                    throw mistake(name, Message.of("error.pack-files", MOST_FILES));
                }
                String last = entry.getFileName().toString();
                if (!last.startsWith(".") && !NOT_CONTENT.matcher(last).matches()) {
                    take(entry, shown + "/" + last, depth);
                }
            }
        } catch (IOException e) {
            throw mistake(shown, Disk.cause(e));
        } catch (DirectoryIteratorException e) {
            throw mistake(shown, Disk.cause(Objects.requireNonNull(e.getCause())));
        }
    }

    private void take(Path entry, String shown, int depth) throws IOException {
        BasicFileAttributes kind = Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        // Windows calls a junction a folder, so only its real path gives it away.
        if (kind.isSymbolicLink() || !entry.toRealPath().startsWith(root.toRealPath())) {
            mistakes.add(mistake(shown, Message.of("error.pack-link")));
        } else if (kind.isDirectory()) {
            list(entry, shown, depth + 1);
        } else if (shown.toLowerCase(Locale.ROOT).endsWith(".txt")) {
            if (!kind.isRegularFile()) {
                throw mistake(shown, Message.of("error.not-plain-file"));
            }
            bytes += kind.size();
            if (bytes > MOST_BYTES) {
                throw mistake(name, Message.of("error.too-large", MOST_BYTES >> 20));
            }
            files.put(shown, entry);
        }
    }

    private String text(String shown) {
        try {
            String text = RereadableText.of(
                            Objects.requireNonNull(files.get(shown)), MOST_BYTES, CodingErrorAction.REPLACE)
                    .whole();
            // UTF-16 with no mark reads as UTF-8 with a zero in every other place.
            Matcher stray = Pattern.compile("[\\uFFFD\\x00]").matcher(text);
            if (stray.find()) {
                throw mistake(
                        shown + ":" + text.substring(0, stray.end()).lines().count(), Disk.NOT_UTF_8);
            }
            return text;
        } catch (IOException e) {
            throw mistake(shown, Disk.cause(e));
        }
    }

    private static BadInput mistake(String place, Message cause) {
        return new BadInput(Message.plain(place, ": ", cause));
    }
}
