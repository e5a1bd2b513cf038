package roguemind.world;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.GridRay;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.memory.Aim;

/** Finds the wall, shut door or bars behind which the creature could be forgotten. */
public final class Forgettable {
    /** A wall of the baths may be this many cells thick. */
    private static final int THICKEST = 3;

    private Forgettable() {}

    /** What is faced from a pose within some metres, if the creature is in the room behind it, and that room is not kept. */
    public static Optional<Aim> behind(WorldView world, Pose pose, double metres) {
        return world.creatureHere() ? behind(world, world.creature().pose().cell(), pose, metres) : Optional.empty();
    }

    /** The same, if the creature were at a cell. */
    public static Optional<Aim> behind(WorldView world, Cell creature, Pose pose, double metres) {
        Grid grid = world.grid();
        Room its = grid.room(creature);
        LeafSector leaf = grid.leaf(creature);
        if (its == null
                || leaf == null
                || its.equals(world.room())
                || world.kept().contains(leaf.area())) {
            return Optional.empty();
        }
        GridRay ray = new GridRay();
        ray.start(pose.at().x(), pose.at().y(), Angles.cos(pose.heading()), Angles.sin(pose.heading()));
        for (ray.step(); ray.depth() <= metres; ray.step()) {
            Cell cell = new Cell(ray.x(), ray.y());
            Doorway doorway = grid.doorway(cell);
            if (grid.opaque(grid.index(cell)) || (doorway != null && doorway.kind() == Doorway.Kind.BARRED)) {
                Aim wall = new Aim(pose.at().moved(pose.heading(), ray.depth()), ray.side(), false, Optional.empty());
                return !grid.linked(cell) && its.equals(beyond(grid, cell, ray.side()))
                        ? Optional.of(wall.atTheCreature())
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static @Nullable Room beyond(Grid grid, Cell wall, Side through) {
        Room room = null;
        for (int steps = 1;
                steps <= THICKEST && room == null && grid.bounds().contains(wall.step(through, steps));
                steps++) {
            room = grid.room(wall.step(through, steps));
        }
        return room;
    }
}
