package roguemind.autoplay;

import roguemind.content.Content;
import roguemind.core.Ticks;
import roguemind.game.Command;
import roguemind.game.Game;
import roguemind.game.Item;
import roguemind.game.Outcome;
import roguemind.game.Setup;

/** One whole run by a built-in player. */
public final class Playthrough {
    private static final int TICKS_A_FLOOR = Ticks.of(30 * 60);

    private final Game game;
    private final Explorer explorer;
    private final boolean weaponExists;

    public Playthrough(Setup setup, Style style, boolean usesItems) {
        game = new Game(setup, Content.standard());
        weaponExists = game.finds().lying().stream().anyMatch(find -> find.item() == Item.WEAPON);
        explorer = new Explorer(game, style, usesItems);
    }

    public Game game() {
        return game;
    }

    /** Whether the run has ended, or gone on so long that it is cut off. */
    public boolean over() {
        return game.outcome() != Outcome.PLAYING
                || game.tick() >= TICKS_A_FLOOR * game.setup().floors();
    }

    public boolean weaponExists() {
        return weaponExists;
    }

    /** What the player would do now, for a caller that ticks the game itself. */
    public Command next() {
        return explorer.next();
    }

    /** Plays one tick, and returns the command that was given. */
    public Command step() {
        Command command = next();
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
