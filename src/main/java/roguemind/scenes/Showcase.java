package roguemind.scenes;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.core.Lists;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.generation.Leads;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.rules.Hidden;
import roguemind.world.Guidance;
import roguemind.world.WorldView;

/** The scene in which an item is found, which shows what it does. */
public interface Showcase {
    int SEEN_FROM_STEPS = 6;
    int FARTHEST_STEPS = 24;
    int APART_FROM_DOORWAYS = 2;

    String item();

    /** Sets the scene where the player is about to come upon it, in place of any earlier one. Gives where the item is to lie, if there was such a place. */
    Optional<Point> set();

    /** Whether a scene that has been set is still as it should be. */
    default boolean holds() {
        return true;
    }

    /** The player has caught sight of the item. */
    default void seen(Place place) {}

    /** Clears the scene away, out of the player's sight. */
    void strike();

    /** The player has taken the item out of the scene. */
    void taken();

    /** Bare stretches of wall, out of sight for now, that will face the player as they come to them. Those ahead and nearest to their path come first. */
    static List<WallFace> wallsAhead(WorldView world, Point goal) {
        Grid grid = world.grid();
        Distances toGoal = world.floor().distancesToGoal(goal.cell());
        Distances steps = world.distances();
        Pose pose = world.player().pose();
        return Hidden.cells(world, SEEN_FROM_STEPS + 1, FARTHEST_STEPS).stream()
                .filter(cell -> Lists.any(Side.ALL, side -> grid.tile(cell.step(side)) == Tile.WALL))
                .sorted(Comparator.comparingDouble(
                        cell -> steps.to(cell) + toGoal.to(cell) + Math.abs(pose.turnTo(cell.centre())) / 8))
                .flatMap(cell -> {
                    Point from = steps.wayBack(cell).get(SEEN_FROM_STEPS).centre();
                    Side away = Side.nearest(from.headingTo(cell.centre()));
                    return Stream.of(WallFace.at(cell.step(away), away))
                            .filter(face -> Sight.clear(grid, from, face.front().centre()));
                })
                .filter(face -> face.cells().all(cell -> grid.tile(cell) == Tile.WALL && !grid.linked(cell))
                        && face.front().all(cell -> grid.bareFloor(cell) && Hidden.is(world, cell))
                        && face.cells().grown(APART_FROM_DOORWAYS).all(cell -> grid.doorway(cell) == null)
                        && grid.bareWall(face))
                .toList();
    }

    /** Where an item lies by a stretch of wall: at arm's length, and to one side. */
    static Point beside(WallFace face) {
        return face.front().corner().centre().moved(face.through().heading(), -0.4);
    }

    static Optional<Point> goal(WorldView world) {
        return Guidance.leads(world, world.floor())
                .nearest(world.player().pose().at())
                .map(Leads.Goal::at);
    }
}
