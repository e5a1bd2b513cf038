package roguemind.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.Sound;
import roguemind.content.Theme;
import roguemind.core.Lists;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Creature;
import roguemind.creature.Erasure;
import roguemind.maze.Placement;
import roguemind.memory.Aim;
import roguemind.memory.Keepsakes;
import roguemind.world.state.Afterimage;
import roguemind.world.state.Capture;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Eyes;
import roguemind.world.state.Flood;
import roguemind.world.state.Inventory;
import roguemind.world.state.Journal;
import roguemind.world.state.Knot;
import roguemind.world.state.KnotScene;
import roguemind.world.state.Lift;
import roguemind.world.state.Memories;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.Outcome;
import roguemind.world.state.Pickup;
import roguemind.world.state.Player;
import roguemind.world.state.Print;
import roguemind.world.state.Traces;

/** The state of a run, for the rules to change. It decides nothing, and only passes their events on. */
public final class World implements WorldView {
    private final Content content;
    private final Setup setup;
    private final List<Theme> themes;
    private final List<Floor> floors;
    private final Creature creature;
    private final Erasure erasure;
    private final Vision vision = new Vision();
    private int tick;
    private Outcome outcome;
    private boolean doorSlammed;
    private Player player;
    private Eyes eyes;
    private DoorKeys keys;
    private List<Pickup> pickups;
    private Inventory inventory;
    private Traces traces;
    private Keepsakes keepsakes;
    private Journal journal;
    private Capture capture;
    private OpeningProgress opening;
    private Lift lift;
    private Memories memories;
    private Optional<Afterimage> afterimage;
    private List<Print> prints;
    private List<Knot> knots;
    private Flood flood;
    private List<KnotScene> knotScenes = List.of();
    private boolean largeMap;
    private @Nullable Aim aim;
    private Perceived perceived = Perceived.NOTHING;
    private List<Event> events = new ArrayList<>();
    private Consumer<Event> listener = event -> {};

    public World(WorldState state, Content content) {
        this.content = content;
        setup = state.setup();
        themes = IntStream.rangeClosed(0, DoorKeys.COUNT)
                .mapToObj(found -> state.setup().theme(content, found))
                .toList();
        floors = IntStream.range(0, state.floors().size())
                .mapToObj(number -> new Floor(number, state.floors().get(number)))
                .toList();
        creature = new Creature(state.creature());
        erasure = new Erasure(floors.get(0).grid().bounds(), state.erasure());
        tick = state.tick();
        outcome = state.outcome();
        largeMap = state.largeMap();
        doorSlammed = state.doorSlammed();
        player = state.player();
        eyes = state.eyes();
        keys = state.keys();
        pickups = state.pickups();
        inventory = state.inventory();
        traces = state.traces();
        keepsakes = state.keepsakes();
        journal = state.journal();
        capture = state.capture();
        opening = state.opening();
        lift = state.lift();
        memories = state.memories();
        afterimage = state.afterimage();
        prints = state.prints();
        knots = state.knots();
        flood = state.flood();
    }

    public WorldState state() {
        return new WorldState(
                setup,
                tick,
                outcome,
                largeMap,
                doorSlammed,
                floors.stream().map(Floor::state).toList(),
                player,
                eyes,
                keys,
                pickups,
                inventory,
                traces,
                keepsakes,
                journal,
                capture,
                opening,
                lift,
                creature.state(),
                memories,
                afterimage,
                prints,
                erasure.state(),
                knots,
                flood);
    }

    public void listen(Consumer<Event> hearer) {
        listener = hearer;
    }

    /** The clock stops when the run ends. */
    public void beginTick() {
        events = new ArrayList<>();
        tick += outcome == Outcome.PLAYING ? 1 : 0;
    }

    public void emit(Event event) {
        events.add(event);
        listener.accept(event);
    }

    /** An event with a sound of its own, which comes before anything that the event leads to. */
    public void emit(Event event, Sound sound) {
        events.add(event);
        sound(sound);
        listener.accept(event);
    }

    /** From the player's own hands, feet or head. */
    public void sound(Sound sound) {
        emit(new Event.Sounded(Heard.within(sound)));
    }

    public void sound(Sound sound, Point source) {
        Hearing.alongPath(this, sound, source, 0).map(Event.Sounded::new).ifPresent(this::emit);
    }

    /** A sound that the creature may hear too. */
    public void noise(Sound sound, Point source) {
        sound(sound, source);
        emit(new Event.Noise(player.pose().cell(), Event.Noise.LOUD));
    }

    public void cue(String name) {
        emit(new Event.Cue(name, false));
    }

    public void end(Outcome how) {
        outcome = how;
        emit(how == Outcome.ESCAPED ? new Event.Escaped() : new Event.Lost());
    }

    /** Puts a prop on the player's floor, until a tick or {@link Traces#UNTIL_FORGOTTEN}. */
    public void leaveTrace(String prop, Pose pose, int until) {
        Placement placement = new Placement(content.props().get(prop), pose.at(), pose.heading());
        traces = new Traces(
                Lists.plus(traces.all(), new Traces.Trace(player.floor(), placement, until)), traces.drawings());
    }

    public void slamDoor() {
        doorSlammed = true;
        emit(new Event.DoorSlammed());
    }

    public void setPlayer(Player now) {
        player = now;
    }

    public void setEyes(Eyes now) {
        eyes = now;
    }

    public void setKeys(DoorKeys now) {
        keys = now;
    }

    public void setPickups(List<Pickup> now) {
        pickups = now;
    }

    public void setInventory(Inventory now) {
        inventory = now;
    }

    public void setTraces(Traces now) {
        traces = now;
    }

    public void setKeepsakes(Keepsakes now) {
        keepsakes = now;
    }

    public void setJournal(Journal now) {
        journal = now;
    }

    public void setCapture(Capture now) {
        capture = now;
    }

    public void setOpening(OpeningProgress now) {
        opening = now;
    }

    public void setLift(Lift now) {
        lift = now;
    }

    public void setMemories(Memories now) {
        memories = now;
    }

    public void setAfterimage(Optional<Afterimage> now) {
        afterimage = now;
    }

    public void setPrints(List<Print> now) {
        prints = now;
    }

    public void setKnots(List<Knot> now) {
        knots = now;
    }

    public void setKnotScenes(List<KnotScene> now) {
        knotScenes = now;
    }

    public void setFlood(Flood now) {
        flood = now;
    }

    public void setAim(@Nullable Aim now) {
        aim = now;
    }

    public void setLargeMap(boolean now) {
        largeMap = now;
    }

    public void setPerceived(Perceived now) {
        perceived = now;
    }

    @Override
    public Content content() {
        return content;
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public int tick() {
        return tick;
    }

    @Override
    public Outcome outcome() {
        return outcome;
    }

    @Override
    public List<Floor> floors() {
        return floors;
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public Eyes eyes() {
        return eyes;
    }

    @Override
    public DoorKeys keys() {
        return keys;
    }

    @Override
    public List<Pickup> pickups() {
        return pickups;
    }

    @Override
    public Inventory inventory() {
        return inventory;
    }

    @Override
    public Traces traces() {
        return traces;
    }

    @Override
    public Keepsakes keepsakes() {
        return keepsakes;
    }

    @Override
    public Journal journal() {
        return journal;
    }

    @Override
    public Capture capture() {
        return capture;
    }

    @Override
    public OpeningProgress opening() {
        return opening;
    }

    @Override
    public Lift lift() {
        return lift;
    }

    @Override
    public Memories memories() {
        return memories;
    }

    @Override
    public Optional<Afterimage> afterimage() {
        return afterimage;
    }

    @Override
    public List<Print> prints() {
        return prints;
    }

    @Override
    public List<Knot> knots() {
        return knots;
    }

    @Override
    public List<KnotScene> knotScenes() {
        return knotScenes;
    }

    @Override
    public Flood flood() {
        return flood;
    }

    @Override
    public @Nullable Aim aim() {
        return aim;
    }

    @Override
    public boolean largeMap() {
        return largeMap;
    }

    @Override
    public Perceived perceived() {
        return perceived;
    }

    @Override
    public Creature creature() {
        return creature;
    }

    @Override
    public Erasure erasure() {
        return erasure;
    }

    @Override
    public boolean doorSlammed() {
        return doorSlammed;
    }

    @Override
    public Vision vision() {
        return vision;
    }

    @Override
    public List<Event> events() {
        return events;
    }

    @Override
    public Theme themeOf(int floor) {
        return themes.get(Math.max(keys.found(), setup.depth(floor)));
    }
}
