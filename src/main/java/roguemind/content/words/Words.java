package roguemind.content.words;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.content.syntax.Suggestions;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Message;

/** Every line that the game shows, by name, in one language. {@code {interact}} and the like stand for the key that does it. */
public final class Words {
    public static final String ENGLISH = "en";

    /** Its line gives a language's name, in that language. */
    static final String OWN_NAME = "language";

    private static final Pattern DETAIL = Pattern.compile("\\{([1-9])}");

    /** Lines that a released game had. A pack may still translate them, to no effect. */
    public static final Set<String> RETIRED = Set.of(
            "teach.chalk",
            "teach.camera",
            "teach.music-box",
            "teach.weapon",
            "menu.keys",
            "menu.go-back",
            "menu.run",
            "menu.interact",
            "menu.use",
            "menu.close-eyes",
            "menu.mac-full-screen",
            "menu.difficulties",
            "menu.about-captions");

    /** Lines that are named after something else, such as {@code caption.kettle}. */
    public enum Group {
        CAPTION,
        NOTE,
        AGAIN,
        REMEMBER,
        GREAT
    }

    private final Map<String, String> lines;

    /** By the rest of their names, so that a frame need not put one together. */
    private final Map<Group, Map<String, String>> groups = new EnumMap<>(Group.class);

    private Words(Map<String, String> lines) {
        this.lines = lines;
        for (Group group : Group.values()) {
            String prefix = prefix(group);
            Map<String, String> members = new HashMap<>();
            for (Map.Entry<String, String> line : lines.entrySet()) {
                if (line.getKey().startsWith(prefix)) {
                    members.put(line.getKey().substring(prefix.length()), line.getValue());
                }
            }
            groups.put(group, members);
        }
    }

    private static String prefix(Group group) {
        return EnumNames.of(group) + ".";
    }

    /** The game's own English, which settles what lines there are. */
    public static Words read(ContentSection entry) {
        return new Words(linesOf(entry));
    }

    private static Map<String, String> linesOf(ContentSection entry) {
        Map<String, String> lines = new LinkedHashMap<>();
        for (ContentLine line : entry.all()) {
            if (lines.put(line.name(), line.sentence()) != null) {
                throw line.mistake("'" + line.name() + "' is given twice");
            }
        }
        return lines;
    }

    /** A copy in which an entry's lines replace those of the same names. */
    Words and(ContentSection entry) {
        Map<String, String> all = new LinkedHashMap<>(lines);
        all.putAll(linesOf(entry));
        return new Words(all);
    }

    /** Finds each line of a translation that the game would never show, or could not fill in. */
    public void checkTranslation(ContentSection entry, BiPredicate<Group, String> exists, Mistakes mistakes) {
        mistakes.attempt(() -> {
            if (!entry.id().matches("[a-z]{2,3}(-[a-z0-9]{2,8})?")) {
                throw entry.mistake("words are named by a language's code, such as [words en] or [words pt-br]");
            }
            linesOf(entry);
            entry.refuseLeftovers();
        });
        entry.all().forEach(line -> mistakes.attempt(() -> checkTranslation(line, exists)));
    }

    private void checkTranslation(ContentLine line, BiPredicate<Group, String> exists) {
        String name = line.name();
        Predicate<Group> owns = group -> name.startsWith(prefix(group))
                && exists.test(group, name.substring(prefix(group).length()));
        if (!has(name) && !RETIRED.contains(name) && Stream.of(Group.values()).noneMatch(owns)) {
            throw line.mistake("the game has no line called '" + name + "'" + Suggestions.like(name, names()));
        }
        if (line.sentence().startsWith("=")) {
            throw line.mistake("the words come straight after the name, with no =");
        }
        if (line.size() == 0) {
            throw line.mistake("'" + line.name() + "' has no words after it");
        }
        Matcher detail = DETAIL.matcher(line.sentence());
        while (detail.find()) {
            if (!lines.getOrDefault(line.name(), "").contains(detail.group())) {
                throw line.mistake("the game has nothing to put in place of " + detail.group() + " here");
            }
        }
    }

    /** In the order of the file. */
    public Set<String> names() {
        return Collections.unmodifiableSet(lines.keySet());
    }

    public String get(String name) {
        return found(lines.get(name), name);
    }

    /** Details are put in as they are, so nothing in a player's text is taken for a mark. */
    public String say(Message message) {
        List<String> details = message.details().stream()
                .map(detail -> detail instanceof Message inner ? say(inner) : String.valueOf(detail))
                .toList();
        return message.isPlain()
                ? String.join("", details)
                : DETAIL.matcher(get(message.name()).replace('|', '\n'))
                        .replaceAll(mark -> Matcher.quoteReplacement(details.get(Integer.parseInt(mark.group(1)) - 1)));
    }

    public boolean has(String name) {
        return lines.containsKey(name);
    }

    public String of(Group group, String id, String otherwise) {
        return members(group).getOrDefault(id, otherwise);
    }

    public String caption(String name) {
        return found(members(Group.CAPTION).get(name), name);
    }

    public boolean hasCaption(String name) {
        return members(Group.CAPTION).containsKey(name);
    }

    private Map<String, String> members(Group group) {
        return Objects.requireNonNull(groups.get(group));
    }

    private static String found(@Nullable String line, String name) {
        if (line == null) {
            throw new BadInput("there are no words called '" + name + "'");
        }
        return line;
    }
}
