package roguemind.front.input;

import java.util.List;
import java.util.stream.Stream;
import roguemind.content.words.Words;
import roguemind.core.Lists;
import roguemind.save.settings.PadButton;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Setting.PadControl;
import roguemind.save.settings.Settings;

/** Which of a gamepad's buttons does what, and what they are called. */
public record PadBindings(Settings settings, PadStyle style, Words words) implements ControlNames {
    static List<Control> meaning(PadButton button, Settings settings) {
        return Stream.of(PadControl.values())
                .filter(control -> settings.get(control) == button)
                .map(PadControl::control)
                .toList();
    }

    /** The other controls that have the same button as this one. */
    public List<Control> conflictsWith(PadControl control) {
        return Lists.without(meaning(settings.get(control), settings), control.control()::equals);
    }

    /** Empty for what a gamepad does not do. */
    @Override
    public String name(Control control) {
        return Stream.of(PadControl.values())
                .filter(each -> each.control() == control)
                .map(each -> style.name(settings.get(each), words))
                .findFirst()
                .orElse("");
    }

    @Override
    public String walk() {
        return words.get("pad.left-stick");
    }

    @Override
    public String look() {
        return words.get("pad.right-stick");
    }
}
