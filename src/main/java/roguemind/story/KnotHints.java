package roguemind.story;

import java.util.Optional;
import roguemind.core.EnumNames;
import roguemind.core.Ticks;
import roguemind.world.WorldView;
import roguemind.world.state.Knot;
import roguemind.world.state.Law;

/** The two hints that are in words. The first is said once, and the second stays until the beat is done. */
final class KnotHints {
    private static final int OBLIQUE_LASTS_TICKS = Ticks.of(12);

    private KnotHints() {}

    static Optional<String> of(WorldView world) {
        return world.knotHere()
                .filter(knot -> !knot.solved() && !world.playerCaught())
                .flatMap(knot -> {
                    Knot.Progress progress = knot.progress();
                    int oblique = progress.spent() - Knot.OBLIQUE_TICKS;
                    return progress.spent() >= Knot.PLAIN_TICKS
                            ? Optional.of(plain(knot, world))
                            : oblique >= 0 && oblique < OBLIQUE_LASTS_TICKS
                                    ? Optional.of(name(knot, "oblique"))
                                    : Optional.empty();
                });
    }

    /** The name of a knot's outright hint. With no map it is a variant, if the usual one speaks of the map. */
    private static String plain(Knot knot, WorldView world) {
        String withoutMap = name(knot, "plain.no-map");
        return !world.law(Law.MAP) && world.content().words().has(withoutMap) ? withoutMap : name(knot, "plain");
    }

    private static String name(Knot knot, String hint) {
        return "knot." + EnumNames.of(knot.kind()) + (knot.progress().twisted() ? ".again." : ".") + hint;
    }
}
