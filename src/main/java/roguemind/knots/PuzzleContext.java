package roguemind.knots;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.KnotSite;
import roguemind.maze.LeafSector;
import roguemind.maze.Link;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.maze.WallFace;
import roguemind.memory.FalseDoorway;
import roguemind.memory.MentalMap;
import roguemind.rules.Bodies;
import roguemind.rules.Building;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Knot;

/** Owns one knot, and is all that its {@link Puzzle} may ask and do. */
final class PuzzleContext {
    /** Beyond the edge of the widest field of view. */
    private static final double ON_SCREEN_DEGREES = 58;

    private static final int TICKS_A_FOOTPRINT = 22;
    private static final int FOOTPRINTS_PAUSE = 4;
    private final WorldView world;
    private final Events events;
    private final Bodies bodies;
    private final Building building;
    private final SaveRegistry saved;
    private final int number;
    private Knot knot;

    PuzzleContext(
            WorldView world,
            Events events,
            Bodies bodies,
            Building building,
            SaveRegistry saved,
            int number,
            Knot knot) {
        this.world = world;
        this.events = events;
        this.bodies = bodies;
        this.building = building;
        this.saved = saved;
        this.number = number;
        this.knot = knot;
    }

    WorldView world() {
        return world;
    }

    Knot knot() {
        return knot;
    }

    KnotSite site() {
        return knot.site();
    }

    Grid grid() {
        return world.floors().get(knot.floor()).grid();
    }

    LeafSector hall() {
        return Objects.requireNonNull(grid().leaf(site().hall().corner()));
    }

    Pose eye() {
        return world.player().eye();
    }

    boolean playerInside() {
        return knot.holds(world.player());
    }

    /** The name that the puzzle's state is saved under. */
    private String name() {
        return "knot-" + (number + 1) + "-" + EnumNames.of(knot.kind());
    }

    /** See {@link SaveRegistry#keep}. */
    <S> S keep(S fresh, Supplier<S> current) {
        return saved.keep(name(), fresh, current);
    }

    Dice dice() {
        return world.setup().dice(name() + " " + world.tick());
    }

    /** Whether the player could be seeing anything within some metres of a point, whatever their field of view. */
    boolean onScreen(Point at, double radius) {
        Pose eye = eye();
        double metres = eye.at().distanceTo(at);
        return !world.eyes().shut()
                && (metres <= radius || Math.abs(eye.turnTo(at)) < ON_SCREEN_DEGREES + Angles.of(metres, radius))
                && Sight.clear(grid(), eye.at(), at);
    }

    boolean onScreen(WallFace face) {
        return Lists.any(face.surface(), at -> onScreen(at, 0));
    }

    Placement piece(String prop, Pose pose) {
        return new Placement(world.content().props().get(prop), pose.at(), pose.heading());
    }

    /** A prop placed with its back to a stretch of wall. */
    Placement against(String prop, WallFace face) {
        return piece(
                prop, new Pose(face.front().centre(), face.through().opposite().heading()));
    }

    /** Footprints that appear one after another, over and over. */
    List<Placement> footprints(List<Pose> steps) {
        return steps.stream()
                .limit(world.tick() / TICKS_A_FOOTPRINT % (steps.size() + FOOTPRINTS_PAUSE) + 1L)
                .map(step -> piece("lit-footprints", step))
                .toList();
    }

    /** Footprints along the line that runs square to the gate, between two distances from it. */
    List<Placement> footprints(double from, double to, Side toes) {
        int count = (int) Math.abs(to - from);
        return footprints(IntStream.rangeClosed(0, count)
                .mapToObj(i -> new Pose(site().at(0, from + Math.signum(to - from) * i), toes.heading()))
                .toList());
    }

    void setProgress(Knot.Progress progress) {
        knot = knot.with(progress);
    }

    /** Records a right move and plays its sound. {@code step} is how far the player has got, counting from 1. */
    void answer(int step) {
        setProgress(knot.progress().reached(step, world.tick()));
        events.sound(Sound.KNOT_GIVES);
    }

    /** Records a right move for each threshold that a measure of progress has just risen past. */
    void answerPassing(double before, double now, double... marks) {
        for (int i = 0; i < marks.length; i++) {
            if (before < marks[i]
                    && now >= marks[i]
                    && (i >= knot.progress().steps()
                            || world.tick() - knot.progress().answeredAt() > Ticks.PER_SECOND)) {
                answer(i + 1);
            }
        }
    }

    void sound(Sound sound, Point source) {
        events.sound(sound, source);
    }

    /** Plays the sound of a wrong move, and ends the glow of the last right one. */
    void undo() {
        setProgress(knot.progress().reached(0, Ticks.LONG_AGO));
        events.sound(Sound.KNOT_TIGHTENS);
    }

    boolean secondBeat() {
        return knot.progress().twisted();
    }

    /** Whether this is the knot of the last key, in whose second beat the creature joins. */
    boolean last() {
        return knot.guardsLast(world.keys());
    }

    void darken() {
        setProgress(knot.progress().darkened(world.tick()));
    }

    /** Only in the dark. */
    void carryPlayer(Point to, double heading) {
        bodies.carry(knot.floor(), new Pose(to, heading));
    }

    /** Adds furniture to the hall, but none on top of the creature. */
    void furnish(List<Placement> things) {
        Rect creature = Feet.under(world.creature().pose().at());
        building.addProps(
                hall(), Lists.without(things, thing -> thing.footprint().overlaps(creature)));
    }

    /** The first prop of a kind in the hall. */
    Placement prop(String id) {
        return Lists.first(hall().props(), thing -> thing.prop().id().equals(id))
                .orElseThrow();
    }

    void movePlayer(Point to) {
        bodies.push(to);
    }

    void swap(Placement old, Placement now) {
        building.replaceProp(hall(), old, now);
    }

    void imagine(WallFace face, boolean there) {
        MentalMap map = world.floor().map();
        FalseDoorway lie = new FalseDoorway(face, true);
        if (map.falseDoorways().contains(lie) != there) {
            map.setFalseDoorways(
                    there ? Lists.plus(map.falseDoorways(), lie) : Lists.without(map.falseDoorways(), lie::equals));
        }
    }

    /** Ends a beat. After the second it opens the gate, or makes some other stretch of wall lead where the gate would. */
    void finishBeat(WallFace way) {
        events.emit(new Event.KnotBeat(knot.kind()));
        if (secondBeat()) {
            solve(way);
        } else {
            setProgress(knot.progress().secondBeat(world.tick()));
            events.sound(Sound.KNOT_GIVES);
            events.sound(Sound.KNOT_TIGHTENS);
            events.cue("knot.again");
        }
    }

    private void solve(WallFace way) {
        setProgress(knot.progress().solved(way, world.tick()));
        if (way.equals(site().gate())) {
            building.openGate(way);
        } else {
            Lists.first(
                            world.floor().maze().layout().links(),
                            link -> link.faces().contains(way))
                    .ifPresent(building::unlink);
            building.link(new Link(way, site().gateFromHome(), Link.Kind.KNOT));
        }
        events.emit(new Event.KnotSolved(knot.kind()), Sound.KNOT_OPENS);
        events.sound(Sound.DOOR_OPENS, way.front().centre());
    }
}
