package roguemind.content;

/** A scrap of the story, pinned to a wall. Some say something else when they are read again. */
public record Note(String id, String first, String again) {
    static Note read(ContentSection entry) {
        String first = entry.one("text").sentence();
        return new Note(
                entry.id(),
                first,
                entry.optional("again").map(ContentLine::sentence).orElse(first));
    }
}
