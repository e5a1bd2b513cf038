package roguemind.content;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import roguemind.core.BadInput;
import roguemind.core.Message;

/** Every line that the game shows, by name. {@code {interact}} and the like stand for the key that does it. */
public final class Words {
    private static final String CAPTION = "caption.";
    private static final Pattern DETAIL = Pattern.compile("\\{([1-9])}");

    private final Map<String, String> lines = new LinkedHashMap<>();

    /** By the rest of their names, so that a frame need not put one together. */
    private final Map<String, String> captions = new HashMap<>();

    Words(ContentSection entry) {
        for (ContentLine line : entry.all()) {
            if (lines.put(line.name(), line.sentence()) != null) {
                throw line.mistake("'" + line.name() + "' is given twice");
            }
            if (line.name().startsWith(CAPTION)) {
                captions.put(line.name().substring(CAPTION.length()), line.sentence());
            }
        }
    }

    /** In the order of the file. */
    public Set<String> names() {
        return Collections.unmodifiableSet(lines.keySet());
    }

    public String get(String name) {
        return find(lines, name);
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

    public String caption(String name) {
        return find(captions, name);
    }

    public boolean hasCaption(String name) {
        return captions.containsKey(name);
    }

    private static String find(Map<String, String> among, String name) {
        String line = among.get(name);
        if (line == null) {
            throw new BadInput("there are no words called '" + name + "'");
        }
        return line;
    }
}
