package roguemind.content.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Lists;

/** A {@code [kind id]} heading in a content file, and the lines under it. */
public final class ContentSection {
    private static final int LONGEST_LINE = 400;
    private static final int LONGEST_NAME = 40;
    private static final int MOST_LINES = 200;
    private static final int MOST_WORDS = 2000;
    private static final Pattern COMMENT = Pattern.compile("\\s//.*");

    private static final Set<String> PROSE = Set.of("words", "note", "memory", "pack");

    private final ContentLine heading;
    private final List<ContentLine> lines = new ArrayList<>();
    private final List<ContentLine> drawing = new ArrayList<>();
    private final Set<String> asked = Collections.newSetFromMap(new ConcurrentHashMap<>());

    private ContentSection(ContentLine heading) {
        this.heading = heading;
    }

    /** After a line that fits nowhere, the rest up to the next heading is skipped. */
    public static List<ContentSection> parse(String file, String text, Mistakes mistakes) {
        List<ContentSection> entries = new ArrayList<>();
        ContentSection entry = null;
        boolean skipping = false;
        int number = 0;
        for (String typed : text.lines().toList()) {
            number++;
            String row = typed.replace('\u00a0', ' ').strip();
            if (row.isEmpty() || row.startsWith("//") || (skipping && !row.startsWith("["))) {
                continue;
            }
            try {
                boolean prose = entry != null && entry.isProse() && !row.startsWith("[");
                String bare = prose || !row.contains("//")
                        ? row
                        : COMMENT.matcher(row).replaceFirst("").strip();
                ContentLine line = ContentLine.of(file, number, bare);
                if (row.length() > LONGEST_LINE) {
                    throw line.mistake("a line is at most " + LONGEST_LINE + " characters");
                }
                if (row.startsWith("[")) {
                    entry = new ContentSection(heading(line));
                    entries.add(entry);
                } else if (entry == null) {
                    throw line.mistake("expected a heading such as [prop desk]"
                            + (row.startsWith("#") ? "; comments start with //" : ""));
                } else {
                    entry.add(line);
                }
                skipping = false;
            } catch (BadInput e) {
                mistakes.add(e);
                skipping = true;
                if (!row.startsWith("[")) {
                    entries.remove(entry);
                }
            }
        }
        return entries;
    }

    private static ContentLine heading(ContentLine line) {
        String row = line.text();
        ContentLine heading =
                ContentLine.of(line.file(), line.number(), row.endsWith("]") ? row.substring(1, row.length() - 1) : "");
        if (heading.size() != 1) {
            throw line.mistake("a heading is a kind and a name, such as [prop desk]");
        }
        if (heading.word(0).length() > LONGEST_NAME) {
            throw line.mistake("a name is at most " + LONGEST_NAME + " characters");
        }
        return heading;
    }

    /** Its lines are shown to the player as they are, so a comment there needs a line of its own. */
    private boolean isProse() {
        return PROSE.contains(kind());
    }

    private void add(ContentLine line) {
        int most = kind().equals("words") ? MOST_WORDS : MOST_LINES;
        if (lines.size() + drawing.size() == most) {
            throw line.mistake("a " + kind() + " has at most " + most + " lines");
        }
        (Character.isLetter(line.text().charAt(0)) ? lines : drawing).add(line);
    }

    public ContentLine heading() {
        return heading;
    }

    /** A copy with one line in place of another, or with null without it. */
    public ContentSection replacing(ContentLine old, @Nullable ContentLine other) {
        ContentSection copy = new ContentSection(heading);
        copy.drawing.addAll(drawing);
        lines.stream()
                .map(line -> line.equals(old) ? other : line)
                .filter(Objects::nonNull)
                .forEach(copy.lines::add);
        return copy;
    }

    /** Every named line, without counting any as read. */
    public List<ContentLine> lines() {
        return List.copyOf(lines);
    }

    public String kind() {
        return heading.name();
    }

    public String id() {
        return heading.word(0);
    }

    public BadInput mistake(String cause) {
        return heading.mistake(cause);
    }

    /** The mistake for a repeated name. The first entry is named too, because either may be the stray copy. */
    public BadInput repeats(ContentSection first) {
        return mistake("there is already a " + kind() + " called " + id() + ", at " + first.heading.file() + ":"
                + first.heading.number());
    }

    public List<ContentLine> all(String name) {
        asked.add(name);
        return Lists.only(lines, line -> line.name().equals(name));
    }

    /** Every line, for entries whose names are open-ended or whose order matters. */
    public List<ContentLine> all() {
        lines.forEach(line -> asked.add(line.name()));
        return lines;
    }

    public Optional<ContentLine> optional(String name) {
        List<ContentLine> named = all(name);
        if (named.size() > 1) {
            throw named.get(1).mistake("'" + name + "' is given twice");
        }
        return named.isEmpty() ? Optional.empty() : Optional.of(named.get(0));
    }

    public ContentLine one(String name) {
        return optional(name).orElseThrow(() -> mistake(kind() + " " + id() + " needs a '" + name + "' line"));
    }

    public boolean has(String name) {
        return optional(name).isPresent();
    }

    /** Reads the line with a name, or gives null if there is none. */
    public <T> @Nullable T orNull(String name, Function<ContentLine, T> reader) {
        return optional(name).map(reader).orElse(null);
    }

    /** Reads the line with a name, or gives {@code otherwise} if there is none. */
    public <T> T orElse(String name, T otherwise, Function<ContentLine, T> reader) {
        return optional(name).map(reader).orElse(otherwise);
    }

    public <E extends Enum<E>> E choice(String name, E otherwise) {
        return orElse(name, otherwise, line -> line.choice(0, otherwise.getDeclaringClass()));
    }

    /** All that a line names, or none if there is no such line. */
    public <T> List<T> pickAll(String name, Registry<T> registry) {
        return optional(name)
                .map(line -> IntStream.range(0, line.size())
                        .mapToObj(i -> line.pick(i, registry))
                        .toList())
                .orElse(List.of());
    }

    public List<ContentLine> drawing() {
        asked.add("#");
        return drawing;
    }

    /** A line that no reader asked for is a misspelling, and must not pass in silence. */
    public void refuseLeftovers() {
        for (ContentLine line : lines) {
            if (!asked.contains(line.name())) {
                throw line.mistake("a " + kind() + " has no '" + line.name() + "'"
                        + Suggestions.like(line.name(), Lists.without(List.copyOf(asked), "#"::equals)));
            }
        }
        if (!drawing.isEmpty() && !asked.contains("#")) {
            throw drawing.get(0).mistake("a " + kind() + " has no drawing; comments start with //");
        }
    }
}
