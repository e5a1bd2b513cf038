package roguemind.render.frame;

import java.util.List;
import roguemind.render.text.KeyLabel;
import roguemind.story.CaptionStyle;

/**
 * What a player may choose about the picture. None of it can change a run.
 *
 * @param fieldOfView degrees across
 * @param brightness 1 as designed
 * @param keyNames what to write for {@code {interact}} and the like
 */
public record ViewOptions(
        double fieldOfView,
        double brightness,
        boolean headBob,
        boolean grain,
        boolean flicker,
        boolean largeText,
        boolean largeCaptions,
        boolean gentleAfterimage,
        CaptionStyle captions,
        List<KeyLabel> keyNames) {
    public static final ViewOptions DEFAULT = new ViewOptions(
            86,
            1,
            false,
            false,
            true,
            false,
            false,
            false,
            CaptionStyle.MARKS,
            List.of(
                    new KeyLabel("move", "W A S D"),
                    new KeyLabel("look", "Mouse"),
                    new KeyLabel("pause", "Escape"),
                    new KeyLabel("sprint", "Shift"),
                    new KeyLabel("crouch", "C"),
                    new KeyLabel("look-back", "Q"),
                    new KeyLabel("interact", "E"),
                    new KeyLabel("use", "F"),
                    new KeyLabel("close-eyes", "Space"),
                    new KeyLabel("item-1", "1"),
                    new KeyLabel("item-2", "2"),
                    new KeyLabel("item-3", "3"),
                    new KeyLabel("item-4", "4"),
                    new KeyLabel("map", "Tab")));

    public ViewOptions withCaptions(CaptionStyle style) {
        return new ViewOptions(
                fieldOfView,
                brightness,
                headBob,
                grain,
                flicker,
                largeText,
                largeCaptions,
                gentleAfterimage,
                style,
                keyNames);
    }
}
