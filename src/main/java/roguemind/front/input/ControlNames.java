package roguemind.front.input;

import java.util.List;
import java.util.stream.Stream;
import roguemind.core.EnumNames;
import roguemind.render.text.KeyLabel;
import roguemind.save.settings.Setting.Control;

/** What to call each control, on the device that the player is using. */
public interface ControlNames {
    /** The name of what it is bound to. */
    String name(Control control);

    String walk();

    String look();

    /** For the prompts that name keys. */
    default List<KeyLabel> keyNames() {
        return Stream.concat(
                        Stream.of(Control.values()).map(control -> new KeyLabel(EnumNames.of(control), name(control))),
                        Stream.of(new KeyLabel("move", walk()), new KeyLabel("look", look())))
                .toList();
    }
}
