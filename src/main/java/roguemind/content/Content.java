package roguemind.content;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.Resources;

/** Everything in the content files. An entry can refer to kinds stocked before its own, and to earlier entries. */
public final class Content {
    private final Registry<Material> materials = new Registry<>("material");
    private final Registry<Prop> props = new Registry<>("prop");
    private final Registry<RoomStyle> decors = new Registry<>("decor");
    private final Registry<Theme> themes = new Registry<>("theme");
    private final Registry<Furnishing> furnishings = new Registry<>("furnishing");
    private final Registry<RoomPlan> plans = new Registry<>("room");
    private final Registry<Note> notes = new Registry<>("note");
    private final Registry<Memory> memories = new Registry<>("memory");
    private final Registry<Words> words = new Registry<>("words");

    /** Reads files given as name and text. */
    Content(Map<String, String> files) {
        List<ContentSection> entries = new ArrayList<>();
        files.forEach((name, text) -> entries.addAll(ContentSection.parse(name, text)));
        words.stock(entries, Words::new);
        try {
            stock(entries);
        } catch (BadInput e) {
            // Whoever catches this has no content to put it into words with.
            throw new BadInput(Message.plain(words().say(e.message())), e);
        }
    }

    private void stock(List<ContentSection> entries) {
        materials.stock(entries, entry -> Material.read(entry, materials.size()));
        props.stock(entries, entry -> Prop.read(entry, this));
        decors.stock(entries, entry -> RoomStyle.read(entry, this));
        themes.stock(entries, entry -> Theme.read(entry, this));
        furnishings.stock(entries, entry -> Furnishing.read(entry, this));
        plans.stock(entries, entry -> new PlanReader(entry, this).read());
        notes.stock(entries, Note::read);
        memories.stock(entries, entry -> Memory.read(entry, this));
        if (!entries.isEmpty()) {
            throw entries.get(0).mistake("'" + entries.get(0).kind() + "' is not a kind of content");
        }
    }

    /** The content in the jar, read on first use. */
    public static Content standard() {
        return Standard.CONTENT;
    }

    private static final class Standard {
        static final Content CONTENT = new Content(standardFiles());
    }

    /** A jar's folders cannot be listed, so index.txt names the files. */
    static Map<String, String> standardFiles() {
        Map<String, String> files = new LinkedHashMap<>();
        Resources.text("content/index.txt")
                .lines()
                .map(String::strip)
                .filter(name -> !name.isEmpty() && !name.startsWith("//"))
                .forEach(name -> files.put(name, Resources.text("content/" + name)));
        return files;
    }

    public Registry<Material> materials() {
        return materials;
    }

    public Registry<Prop> props() {
        return props;
    }

    public Registry<RoomStyle> decors() {
        return decors;
    }

    public Registry<Theme> themes() {
        return themes;
    }

    public Registry<Furnishing> furnishings() {
        return furnishings;
    }

    public Registry<RoomPlan> plans() {
        return plans;
    }

    public Registry<Note> notes() {
        return notes;
    }

    public Registry<Memory> memories() {
        return memories;
    }

    public Words words() {
        return words.get("english");
    }
}
