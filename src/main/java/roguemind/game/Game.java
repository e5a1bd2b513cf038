package roguemind.game;

import java.util.List;
import java.util.Optional;
import roguemind.content.Content;
import roguemind.content.Note;
import roguemind.content.RoomPlan;
import roguemind.knots.Puzzles;
import roguemind.scenes.Visit;
import roguemind.story.Past;
import roguemind.story.Story;
import roguemind.world.Act;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.FirstState;
import roguemind.world.SaveRegistry;
import roguemind.world.SavedParts;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;

/** A run: a pure function of its setup and its commands. The rules change the world, and then the story listens. */
public final class Game {

    private final World world;

    private final SaveRegistry saved;
    private final Story story;
    private final Origin origin;

    private enum Origin {
        NEW,
        RESUMED,
        PREVIEW
    }

    public Game(Setup setup, Content content) {
        this(firstState(setup.checked(), content.with(setup.packs())), SavedParts.NONE, content, Origin.NEW);
    }

    private static WorldState firstState(Setup setup, Content content) {
        setup.themes().check(content);
        return FirstState.of(setup, content, Puzzles.halls(setup, content));
    }

    public Game(Snapshot state, Content content) {
        this(state.world(), SavedParts.of(state.parts()), content);
    }

    public Game(WorldState state, SavedParts saved, Content content) {
        this(state, saved, content, Origin.RESUMED);
    }

    private Game(WorldState state, SavedParts parts, Content content, Origin origin) {
        this.origin = origin;
        saved = new SaveRegistry(parts);
        world = new World(state, saved, content.with(state.setup().packs()));
        Rulebook.fill(world, saved);
        world.rules.start(origin == Origin.NEW);
        story = new Story(world, saved);
    }

    /** Plays a sixtieth of a second, and returns what happened in it. */
    public List<Event> tick(Command command) {
        world.beginTick();
        if (world.act() != Act.ENDING) {
            world.rules.tick(command);
            story.listen();
        } else {
            story.playEnding(command);
        }
        return story.events();
    }

    /** A preview of this run with the player standing in some room, if there is a place for it. The original must not be played afterwards. */
    public Optional<Game> visiting(RoomPlan plan) {
        boolean placed = Visit.begin(world, world.bodies, world.building, plan);
        world.rules.deliverEvents();
        return placed
                ? Optional.of(new Game(world.state(), SavedParts.of(saved.snapshot()), world.content(), Origin.PREVIEW))
                : Optional.empty();
    }

    /** Takes in what the player has from other runs. In a new one, the notes go on from the first that they have not read. */
    public void recall(Past past) {
        story.recall(past);
        if (world.tick() == 0) {
            int read = (int) world.content().notes().where(Note::anywhere).stream()
                    .takeWhile(note -> past.found().notes().contains(note.id()))
                    .count();
            world.reading.skipNotes(read);
        }
    }

    public Snapshot snapshot() {
        return new Snapshot(world.state(), saved.snapshot());
    }

    public WorldView world() {
        return world;
    }

    public Story story() {
        return story;
    }

    /** Whether this game was made from a snapshot, and so cannot be made again from its setup alone. */
    public boolean resumed() {
        return origin != Origin.NEW;
    }

    /** Whether this game only shows an author their room, and so is to leave no save and no record. */
    public boolean preview() {
        return origin == Origin.PREVIEW;
    }
}
