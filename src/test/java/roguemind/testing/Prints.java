package roguemind.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import roguemind.content.Difficulty;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.game.Game;
import roguemind.maze.Tile;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.setup.Setup;

/** Runs with a photograph taken, or pinned up. */
public final class Prints {
    public static final Command CAMERA = new Command(0, 0, 0, 0, Set.of(Action.ITEM_2, Action.USE));

    private static final Moments<Setup> PHOTOGRAPHED = new Moments<>(Prints::photograph);

    private Prints() {}

    /** Takes a photograph in the middle of the first plain room. */
    public static Game photographed(Setup setup) {
        return PHOTOGRAPHED.get(setup);
    }

    private static Game photograph(Setup setup) {
        Game game = Plays.equipped(Plays.until(
                setup,
                playing -> playing.world().opening().over()
                        && playing.world().room() != null
                        && !playing.world().room().kind().landmark()
                        && playing.world()
                                .room()
                                .bounds()
                                .grown(-2)
                                .contains(playing.world().player().pose().cell())));
        // The print that a camera is found by would be a second.
        game = Plays.with(game, "prints", List.of());
        game.tick(CAMERA);
        Plays.repeat(game, Command.WAIT, 1);
        return game;
    }

    /** Pins the last print to the first wall round some cells that takes it, and leaves the player facing that. */
    public static Game pinnedIn(Game shot, Rect area, List<Side> walls) {
        for (Cell cell : area.cells()) {
            for (Side side : walls) {
                if (shot.world().grid().bareFloor(cell) && shot.world().grid().tile(cell.step(side)) == Tile.WALL) {
                    Game game = Plays.placed(shot, new Pose(cell.centre(), side.heading()));
                    game.tick(Command.of(Action.ITEM_2));
                    if (game.world().perceived().canPin()) {
                        assertThat(game.tick(CAMERA)).contains(new Event.PrintPinned());
                        Plays.repeat(game, Command.WAIT, 1);
                        return game;
                    }
                }
            }
        }
        throw new AssertionError("no wall of " + area + " takes a print");
    }

    public static Game pinnedBy(Game shot, Point inRoom) {
        return pinnedIn(shot, shot.world().grid().leaf(inRoom.cell()).area(), Side.ALL);
    }

    /** A photograph of a plain room, pinned up in a key's room. */
    public static Game pinned(int seed) {
        Game shot = photographed(Plays.setup(seed, Difficulty.CALM, 1, 96));
        return pinnedBy(shot, shot.world().keys().left().get(0).stance().at());
    }
}
