package roguemind.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Packs for tests, and the content that they give. */
public final class PackFiles {
    private PackFiles() {}

    /** Every example in the manual's pages on packs, one after another. */
    public static String inTheDocs() {
        try {
            return Pattern.compile("```ini\n(.*?)```", Pattern.DOTALL)
                    .matcher(Files.readString(Path.of("docs/packs.md")) + Files.readString(Path.of("docs/content.md")))
                    .results()
                    .map(match -> match.group(1))
                    .collect(Collectors.joining("\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(Path folder, String text) {
        try {
            Files.writeString(Files.createDirectories(folder).resolve("a.txt"), text);
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
