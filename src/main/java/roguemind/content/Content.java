package roguemind.content;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import roguemind.core.Resources;

/** Everything in the content files. An entry can refer to kinds stocked before its own, and to earlier entries. */
public final class Content {
    private final Shelf<Material> materials = new Shelf<>("material");
    private final Shelf<Prop> props = new Shelf<>("prop");
    private final Shelf<Decor> decors = new Shelf<>("decor");
    private final Shelf<Theme> themes = new Shelf<>("theme");
    private final Shelf<Furnishing> furnishings = new Shelf<>("furnishing");
    private final Shelf<RoomPlan> plans = new Shelf<>("room");
    private final Shelf<Note> notes = new Shelf<>("note");
    private final Shelf<Words> words = new Shelf<>("words");

    /** Reads files given as name and text. */
    Content(Map<String, String> files) {
        List<Entry> entries = new ArrayList<>();
        files.forEach((name, text) -> entries.addAll(Entry.parse(name, text)));
        materials.stock(entries, entry -> Material.read(entry, materials.size()));
        props.stock(entries, entry -> Prop.read(entry, this));
        decors.stock(entries, entry -> Decor.read(entry, this));
        themes.stock(entries, entry -> Theme.read(entry, this));
        furnishings.stock(entries, entry -> Furnishing.read(entry, this));
        plans.stock(entries, entry -> new PlanReader(entry, this).read());
        notes.stock(entries, Note::read);
        words.stock(entries, Words::new);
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

    public Shelf<Material> materials() {
        return materials;
    }

    public Shelf<Prop> props() {
        return props;
    }

    public Shelf<Decor> decors() {
        return decors;
    }

    public Shelf<Theme> themes() {
        return themes;
    }

    public Shelf<Furnishing> furnishings() {
        return furnishings;
    }

    public Shelf<RoomPlan> plans() {
        return plans;
    }

    public Shelf<Note> notes() {
        return notes;
    }

    public Words words() {
        return words.get("english");
    }
}
