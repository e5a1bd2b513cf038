package roguemind.scenes;

import java.util.List;
import java.util.Optional;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.items.InstantCamera;
import roguemind.items.PinnedPrints;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.WallFace;
import roguemind.rules.KeptRooms;
import roguemind.world.WorldView;

/** The camera lies by a print that someone has pinned up, of a room farther along the player's way. It can be walked into. */
public record CameraShowcase(WorldView world, InstantCamera camera, PinnedPrints prints, KeptRooms kept)
        implements Showcase {
    // How much farther along the way the print was taken.
    private static final int LEAST_STEPS = 12;
    private static final int MOST_STEPS = 34;

    @Override
    public String item() {
        return InstantCamera.NAME;
    }

    @Override
    public Optional<Point> set() {
        Optional<Point> goal = Showcase.goal(world);
        for (WallFace wall : goal.map(at -> Showcase.wallsAhead(world, at)).orElse(List.of())) {
            Optional<Pose> taken = prints.canHangPrint(wall) ? viewpoint(wall, goal.get()) : Optional.empty();
            if (taken.isPresent() && camera.hangFound(taken.get(), wall)) {
                return Optional.of(Showcase.beside(wall));
            }
        }
        return Optional.empty();
    }

    /** A pose on the way from a wall to the goal, in a room that cannot be seen. */
    private Optional<Pose> viewpoint(WallFace wall, Point goal) {
        Grid grid = world.grid();
        Cell from = wall.front().corner();
        List<Cell> way = world.floor().distancesToGoal(goal.cell()).wayBack(from);
        for (int i = LEAST_STEPS; i < Math.min(MOST_STEPS, way.size() - 3); i++) {
            Point at = way.get(i).centre();
            LeafSector leaf = grid.leaf(way.get(i));
            if (leaf != null
                    && grid.bareFloor(way.get(i))
                    && !leaf.landmark()
                    && !leaf.area().contains(from)
                    && !world.potentiallyVisible().reaches(leaf)) {
                return Optional.of(new Pose(at, at.headingTo(way.get(i + 3).centre())));
            }
        }
        return Optional.empty();
    }

    @Override
    public void strike() {
        prints.dropAll();
    }

    @Override
    public void taken() {
        world.prints().forEach(print -> kept.keepPhotograph(print.place()));
    }
}
