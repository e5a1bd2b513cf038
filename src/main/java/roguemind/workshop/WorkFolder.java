package roguemind.workshop;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import roguemind.content.ThemeNumber;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Resources;
import roguemind.save.files.Disk;
import roguemind.save.files.Json;
import roguemind.save.files.RereadableText;

/** The folder of the pack that is being made. Its files are the only truth, so every change is made to them as they are just then. */
record WorkFolder(Path root) {
    private static final int MOST_BYTES = 1 << 20;
    /** A little more than a pack may have. */
    private static final int MOST_LISTED = 2000;

    private static final int DEEPEST = 6;

    /** Makes a folder with a pack in it that works as it is. */
    static WorkFolder create(Path root) {
        WorkFolder folder = new WorkFolder(root);
        BadInput.unless(
                !Files.exists(root)
                        || (Files.isDirectory(root) && folder.files().isEmpty()),
                root + " is already there. Give the new pack another name");
        Disk.makeFolder(root);
        String name = folder.name().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
        folder.addFile(
                "pack",
                Resources.text("workshop/new-pack.txt")
                        .replace("TITLE", folder.name())
                        .replace("NAME", name.substring(0, Math.min(30, name.length()))));
        return folder;
    }

    String name() {
        return String.valueOf(root.toAbsolutePath().normalize().getFileName());
    }

    /** A line names its file from the pack's name down. */
    Path fileOf(ContentSection entry) {
        String shown = entry.heading().file();
        return root.resolve(shown.substring(shown.indexOf('/') + 1));
    }

    String text(Path file) {
        try {
            return RereadableText.of(file, MOST_BYTES, CodingErrorAction.REPLACE)
                    .whole();
        } catch (IOException e) {
            throw new BadInput(Message.of("error.cannot-read", file, Disk.cause(e)), e);
        }
    }

    /** Its plain files, but for hidden ones. No link is followed. */
    private List<Path> files() {
        try (Stream<Path> all = Files.walk(root.toRealPath(), DEEPEST)) {
            Path real = root.toRealPath();
            return all.map(real::relativize)
                    .filter(file -> !("/" + file).replace('\\', '/').contains("/.")
                            && Files.isRegularFile(root.resolve(file), LinkOption.NOFOLLOW_LINKS))
                    .limit(MOST_LISTED)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            // An editor is half way through saving, or the folder has gone. Reading the pack will say which.
            return List.of();
        }
    }

    /** It differs whenever a file has been saved, added or removed. */
    List<String> stamp() {
        return Lists.map(
                files(),
                file -> file + " " + root.resolve(file).toFile().lastModified() + " "
                        + root.resolve(file).toFile().length());
    }

    /** Writes a new file, which replaces none. */
    Path addFile(String name, String text) {
        Path file = Disk.unused(root.resolve(name + ".txt"));
        Disk.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        return file;
    }

    /** Changes one number, and not a byte else. It is refused if that number is no longer what the slider showed. */
    void change(ContentSection theme, ThemeNumber number, double was, double wanted) {
        Path file = fileOf(theme);
        try {
            byte[] before = Files.readAllBytes(file);
            Charset charset = before.length < 2
                    ? StandardCharsets.UTF_8
                    : before[0] == -1
                            ? StandardCharsets.UTF_16LE
                            : before[0] == -2 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
            String text = new String(before, charset);
            String changedOutside = number.line + " has been changed in " + file.getFileName()
                    + " meanwhile, and is left as it is there";
            ContentSection now = Lists.first(
                            ContentSection.parse("", text.replaceFirst("^\uFEFF", ""), new Mistakes()),
                            entry -> entry.kind().equals("theme") && entry.id().equals(theme.id()))
                    .filter(entry -> entry.has(number.line) && number.in(entry) == was)
                    .orElseThrow(() -> new BadInput(changedOutside));
            String[] lines = text.split("(?<=\n|\r(?!\n))", -1);
            int at = now.one(number.line).number() - 1;
            lines[at] = lines[at].replaceFirst(
                    "^([\\s\u00a0]*(?:[^\\s\u00a0]+[\\s\u00a0]+){" + (number.place + 1) + "})[^\\s\u00a0]+",
                    "$1" + Json.plain(wanted));
            Disk.write(file, out -> {
                out.write(String.join("", lines).getBytes(charset));
                // As late as can be: only the rename is left.
                BadInput.unless(Arrays.equals(Files.readAllBytes(file), text.getBytes(charset)), changedOutside);
            });
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    /** Other zips are left out, such as one that was saved into the pack before. */
    void zipTo(Path zip) {
        List<Path> files = Lists.without(
                files(), file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".zip"));
        Disk.write(zip, bytes -> {
            ZipOutputStream out = new ZipOutputStream(bytes);
            for (Path file : files) {
                out.putNextEntry(new ZipEntry(file.toString().replace(File.separatorChar, '/')));
                Files.copy(root.resolve(file), out);
            }
            out.finish();
        });
    }
}
