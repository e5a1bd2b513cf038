package roguemind.rules;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.maze.Door;
import roguemind.maze.Doorway;
import roguemind.maze.Feet;
import roguemind.maze.FloorLayout;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.memory.Forgetting;
import roguemind.memory.Spared;
import roguemind.world.Event;
import roguemind.world.Floor;
import roguemind.world.SavedParts;
import roguemind.world.World;

/** The one way to change the building. It works out what each kind of forgetting spares, and says what was rebuilt. */
public final class Building implements Rule {
    private static final String NAME = "building";

    public record State(long dice) {}

    private final World world;
    private final Rules rules;
    private final Dice dice;

    public Building(World world, Rules rules, SavedParts saved) {
        this.world = world;
        this.rules = rules;
        dice = new Dice(saved.get(
                        NAME,
                        State.class,
                        new State(world.setup().dice("forgetting").state()))
                .dice());
    }

    @Override
    public void save(Map<String, Object> parts) {
        parts.put(NAME, new State(dice.state()));
    }

    /** Forgets one sector that is neither in view nor among the last few rooms. */
    public void slip() {
        Floor floor = world.floor();
        Spared spared = unseen().and(floor.memory().recent().stream()
                .flatMap(cell -> Stream.ofNullable(floor.grid().leaf(cell)))
                .toList());
        forget(
                floor,
                forgetting -> forgetting.slip(spared, world.player().pose().at()));
    }

    /** Forgets the room at a cell, if it is out of view and comes back unmistakably another size. Says whether it did. */
    public boolean change(Cell cell) {
        return forget(world.floor(), forgetting -> forgetting.change(cell, unseen()));
    }

    /** For a floor that the player cannot see at all: in a blackout, or from another floor. */
    public void forgetFloor(Floor floor) {
        forget(floor, forgetting -> forgetting.everything(always(floor)));
    }

    /** Forgets the floor behind shut eyes, and gives the player's room new ways out unless they have just cut one of their own. */
    public void forgetBehindEyes(List<LeafSector> justCut) {
        Pose pose = world.player().pose();
        Spared spared = always(world.floor()).and(justCut);
        boolean recut =
                ownsRoom() && world.grid().leavesNear(pose.at(), 0).stream().noneMatch(justCut::contains);
        forget(
                world.floor(),
                forgetting -> recut ? forgetting.everythingRound(pose, spared) : forgetting.everything(spared));
    }

    /** Whether shutting the eyes here would cut a new way out. */
    public boolean offersNewWay() {
        return ownsRoom()
                && forgetting(world.floor(), new Dice(0))
                        .offersNewWay(world.player().pose(), always(world.floor()));
    }

    /** Puts an authored room in the place of one on the player's floor, if that is out of view. Says whether it was. */
    public boolean swapRoom(Rect area, UnaryOperator<FloorLayout> swap) {
        Maze maze = world.floor().maze();
        if (world.potentiallyVisible()
                .reaches(Objects.requireNonNull(maze.grid().leaf(area.corner())))) {
            return false;
        }
        List<LeafSector> before = maze.leaves();
        maze.install(swap.apply(maze.layout()));
        world.emit(world.floor().slipped(area, before));
        return true;
    }

    /** Cuts a door that stands open. It is the player's own hand, so it may change a kept room. */
    public void cutDoor(Doorway doorway, Cell before) {
        Maze maze = world.floor().maze();
        maze.install(maze.layout().cut(doorway));
        maze.set(Objects.requireNonNull(maze.grid().door(doorway.cells().corner())), true, false, Door.SWING_TICKS);
        world.emit(new Event.WayCut(before));
    }

    void replaceProp(LeafSector leaf, Placement old, Placement now) {
        Maze maze = world.floor().maze();
        maze.install(maze.layout()
                .altered(leaf.withProps(Lists.with(leaf.props(), leaf.props().indexOf(old), now))));
    }

    /** Whether the player is in a room, and it is neither kept nor the creature's. */
    private boolean ownsRoom() {
        Room room = world.room();
        Rect nearCreature = Feet.under(world.creature().pose().at()).grown(1);
        return room != null
                && world.kept().stream().noneMatch(area -> area.contains(room.bounds()))
                && (!world.creatureHere()
                        || nearCreature.all(cell -> !room.equals(world.grid().room(cell))));
    }

    /** What is spared while the player's eyes are open. */
    private Spared unseen() {
        return always(world.floor())
                .and(world.potentiallyVisible().leaves())
                .and(rules.each().flatMap(rule -> rule.keepsInMind().stream()).toList());
    }

    /** What no forgetting may touch: what is kept, what a body is in, and what an item or a scene is at work on. */
    private Spared always(Floor floor) {
        Stream<Place> bodies = Stream.of(
                world.player().place(),
                new Place(world.creature().floor(), world.creature().pose().at()));
        return new Spared(floor.kept(world.keepsakes()))
                .and(Stream.concat(bodies, rules.each().flatMap(rule -> rule.spares().stream()))
                        .filter(place -> place.floor() == floor.number())
                        .flatMap(place -> floor.grid().leavesNear(place.at(), Feet.RADIUS).stream())
                        .toList());
    }

    private Forgetting forgetting(Floor floor, Dice chance) {
        return new Forgetting(
                world.content(),
                floor.maze(),
                floor.memory(),
                world.theme(),
                world.setup().difficulty().loops(),
                chance);
    }

    private boolean forget(Floor floor, Function<Forgetting, List<Rect>> rebuild) {
        List<LeafSector> before = floor.maze().leaves();
        List<Rect> areas = rebuild.apply(forgetting(floor, dice));
        areas.forEach(area -> world.emit(floor.slipped(area, before)));
        return !areas.isEmpty();
    }
}
