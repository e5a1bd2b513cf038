package roguemind.story;

import java.util.List;
import java.util.stream.Stream;
import roguemind.world.Setup;
import roguemind.world.state.OpeningProgress;

/**
 * What a player brings to a run from earlier ones. It changes what they are told, and no rule.
 *
 * @param lessons those that they have been given, or did not need
 * @param returning whether they have finished an opening before
 */
public record Past(List<String> lessons, boolean returning) {
    public static final String NAME = "past";
    public static final Past NONE = new Past(List.of(), false);

    public Past and(Past other) {
        return new Past(
                Stream.concat(lessons.stream(), other.lessons.stream())
                        .distinct()
                        .sorted()
                        .toList(),
                returning || other.returning);
    }

    public Past after(OpeningProgress opening) {
        return new Past(lessons, returning || opening.over());
    }

    /** The one to give them, if they have not asked for either. */
    public Setup.Opening opening() {
        return returning ? Setup.Opening.SHORT : Setup.Opening.FULL;
    }
}
