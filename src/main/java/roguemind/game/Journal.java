package roguemind.game;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Note;
import roguemind.content.Sound;
import roguemind.core.Place;
import roguemind.core.Rect;

/** The notes that the player has read. Each new piece of paper is the next note of the story. */
public final class Journal {
    /** A piece of paper that still hangs where it was read. */
    public record Pinned(Place place, String note) {}

    /** The names of the notes read, in order, and of those read twice. */
    public record State(List<String> read, List<String> reread, List<Pinned> pinned, int papers) {
        static final State EMPTY = new State(List.of(), List.of(), List.of(), 0);
    }

    private final Set<String> read;
    private final Set<String> reread;
    private final List<Pinned> pinned;
    private int papers;

    Journal(State state, Content content) {
        read = new LinkedHashSet<>(state.read());
        reread = new LinkedHashSet<>(state.reread());
        pinned = new ArrayList<>(state.pinned());
        papers = state.papers();
        Stream.concat(read.stream(), pinned.stream().map(Pinned::note)).forEach(content.notes()::get);
    }

    State state() {
        return new State(List.copyOf(read), List.copyOf(reread), List.copyOf(pinned), papers);
    }

    /** The names of the notes read so far, in order. */
    public List<String> read() {
        return List.copyOf(read);
    }

    /** Their words, as they were last seen. */
    public List<String> pages(Content content) {
        return read.stream().map(id -> words(content.notes().get(id))).toList();
    }

    private String words(Note note) {
        return reread.contains(note.id()) ? note.again() : note.first();
    }

    void read(Game game, Place place) {
        List<Note> notes = game.content().notes().all();
        Note note = pinned.stream()
                .filter(paper -> paper.place().equals(place))
                .findFirst()
                .map(paper -> game.content().notes().get(paper.note()))
                .orElseGet(() -> {
                    Note next = notes.get(Math.floorMod(papers++, notes.size()));
                    pinned.add(new Pinned(place, next.id()));
                    return next;
                });
        if (!read.add(note.id())) {
            reread.add(note.id());
        }
        game.keep(game.keepsakes().withNote(place));
        game.narrator().showNote(game, words(note));
        game.happen(Event.Type.NOTE_READ);
        game.sound(Sound.PAPER);
    }

    void forgotten(Floor floor, Rect area) {
        pinned.removeIf(paper -> paper.place().floor() == floor.number()
                && area.contains(paper.place().at().cell()));
    }
}
