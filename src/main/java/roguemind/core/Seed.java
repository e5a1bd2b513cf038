package roguemind.core;

import java.util.List;
import java.util.Locale;

/** The text that a run grows from. Letter case and surrounding spaces do not matter. */
public record Seed(String text) {
    public static final int LONGEST = 1000;

    private static final List<String> MOODS = List.of(
            "damp",
            "pale",
            "quiet",
            "late",
            "warm",
            "hollow",
            "humming",
            "yellow",
            "shallow",
            "spare",
            "stopped",
            "lost",
            "borrowed",
            "dim",
            "tiled",
            "patient");
    private static final List<String> THINGS = List.of(
            "carpet",
            "kettle",
            "ceiling",
            "drawer",
            "curtain",
            "clock",
            "ladder",
            "chair",
            "lamp",
            "corridor",
            "towel",
            "stapler",
            "pillow",
            "locker",
            "drain",
            "window");

    public Seed {
        if (text.length() > LONGEST) {
            throw new BadInput("a seed can have at most " + LONGEST + " characters");
        }
        text = text.strip().toLowerCase(Locale.ROOT);
    }

    /** A seed that can be read out to a friend, such as damp-carpet-41. */
    public static Seed readable(long entropy) {
        Dice dice = new Dice(entropy);
        return new Seed(dice.pick(MOODS) + "-" + dice.pick(THINGS) + "-" + dice.between(10, 999));
    }
}
