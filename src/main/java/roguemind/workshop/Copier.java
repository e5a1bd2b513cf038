package roguemind.workshop;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import roguemind.content.Content;
import roguemind.content.Pack;
import roguemind.core.Lists;

/** Copies of the game's own entries, under new names, for a pack to start from. */
final class Copier {
    private final Map<String, String> files = Content.standardFiles();
    private final List<Entry> entries = Lists.map(Content.standardEntries(), section -> new Entry(section, false));

    /** Those that a pack can have. */
    List<Entry> entries() {
        return Lists.only(entries, entry -> Content.KINDS.contains(entry.kind()));
    }

    String text(Entry entry) {
        return entry.textIn(files.getOrDefault(entry.section().heading().file(), ""));
    }

    /** The first of my-desk, my-desk-2 and so on that no entry of the pack has. */
    static String freeName(Entry entry, Pack pack) {
        String name = "my-" + entry.id();
        for (int number = 2; taken(name, pack); number++) {
            name = "my-" + entry.id() + "-" + number;
        }
        return entry.kind().equals("words") ? entry.id() : name;
    }

    private static boolean taken(String name, Pack pack) {
        return Lists.any(pack.entries(), other -> other.id().equals(name));
    }

    /** A theme brings its furnishings, without which its rooms would be bare. */
    String copy(Entry entry, String name) {
        StringBuilder copy = new StringBuilder(renamed(entry, name));
        int number = 0;
        for (Entry other : entry.kind().equals("theme") ? entries : List.<Entry>of()) {
            String text = text(other);
            if (other.kind().equals("furnishing")
                    && Pattern.compile("(?m)^themes( .*)? " + Pattern.quote(entry.id()) + "( |$)")
                            .matcher(text)
                            .find()
                    && !text.contains("\nfor first-")) {
                copy.append('\n')
                        .append(renamed(other, name + "-" + ++number).replaceFirst("(?m)^themes .*", "themes " + name));
            }
        }
        return copy.toString();
    }

    private String renamed(Entry entry, String name) {
        return text(entry).replaceFirst(".*", Matcher.quoteReplacement("[" + entry.kind() + " " + name + "]"));
    }
}
