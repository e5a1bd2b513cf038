package roguemind.render;

import java.util.List;

/**
 * What a player may choose about the picture. None of it can change a run.
 *
 * @param fieldOfView degrees across
 * @param brightness 1 as designed
 * @param keyNames what to write for {@code {interact}} and the like
 */
public record Look(
        double fieldOfView,
        double brightness,
        boolean headBob,
        boolean grain,
        boolean flicker,
        boolean largeText,
        boolean largeCaptions,
        List<KeyName> keyNames) {
    public static final Look DEFAULT = new Look(
            86,
            1,
            false,
            false,
            true,
            false,
            false,
            List.of(
                    new KeyName("move", "W A S D"),
                    new KeyName("sprint", "Shift"),
                    new KeyName("interact", "E"),
                    new KeyName("use", "F"),
                    new KeyName("close-eyes", "Space"),
                    new KeyName("item-1", "1"),
                    new KeyName("item-2", "2"),
                    new KeyName("item-3", "3"),
                    new KeyName("item-4", "4"),
                    new KeyName("map", "Tab")));

    public record KeyName(String action, String key) {}
}
