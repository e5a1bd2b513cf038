package roguemind.story;

import java.util.Optional;
import roguemind.core.EnumNames;
import roguemind.core.Ticks;
import roguemind.world.WorldView;
import roguemind.world.state.Knot;

/** The two hints that are in words. The first is said once, and the second stays until the knot is solved. */
final class KnotHints {
    private static final int OBLIQUE_LASTS_TICKS = Ticks.of(12);

    private KnotHints() {}

    static Optional<String> of(WorldView world) {
        return world.knotHere()
                .filter(knot -> !knot.solved() && !world.playerCaught())
                .flatMap(knot -> {
                    Knot.Progress progress = knot.progress();
                    int oblique = progress.stalled() - Knot.OBLIQUE_TICKS;
                    return progress.longestStall() >= Knot.PLAIN_TICKS
                            ? Optional.of(name(knot, "plain"))
                            : oblique >= 0 && oblique < OBLIQUE_LASTS_TICKS
                                    ? Optional.of(name(knot, "oblique"))
                                    : Optional.empty();
                });
    }

    private static String name(Knot knot, String hint) {
        return "knot." + EnumNames.of(knot.kind()) + "." + hint;
    }
}
