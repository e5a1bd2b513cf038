package roguemind.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import roguemind.content.Content;
import roguemind.content.words.Languages;
import roguemind.content.words.Words;
import roguemind.core.BadInput;
import roguemind.packs.Packs;

/** The option of every command that uses content. */
final class PackOptions {
    @Option(
            names = "--pack",
            paramLabel = "DIR",
            description = "Adds a folder or a zip of content. It may be repeated.")
    List<Path> folders = new ArrayList<>();

    private @Nullable Packs loaded;

    /** A program would not notice a pack being left out, so one with a mistake is refused. */
    private Packs load(Content own) {
        if (loaded == null) {
            loaded = new Packs(own, folders);
        }
        if (!loaded.refusals().isEmpty()) {
            throw new BadInput(loaded.refusals().get(0).cause());
        }
        return loaded;
    }

    Content content(Content own) {
        return load(own).content(List.of());
    }

    Languages languages(Content own) {
        return load(own).languages(List.of());
    }

    Words words(Content own, String language) {
        Languages languages = languages(own);
        return languages.words(languages.require(language));
    }
}
