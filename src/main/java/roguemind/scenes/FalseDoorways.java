package roguemind.scenes;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.maze.Distances;
import roguemind.maze.Feet;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.memory.FalseDoorway;
import roguemind.memory.Way;
import roguemind.memory.WayFinder;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Guidance;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** Draws doorways on the map where there is only wall, and where one would save a walk. Walking into one with shut eyes makes it real. */
public final class FalseDoorways implements Rule {
    /** A doorway that would save fewer steps than this is not worth inventing. */
    public static final int LEAST_SAVING = 8;

    private static final int MOST = 4;
    private static final int TICKS_BETWEEN_TRIES = Ticks.of(1.5);
    private static final int TICKS_BETWEEN_LIES = Ticks.of(30);
    private static final int NEAREST_STEPS = 3;
    private static final int FARTHEST_STEPS = 10;
    private static final double NOTICED_METRES = 8;
    private static final double TOUCHING_METRES = Feet.RADIUS + 0.15;
    private static final double TOWARD_DEGREES = 75;

    public record State(int lastInkedAt) {}

    private final WorldView world;
    private final Events events;
    private final Building building;
    private final Barring barring;
    private int lastInkedAt;
    private @Nullable Object checkedGrid;

    public FalseDoorways(WorldView world, Events events, Building building, Barring barring, SaveRegistry saved) {
        this.barring = barring;
        this.world = world;
        this.events = events;
        this.building = building;
        lastInkedAt = saved.keep("false-doorways", new State(0), () -> new State(lastInkedAt))
                .lastInkedAt();
    }

    private List<FalseDoorway> onMap() {
        return world.floor().map().falseDoorways();
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.WayCut cut && world.floor().imagines(cut.way())) {
            world.floor()
                    .map()
                    .setFalseDoorways(Lists.without(
                            onMap(),
                            lie -> lie.face().cells().touches(cut.way().face().cells())));
            events.emit(new Event.FalseDoorTaken());
        }
    }

    @Override
    public void tick(Command command) {
        if (!world.grid().version().equals(checkedGrid)) {
            // What a rebuild has made real or impossible is rubbed out, so that every one that is shown can be taken.
            checkedGrid = world.grid().version();
            world.floor()
                    .map()
                    .setFalseDoorways(Lists.only(
                            onMap(),
                            lie -> ofAKnot(lie) || wayThrough(lie.face()).isPresent()));
        }
        for (int i = 0; i < onMap().size(); i++) {
            if (comesIntoView(onMap().get(i))) {
                world.floor()
                        .map()
                        .setFalseDoorways(Lists.with(
                                onMap(), i, new FalseDoorway(onMap().get(i).face(), true)));
                events.emit(new Event.MapLied());
            }
        }
        if (world.eyes().shut()) {
            onMap().stream()
                    .map(FalseDoorway::face)
                    .filter(face -> walksInto(world.player().pose(), face, command))
                    .findFirst()
                    .flatMap(this::wayThrough)
                    .ifPresent(way -> {
                        building.cut(way);
                        events.sound(Sound.PAPER);
                    });
        } else if (world.tick() % TICKS_BETWEEN_TRIES == 0
                && world.law(Law.MAP)
                && Math.min(world.tick() - lastInkedAt, world.opening().ticksSince(world.tick()))
                        > TICKS_BETWEEN_LIES / world.law(Law.IMAGINATION)) {
            bestShortCut().ifPresent(this::addToMap);
        }
    }

    private boolean comesIntoView(FalseDoorway lie) {
        return !lie.noticed()
                && world.vision().sees(lie.face().cells().corner(), world.grid())
                && lie.face().middle().distanceTo(world.player().pose().at()) <= NOTICED_METRES;
    }

    private boolean ofAKnot(FalseDoorway lie) {
        return world.grid().unyielding(lie.face().cells().corner());
    }

    public static boolean walksInto(Pose pose, WallFace face, Command command) {
        double heading = pose.heading() + Angles.of(command.forward(), command.strafe());
        return (command.forward() != 0 || command.strafe() != 0)
                && face.cells().distanceTo(pose.at()) < TOUCHING_METRES
                && Math.abs(Angles.turn(heading, face.through().heading())) < TOWARD_DEGREES;
    }

    private Optional<Way> wayThrough(WallFace face) {
        WayFinder finder = new WayFinder(world.grid());
        return finder.flat(face) && face.front().all(world.grid()::bareFloor) ? finder.through(face) : Optional.empty();
    }

    /** Of the walls on the map near the player, the one that keeps them furthest from where they are going. */
    private Optional<Way> bestShortCut() {
        return Guidance.leads(world, world.floor())
                .nearest(world.player().pose().at())
                .flatMap(goal -> bestShortCut(saving(world, goal.at())));
    }

    private Optional<Way> bestShortCut(ToIntFunction<Way> saving) {
        Way best = null;
        for (Cell cell : world.distances().between(NEAREST_STEPS, FARTHEST_STEPS)) {
            for (Side side : Side.ALL) {
                boolean wall =
                        world.grid().tile(world.grid().index(cell.x() + side.dx(), cell.y() + side.dy())) == Tile.WALL;
                Way way = wall
                        ? worthImagining(WallFace.at(cell.step(side), side)).orElse(null)
                        : null;
                if (way != null
                        && saving.applyAsInt(way) >= (best == null ? LEAST_SAVING : saving.applyAsInt(best) + 1)) {
                    best = way;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** The opening that a false doorway here would be, if the map is sure of the floor before it and has no other false doorway near. Only a map that has lost its way imagines one past bars. */
    private Optional<Way> worthImagining(WallFace face) {
        return face.front().all(world.floor().map()::dark)
                        && Lists.none(
                                onMap(),
                                lie -> lie.face().cells().grown(FARTHEST_STEPS).overlaps(face.cells()))
                ? wayThrough(face)
                        .filter(way -> world.law(Law.IMAGINATION) > 1
                                || barring.cordons()
                                        .breachedBy(way, world.grid())
                                        .isEmpty())
                : Optional.empty();
    }

    /** The steps that an opening in a wall would take off the player's walk to a place. */
    public static ToIntFunction<Way> saving(WorldView world, Point goal) {
        Distances toGoal = world.floor().distancesToGoal(goal.cell());
        int walk = toGoal.to(world.grid().foothold(world.player().pose().at()));
        return way -> walk - world.distances().to(way.face().front().corner()) - way.length() - toGoal.to(way.beyond());
    }

    private void addToMap(Way way) {
        List<FalseDoorway> all = Lists.plus(onMap(), new FalseDoorway(way.face(), false));
        world.floor().map().setFalseDoorways(List.copyOf(all.subList(Math.max(0, all.size() - MOST), all.size())));
        lastInkedAt = world.tick();
        events.sound(Sound.PEN);
    }
}
