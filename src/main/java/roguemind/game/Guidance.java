package roguemind.game;

import roguemind.core.Numbers;
import roguemind.core.Point;
import roguemind.core.Ticks;
import roguemind.maze.Room;

/** The hints that keep a search from dragging: how far the goal is heard, and the needle on the map. */
public final class Guidance {
    private static final double PATIENCE_SECONDS = 120;
    private static final double CELLS_PER_SECOND = 0.5;
    private static final int MOST_EXTRA_REACH = 2000;

    private double needle;

    /** The heading of the needle. */
    public double needle() {
        return needle;
    }

    /** Whether the player's floor holds nothing that they need now, so that the goal is the lift. */
    public boolean goalElsewhere(Game game) {
        int floor = game.player().floor();
        return game.keys().left().isEmpty()
                ? floor != 0
                : game.keys().left().stream().noneMatch(key -> key.place().floor() == floor);
    }

    /** Cells added to the reach of the goal's sound, after a long time without progress. */
    int extraReach(Game game) {
        double hints = game.setup().difficulty().hints();
        double waited = Ticks.seconds(
                game.tick() - Math.max(game.keys().lastTakenAt(), game.lift().arrivedAt()));
        return (int) Numbers.clamp((waited - PATIENCE_SECONDS / hints) * CELLS_PER_SECOND * hints, 0, MOST_EXTRA_REACH);
    }

    /** Whether the needle has given up pointing straight home, and follows the real path. */
    boolean needleFollowsPath(Game game) {
        return game.keys().left().isEmpty() && extraReach(game) > 0;
    }

    void update(Game game) {
        Point home = game.player().floor() == 0
                ? game.keys().doorstep()
                : game.lift().button().orElseThrow();
        Point player = game.player().pose().at();
        needle = game.playerIn(Room.Kind.START)
                ? player.headingTo(game.keys().door().at())
                : player.headingTo(
                        needleFollowsPath(game)
                                ? Hearing.lastInSight(
                                        game.grid(), player, game.distances().wayBack(home.cell()))
                                : home);
    }
}
