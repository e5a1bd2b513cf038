package roguemind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.Sound;
import roguemind.content.Theme;
import roguemind.core.Place;
import roguemind.core.Point;
import roguemind.core.Rect;
import roguemind.creature.Creature;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.Periphery;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.memory.Keepsakes;

/** A run: a pure function of its setup and its commands. This class only holds the parts and ticks them in order. */
public final class Game {
    /** Goes up whenever the same seed and commands would give another run. A recording names the rules that it needs. */
    public static final int RULES = 3;

    private static final int USUAL_STEPS_MEASURED = 72;

    private final Content content;
    private final Setup setup;
    private final boolean resumed;
    private final List<Theme> themes;
    private final List<Floor> floors;
    private final Player player;
    private final Eyes eyes;
    private final Keys keys;
    private final Finds finds;
    private final Inventory inventory;
    private final Traces traces;
    private final Journal journal;
    private final Creature creature;
    private final Capture capture;
    private final Opening opening;
    private final Cartographer cartographer;
    private final Lift lift;
    private final Narrator narrator;
    private final Bedside bedside;
    private final Tally tally;
    final Haunting haunting;
    final Recall recall;
    private int tick;
    private Outcome outcome;
    private boolean largeMap;
    private Keepsakes keepsakes;

    // Worked out afresh in every tick, and so not saved.
    private final Hearing hearing = new Hearing();
    private final Guidance guidance = new Guidance();
    private final Epilogue epilogue = new Epilogue();
    private List<Event> events = new ArrayList<>();
    private Reach.@Nullable Found reached;
    private double dread;

    public Game(Setup setup, Content content) {
        this(Snapshot.first(setup.checked(), content), content, false);
        cartographer.ink(this, kept());
    }

    public Game(Snapshot state, Content content) {
        this(state, content, true);
    }

    private Game(Snapshot state, Content content, boolean resumed) {
        this.resumed = resumed;
        this.content = content;
        setup = state.setup();
        themes = IntStream.rangeClosed(0, Keys.COUNT)
                .mapToObj(found -> state.setup().theme(content, found))
                .toList();
        tick = state.tick();
        outcome = state.outcome();
        largeMap = state.largeMap();
        floors = IntStream.range(0, state.floors().size())
                .mapToObj(number -> new Floor(number, state.floors().get(number)))
                .toList();
        player = new Player(state.player());
        eyes = new Eyes(state.eyes());
        keys = new Keys(state.keys());
        finds = new Finds(state.finds());
        inventory = new Inventory(state.inventory());
        traces = new Traces(state.traces());
        keepsakes = state.keepsakes();
        journal = new Journal(state.journal(), content);
        creature = new Creature(state.creature());
        haunting = new Haunting(state.haunting());
        capture = new Capture(state.capture());
        opening = new Opening(state.opening(), content);
        recall = new Recall(state.recall());
        cartographer = new Cartographer(state.cartographer());
        lift = new Lift(state.lift());
        narrator = new Narrator(state.narrator());
        bedside = new Bedside(state.bedside());
        tally = new Tally(state.tally());
        cartographer.look(this);
        perceive();
        narrator.compose(this);
    }

    public Snapshot snapshot() {
        return new Snapshot(
                setup,
                tick,
                outcome,
                largeMap,
                floors.stream().map(Floor::state).toList(),
                player.state(),
                eyes.state(),
                keys.state(),
                finds.state(),
                inventory.state(),
                traces.state(),
                keepsakes,
                journal.state(),
                creature.state(),
                haunting.state(),
                capture.state(),
                opening.state(),
                recall.state(),
                cartographer.state(),
                lift.state(),
                narrator.state(),
                bedside.state(),
                tally.state());
    }

    /** Plays a sixtieth of a second, and returns what happened in it. */
    public List<Event> tick(Command command) {
        events = new ArrayList<>();
        if (outcome != Outcome.PLAYING) {
            epilogue.tick(this, command);
            return events;
        }
        tick++;
        floor().maze().swingDoors();
        if (capture.holds(tick - 1)) {
            capture.tick(this);
            eyes.tick(this, false);
        } else {
            act(command);
            opening.tick(this);
            recall.tick(this);
            finds.tick(this);
            haunting.tick(this);
        }
        traces.tick(this);
        cartographer.look(this);
        keepFirstSighting();
        cartographer.tick(this);
        tally.tick(this);
        bedside.tick(this);
        perceive();
        narrator.tick(this);
        narrator.compose(this);
        return events;
    }

    private void act(Command command) {
        player.move(this, command);
        floor().memory.standAt(grid(), player.pose().cell());
        lift.tick(this);
        if (command.has(Action.INTERACT) && !lift.riding()) {
            Reach.Found found = Reach.of(this);
            if (found == null) {
                narrator.closePage();
            } else {
                found.target().use(this);
            }
        }
        inventory.tick(this, command);
        eyes.tick(this, command.has(Action.CLOSE_EYES));
        largeMap ^= command.has(Action.MAP);
    }

    private void keepFirstSighting() {
        if (keepsakes.firstSighting().isEmpty() && creatureInSight()) {
            keepsakes = keepsakes.withSighting(new Place(player.floor(), player.floorAhead(this)));
            happen(Event.Type.CREATURE_MET);
        }
    }

    private void perceive() {
        hearing.listen(this);
        guidance.update(this);
        reached = capture.holds(tick) || lift.riding() || eyes.shut() ? null : Reach.of(this);
        dread = Haunting.dread(this);
    }

    public Content content() {
        return content;
    }

    public Setup setup() {
        return setup;
    }

    /** Whether it was made from a snapshot, and so cannot be made again from its setup alone. */
    public boolean resumed() {
        return resumed;
    }

    public int tick() {
        return tick;
    }

    public Outcome outcome() {
        return outcome;
    }

    public Theme theme() {
        return themes.get(keys.found());
    }

    public List<Floor> floors() {
        return floors;
    }

    /** The player's floor. */
    public Floor floor() {
        return floors.get(player.floor());
    }

    public Grid grid() {
        return floor().grid();
    }

    /** The player's room, or null in a doorway. */
    public @Nullable Room room() {
        return grid().room(player.pose().cell());
    }

    public Player player() {
        return player;
    }

    public Eyes eyes() {
        return eyes;
    }

    public Keys keys() {
        return keys;
    }

    public Finds finds() {
        return finds;
    }

    public Inventory inventory() {
        return inventory;
    }

    public Traces traces() {
        return traces;
    }

    public Keepsakes keepsakes() {
        return keepsakes;
    }

    public Journal journal() {
        return journal;
    }

    public Creature creature() {
        return creature;
    }

    public Capture capture() {
        return capture;
    }

    public Opening opening() {
        return opening;
    }

    public Cartographer cartographer() {
        return cartographer;
    }

    public Lift lift() {
        return lift;
    }

    public Narrator narrator() {
        return narrator;
    }

    public Hearing hearing() {
        return hearing;
    }

    public Guidance guidance() {
        return guidance;
    }

    public Tally tally() {
        return tally;
    }

    public Epilogue epilogue() {
        return epilogue;
    }

    public boolean largeMap() {
        return largeMap;
    }

    /** What has happened in the latest tick. */
    public List<Event> events() {
        return events;
    }

    /** What {@code interact} would act on. */
    public @Nullable Target target() {
        return reached == null ? null : reached.target();
    }

    Reach.@Nullable Found reached() {
        return reached;
    }

    /** How near the creature feels, from 0 to 1. The hum dies, the lights sag and old ink lifts with it. */
    public double dread() {
        return dread;
    }

    /** The areas of the landmarks and photographed rooms on the player's floor. */
    public List<Rect> kept() {
        return floor().kept(keepsakes);
    }

    public boolean creatureHere() {
        return creature.floor() == player.floor();
    }

    public boolean creatureInSight() {
        return creatureHere()
                && cartographer.sees(creature.pose().cell(), grid())
                && Sight.clear(grid(), player.pose().at(), creature.pose().at());
    }

    boolean playerIn(Room.Kind kind) {
        Room room = room();
        return room != null && room.kind() == kind;
    }

    /** Steps from the player to each cell, as far out as any rule needs. */
    Distances distances() {
        int limit = guidance.extraReach(this) > 0 ? Distances.FAR : USUAL_STEPS_MEASURED;
        return floor().distancesFrom(player.pose().cell(), limit);
    }

    int stepsToCreature() {
        return creatureHere() ? distances().to(creature.pose().cell()) : Distances.FAR;
    }

    Periphery periphery() {
        return new Periphery(grid(), player.pose().cell());
    }

    Doors doors() {
        return new Doors(this);
    }

    void keep(Keepsakes now) {
        keepsakes = now;
    }

    void end(Outcome how) {
        outcome = how;
        happen(how == Outcome.ESCAPED ? Event.Type.ESCAPED : Event.Type.LOST);
    }

    void emit(Event event) {
        events.add(event);
    }

    void happen(Event.Type type) {
        emit(new Event.Moment(tick, type));
    }

    void sound(Sound sound) {
        hear(Heard.within(sound));
    }

    void sound(Sound sound, Point source) {
        Hearing.alongPath(this, sound, source, 0).ifPresent(this::hear);
    }

    /** A sound that the creature may hear too. */
    void noise(Sound sound, Point source) {
        sound(sound, source);
        haunting.hear(this, player.pose().cell(), Haunting.BREAKAGE_CARRIES);
    }

    private void hear(Heard heard) {
        emit(new Event.Sounded(tick, heard));
        narrator.heard(this, heard);
    }
}
