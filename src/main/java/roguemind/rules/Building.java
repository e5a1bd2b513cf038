package roguemind.rules;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.generation.Features;
import roguemind.generation.Leads;
import roguemind.maze.Door;
import roguemind.maze.Doorway;
import roguemind.maze.Feet;
import roguemind.maze.FloorLayout;
import roguemind.maze.KnotSite;
import roguemind.maze.LeafSector;
import roguemind.maze.Link;
import roguemind.maze.Maze;
import roguemind.maze.Placement;
import roguemind.maze.WallFace;
import roguemind.memory.Aim;
import roguemind.memory.Cordons;
import roguemind.memory.Digger;
import roguemind.memory.Forgetting;
import roguemind.memory.Spared;
import roguemind.memory.Way;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Floor;
import roguemind.world.Guidance;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;

/** The one way to change the building. It works out which rooms each rebuild must leave alone, and emits what was rebuilt. */
public final class Building implements Rule {

    private final WorldView world;
    private final Events events;
    private final Rules rules;
    private final Dice dice;
    private List<Object> chairsFace = List.of();

    public Building(WorldView world, Events events, Rules rules, SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.rules = rules;
        dice = saved.keepDice("building", world.setup().dice("forgetting"));
    }

    /** Rebuilds one sector that is neither in view nor among the last few rooms. */
    public void rebuildOneSector() {
        Spared spared = sparedOrInMind();
        forget(
                world.floor(),
                forgetting -> forgetting.rebuildOneSector(
                        spared, world.player().pose().at()));
    }

    /** Rebuilds the room at a cell if it is out of view, and if {@code choosy} only as a room of another size. Says whether it did. */
    public boolean change(Cell cell, boolean choosy) {
        return forget(world.floor(), forgetting -> forgetting.change(cell, sparedWithEyesOpen(), choosy));
    }

    /** Rebuilds all that is not protected on a floor that the player cannot see: behind shut eyes, in a blackout, or from another floor. */
    public void forgetFloor(Floor floor) {
        forget(
                floor,
                forgetting -> forgetting.rebuildAllKnown(
                        alwaysSpared(floor), world.player().pose().at()));
    }

    /** Behind shut eyes, puts another leaf in the place of one that holds no body. Says whether it did. */
    public boolean swapLeaf(Rect area, Function<Dice, LeafSector> leaf) {
        Floor floor = world.floor();
        if (roomsWithBodies(floor, Stream.empty()).touches(area)) {
            return false;
        }
        Maze maze = floor.maze();

        maze.install(maze.layout().rebuilt(leaf.apply(dice), List.of()));
        events.emit(floor.noteRebuilt(area, world.tick()));
        return true;
    }

    /** Cuts an opening through a wall, with any door in it standing open. The player makes it, so it may change a kept room. */
    public void cut(Way way) {
        Maze maze = world.floor().maze();
        List<Doorway> windows = maze.windows();
        maze.install(Digger.dig(maze, way, world.content()));
        if (maze.windows().size() < windows.size()) {
            events.emit(new Event.BarsOpened());
        }
        Stream.ofNullable(maze.grid().door(way.face().cells().corner()))
                .forEach(door -> maze.set(door, true, false, Door.SWING_TICKS));
        events.emit(new Event.WayCut(way));
    }

    /** Joins two walls by a link, a doorway between distant places. The player makes it, so it may change a kept room. */
    public void link(Link link) {
        Maze maze = world.floor().maze();
        maze.install(withSlab(link, Optional.empty())
                .withLinks(Lists.plus(maze.layout().links(), link)));
        events.emit(new Event.LinksChanged());
    }

    public void unlink(Link link) {
        Maze maze = world.floor().maze();
        maze.install(withSlab(link, Optional.of(link.far().front().corner()))
                .withLinks(Lists.without(maze.layout().links(), link::equals)));
        events.emit(new Event.LinksChanged());
    }

    /** Puts a door in a solved knot's brick wall, and swings it open. */
    public void openGate(WallFace gate) {
        Maze maze = world.floor().maze();
        maze.install(maze.layout().cut(new Doorway(gate.cells(), Doorway.Kind.DOOR)));
        maze.open(Objects.requireNonNull(maze.grid().door(gate.cells().corner())));
        events.emit(new Event.LinksChanged());
    }

    /** Redecorates a knot's hall in the present theme, unless it could be seen. */
    public void reline(LeafSector hall) {
        if (!world.potentiallyVisible().reaches(hall)) {
            Maze maze = world.floor().maze();
            maze.install(maze.layout().altered(hall.inTheme(world.theme())));
        }
    }

    private FloorLayout withSlab(Link link, Optional<Cell> like) {
        FloorLayout layout = world.floor().maze().layout();
        return link.kind() == Link.Kind.PRINT_ON_A_SLAB
                ? layout.altered(Objects.requireNonNull(
                                world.grid().leaf(link.far().cells().corner()))
                        .withGround(link.far().cells(), like))
                : layout;
    }

    /** Builds an authored room near a point, in place of rooms that are out of view and not recently visited. Gives its area if it did. */
    public Optional<Rect> buildFeature(RoomPlan plan, Point near) {
        return buildFeature(plan, world.theme(), near);
    }

    public Optional<Rect> buildFeature(RoomPlan plan, Theme theme, Point near) {
        Spared spared = sparedOrInMind();
        return install(
                features(theme).place(world.floor().maze().layout(), plan, near, leaf -> spared.touches(leaf.area())));
    }

    /** Builds an authored room just outside a knot, in place of rooms that are out of view, even recently visited ones. */
    public Optional<Rect> buildFeatureOutside(RoomPlan plan, KnotSite knot) {
        return buildFeatureOutside(plan, knot, sparedWithEyesOpen());
    }

    /** Builds an authored room just outside a knot, in place of rooms that are out of view and not recently visited. */
    public Optional<Rect> buildFeatureBefore(RoomPlan plan, KnotSite knot) {
        return buildFeatureOutside(plan, knot, sparedOrInMind());
    }

    private Optional<Rect> buildFeatureOutside(RoomPlan plan, KnotSite knot, Spared spared) {
        return install(features(world.theme())
                .placeOutside(world.floor().maze().layout(), plan, knot, leaf -> spared.touches(leaf.area())));
    }

    private Features features(Theme theme) {
        return new Features(
                world.content(), theme, world.setup().difficulty().loops(), Guidance.leads(world, world.floor()), dice);
    }

    private Optional<Rect> install(Optional<Features.Placed> placed) {
        placed.ifPresent(
                each -> forget(world.floor(), forgetting -> forgetting.install(each.layout(), each.rebuilt())));
        return placed.map(each -> each.room().area());
    }

    private Spared sparedOrInMind() {
        Floor floor = world.floor();
        return sparedWithEyesOpen()
                .and(Spared.of(floor.memory().recent().stream()
                        .flatMap(cell -> Stream.ofNullable(floor.grid().leaf(cell)))
                        .toList()));
    }

    /** Turns the red chairs, which point to the player's goal, once that has changed and they cannot be seen. */
    public void turnChairs() {
        Maze maze = world.floor().maze();
        Leads leads = Guidance.leads(world, world.floor());
        // A room is built with its chairs turned, so none is wrong until the goals or the floor change.
        List<Object> goals = List.of(world.floor(), leads);
        if (goals.equals(chairsFace)) {
            return;
        }
        chairsFace = goals;
        FloorLayout layout = maze.layout();
        boolean changed = false;
        for (LeafSector leaf : maze.leaves()) {
            Optional<LeafSector> turned = leads.turned(leaf);
            if (turned.isPresent() && world.potentiallyVisible().reaches(leaf)) {
                chairsFace = List.of();
            } else if (turned.isPresent()) {
                layout = layout.altered(turned.get());
                changed = true;
            }
        }
        if (changed) {
            maze.install(layout);
        }
    }

    /** Puts bars in the doorways that should have them and takes them from the rest, wherever that cannot be seen or remembered. What the player
     * has just breached {@code byHand} goes even from rooms that are remembered. */
    public void bar(Cordons cordons, boolean byHand) {
        Floor floor = world.floor();
        FloorLayout layout = floor.maze().layout();
        Stream<Place> remembered = Stream.concat(
                world.keepsakes().all().stream(),
                floor.memory().recent().stream().map(cell -> new Place(floor.number(), cell.centre())));
        // A way that has just been made must not be barred behind the eyes that made it.
        Stream<Place> made = Optional.ofNullable(world.aim()).flatMap(Aim::way).stream()
                .map(way -> new Place(floor.number(), way.face().front().centre()));
        Spared spared = roomsWithBodies(floor, Stream.concat(remembered, made))
                .and(Spared.of(Lists.only(floor.maze().leaves(), LeafSector::landmark)));
        Spared inView = Spared.of(
                world.eyes().shut() ? List.of() : world.potentiallyVisible().leaves());
        List<Doorway> doorways =
                cordons.doorways(floor.maze(), spared.and(inView), byHand ? inView : spared.and(inView));
        if (!doorways.equals(layout.doorways())) {
            floor.maze().install(new FloorLayout(layout.root(), doorways, layout.links()));
            events.emit(new Event.BarsMoved());
        }
    }

    public void addProps(LeafSector leaf, List<Placement> more) {
        Maze maze = world.floor().maze();
        maze.install(maze.layout()
                .altered(leaf.withProps(
                        Stream.concat(leaf.props().stream(), more.stream()).toList())));
    }

    public void replaceProp(LeafSector leaf, Placement old, Placement now) {
        Maze maze = world.floor().maze();
        maze.install(maze.layout()
                .altered(leaf.withProps(Lists.with(leaf.props(), leaf.props().indexOf(old), now))));
    }

    /** The rooms that no rebuild may touch while the player's eyes are open. */
    private Spared sparedWithEyesOpen() {
        return alwaysSpared(world.floor())
                .and(Spared.of(world.potentiallyVisible().leaves()));
    }

    /** The rooms that no rebuild may ever touch: those that are kept, hold a body, or are in use by an item or a scene. */
    private Spared alwaysSpared(Floor floor) {
        return new Spared(floor.kept(world.keepsakes())).and(roomsWithBodies(floor, rules.protectedPlaces().stream()));
    }

    /** The leaves that the player and the creature are in, and those at some other places. */
    private Spared roomsWithBodies(Floor floor, Stream<Place> others) {
        Stream<Place> bodies = Stream.of(
                world.player().place(),
                new Place(world.creature().floor(), world.creature().pose().at()));
        return Spared.of(Stream.concat(bodies, others)
                .filter(place -> place.floor() == floor.number())
                .flatMap(place -> floor.grid().leavesNear(place.at(), Feet.RADIUS).stream())
                .toList());
    }

    private boolean forget(Floor floor, Function<Forgetting, List<Rect>> rebuild) {

        List<Rect> areas = rebuild.apply(new Forgetting(
                world.content(),
                floor.maze(),
                floor.memory(),
                world.themeOf(floor.number()),
                world.setup().difficulty().loops(),
                Guidance.leads(world, floor),
                dice));
        areas.forEach(area -> events.emit(floor.noteRebuilt(area, world.tick())));
        return !areas.isEmpty();
    }
}
