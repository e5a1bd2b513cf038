package roguemind.packs;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CodingErrorAction;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.Message;
import roguemind.save.files.RereadableText;

/** What something in a pack, or beside the packs, is meant as, going by its name and its first lines. */
enum FileKind {
    CONTENT(null),
    FOLDER(null),
    /** Written for people, or left by a program. */
    OTHER(null),
    ARCHIVE("error.pack-archive"),
    SHORTCUT("error.pack-shortcut"),
    NOT_PLAIN_TEXT("error.pack-not-text"),
    NO_HEADING("error.pack-no-heading");

    private static final int FIRST_CHARS = 1 << 14;

    /** What systems, editors, merges and file syncing leave. */
    private static final Pattern LEFT_BY_A_PROGRAM = Pattern.compile("(\\.|~\\$).*"
            + "|__macosx|\\$recycle\\.bin|system volume information|lost\\+found|@eadir|cvs"
            + "|.*(_(backup|base|local|remote)_\\d+\\.|\\.sync-conflict-|conflicted copy).*");

    private static final Pattern BACKUP = Pattern.compile(".*([~#]|\\.(bak|old|orig|rej|save|swp|tmp|mine|r\\d+))");

    /** How the names of what an author writes for people begin. */
    private static final Pattern FOR_PEOPLE = Pattern.compile(
            "(read[-_ ]?me|(un)?licen[cs]es?|copying|copyright|notice"
                    + "|credits|authors|contributors|contributing|thanks|change[-_ ]?log|changes|history|news|release[-_ ]?notes"
                    + "|version|to-?do|install|about|l[eé]eme|licencia|cr[eé]ditos|cambios|прочти(те)?|лицензия|изменения)(\\P{L}.*)?");

    private static final Pattern PACKED = Pattern.compile(".*\\.(zip|7z|rar|tgz|tar(\\.\\w+)?)");
    private static final Pattern DOCUMENT = Pattern.compile(".*\\.(rtfd?|docx?|odt|pages|wps|gdoc|text)");
    private static final Pattern HEADING = Pattern.compile("\\[\\s*(" + String.join("|", Content.KINDS) + ")\\s.*");

    private final @Nullable String advice;

    FileKind(@Nullable String advice) {
        this.advice = advice;
    }

    /** For what looks meant as content and is not read: why, and what to do. */
    Optional<Message> advice() {
        return Optional.ofNullable(advice).map(Message::of);
    }

    /** Whether the name alone says that it is no part of a pack. */
    static boolean leftByAProgram(Path entry) {
        return LEFT_BY_A_PROGRAM.matcher(nameOf(entry)).matches();
    }

    static boolean isZip(Path entry) {
        return nameOf(entry).endsWith(".zip") && Files.isRegularFile(entry);
    }

    static boolean namedForPeople(Path entry) {
        return FOR_PEOPLE.matcher(nameOf(entry)).matches();
    }

    /** {@code forPeople} is whether its name, or its folder's, suggests so. What it holds may say otherwise. */
    static FileKind of(Path entry, boolean forPeople) {
        String name = nameOf(entry);
        if (Files.isDirectory(entry)) {
            // These documents are folders that macOS shows as files.
            return !name.endsWith(".pages") && !name.endsWith(".rtfd") ? FOLDER : forPeople ? OTHER : NOT_PLAIN_TEXT;
        }
        if (BACKUP.matcher(name).matches()) {
            return OTHER;
        }
        if (PACKED.matcher(name).matches()) {
            return unpacked(entry) ? OTHER : ARCHIVE;
        }
        if (DOCUMENT.matcher(name).matches()) {
            return forPeople ? OTHER : NOT_PLAIN_TEXT;
        }
        if (name.endsWith(".lnk")) {
            return SHORTCUT;
        }
        Optional<String> start = startOf(entry);
        if (name.endsWith(".txt")) {
            // One that cannot be opened is refused with the cause when it is read.
            return start.map(text -> ofText(name, text, forPeople)).orElse(forPeople ? OTHER : CONTENT);
        }
        return start.map(FileKind::linesOf).filter(FileKind::opensWithHeading).isPresent() ? NOT_PLAIN_TEXT : OTHER;
    }

    private static FileKind ofText(String name, String start, boolean forPeople) {
        if (start.isBlank()) {
            return OTHER;
        }
        if (start.startsWith("{\\rtf") || start.startsWith("PK\3\4")) {
            return forPeople ? OTHER : NOT_PLAIN_TEXT;
        }
        List<String> lines = linesOf(start);
        if (lines.isEmpty() || opensWithHeading(lines)) {
            return CONTENT;
        }
        boolean headingLater =
                lines.stream().anyMatch(line -> HEADING.matcher(line).matches());
        if (forPeople) {
            // A README may well quote an entry.
            return headingLater && !name.startsWith("read") ? NO_HEADING : OTHER;
        }
        return headingLater || lines.get(0).startsWith("[") ? CONTENT : NO_HEADING;
    }

    private static boolean opensWithHeading(List<String> lines) {
        return !lines.isEmpty() && HEADING.matcher(lines.get(0)).matches();
    }

    /** Whether a folder of its name is beside it, or around it. */
    private static boolean unpacked(Path archive) {
        String stem = String.valueOf(archive.getFileName()).replaceFirst("(?i)(\\.tar)?\\.\\w+$", "");
        Path folder = archive.toAbsolutePath().normalize().getParent();
        // A Path cannot be made from a name that the locale has garbled, and a File can.
        return folder != null
                && archive.getFileSystem().equals(FileSystems.getDefault())
                && !stem.isEmpty()
                && (stem.equals(String.valueOf(folder.getFileName())) || new File(folder.toFile(), stem).isDirectory());
    }

    private static String nameOf(Path entry) {
        return Normalizer.normalize(String.valueOf(entry.getFileName()), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT);
    }

    private static Optional<String> startOf(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (Reader text = RereadableText.decode(Files.newInputStream(file), CodingErrorAction.REPLACE)) {
            char[] start = new char[FIRST_CHARS];
            return Optional.of(new String(start, 0, IOUtils.read(text, start)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** In small letters, and with no comments. Zeros are dropped so that UTF-16 with no mark is known, and then refused as such. */
    private static List<String> linesOf(String text) {
        return text.replace("\0", "")
                .replace('\u00a0', ' ')
                .toLowerCase(Locale.ROOT)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("//"))
                .toList();
    }
}
