package roguemind.rules.player;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.Note;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;
import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Target;
import roguemind.world.World;
import roguemind.world.state.Journal;

/** Opens a page for a note or for the memory that a key brings, and closes it when the player moves on. */
public final class Reading implements Rule {
    private static final double NOTE_METRES = 2;
    private static final double MEMORY_METRES = 5;
    /** It can be read again from the pause menu. */
    private static final int MEMORY_TICKS = Ticks.of(8);

    private final World world;

    public Reading(World world) {
        this.world = world;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    /** Refuses a save that names a page which there is not. */
    @Override
    public void open(boolean newRun) {
        Journal journal = world.journal();
        Stream.concat(journal.read().stream(), journal.pinned().stream().map(Journal.Pinned::note))
                .forEach(world.content().notes()::get);
        journal.page()
                .ifPresent(page ->
                        journal.words(page, world.content(), world.content().words()));
    }

    @Override
    public void tick(Command command) {
        Journal.Page page = world.journal().page().orElse(null);
        if (page != null
                && (world.creature().mood().afterPlayer()
                        || (!page.paper() && world.tick() - world.keys().lastTakenAt() > MEMORY_TICKS)
                        || page.openedAt().distanceTo(world.player().pose().at())
                                > (page.paper() ? NOTE_METRES : MEMORY_METRES))) {
            close();
            world.emit(new Event.PageLeft());
        }
    }

    @Override
    public void hear(Event event) {
        Journal journal = world.journal();
        if (event instanceof Event.Interacted touch && touch.target() instanceof Target.Paper paper) {
            if (journal.page().isEmpty()) {
                read(new Place(world.player().floor(), paper.placement().at()));
            } else {
                close();
            }
        } else if (event instanceof Event.KeyTaken) {
            world.setJournal(journal.showing(page("memory." + world.keys().found(), false)));
        } else if (event instanceof Event.Startled) {
            close();
        } else if (event instanceof Event.Rebuilt rebuilt) {
            world.setJournal(new Journal(
                    journal.read(),
                    journal.reread(),
                    Lists.without(journal.pinned(), paper -> rebuilt.covers(paper.place())),
                    journal.papers(),
                    journal.page()));
        }
    }

    private Optional<Journal.Page> page(String name, boolean paper) {
        return Optional.of(new Journal.Page(name, paper, world.player().pose().at()));
    }

    private void close() {
        world.setJournal(world.journal().showing(Optional.empty()));
    }

    private void read(Place place) {
        Journal was = world.journal();
        List<Note> notes = world.content().notes().all();
        Optional<String> known = was.pinned().stream()
                .filter(paper -> paper.place().equals(place))
                .map(Journal.Pinned::note)
                .findFirst();
        String note = known.orElse(
                notes.get(Math.floorMod(was.papers(), notes.size())).id());
        boolean again = was.read().contains(note);
        world.setJournal(new Journal(
                again ? was.read() : Lists.plus(was.read(), note),
                again && !was.reread().contains(note) ? Lists.plus(was.reread(), note) : was.reread(),
                known.isPresent() ? was.pinned() : Lists.plus(was.pinned(), new Journal.Pinned(place, note)),
                was.papers() + (known.isPresent() ? 0 : 1),
                page(note, true)));
        world.setKeepsakes(world.keepsakes().withNote(place));
        world.emit(new Event.NoteRead(), Sound.PAPER);
    }
}
