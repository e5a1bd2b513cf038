package roguemind.scenes;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.RoomPlan;
import roguemind.content.Sound;
import roguemind.content.syntax.Registry;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.generation.Features;
import roguemind.generation.Leads;
import roguemind.maze.Door;
import roguemind.maze.KnotSite;
import roguemind.maze.LeafSector;
import roguemind.maze.Link;
import roguemind.maze.Maze;
import roguemind.memory.Spared;
import roguemind.rules.Building;
import roguemind.rules.KeptRooms;
import roguemind.rules.Rule;
import roguemind.world.Act;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Guidance;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Knot;

/** Builds each theme's great rooms, and a corridor that returns, on the player's way. A great room is kept once it has been seen. */
public final class GreatRooms implements Rule {
    private static final int TICKS_BETWEEN_TRIES = Ticks.of(0.5);
    /** The pause between one great room and the next, within a theme. */
    private static final int REST_TICKS = Ticks.of(30);
    // How far ahead of the player one is built.
    private static final double NEAREST_METRES = 16;
    private static final double FARTHEST_METRES = 45;
    /** A waiting room is given up when it would add this much to the straight line to the goal. */
    private static final double OUT_OF_THE_WAY_METRES = 7;

    private static final int MOST_BUILT_LINKS = 2;
    private static final int OUTSIDE_A_KNOT_TICKS = Ticks.of(4);

    /**
     * What has been built and met.
     *
     * @param waiting the room that was built last, until it is entered or passed by
     * @param entered the names of the great rooms that the player has been in
     */
    public record State(long dice, Optional<Place> waiting, List<String> entered, int restsUntil) {}

    private final WorldView world;
    private final Events events;
    private final Building building;
    private final KeptRooms kept;
    private final Dice dice;
    private Optional<Place> waiting;
    private List<String> entered;
    private int restsUntil;

    public GreatRooms(WorldView world, Events events, Building building, KeptRooms kept, SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.building = building;
        this.kept = kept;
        Optional<Place> first = world.floor().maze().greatRooms().stream()
                .map(leaf -> new Place(0, leaf.area().centre()))
                .findFirst();
        State fresh = new State(world.setup().dice("great-rooms").state(), first, List.of(), 0);
        State state = saved.keep("great-rooms", fresh, this::state);
        dice = new Dice(state.dice());
        waiting = state.waiting();
        entered = state.entered();
        restsUntil = state.restsUntil();
    }

    private State state() {
        return new State(dice.state(), waiting, entered, restsUntil);
    }

    @Override
    public List<Place> protectedPlaces() {
        return waiting.stream().toList();
    }

    @Override
    public void hear(Event event) {
        if ((event instanceof Event.KeyTaken taken && taken.key().far()) || event instanceof Event.LiftRidden) {
            waiting = Optional.empty();
            restsUntil = 0;
        }
    }

    @Override
    public void tick(Command command) {
        keepThoseInSight();
        LeafSector here = world.grid().leaf(world.player().pose().cell());
        if (here != null
                && here.great().isPresent()
                && !entered.contains(here.great().get())) {
            entered = Lists.plus(entered, here.great().get());
            events.emit(new Event.GreatRoomEntered(here.great().get()), Sound.AWE);
        }
        if (here != null
                && waiting.isPresent()
                && here.area().contains(waiting.get().at().cell())) {
            waiting = Optional.empty();
            restsUntil = world.tick() + REST_TICKS;
        }
        // A rebuild now could move the outline that shut eyes are looking at.
        if (world.aim() == null) {
            buildAhead();
        }
    }

    private void buildAhead() {
        boolean justTaken = waiting.isEmpty() && world.tick() - world.keys().lastTakenAt() < OUTSIDE_A_KNOT_TICKS;
        Optional<Knot> justSolved = justTaken ? world.knotRound(world.keys().last()) : Optional.empty();
        if (justSolved.isPresent() && justSolved.get().floor() == world.player().floor()) {
            buildOutside(justSolved.get().site());
        } else if (world.act() != Act.OPENING
                && world.tick() % TICKS_BETWEEN_TRIES == TICKS_BETWEEN_TRIES / 2
                && world.tick() >= restsUntil) {
            Guidance.leads(world, world.floor())
                    .nearest(world.player().pose().at())
                    .ifPresent(this::buildToward);
        }
    }

    private void keepThoseInSight() {
        List<LeafSector> seen = world.vision().leaves();
        for (int i = 0; i < seen.size(); i++) {
            LeafSector leaf = seen.get(i);
            if (leaf.great().isPresent()
                    && !world.keepsakes().greatRooms().contains(placeOf(leaf.area()))
                    && floorInSight(leaf)) {
                kept.keepGreatRoom(placeOf(leaf.area()));
            }
        }
    }

    private boolean floorInSight(LeafSector leaf) {
        return !leaf.area()
                .allAt((x, y) -> leaf.roomAt(x, y) == null
                        || !world.vision().sees(world.grid().index(x, y)));
    }

    /** Builds a great room just outside a solved knot, so that the player meets the new theme by opening a door on it. */
    private void buildOutside(KnotSite knot) {
        int since = world.tick() - world.keys().lastTakenAt();
        if (since > Door.SWING_TICKS && since % (TICKS_BETWEEN_TRIES / 6) == 0) {
            clear(knot.forecourt());
            dice.pickAny(Lists.without(candidatePlans(), plan -> plan.role() != RoomPlan.Role.GREAT))
                    .flatMap(room -> building.buildFeatureOutside(room, knot))
                    .ifPresent(this::markWaiting);
        }
    }

    /** Lets go of the great rooms and built links on some ground, unless they could be seen. */
    private void clear(Rect ground) {
        Maze maze = world.floor().maze();
        Spared inView = Spared.of(world.potentiallyVisible().leaves());
        for (Link link : maze.layout().links()) {
            List<Rect> ends = maze.layout().endsOf(link);
            if (link.kind() == Link.Kind.BUILT
                    && Lists.any(ends, ground::touches)
                    && Lists.none(ends, inView::touches)) {
                building.unlink(link);
            }
        }
        for (LeafSector leaf : maze.greatRooms()) {
            if (ground.touches(leaf.area()) && !inView.touches(leaf.area())) {
                kept.releaseGreatRoom(placeOf(leaf.area()));
            }
        }
    }

    private void markWaiting(Rect room) {
        waiting = Optional.of(placeOf(room));
    }

    private Place placeOf(Rect room) {
        return new Place(world.player().floor(), room.centre());
    }

    private void buildToward(Leads.Goal nearest) {
        Point player = world.player().pose().at();
        Point goal = nearest.at();
        Optional<KnotSite> knot = nearest.knot();

        waiting.filter(place -> !world.grid().unyielding(player.cell())
                        && knot.stream()
                                .noneMatch(site ->
                                        site.forecourt().contains(place.at().cell()))
                        && player.distanceTo(place.at()) + place.at().distanceTo(goal) - player.distanceTo(goal)
                                > OUT_OF_THE_WAY_METRES)
                .ifPresent(this::giveUpOn);
        if (waiting.isEmpty()) {
            Point ahead = player.moved(
                    player.headingTo(goal),
                    Math.min(dice.range(NEAREST_METRES, FARTHEST_METRES), 0.7 * player.distanceTo(goal)));
            dice.pickAny(candidatePlans())
                    .flatMap(room -> knot.isPresent() && room.role() == RoomPlan.Role.GREAT
                            ? building.buildFeatureBefore(room, knot.get())
                            : building.buildFeature(room, ahead))
                    .ifPresent(this::markWaiting);
        }
    }

    /** Stops protecting a room, and queues it to be rebuilt unless it is kept. It can then be built again somewhere better. */
    private void giveUpOn(Place room) {
        waiting = Optional.empty();
        Stream.ofNullable(world.grid().leaf(room.at().cell()))
                .forEach(world.floor().memory()::saw);
    }

    /** The plans that may be built next: great rooms not yet on this floor or, once one has been entered, the theme's impossible room. */
    private List<RoomPlan> candidatePlans() {
        Registry<RoomPlan> plans = world.content().plans();
        List<String> standing = world.floor().maze().greatRooms().stream()
                .flatMap(leaf -> leaf.great().stream())
                .toList();
        long links = world.floor().maze().layout().links().stream()
                .filter(link -> link.kind() == Link.Kind.BUILT)
                .count();
        List<RoomPlan> great = plans.where(plan -> plan.is(RoomPlan.Role.GREAT, world.theme()));
        List<RoomPlan> impossible = plans.where(plan -> plan.is(RoomPlan.Role.IMPOSSIBLE, world.theme())
                && !Features.hasPort(plan)
                && links < MOST_BUILT_LINKS);
        if (!impossible.isEmpty() && great.stream().map(RoomPlan::id).anyMatch(entered::contains)) {
            return impossible;
        }
        List<RoomPlan> possible = Lists.without(
                great,
                plan -> standing.contains(plan.id())
                        || (links >= MOST_BUILT_LINKS && plan.mouths().size() > 1));
        return world.setup()
                .firstGreatRoom(world.content(), world.theme())
                .filter(possible::contains)
                .map(List::of)
                .orElse(possible);
    }
}
