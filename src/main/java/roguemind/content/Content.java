package roguemind.content;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import roguemind.content.material.Bitmap;
import roguemind.content.material.Material;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.content.syntax.Registry;
import roguemind.content.words.Words;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Resources;

/** Everything in the content files. An entry can refer to kinds read before its own, and to earlier entries. */
public final class Content {
    /** What a heading can begin with. */
    public static final List<String> KINDS =
            List.of("material", "prop", "decor", "theme", "furnishing", "room", "note", "memory", "words", "pack");

    private final Registry<Material> materials = new Registry<>("material");
    private final Registry<Prop> props = new Registry<>("prop");
    private final Registry<RoomStyle> decors = new Registry<>("decor");
    private final Registry<Theme> themes = new Registry<>("theme");
    private final Registry<Furnishing> furnishings = new Registry<>("furnishing");
    private final Registry<RoomPlan> plans = new Registry<>("room");
    private final Registry<Note> notes = new Registry<>("note");
    private final Registry<Memory> memories = new Registry<>("memory");
    private final Registry<KeyScene> scenes = new Registry<>("scene");
    private final Words words;
    private final List<String> packs;
    private final Shelf shelf;

    /** The packs that a run may ask for, and each mix of them that is in use. A mix can be large, so no other is kept. */
    private record Shelf(Content own, List<Pack> packs, Map<List<String>, WeakReference<Content>> mixes) {}

    /** The game's own, from files given as name and text. */
    Content(Map<String, String> files) {
        packs = List.of();
        shelf = new Shelf(this, List.of(), new HashMap<>());
        Mistakes mistakes = new Mistakes();
        List<ContentSection> entries = new ArrayList<>();
        files.forEach((name, text) -> entries.addAll(ContentSection.parse(name, text, mistakes)));
        Registry<Words> languages = new Registry<>("words");
        languages.readAll(entries, mistakes, Words::read);
        mistakes.refuseAny();
        words = languages.get(Words.ENGLISH);
        readAll(entries, Map.of(), mistakes);
        if (!mistakes.none()) {
            // Whoever catches this has no content to put it into words with.
            throw new BadInput(mistakes.all().stream().map(words::say).collect(Collectors.joining("\n")));
        }
    }

    private Content(Shelf shelf, List<Pack> added, Mistakes mistakes) {
        Content own = shelf.own();
        materials.addAll(own.materials);
        props.addAll(own.props);
        decors.addAll(own.decors);
        themes.addAll(own.themes);
        furnishings.addAll(own.furnishings);
        plans.addAll(own.plans);
        notes.addAll(own.notes);
        memories.addAll(own.memories);
        scenes.addAll(own.scenes);
        words = own.words;
        this.shelf = shelf;
        packs = added.stream().map(Pack::name).toList();
        for (Pack pack : added) {
            readAll(new ArrayList<>(pack.things()), pack.pictures(), mistakes);
            mistakes.attempt(pack::about);
            pack.words().forEach(entry -> words.checkTranslation(entry, this::has, mistakes));
        }
    }

    /** Whether there is anything for a line such as {@code note.supper} to be about. */
    private boolean has(Words.Group group, String id) {
        return switch (group) {
            case NOTE, AGAIN -> notes.names(id);
            case REMEMBER -> memories.names(id);
            case GREAT -> plans.names(id);
            case CAPTION -> words.hasCaption(id);
        };
    }

    private void readAll(List<ContentSection> entries, Map<String, Bitmap> pictures, Mistakes mistakes) {
        materials.readAll(entries, mistakes, entry -> Material.read(entry, materials.size(), pictures));
        props.readAll(entries, mistakes, entry -> PropReader.read(entry, this));
        decors.readAll(entries, mistakes, entry -> RoomStyle.read(entry, this));
        themes.readAll(entries, mistakes, entry -> Theme.read(entry, this));
        furnishings.readAll(entries, mistakes, entry -> Furnishing.read(entry, this));
        plans.readAll(entries, mistakes, entry -> new PlanReader(entry, this).read());
        notes.readAll(entries, mistakes, entry -> Note.read(entry, this));
        memories.readAll(entries, mistakes, entry -> Memory.read(entry, this));
        // A scene's lines are among the game's own words, so a pack can add none.
        if (packs.isEmpty()) {
            scenes.readAll(entries, mistakes, entry -> KeyScene.read(entry, this));
        }
        entries.forEach(entry -> mistakes.add(entry.mistake("'" + entry.kind() + "' is not a kind of content")));
    }

    /** The game's own content with some packs added, or as much of them as has no mistake. */
    public Content trying(List<Pack> added, Mistakes mistakes) {
        return new Content(new Shelf(shelf.own(), added, new HashMap<>()), added, mistakes);
    }

    /** The game's own content, from which any of some packs can be asked for by name. */
    public Content offering(List<Pack> installed) {
        Shelf stocked = new Shelf(shelf.own(), installed, new HashMap<>());
        return installed.isEmpty() ? shelf.own() : new Content(stocked, List.of(), new Mistakes());
    }

    /** The content with just the packs named, in that order. One that is not on offer is refused. */
    public Content with(List<String> names) {
        if (names.equals(packs)) {
            return this;
        }
        synchronized (shelf) {
            WeakReference<Content> known = shelf.mixes().get(names);
            Content mix = known == null ? null : known.get();
            if (mix == null) {
                mix = mix(names);
                shelf.mixes().put(names, new WeakReference<>(mix));
            }
            return mix;
        }
    }

    private Content mix(List<String> names) {
        Mistakes mistakes = new Mistakes();
        Content mix = new Content(shelf, names.stream().map(this::installed).toList(), mistakes);
        mistakes.refuseAny();
        return mix;
    }

    private Pack installed(String name) {
        return Lists.first(shelf.packs(), pack -> pack.name().equals(name))
                .orElseThrow(() -> new BadInput(Message.of("error.needs-pack", name)));
    }

    /** The names of the packs that are in this content. */
    public List<String> packs() {
        return packs;
    }

    /** For what only the game's own files may do, because its scenes depend on them. */
    void refuseInAPack(ContentLine line) {
        if (!packs.isEmpty()) {
            throw line.mistake("'" + line.text() + "' is only for the game's own content");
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
    public static Map<String, String> standardFiles() {
        Map<String, String> files = new LinkedHashMap<>();
        Resources.text("content/index.txt")
                .lines()
                .map(String::strip)
                .filter(name -> !name.isEmpty() && !name.startsWith("//"))
                .forEach(name -> files.put(name, Resources.text("content/" + name)));
        return files;
    }

    /** The game's own entries, parsed afresh. */
    public static List<ContentSection> standardEntries() {
        List<ContentSection> entries = new ArrayList<>();
        standardFiles().forEach((name, text) -> entries.addAll(ContentSection.parse(name, text, new Mistakes())));
        return entries;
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

    public Registry<KeyScene> scenes() {
        return scenes;
    }

    public Optional<KeyScene> sceneIn(RoomPlan room) {
        return Lists.first(scenes.all(), scene -> scene.room().id().equals(room.id()));
    }

    /** The game's own English. Lines are timed by it, so that no language changes a run. */
    public Words words() {
        return words;
    }
}
