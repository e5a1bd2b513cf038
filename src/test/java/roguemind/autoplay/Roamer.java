package roguemind.autoplay;

import java.util.List;
import roguemind.game.Game;
import roguemind.testing.Plays;
import roguemind.world.Event;
import roguemind.world.setup.Setup;

/** The explorer's curiosity alone: it finishes the opening and then roams for ever, and never takes a far key. */
public final class Roamer {
    private final Game game;
    private final Curiosity curiosity;

    public Roamer(Game game) {
        this.game = game;
        Perception world = new Perception(game.world(), game.story(), true);
        curiosity = new Curiosity(world, new Legs(world));
    }

    public static Game afterOpening(Setup setup) {
        return Plays.afterOpening(setup);
    }

    public List<Event> step() {
        curiosity.notice();
        return game.tick(curiosity.explore(false));
    }
}
