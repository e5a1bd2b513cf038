package roguemind.world.setup;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.core.EnumNames;
import roguemind.core.Lists;

/** All of a run's setup that bears on its time. Runs are compared only with runs of the same kind. */
public record RunKind(
        Difficulty difficulty,
        int floors,
        int floorSize,
        KnotChoice knots,
        boolean withPacks,
        List<Condition> conditions) {
    private static final Pattern KEY =
            Pattern.compile("(\\w+)(?:, (\\d) floors)?(?:, size (\\d{2,3}))?(, no knots)?(, with packs)?(.*)");

    /** The name of its best time in records.json, such as "normal, 2 floors, dark". Stored records depend on every letter. */
    public String key() {
        return EnumNames.of(difficulty)
                + (floors > 1 ? ", " + floors + " floors" : "")
                + (floorSize != Setup.USUAL_FLOOR ? ", size " + floorSize : "")
                + (knots.equals(KnotChoice.NONE) ? ", no knots" : "")
                + (withPacks ? ", with packs" : "")
                + Stream.<Enum<?>>concat(knots.kinds().stream(), conditions.stream())
                        .map(each -> ", " + EnumNames.of(each))
                        .collect(Collectors.joining());
    }

    /** Parses a {@link #key}, or gives nothing for one that this game does not write. */
    public static Optional<RunKind> fromKey(String key) {
        Matcher parts = KEY.matcher(key);
        if (!parts.matches()) {
            return Optional.empty();
        }
        List<KnotKind> knots = named(KnotKind.values(), parts.group(6));
        return Lists.first(named(Difficulty.values(), parts.group(1)), any -> knots.size() <= 2)
                .map(difficulty -> new RunKind(
                        difficulty,
                        number(parts.group(2), 1),
                        number(parts.group(3), Setup.USUAL_FLOOR),
                        new KnotChoice(parts.group(4) == null && knots.isEmpty(), knots),
                        parts.group(5) != null,
                        named(Condition.values(), parts.group(6))))
                .filter(kind -> kind.key().equals(key));
    }

    private static int number(@Nullable String digits, int usual) {
        return digits == null ? usual : Integer.parseInt(digits);
    }

    private static <E extends Enum<E>> List<E> named(E[] values, String list) {
        return Stream.of(list.split(", "))
                .flatMap(name ->
                        Stream.of(values).filter(each -> EnumNames.of(each).equals(name)))
                .toList();
    }
}
