package roguemind.world.state;

import java.util.List;
import java.util.Optional;
import roguemind.content.Content;
import roguemind.content.words.Words;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;

/**
 * The notes that the player has read, and the page that is open. Each new piece of paper is the next note of the story, unless one belongs there.
 *
 * @param read the names of the notes, in order
 * @param reread the names of those read twice, which may say something else
 * @param papers how many notes of the story have been dealt
 */
public record Journal(List<String> read, List<String> reread, List<Pinned> pinned, int papers, Optional<Page> page) {
    public static final Journal EMPTY = new Journal(List.of(), List.of(), List.of(), 0, Optional.empty());

    /** A piece of paper that still hangs where it was read. */
    public record Pinned(Place place, String note) {}

    /** Words that wait for the reader: the name of a note if it is {@code paper}, and otherwise of some words. */
    public record Page(String name, boolean paper, Point openedAt) {}

    public Journal showing(Optional<Page> other) {
        return new Journal(read, reread, pinned, papers, other);
    }

    /** A note's words, as they were last seen. */
    public String words(String note, Content content, Words words) {
        return content.notes().get(note).text(words, reread.contains(note));
    }

    public String words(Page open, Content content, Words words) {
        return open.paper() ? words(open.name(), content, words) : words.get(open.name());
    }
}
