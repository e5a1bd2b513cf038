package roguemind.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Copies of a list with one change, for records that never change, and a search. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> list, T more) {
        return Stream.concat(list.stream(), Stream.of(more)).toList();
    }

    public static <T> List<T> without(List<T> list, Predicate<T> gone) {
        List<T> kept = new ArrayList<>(list);
        kept.removeIf(gone);
        return List.copyOf(kept);
    }

    public static <T> List<T> with(List<T> list, int index, T other) {
        List<T> changed = new ArrayList<>(list);
        changed.set(index, other);
        return List.copyOf(changed);
    }

    /** Sorted, and with nothing twice. */
    public static <T extends Comparable<T>> List<T> union(List<T> one, List<T> other) {
        return Stream.concat(one.stream(), other.stream()).distinct().sorted().toList();
    }

    /** It makes less garbage than a stream, which counts in what is asked many times a tick. */
    public static <T> Optional<T> first(List<T> list, Predicate<T> wanted) {
        for (int i = 0; i < list.size(); i++) {
            if (wanted.test(list.get(i))) {
                return Optional.of(list.get(i));
            }
        }
        return Optional.empty();
    }
}
