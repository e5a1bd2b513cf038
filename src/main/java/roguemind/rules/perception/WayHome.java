package roguemind.rules.perception;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.Tile;
import roguemind.world.WorldView;

/** Finds the stretch of building in which the lamps stay lit in the last act. It is kept until the player leaves it, or it is blocked. */
final class WayHome {
    private static final int STEPS_APART = 3;
    private static final int LIT_CELLS = 5;
    private static final int STRAYS_CELLS = 3;

    private final WorldView world;
    private @Nullable Distances fromHome;
    private @Nullable Grid grid;
    private List<Cell> path = List.of();
    private List<Rect> lit = List.of();

    WayHome(WorldView world) {
        this.world = world;
    }

    List<Rect> lit() {
        if (world.flood().risen() == 0) {
            return List.of();
        }
        if (fromHome == null || !world.grid().equals(grid)) {
            grid = world.grid();
            fromHome = new Distances(grid);
            find(fromHome);
        } else if (world.tick() % (Ticks.PER_SECOND / 4) == 0
                && (strayed() || Lists.any(path, cell -> world.grid().tile(cell) == Tile.WALL))) {
            find(fromHome);
        }
        return lit;
    }

    private boolean strayed() {
        Rect near = Rect.around(world.player().pose().at(), STRAYS_CELLS);
        return Lists.none(path, near::contains);
    }

    private void find(Distances distances) {
        distances.measureOnDemand(world.grid().foothold(world.exit()), Distances.FAR, Tile::passable);
        path = distances.wayBack(world.grid().foothold(world.player().pose().at()));
        lit = IntStream.rangeClosed(0, (path.size() + STEPS_APART - 2) / STEPS_APART)
                .mapToObj(i -> Rect.of(path.get(Math.min(i * STEPS_APART, path.size() - 1)))
                        .grown(LIT_CELLS))
                .toList();
    }
}
