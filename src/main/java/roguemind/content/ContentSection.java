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
final class ContentSection {
    private final ContentLine heading;
    private final List<ContentLine> lines = new ArrayList<>();
    private final List<ContentLine> drawing = new ArrayList<>();
    private final Set<String> asked = new HashSet<>();

    private ContentSection(ContentLine heading) {
        this.heading = heading;
    }

    static List<ContentSection> parse(String file, String text) {
        List<ContentSection> entries = new ArrayList<>();
        int number = 0;
        for (String typed : text.replace("\uFEFF", "").lines().toList()) {
            number++;
            String row = typed.strip();
            if (row.isEmpty() || row.startsWith("//")) {
                continue;
            }
            ContentLine line = ContentLine.of(file, number, row);
            if (row.startsWith("[") && row.endsWith("]")) {
                ContentLine heading = ContentLine.of(file, number, row.substring(1, row.length() - 1));
                if (heading.size() != 1) {
                    throw line.mistake("a heading is a kind and a name, such as [prop desk]");
                }
                entries.add(new ContentSection(heading));
            } else if (entries.isEmpty()) {
                throw line.mistake("expected a heading such as [prop desk]");
            } else {
                ContentSection entry = entries.get(entries.size() - 1);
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

    List<ContentLine> all(String name) {
        asked.add(name);
        List<ContentLine> named = new ArrayList<>();
        for (ContentLine line : lines) {
            if (line.words().get(0).equalsIgnoreCase(name)) {
                named.add(line);
            }
        }
        return named;
    }

    /** Every line, for entries whose names are open-ended or whose order matters. */
    List<ContentLine> all() {
        lines.forEach(line -> asked.add(line.name()));
        return lines;
    }

    Optional<ContentLine> optional(String name) {
        List<ContentLine> named = all(name);
        if (named.size() > 1) {
            throw named.get(1).mistake("'" + name + "' is given twice");
        }
        return named.isEmpty() ? Optional.empty() : Optional.of(named.get(0));
    }

    ContentLine one(String name) {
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

    <T> @Nullable T pick(String name, Registry<T> registry) {
        return optional(name).map(line -> line.pick(0, registry)).orElse(null);
    }

    /** The themes that the entry is limited to; none means all. */
    List<Theme> themes(Registry<Theme> themes) {
        return optional("themes")
                .map(line -> IntStream.range(0, line.size())
                        .mapToObj(i -> line.pick(i, themes))
                        .toList())
                .orElse(List.of());
    }

    List<ContentLine> drawing() {
        asked.add("#");
        return drawing;
    }

    /** A line that no reader asked for is a misspelling, and must not pass in silence. */
    void refuseLeftovers() {
        for (ContentLine line : lines) {
            if (!asked.contains(line.name())) {
                throw line.mistake("a " + kind() + " has no '" + line.name() + "'");
            }
        }
        if (!drawing.isEmpty() && !asked.contains("#")) {
            throw drawing.get(0).mistake("a " + kind() + " has no drawing; comments start with //");
        }
    }
}
