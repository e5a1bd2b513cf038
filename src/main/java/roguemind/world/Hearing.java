package roguemind.world;

import java.util.List;
import java.util.Optional;
import roguemind.content.Mark;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Side;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.LinkedSight;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.world.state.Law;

/** Works out what the player hears, and from which way. Sound comes along the path to its source. */
public final class Hearing {
    private static final double SHARPENED = 1.6;
    private static final double THROUGH_WALL_METRES = 16;

    /** A key's room is heard through the wall only where the way round is this much longer. */
    private static final double LONG_WAY_ROUND = 10;

    private static final int CORNERS_TRACED = 14;

    private Hearing() {}

    /** A goal's sound as heard straight through the wall, if it is near and the path is long. That hints at opening the wall. */
    public static Optional<Heard> throughWall(WorldView world, Sound sound, Point source) {
        Point player = world.player().pose().at();
        double metres = player.distanceTo(source);
        double reach = THROUGH_WALL_METRES * sharpness(world);
        if (metres < reach
                && world.law(Law.SOUND)
                && steps(world, source, 1.5 * metres + LONG_WAY_ROUND) == Distances.FAR) {
            return Optional.of(new Heard(
                    sound,
                    Heard.Way.THROUGH_WALL,
                    player.headingTo(source),
                    Math.max(0, 1 - metres / THROUGH_WALL_METRES),
                    1));
        }
        return Optional.empty();
    }

    /** With no sound in the world, the creature's is still felt, from no side. */
    public static Optional<Heard> alongPath(WorldView world, Sound sound, Point source, int extraReach) {
        if (world.law(Law.SOUND)) {
            return heard(world, sound, source, extraReach);
        }
        return felt(sound)
                ? heard(world, sound, source, extraReach).map(heard -> Heard.within(sound))
                : Optional.empty();
    }

    static boolean felt(Sound sound) {
        return sound.mark()
                .filter(mark -> mark.compareTo(Mark.DANGER) <= 0 || mark == Mark.RELIEF)
                .isPresent();
    }

    private static Optional<Heard> heard(WorldView world, Sound sound, Point source, int extraReach) {
        Grid grid = world.grid();
        Point player = world.player().pose().at();
        double reach = (sound.reach() + extraReach) * sharpness(world);
        Optional<Point> seen = LinkedSight.apparent(grid, player, source, reach);
        if (seen.isPresent()) {
            return Optional.of(new Heard(
                    sound,
                    Heard.Way.ALONG_PATH,
                    player.headingTo(seen.get()),
                    1 - player.distanceTo(seen.get()) / reach,
                    0));
        }
        int steps = steps(world, source, reach);
        if (steps == Distances.FAR) {
            return Optional.empty();
        }
        List<Cell> way = world.distances().wayBack(nearestFloor(world, source, (int) reach));
        int doors = Lists.only(way, cell -> grid.tile(cell) == Tile.SHUT_DOOR).size();
        return Optional.of(new Heard(
                sound,
                Heard.Way.ALONG_PATH,
                player.headingTo(lastInSight(grid, player, way)),
                1 - steps / reach,
                Math.min(0.9, 0.25 + 0.01 * steps + 0.3 * doors)));
    }

    private static double sharpness(WorldView world) {
        return world.eyes().shut() ? SHARPENED : 1;
    }

    /** The steps from the player to a source, or {@link Distances#FAR} if that is more than {@code most}. */
    private static int steps(WorldView world, Point source, double most) {
        return world.distances().to(nearestFloor(world, source, (int) most), (int) most);
    }

    /** The source's cell or, if it is on furniture, where no path goes, the neighbour nearest to the player. */
    private static Cell nearestFloor(WorldView world, Point source, int mostSteps) {
        Distances distances = world.distances();
        Cell nearest = source.cell();
        if (!world.grid().tile(nearest).passable()) {
            for (Side side : Side.ALL) {
                Cell next = source.cell().step(side);
                nearest = world.grid().bounds().contains(next)
                                && distances.to(next, mostSteps) < distances.to(nearest, mostSteps)
                        ? next
                        : nearest;
            }
        }
        return nearest;
    }

    /** The farthest point that the listener can see along a path that ends at them. */
    static Point lastInSight(Grid grid, Point listener, List<Cell> way) {
        int last = way.size() - 1;
        while (last > 0 && way.size() - last < CORNERS_TRACED) {
            Cell next = way.get(last - 1);
            if (next.distanceTo(way.get(last)) > 1) {
                Cell before = way.get(last);
                return Lists.first(Side.ALL, side -> grid.step(grid.index(before), side) == grid.index(next))
                        .map(before::step)
                        .orElse(before)
                        .centre();
            }
            if (last < way.size() - 1 && !Sight.clear(grid, listener, next.centre())) {
                break;
            }
            last--;
        }
        return way.get(last).centre();
    }
}
