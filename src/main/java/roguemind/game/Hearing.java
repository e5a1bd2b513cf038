package roguemind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.Cell;
import roguemind.core.Point;
import roguemind.core.Side;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.Leaf;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.maze.Tile;

/** Works out what the player hears, and from which way. Sound comes along the path to its source. */
public final class Hearing {
    private static final double SHARPENED = 1.6;
    private static final double THROUGH_WALL_METRES = 16;

    /** A key's room is heard through the wall only where the way round is this much longer. */
    private static final double LONG_WAY_ROUND = 10;

    private static final int CORNERS_TRACED = 14;

    private final List<Heard> ongoing = new ArrayList<>();

    /** The sounds that are going on now, the creature's first. Not to be changed. */
    public List<Heard> ongoing() {
        return ongoing;
    }

    /** How far off a sound that comes through a wall seems to be, to someone with their eyes open. */
    public static double metresThroughWall(Heard heard) {
        return (1 - heard.loudness()) * THROUGH_WALL_METRES;
    }

    void listen(Game game) {
        ongoing.clear();
        if (game.capture().holds(game.tick())) {
            return;
        }
        int floor = game.player().floor();
        int extra = game.guidance().extraReach(game);
        if (game.creatureHere()) {
            game.creature()
                    .voice()
                    .ifPresent(voice -> add(game, voice, game.creature().pose().at(), 0));
        }
        for (Keys.Key key : game.keys().left()) {
            if (key.place().floor() == floor && game.opening().over()) {
                key.sound()
                        .ifPresent(sound -> addHomely(game, sound, key.place().at(), extra));
            }
        }
        if (game.guidance().goalElsewhere(game) && game.opening().over() && !game.playerIn(Room.Kind.LIFT)) {
            game.lift().button().ifPresent(button -> add(game, Sound.LIFT_BELL, button, extra));
        }
        if (floor == 0 && game.keys().left().isEmpty() && !game.haunting.slammed()) {
            addHomely(game, Sound.KNOCKING, game.keys().doorstep(), extra);
        }
        game.inventory()
                .tune()
                .filter(tune -> tune.place().floor() == floor)
                .ifPresent(tune -> add(game, Sound.MUSIC_BOX, tune.place().at(), 0));
        for (Leaf leaf : game.grid().leavesNear(game.player().pose().at(), 0)) {
            for (Placement placement : leaf.props()) {
                Sound tell = placement.prop().sound();
                if (tell != null) {
                    add(game, tell, placement.at(), 0);
                }
            }
        }
    }

    private void add(Game game, Sound sound, Point source, int extraReach) {
        alongPath(game, sound, source, extraReach).ifPresent(ongoing::add);
    }

    /** A place that the player is looking for is also heard straight through the wall, which is a reason for chalk. */
    private void addHomely(Game game, Sound sound, Point source, int extraReach) {
        add(game, sound, source, extraReach);
        Point player = game.player().pose().at();
        double metres = player.distanceTo(source);
        double reach = THROUGH_WALL_METRES * sharpness(game);
        if (metres < reach && steps(game, source) > 1.5 * metres + LONG_WAY_ROUND) {
            ongoing.add(new Heard(
                    sound,
                    Heard.Way.THROUGH_WALL,
                    player.headingTo(source),
                    Math.max(0, 1 - metres / THROUGH_WALL_METRES),
                    1));
        }
    }

    static Optional<Heard> alongPath(Game game, Sound sound, Point source, int extraReach) {
        Grid grid = game.grid();
        Point player = game.player().pose().at();
        double reach = (sound.reach() + extraReach) * sharpness(game);
        double metres = player.distanceTo(source);
        if (metres > reach) {
            return Optional.empty();
        }
        if (Sight.clear(grid, player, source)) {
            return Optional.of(new Heard(sound, Heard.Way.ALONG_PATH, player.headingTo(source), 1 - metres / reach, 0));
        }
        int steps = steps(game, source);
        if (steps > reach) {
            return Optional.empty();
        }
        List<Cell> way = game.distances().wayBack(nearestFloor(game, source));
        long doors =
                way.stream().filter(cell -> grid.tile(cell) == Tile.SHUT_DOOR).count();
        return Optional.of(new Heard(
                sound,
                Heard.Way.ALONG_PATH,
                player.headingTo(lastInSight(grid, player, way)),
                1 - steps / reach,
                Math.min(0.9, 0.25 + 0.01 * steps + 0.3 * doors)));
    }

    private static double sharpness(Game game) {
        return game.eyes().shut() ? SHARPENED : 1;
    }

    private static int steps(Game game, Point source) {
        return game.distances().to(nearestFloor(game, source));
    }

    /** A source may stand on furniture, where no path goes. */
    private static Cell nearestFloor(Game game, Point source) {
        Distances distances = game.distances();
        Cell nearest = source.cell();
        if (!game.grid().tile(nearest).passable()) {
            for (Side side : Side.ALL) {
                Cell next = source.cell().step(side);
                nearest = game.grid().bounds().contains(next) && distances.to(next) < distances.to(nearest)
                        ? next
                        : nearest;
            }
        }
        return nearest;
    }

    /** Of a way that ends at the listener, the farthest point that they can follow it to by eye. */
    static Point lastInSight(Grid grid, Point listener, List<Cell> way) {
        int last = Math.max(0, way.size() - 2);
        while (last > 0
                && way.size() - last < CORNERS_TRACED
                && Sight.clear(grid, listener, way.get(last - 1).centre())) {
            last--;
        }
        return way.get(last).centre();
    }
}
