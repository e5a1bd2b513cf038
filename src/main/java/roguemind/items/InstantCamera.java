package roguemind.items;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import roguemind.content.Mark;
import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.rules.Belongings;
import roguemind.rules.Item;
import roguemind.rules.KeptRooms;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Print;

/** Takes a picture, which keeps its room as it is and hints at a key. Close to a wall, it pins up the last one instead. */
public record InstantCamera(WorldView world, Events events, Belongings belongings, KeptRooms kept, PinnedPrints pinned)
        implements Item {
    public static final String NAME = "camera";

    /** The name of the sign that points to a key's room after a photograph. */
    public static final String GLOW = "glow";

    private static final double GLOW_METRES = 37;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int dueSeconds() {
        return 150;
    }

    @Override
    public boolean appears(Dice dice) {
        return ItemChoice.liesIn(world, NAME);
    }

    @Override
    public boolean wanted() {
        // A print of brick is blank, and the camera would be in the way of a knot.
        return !world.player().posture().moving()
                && !world.grid().unyielding(world.player().pose().cell());
    }

    @Override
    public Result use() {
        if (pinned.offer().isPresent()) {
            return pinned.pin() ? Result.USED : Result.REFUSED;
        }
        Place spot = world.floorAhead();
        Cell cell = spot.at().cell();
        Room room = world.grid().room(cell);
        if (room == null) {
            return Result.REFUSED;
        }

        kept.keepPhotograph(spot);

        world.floor().map().traceRoom(world.grid(), room, room.bounds(), world.tick());
        Optional<Integer> glow = headingOfNearKey(spot.at());
        Print print = photograph(spot, world.player().eye(), world.player().pitch(), world.tick(), glow);
        if (print.blank()) {
            events.cue("print.blank");
        }
        pinned.add(print);
        belongings.flash();
        events.sound(Sound.SHUTTER);
        events.emit(new Event.Noise(cell, Event.Noise.SOFT));
        glow.ifPresent(heading -> events.emit(new Event.Sign(GLOW, Mark.HOME, heading)));
        return Result.USED;
    }

    /** Pins up a photograph that someone else took, in place of any other. Says whether it would hang there. */
    public boolean hangFound(Pose taken, WallFace wall) {
        return pinned.hangAlone(
                photograph(new Place(world.player().floor(), taken.at()), taken, 0, Ticks.LONG_AGO, Optional.empty()),
                wall);
    }

    /** Makes the photograph, from the leaves (rooms) in the picture and those on both sides of each doorway in it. */
    private Print photograph(Place spot, Pose pose, double pitch, int tick, Optional<Integer> glow) {
        Grid grid = world.grid();
        Set<LeafSector> leaves = new LinkedHashSet<>(grid.leavesNear(pose.at(), 0));
        Set<Doorway> doorways = new LinkedHashSet<>();
        Sight.look(grid, pose, (index, metres) -> {
            leaves.addAll(grid.leavesNear(grid.cell(index).centre(), 0));
            Stream.ofNullable(grid.doorway(index)).forEach(doorways::add);
        });
        List<Cell> open = doorways.stream()
                .map(doorway -> doorway.cells().corner())
                .filter(corner -> grid.tile(corner) == Tile.OPEN_DOOR)
                .toList();
        boolean blank = Objects.requireNonNull(grid.leaf(spot.at().cell())).landmark();

        return new Print(
                spot,
                tick,
                pose,
                pitch,
                blank ? List.of() : List.copyOf(leaves),
                blank ? List.of() : List.copyOf(doorways),
                open,
                Optional.of(world.creature().state())
                        .filter(creature -> tick == world.tick() && world.creatureInSight()),
                glow,
                Optional.empty());
    }

    /** The rough heading of the nearest key, if one is close. The photograph shows it as a glow, through any walls. */
    private Optional<Integer> headingOfNearKey(Point spot) {
        return world.keys().left().stream()
                .map(DoorKey::place)
                .filter(key -> key.floor() == world.player().floor()
                        && key.at().distanceTo(spot)
                                < GLOW_METRES * world.setup().difficulty().hints())
                .min(Comparator.comparingDouble(key -> key.at().distanceTo(spot)))
                .map(key -> 45 * (int) Math.rint(spot.headingTo(key.at()) / 45));
    }
}
