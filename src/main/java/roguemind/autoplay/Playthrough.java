package roguemind.autoplay;

import java.util.function.Consumer;
import roguemind.content.Content;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.items.Extinguisher;
import roguemind.world.Command;
import roguemind.world.setup.Setup;
import roguemind.world.state.Outcome;

/** One whole run by a built-in player. */
public final class Playthrough {
    private static final int TICKS_A_FLOOR = Ticks.of(30 * 60);

    private final Game game;
    private final Explorer explorer;
    private final Figures figures;
    private final boolean weaponExists;

    public Playthrough(Content content, Setup setup, Style style, boolean usesItems) {
        this(content, setup, style, usesItems, Pays.WISELY);
    }

    public Playthrough(Content content, Setup setup, Style style, boolean usesItems, Pays pays) {
        game = new Game(setup, content);
        weaponExists = Lists.any(game.world().pickups(), pickup -> pickup.item().equals(Extinguisher.NAME));
        figures = new Figures(game.world(), game.story());
        explorer = new Explorer(game.world(), game.story(), style, usesItems, pays);
    }

    public Game game() {
        return game;
    }

    /** Whether the run has ended, or gone on so long that it is cut off. */
    public boolean over() {
        return game.world().outcome() != Outcome.PLAYING
                || game.world().tick() >= TICKS_A_FLOOR * game.world().setup().floors();
    }

    public Figures figures() {
        return figures;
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
        return step(game::tick);
    }

    /** As {@link #step()}, through something that ticks the game, such as a recorder. */
    public Command step(Consumer<Command> tick) {
        Command command = next();
        tick.accept(command);
        figures.watch();
        return command;
    }

    public Game finish() {
        while (!over()) {
            step();
        }
        return game;
    }
}
