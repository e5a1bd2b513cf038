package roguemind.rules.player;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import roguemind.content.Note;
import roguemind.content.Sound;
import roguemind.content.Theme;
import roguemind.content.syntax.Registry;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.maze.Room;
import roguemind.rules.KeptRooms;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Target;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.Journal;

/** Owns the journal. It opens a page for a note or for the memory that a key brings, and closes it when the player moves on. */
public final class Reading implements Rule {
    private static final double NOTE_METRES = 2;
    private static final double MEMORY_METRES = 5;
    /** How long the words that a key brings stay up. They can be read again from the pause menu. */
    private static final int MEMORY_TICKS = Ticks.of(8);

    private final WorldView world;
    private final Events events;
    private final KeptRooms kept;
    private Journal journal;

    public Reading(WorldView world, Events events, KeptRooms kept, WorldState state) {
        this.world = world;
        this.events = events;
        this.kept = kept;
        journal = state.journal();
    }

    public Journal journal() {
        return journal;
    }

    /** For a new run, whose notes go on from those read in earlier runs. */
    public void skipNotes(int count) {
        journal = new Journal(List.of(), List.of(), List.of(), count, Optional.empty());
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    /** Refuses a save that names a page which there is not. */
    @Override
    public void start(boolean newRun) {
        Stream.concat(journal.read().stream(), journal.pinned().stream().map(Journal.Pinned::note))
                .forEach(world.content().notes()::get);
        journal.page()
                .ifPresent(page ->
                        journal.words(page, world.content(), world.content().words()));
    }

    @Override
    public void tick(Command command) {
        Journal.Page page = journal.page().orElse(null);
        if (page != null
                && (world.creature().mood().afterPlayer()
                        || (!page.paper() && world.tick() - world.keys().lastTakenAt() > MEMORY_TICKS)
                        || page.openedAt().distanceTo(world.player().pose().at())
                                > (page.paper() ? NOTE_METRES : MEMORY_METRES))) {
            closePage();
            events.emit(new Event.PageLeft());
        }
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Interacted touch && touch.target() instanceof Target.Paper paper) {
            if (journal.page().isEmpty()) {
                read(new Place(world.player().floor(), paper.placement().at()));
            } else {
                closePage();
            }
        } else if (event instanceof Event.KeyTaken) {
            journal = journal.showing(page("memory." + world.keys().found(), false));
        } else if (event instanceof Event.Startled) {
            closePage();
        } else if (event instanceof Event.Rebuilt rebuilt) {
            journal = new Journal(
                    journal.read(),
                    journal.reread(),
                    Lists.without(journal.pinned(), paper -> rebuilt.covers(paper.place())),
                    journal.papers(),
                    journal.page());
        }
    }

    private Optional<Journal.Page> page(String name, boolean paper) {
        return Optional.of(new Journal.Page(name, paper, world.player().pose().at()));
    }

    void closePage() {
        journal = journal.showing(Optional.empty());
    }

    /** A room's own notes come first. A theme's take turns with the story, until they have all been read. */
    private Optional<Note> belongingAt(Cell cell) {
        Registry<Note> notes = world.content().notes();
        String plan =
                Optional.ofNullable(world.grid().room(cell)).flatMap(Room::plan).orElse("");
        List<Note> own = notes.where(note -> plan.equals(note.room()));
        Predicate<Note> unread = note -> !journal.read().contains(note.id());
        if (!own.isEmpty()) {
            return Lists.first(own, unread).or(() -> Optional.of(own.get(0)));
        }
        Theme theme = Objects.requireNonNull(world.grid().leaf(cell)).theme();
        List<Note> themed = notes.where(
                unread.and(note -> note.room() == null && note.themes().contains(theme)));
        boolean storysTurn = !journal.read().isEmpty()
                && notes.get(journal.read().get(journal.read().size() - 1))
                        .themes()
                        .contains(theme);
        return themed.isEmpty() || storysTurn
                ? Optional.empty()
                : Optional.of(themed.get(Math.floorMod(journal.papers(), themed.size())));
    }

    private void read(Place place) {

        Optional<String> known = journal.pinned().stream()
                .filter(paper -> paper.place().equals(place))
                .map(Journal.Pinned::note)
                .findFirst();
        Optional<String> placed = known.or(() -> belongingAt(place.at().cell()).map(Note::id));
        List<Note> story = world.content().notes().where(Note::anywhere);
        String note = placed.orElse(
                story.get(Math.floorMod(journal.papers(), story.size())).id());
        boolean again = journal.read().contains(note);
        journal = new Journal(
                again ? journal.read() : Lists.plus(journal.read(), note),
                again && !journal.reread().contains(note) ? Lists.plus(journal.reread(), note) : journal.reread(),
                known.isPresent() ? journal.pinned() : Lists.plus(journal.pinned(), new Journal.Pinned(place, note)),
                journal.papers() + (placed.isPresent() ? 0 : 1),
                page(note, true));
        kept.keepNote(place);
        events.emit(new Event.NoteRead(), Sound.PAPER);
    }
}
