package roguemind.world;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import roguemind.content.KnotKind;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.Message;

/** Which knots a run has: those of its seed, or else the kinds that are listed, which may be none. */
public record KnotChoice(boolean fromSeed, List<KnotKind> kinds) {
    public static final KnotChoice FROM_SEED = new KnotChoice(true, List.of());
    public static final KnotChoice NONE = new KnotChoice(false, List.of());
    /** The two that newcomers enjoy most. */
    public static final Set<KnotKind> FIRST = Set.of(KnotKind.CHAIRS, KnotKind.SHY_DOOR);

    public KnotChoice {
        BadInput.unless(kinds.size() <= 2, Message.of("error.knots", kinds.size()));
    }

    /** From {@code none}, or one or two kinds with a comma between. */
    public static KnotChoice parse(String text) {
        return text.strip().equalsIgnoreCase("none")
                ? NONE
                : new KnotChoice(
                        false,
                        Stream.of(text.split(",", -1))
                                .map(tag -> EnumNames.parse(KnotKind.class, tag))
                                .toList());
    }

    /** One for each far key, or none. */
    List<KnotKind> resolve(Dice dice) {
        if (!fromSeed) {
            return kinds.size() == 1 ? List.of(kinds.get(0), kinds.get(0)) : kinds;
        }
        KnotKind first = dice.pick(List.of(KnotKind.values()));
        return List.of(
                first,
                dice.pick(Lists.without(
                        List.of(KnotKind.values()), kind -> kind == first || (kind.backwards() && first.backwards()))));
    }
}
