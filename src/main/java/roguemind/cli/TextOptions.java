package roguemind.cli;

import picocli.CommandLine.Option;
import roguemind.content.words.Words;
import roguemind.story.CaptionStyle;

/** The options of every command that shows what the player sees. */
final class TextOptions {
    @Option(names = "--captions", paramLabel = "marks|words|off", description = "How sounds are shown. Default: marks.")
    CaptionStyle captions = CaptionStyle.MARKS;

    @Option(names = "--language", paramLabel = "CODE", description = "en, es, ru or a pack's. Default: en.")
    String language = Words.ENGLISH;
}
