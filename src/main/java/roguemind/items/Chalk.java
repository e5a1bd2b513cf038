package roguemind.items;

import java.util.List;
import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.FloorNumber;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.creature.Creature;
import roguemind.creature.Diverted;
import roguemind.creature.Priority;
import roguemind.maze.Doorway;
import roguemind.maze.Sight;
import roguemind.maze.WallFace;
import roguemind.memory.Aim;
import roguemind.memory.Way;
import roguemind.memory.WayFinder;
import roguemind.rules.Building;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Item;
import roguemind.rules.TraceRules;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Traces;

/** Draws a door, which is real as soon as the player looks away. It costs no memory, and stops the creature once. */
public final class Chalk implements Item {
    public static final String NAME = "chalk";
    public static final String OUTLINE = "chalk-outline";

    private static final int STICKS = 2;
    private static final double ARM_METRES = 2.5;
    private static final int CROSS_TICKS = Ticks.of(2);
    private static final int BAFFLES_TICKS = Ticks.of(10);
    /** Beyond the edge of the widest field of view. */
    private static final double AWAY_DEGREES = 60;

    /** A chalk door that the creature has not yet come to. Each stops it once. */
    public record Gate(@FloorNumber int floor, Rect cells) {}

    public record State(List<Gate> gates) {}

    private final WorldView world;
    private final Events events;
    private final Building building;
    private final TraceRules traces;
    private final CreatureArbiter arbiter;
    private List<Gate> gates;

    public Chalk(
            WorldView world,
            Events events,
            Building building,
            TraceRules traces,
            CreatureArbiter arbiter,
            SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.building = building;
        this.traces = traces;
        this.arbiter = arbiter;
        gates = saved.keep(NAME, new State(List.of()), () -> new State(gates)).gates();
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int dueSeconds() {
        return 150;
    }

    @Override
    public int uses() {
        return STICKS;
    }

    @Override
    public boolean appears(Dice dice) {
        return ItemChoice.liesIn(world, NAME);
    }

    @Override
    public boolean wanted() {
        return !world.player().posture().moving()
                && new WayFinder(world.grid())
                        .wallAhead(world.player().pose(), ARM_METRES)
                        .filter(wall -> !wall.brick())
                        .isPresent();
    }

    @Override
    public Result use() {
        WayFinder finder = new WayFinder(world.grid());
        Optional<Aim> aim = finder.ahead(
                world.player().pose(),
                ARM_METRES,
                face -> finder.flat(face)
                        && Lists.none(
                                drawings(), other -> other.doorway().cells().touches(face.cells())));
        Optional<Way> way = aim.flatMap(Aim::way);
        way.ifPresentOrElse(
                planned -> draw(planned.face()),
                () -> aim.ifPresentOrElse(this::refuse, () -> events.cue("chalk.no-wall")));
        return way.isPresent() ? Result.USED : Result.REFUSED;
    }

    private List<Traces.Drawing> drawings() {
        return world.traces().drawingsOn(world.player().floor());
    }

    private void draw(WallFace face) {
        outline(face);
        finish(face);
    }

    /** Chalks a door on a wall. It is only a picture until it is {@linkplain #finish finished}. */
    public void outline(WallFace face) {
        traces.leave(
                OUTLINE,
                new Pose(face.front().centre(), face.through().opposite().heading()),
                Traces.UNTIL_FORGOTTEN);
    }

    public void finish(WallFace face) {
        traces.addDrawing(new Traces.Drawing(
                world.player().floor(),
                new Doorway(face.cells(), Doorway.Kind.CHALK),
                face.front().corner()));
        events.sound(Sound.CHALK);
    }

    private void refuse(Aim aim) {
        double back = aim.through().opposite().heading();
        traces.leave("chalk-cross", new Pose(aim.spot().moved(back, 0.5), back), world.tick() + CROSS_TICKS);
        events.cue(aim.brick() ? "wall.brick" : "wall.no-room");
    }

    /** Both sides of each door that is drawn but not yet real. */
    @Override
    public List<Place> protectedPlaces() {
        return world.traces().drawings().stream()
                .flatMap(drawing -> drawing.doorway().thresholds().stream()
                        .map(cells -> new Place(drawing.floor(), cells.centre())))
                .toList();
    }

    @Override
    public void tick(Command command) {
        for (Traces.Drawing drawing : drawings()) {
            if (!watched(drawing.face())) {
                makeReal(drawing);
            }
        }
    }

    private boolean watched(WallFace face) {
        Pose pose = world.player().eye();
        return !world.eyes().shut()
                && Lists.any(
                        face.surface(),
                        point -> Math.abs(pose.turnTo(point)) < AWAY_DEGREES
                                && Sight.clear(world.grid(), pose.at(), point));
    }

    /** Turns a drawing into a real door, unless the wall can no longer be cut, as when shut eyes have opened it meanwhile. */
    private void makeReal(Traces.Drawing drawing) {
        WallFace face = drawing.face();
        traces.remove(trace ->
                trace.floor() == drawing.floor() && trace.placement().behind().equals(face.cells()));
        traces.removeDrawing(drawing);
        new WayFinder(world.grid()).through(face).ifPresent(way -> {
            building.cut(way.withDoor(Doorway.Kind.CHALK));
            gates = Lists.plus(gates, new Gate(drawing.floor(), face.cells()));
            events.sound(Sound.DOOR_OPENS, face.front().centre());
        });
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Rebuilt rebuilt) {
            gates = Lists.without(
                    gates,
                    gate -> rebuilt.covers(new Place(gate.floor(), gate.cells().centre())));
        }
    }

    /** Stops the creature at a chalk door that it is about to go through. */
    public void stopCreature() {
        Creature creature = world.creature();
        for (Gate gate : gates) {
            if (gate.floor() == creature.floor()
                    && arbiter.wouldGrant(Priority.HIGH)
                    && creature.aboutToEnter(gate.cells())) {
                gates = Lists.without(gates, gate::equals);
                arbiter.request(Priority.HIGH, new Diverted.Baffled(world.tick() + BAFFLES_TICKS));
                arbiter.reserve();
                return;
            }
        }
    }
}
