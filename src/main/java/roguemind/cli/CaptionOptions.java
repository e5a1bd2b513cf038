package roguemind.cli;

import picocli.CommandLine.Option;
import roguemind.story.CaptionStyle;

/** The option of every command that shows what the player sees. */
final class CaptionOptions {
    @Option(names = "--captions", paramLabel = "marks|words|off", description = "How sounds are shown. Default: marks.")
    CaptionStyle style = CaptionStyle.MARKS;
}
