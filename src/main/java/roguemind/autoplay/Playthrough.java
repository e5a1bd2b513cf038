package roguemind.autoplay;

import roguemind.game.Command;
import roguemind.content.Content;
import roguemind.game.Game;
import roguemind.game.Outcome;
import roguemind.game.Setup;
import roguemind.core.Ticks;

/** One whole run by a built-in player. */
public final class Playthrough {
    private static final int TICKS_A_FLOOR = Ticks.of(30 * 60);

    private final Game game;
    private final Explorer explorer;

    public Playthrough(Setup setup, Style style, boolean usesItems) {
        game = new Game(setup, Content.standard());
        explorer = new Explorer(game, style, usesItems);
    }

    public Game game() {
        return game;
    }

    /** Whether the run has ended, or gone on so long that it is cut off. */
    public boolean over() {
        return game.outcome() != Outcome.PLAYING || game.tick() >= TICKS_A_FLOOR * game.setup().floors();
    }

    /** Plays one tick, and returns the command that was given. */
    public Command step() {
        Command command = explorer.next();
        game.tick(command);
        return command;
    }

    public Game finish() {
        while (!over()) {
            step();
        }
        return game;
    }
}
