package roguemind.save;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Decor;
import roguemind.core.BadInput;
import roguemind.core.Orientation;
import roguemind.core.Pose;
import roguemind.core.Rect;
import roguemind.core.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.Leaf;
import roguemind.maze.Sector;
import roguemind.maze.Tile;
import roguemind.world.Floor;
import roguemind.world.Player;
import roguemind.world.Setup;
import roguemind.world.Traces;
import roguemind.world.WorldState;

/** Refuses a world whose parts are each well formed but could not be a building with a player in it. */
final class SaveValidator {
    private SaveValidator() {}

    static void check(WorldState run) {
        Setup setup = run.setup().checked();
        BadInput.unless(run.tick() >= 0, "the run has not begun yet");
        BadInput.unless(
                run.floors().size() == setup.floors(),
                "it holds " + run.floors().size() + " floors of " + setup.floors());
        BadInput.unless(
                run.lift().button().isPresent() == (setup.floors() > 1)
                        && (run.lift().arrivesAt() == 0 || setup.floors() > 1),
                "the lift does not match the number of floors");
        Rect ground = new Rect(1, 1, setup.floorSize() - 2, setup.floorSize() - 2);
        for (Floor.State floor : run.floors()) {
            BadInput.unless(floor.layout().root().area().equals(ground), "a floor is not the size that it should be");
            check(floor.layout().root());
            floor.layout().doorways().forEach(doorway -> check(doorway, ground));
            Stream.concat(floor.memory().seen().stream(), floor.memory().cameBackTheSame().stream())
                    .forEach(area -> BadInput.unless(
                            ground.contains(area)
                                    && floor.layout()
                                            .root()
                                            .smallestHolding(area)
                                            .area()
                                            .equals(area),
                            "a remembered room is not on the floor"));
        }
        Orientation way = run.opening().wing().way();
        BadInput.unless(
                Orientation.ALL.contains(way)
                        && ground.contains(run.opening().wing().area()),
                "the first rooms are not on the floor");
        BadInput.unless(
                run.capture().count() >= 0
                        && run.capture().caughtAt() <= run.tick()
                        && run.inventory().usedAt() <= run.tick()
                        && run.keys().lastTakenAt() <= run.tick(),
                "it remembers something that has not happened yet");
        BadInput.unless(
                Math.abs(run.player().pitch()) <= Player.MOST_PITCH
                        && run.player().walked() >= 0
                        && run.eyes().lids() >= 0,
                "the player is in no shape to go on");
        run.traces().drawings().forEach(drawing -> check(drawing.doorway(), ground));

        IntStream.range(0, setup.floors()).forEach(floor -> checkPlaces(run, floor));
    }

    private static void check(Sector sector) {
        if (sector instanceof Sector.Split split) {
            Rect first = split.first().area();
            BadInput.unless(
                    Stream.of(Side.EAST, Side.SOUTH)
                            .anyMatch(side -> first.beside(side)
                                    .equals(split.second().area().beside(side.opposite()))),
                    "two sectors do not share a wall");
            check(split.first());
            check(split.second());
            return;
        }
        Leaf leaf = (Leaf) sector;
        Rect area = leaf.area();
        BadInput.unless(
                area.shorterSide() >= 3
                        && !leaf.rooms().isEmpty()
                        && leaf.ground().length() == area.area()
                        && leaf.ground()
                                .chars()
                                .allMatch(mark -> mark == Leaf.SOLID
                                        || (mark >= Leaf.FIRST_ROOM
                                                && mark
                                                        < Leaf.FIRST_ROOM
                                                                + leaf.rooms().size())),
                "a room's ground does not match its outline");
        BadInput.unless(
                leaf.rooms().stream()
                        .allMatch(room -> area.contains(room.bounds())
                                && room.height() >= Decor.LOWEST
                                && room.height() <= Decor.HIGHEST),
                "a room has an impossible size");
        BadInput.unless(
                leaf.spots().stream().allMatch(area::contains)
                        && leaf.props().stream()
                                .allMatch(prop -> area.contains(prop.at().cell())
                                        && (!prop.takesFloor()
                                                || prop.footprint()
                                                        .all(cell -> leaf.roomAt(cell.x(), cell.y()) != null))),
                "a prop is not in its room");
    }

    private static void check(Doorway doorway, Rect ground) {
        Rect cells = doorway.cells();
        BadInput.unless(
                cells.shorterSide() == 1
                        && (cells.area() == 2 || (!doorway.passable() && cells.area() > 2))
                        && doorway.thresholds().stream().allMatch(ground::contains),
                "a doorway has an impossible shape");
    }

    /** What can only be seen once a floor has been projected. One is done at a time, because together they are most of a game. */
    private static void checkPlaces(WorldState run, int floor) {
        Grid grid = new Floor(floor, run.floors().get(floor)).grid();
        BadInput.unless(
                Stream.concat(
                                run.floors().get(floor).layout().doorways().stream(),
                                run.traces().drawingsOn(floor).stream().map(Traces.Drawing::doorway))
                        .allMatch(doorway -> doorway.cells().all(cell -> grid.room(cell) == null)
                                && doorway.thresholds().stream()
                                        .allMatch(cells -> cells.all(cell -> grid.room(cell) != null))),
                "a doorway does not join two rooms");
        run.lift()
                .button()
                .ifPresent(
                        button -> BadInput.unless(grid.bareFloor(button.cell()), "the lift's button is inside a wall"));
        BadInput.unless(
                run.player().floor() != floor
                        || Feet.under(run.player().pose().at())
                                .all(cell -> grid.tile(cell).passable()),
                "the player is inside a wall");
        BadInput.unless(
                run.creature().floor() != floor
                        || Feet.under(run.creature().pose().at()).all(cell -> grid.tile(cell) != Tile.WALL),
                "the creature is inside a wall");
        BadInput.unless(
                Stream.concat(run.keys().left().stream(), Stream.of(run.keys().last()))
                        .filter(key -> key.place().floor() == floor)
                        .allMatch(key -> grid.room(key.place().at().cell()) != null
                                && Feet.fits(grid, key.stance().at())),
                "a key is inside a wall");
        Pose door = run.keys().door();
        BadInput.unless(
                floor != 0
                        || (grid.tile(door.cell()) == Tile.SEALED
                                && grid.bareFloor(
                                        door.at().moved(door.heading(), 1).cell())),
                "the sealed door is not where it should be");
    }
}
