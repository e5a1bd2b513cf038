package roguemind.content;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;

/** A {@code [kind id]} heading in a content file, and the lines under it. */
final class Entry {
    private final Line heading;
    private final List<Line> lines = new ArrayList<>();
    private final List<Line> drawing = new ArrayList<>();
    private final Set<String> asked = new HashSet<>();

    private Entry(Line heading) {
        this.heading = heading;
    }

    static List<Entry> parse(String file, String text) {
        List<Entry> entries = new ArrayList<>();
        int number = 0;
        for (String typed : text.replace("\uFEFF", "").lines().toList()) {
            number++;
            String row = typed.strip();
            if (row.isEmpty() || row.startsWith("//")) {
                continue;
            }
            Line line = Line.of(file, number, row);
            if (row.startsWith("[") && row.endsWith("]")) {
                Line heading = Line.of(file, number, row.substring(1, row.length() - 1));
                if (heading.size() != 1) {
                    throw line.mistake("a heading is a kind and a name, such as [prop desk]");
                }
                entries.add(new Entry(heading));
            } else if (entries.isEmpty()) {
                throw line.mistake("expected a heading such as [prop desk]");
            } else {
                Entry entry = entries.get(entries.size() - 1);
                (Character.isLetter(row.charAt(0)) ? entry.lines : entry.drawing).add(line);
            }
        }
        return entries;
    }

    String kind() {
        return heading.name();
    }

    String id() {
        return heading.word(0);
    }

    BadInput mistake(String cause) {
        return heading.mistake(cause);
    }

    List<Line> all(String name) {
        asked.add(name);
        List<Line> named = new ArrayList<>();
        for (Line line : lines) {
            if (line.words().get(0).equalsIgnoreCase(name)) {
                named.add(line);
            }
        }
        return named;
    }

    /** Every line, for entries whose names are open-ended or whose order matters. */
    List<Line> all() {
        lines.forEach(line -> asked.add(line.name()));
        return lines;
    }

    Optional<Line> optional(String name) {
        List<Line> named = all(name);
        if (named.size() > 1) {
            throw named.get(1).mistake("'" + name + "' is given twice");
        }
        return named.isEmpty() ? Optional.empty() : Optional.of(named.get(0));
    }

    Line one(String name) {
        return optional(name).orElseThrow(() -> mistake(kind() + " " + id() + " needs a '" + name + "' line"));
    }

    boolean has(String name) {
        return optional(name).isPresent();
    }

    double number(String name, double otherwise) {
        return optional(name).map(line -> line.number(0, 0, 100_000)).orElse(otherwise);
    }

    <E extends Enum<E>> E choice(String name, E otherwise) {
        return optional(name)
                .map(line -> line.choice(0, otherwise.getDeclaringClass()))
                .orElse(otherwise);
    }

    <T> @Nullable T pick(String name, Shelf<T> shelf) {
        return optional(name).map(line -> line.pick(0, shelf)).orElse(null);
    }

    /** The themes that the entry is limited to; none means all. */
    List<Theme> themes(Shelf<Theme> themes) {
        return optional("themes")
                .map(line -> IntStream.range(0, line.size())
                        .mapToObj(i -> line.pick(i, themes))
                        .toList())
                .orElse(List.of());
    }

    List<Line> drawing() {
        asked.add("#");
        return drawing;
    }

    /** A line that no reader asked for is a misspelling, and must not pass in silence. */
    void refuseLeftovers() {
        for (Line line : lines) {
            if (!asked.contains(line.name())) {
                throw line.mistake("a " + kind() + " has no '" + line.name() + "'");
            }
        }
        if (!drawing.isEmpty() && !asked.contains("#")) {
            throw drawing.get(0).mistake("a " + kind() + " has no drawing; comments start with //");
        }
    }
}
