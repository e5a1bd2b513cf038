package roguemind.content.syntax;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Names that an author may have meant. */
public final class Suggestions {
    private static final int MOST = 3;
    /** So few are listed whole. */
    private static final int FEW = 30;

    private Suggestions() {}

    /** To go on the end of a mistake's cause. It is empty if there is nothing like the name. */
    public static String like(String typed, Collection<String> names) {
        if (names.size() <= FEW) {
            return " (there are " + names.stream().sorted().collect(Collectors.joining(", ")) + ")";
        }
        List<String> alike = names.stream()
                .filter(name -> likeness(typed, name) > 0.3)
                .sorted(Comparator.comparing((String name) -> -likeness(typed, name))
                        .thenComparing(name -> name))
                .limit(MOST)
                .toList();
        return alike.isEmpty() ? "" : " (did you mean " + String.join(" or ", alike) + "?)";
    }

    /** The share of their pairs of letters that two names have in common. */
    private static double likeness(String one, String other) {
        Set<String> first = pairs(one);
        Set<String> second = pairs(other);
        return 2.0 * first.stream().filter(second::contains).count() / (first.size() + second.size());
    }

    private static Set<String> pairs(String name) {
        String padded = "-" + name + "-";
        return IntStream.range(0, padded.length() - 1)
                .mapToObj(i -> padded.substring(i, i + 2))
                .collect(Collectors.toSet());
    }
}
