package roguemind.world.setup;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import roguemind.content.Condition;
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
    /** The two kinds of knot that a newcomer is given first. */
    public static final Set<KnotKind> FIRST = Set.of(KnotKind.CHAIRS, KnotKind.SHY_DOOR);

    public KnotChoice {
        BadInput.unless(kinds.size() <= 2, Message.of("error.knots", kinds.size()));
    }

    /** Parses {@code none}, or one or two kinds with a comma between. */
    public static KnotChoice parse(String text) {
        return text.strip().equalsIgnoreCase("none")
                ? NONE
                : new KnotChoice(
                        false,
                        Stream.of(text.split(",", -1))
                                .map(tag -> EnumNames.parse(KnotKind.class, tag))
                                .toList());
    }

    /** The kind of knot for each far key, or none. A seed keeps those of its knots that suit the conditions. */
    List<KnotKind> resolve(Dice dice, List<Condition> conditions) {
        if (!fromSeed) {
            return kinds.size() == 1 ? List.of(kinds.get(0), kinds.get(0)) : kinds;
        }
        List<KnotKind> all = List.of(KnotKind.values());
        List<KnotKind> suitable = Lists.without(all, kind -> !kind.suits(conditions));
        KnotKind first = dice.pick(all);
        KnotKind second = partner(first, all, dice);
        first = suitable.contains(first) ? first : partner(second, suitable, dice);
        return List.of(first, suitable.contains(second) ? second : partner(first, suitable, dice));
    }

    private static KnotKind partner(KnotKind other, List<KnotKind> kinds, Dice dice) {
        return dice.pick(Lists.without(kinds, kind -> kind == other || (kind.backwards() && other.backwards())));
    }
}
