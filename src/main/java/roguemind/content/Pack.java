package roguemind.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import roguemind.content.material.Bitmap;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.core.Lists;

/** A player's own content files, parsed, and the pictures that they name. */
public record Pack(String name, List<ContentSection> entries, Map<String, Bitmap> pictures) {
    private static final int LONGEST_TITLE = 60;

    /** What its {@code [pack]} entry says. With none, the title is its name and the author is empty. */
    public record About(String title, String author) {}

    private static final int MOST_ENTRIES = 500;

    /** Each is painted into textures, which is where a pack's memory goes. */
    private static final int MOST_MATERIALS = 40;

    /** From files given as name and text. */
    public static Pack parse(String name, Map<String, String> files, Mistakes mistakes) {
        List<ContentSection> entries = new ArrayList<>();
        files.forEach((file, text) -> entries.addAll(ContentSection.parse(file, text, mistakes)));
        boolean small = mistakes.attempt(() -> {
            limit(entries, MOST_ENTRIES, "entries");
            limit(Lists.only(entries, entry -> entry.kind().equals("material")), MOST_MATERIALS, "materials");
        });
        return new Pack(name, small ? entries : List.of(), Map.of());
    }

    private static void limit(List<ContentSection> entries, int most, String what) {
        if (entries.size() > most) {
            throw entries.get(most).mistake("a pack has at most " + most + " " + what);
        }
    }

    public List<ContentSection> entries(String kind) {
        return Lists.only(entries, entry -> entry.kind().equals(kind));
    }

    public List<ContentSection> words() {
        return entries("words");
    }

    public About about() {
        List<ContentSection> all = entries("pack");
        if (all.isEmpty()) {
            return new About(name, "");
        }
        limit(all, 1, "[pack] entry");
        About about = new About(
                all.get(0).orElse("title", name, line -> line.sentence(LONGEST_TITLE)),
                all.get(0).orElse("author", "", line -> line.sentence(LONGEST_TITLE)));
        all.get(0).refuseLeftovers();
        return about;
    }

    /** All that is built from: not its words, nor what it says of itself. */
    public List<ContentSection> things() {
        return Lists.without(entries, entry -> List.of("words", "pack").contains(entry.kind()));
    }

    /** Whether it changes what a seed builds. One that holds only words does not, and no run depends on it. */
    public boolean builds() {
        return !things().isEmpty();
    }
}
