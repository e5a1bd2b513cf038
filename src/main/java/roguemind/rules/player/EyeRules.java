package roguemind.rules.player;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.content.Sound;
import roguemind.core.LastAnswer;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Pose;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.Room;
import roguemind.memory.Aim;
import roguemind.memory.Way;
import roguemind.memory.WayFinder;
import roguemind.rules.Bodies;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Act;
import roguemind.world.Action;
import roguemind.world.Activity;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Forgettable;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.Eyes;

/** Owns the player's eyelids. Shut for long enough, they open the wall that is faced, and the floor is rebuilt. */
public final class EyeRules implements Rule {
    public static final double WALL_METRES = 4;

    // The steps that a way must save to be worth a memory: into another room, and within one.
    private static final int LEAST_SAVING = 3;
    private static final int LEAST_SAVING_IN_ONE_ROOM = 10;
    /** A new way is no farther than this from the middle of the view. */
    private static final double AHEAD_DEGREES = 10;

    /** The aim is saved because it cannot be worked out again once the wall has given way. */
    public record State(Optional<Aim> aim) {}

    private final WorldView world;
    private final Events events;
    private final Bodies bodies;
    private final Building building;
    private final ForcedBlink blink;
    private final LastAnswer<Optional<Aim>> wallAhead = new LastAnswer<>();
    private Eyes eyes;
    private @Nullable Aim aim;

    public EyeRules(
            WorldView world,
            Events events,
            Bodies bodies,
            Building building,
            ForcedBlink blink,
            WorldState state,
            SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.bodies = bodies;
        this.building = building;
        this.blink = blink;
        eyes = state.eyes();
        aim = saved.keep("eyes", new State(Optional.empty()), () -> new State(Optional.ofNullable(aim)))
                .aim()
                .orElse(null);
    }

    public Eyes eyes() {
        return eyes;
    }

    public @Nullable Aim aim() {
        return aim;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    /** The floor before the wall being opened, which may be in the next room, so that the opening outlasts the rebuild. What was seen through bars does too. */
    @Override
    public List<Place> protectedPlaces() {
        if (aim == null || aim.way().isEmpty()) {
            return List.of();
        }
        Way way = aim.way().get();
        Place before = new Place(world.player().floor(), way.face().front().centre());
        return Lists.any(world.events(), Event.BarsOpened.class::isInstance)
                ? List.of(before, new Place(before.floor(), way.beyond().centre()))
                : List.of(before);
    }

    @Override
    public void tick(Command command) {
        boolean held = command.has(Action.CLOSE_EYES);
        eyes = eyes.next(
                held || blink.blinking(),
                held && (world.choosing() || (command.forward() == 0 && command.strafe() == 0)));
        boolean working = eyes.held() > 0 && world.keys().locksOpen() > 0 && world.activity() == Activity.FREE;
        // Once the wall has opened or refused, the aim is kept, so that it still shows behind the eyelids.
        if (eyes.held() <= Eyes.FORGET_TICKS) {
            aim = !working ? null : aim != null && aim.creature() && eyes.held() > 1 && wallBetween() ? aim : takeAim();
        }
        if (aim != null && (aim.way().isPresent() || aim.creature()) && eyes.held() == Eyes.BLINK_TICKS) {
            events.sound(Sound.PEN);
        }
        if (eyes.held() == Eyes.FORGET_TICKS && working) {
            Optional.ofNullable(aim).flatMap(Aim::way).ifPresent(this::open);
            if (aim != null && aim.creature()) {
                forgetCreature();
            }
            events.emit(new Event.FloorLetGo());
        }
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.FloorLetGo) {
            rebuildFloor();
        }
    }

    /** It is too late once the creature has reached the player's room, and then the wall ahead is all that can go. */
    private boolean wallBetween() {
        return world.creatureHere()
                && !Objects.equals(world.grid().room(world.creature().pose().cell()), world.room());
    }

    private void forgetCreature() {
        events.emit(new Event.CreatureForgotten(world.creature().pose()));
        // Its room goes, and any bars that it stood behind go with that.
        new WayFinder(world.grid())
                .barsAhead(world.player().eye(), WALL_METRES)
                .flatMap(Aim::way)
                .ifPresent(this::open);
    }

    /** Cuts a way, and turns the player just enough that it is straight ahead when their eyes open. */
    private void open(Way way) {
        building.cut(way);
        double turn = world.player().eye().turnTo(way.face().cells().centre());
        bodies.turn(turn - Numbers.clamp(turn, -AHEAD_DEGREES, AHEAD_DEGREES));
    }

    /**
     * The wall that shut eyes would open, if any, or as the lids close, the one that the creature would be forgotten behind. A way that gets somewhere costs
     * a memory, except where the map shows a false doorway, or in the first rooms once one has gone.
     */
    private @Nullable Aim takeAim() {
        Grid grid = world.grid();
        Pose eye = world.player().eye();
        if (eyes.held() <= Eyes.BLINK_TICKS
                && world.act() != Act.OPENING
                && world.memories().held().size() > 1) {
            Optional<Aim> creature = Forgettable.faced(world, WALL_METRES);
            if (creature.isPresent()) {
                return creature.get();
            }
        }
        Aim found = wallAhead
                .get(
                        grid.version(),
                        eye,
                        () -> new WayFinder(grid)
                                .barsAhead(eye, WALL_METRES)
                                .or(() -> new WayFinder(grid).ahead(eye, WALL_METRES, face -> true)))
                .orElse(null);
        // In a knot shut eyes may be the answer, so its brick shows no refusal.
        if (found == null
                || (found.brick()
                        && (imagined(found)
                                || world.knotHere()
                                        .filter(knot -> !knot.solved())
                                        .isPresent()))) {
            return null;
        }
        Way way = found.way().orElse(null);
        return way == null
                        || (world.act() == Act.OPENING
                                && !world.memories().lost().isEmpty())
                        || world.floor().imagines(way)
                        || !getsSomewhere(way)
                ? found
                : found.costing();
    }

    /** A hole through a pillar does not, and nor does one that only widens a doorway. */
    private boolean getsSomewhere(Way way) {
        Grid grid = world.grid();
        Cell before = grid.foothold(way.face().front().corner());
        Room beyond = grid.room(way.beyond());
        boolean oneRoom = Objects.equals(beyond, grid.room(before)) || Objects.equals(beyond, world.room());
        int steps = way.length() + (oneRoom ? LEAST_SAVING_IN_ONE_ROOM + 2 : LEAST_SAVING);
        return world.floor().distancesToGoal(before).to(grid.foothold(way.beyond()), steps - 1) == Distances.FAR;
    }

    /** Whether the map shows a false doorway in a wall. A knot's shows no brick, and is drawn on the eyelids already. */
    private boolean imagined(Aim wall) {
        return world.floor()
                .map()
                .falseDoorway(world.grid()
                        .index(wall.spot().moved(wall.through().heading(), 0.5).cell()));
    }

    private void rebuildFloor() {
        Optional<Event.WayMade> made = Optional.ofNullable(aim)
                .flatMap(wall -> wall.way().map(way -> new Event.WayMade(way, wall.costsMemory())));

        building.forgetFloor(world.floor());
        events.emit(new Event.Startled());
        events.emit(new Event.EyesShut(), Sound.WALLS_SHIFT);
        made.ifPresent(events::emit);
        if (aim != null && made.isEmpty() && !aim.creature()) {
            events.sound(Sound.REFUSED);
            events.cue(aim.brick() ? "wall.brick" : "wall.no-room");
        }
        if (made.isEmpty() && (aim == null || !aim.creature())) {
            Forgettable.whyNot(world).ifPresent(events::cue);
        }
    }
}
