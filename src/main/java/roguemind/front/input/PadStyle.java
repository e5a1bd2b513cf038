package roguemind.front.input;

import java.util.stream.Stream;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.save.settings.PadButton;

/** What a maker prints on its buttons. */
public enum PadStyle {
    XBOX("A B X Y View Menu LS RS LB RB LT RT"),
    PLAYSTATION("cross circle square triangle Share Options L3 R3 L1 R1 L2 R2"),
    NINTENDO("B A Y X - + LS RS L R ZL ZR");

    /** In the order of {@link PadButton}, as far as the direction pad. */
    private final String labels;

    PadStyle(String labels) {
        this.labels = labels;
    }

    /** A shape or a direction has a word in each language. */
    String name(PadButton button, Words words) {
        String label = Stream.of(labels.split(" ", -1))
                .skip(button.ordinal())
                .findFirst()
                .orElse(EnumNames.of(button));
        return words.has("pad." + label) ? words.get("pad." + label) : label;
    }

    /** Nintendo's A is where the others have B. */
    PadButton confirm() {
        return this == NINTENDO ? PadButton.EAST : PadButton.SOUTH;
    }

    PadButton cancel() {
        return this == NINTENDO ? PadButton.SOUTH : PadButton.EAST;
    }
}
