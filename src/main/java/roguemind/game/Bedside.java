package roguemind.game;

import roguemind.content.Sound;
import roguemind.core.Ticks;

/** Lets sounds leak in from the real world, so that no long stretch passes with nothing. */
public final class Bedside {
    private static final int LULL_TICKS = Ticks.of(24);

    public record State(int lastStirAt, int leaks) {}

    private int lastStirAt;
    private int leaks;

    Bedside(State state) {
        lastStirAt = state.lastStirAt();
        leaks = state.leaks();
    }

    State state() {
        return new State(lastStirAt, leaks);
    }

    void tick(Game game) {
        if (game.creature().mood().afterPlayer()
                || game.narrator().page() != null
                || game.events().stream().anyMatch(Event.Moment.class::isInstance)) {
            lastStirAt = game.tick();
        } else if (game.tick() - lastStirAt >= LULL_TICKS
                && game.opening().over()
                && !game.narrator().speaking(game)) {
            lastStirAt = game.tick();
            leak(game, leaks++);
        }
    }

    /** Every other time it is a voice, which gets clearer with each key. */
    private static void leak(Game game, int count) {
        if (count % 2 == 1) {
            game.sound(Sound.VOICE);
            String prefix = "voice." + game.keys().found() + ".";
            game.content().words().lines().keySet().stream()
                    .filter(name -> name.startsWith(prefix) && !game.narrator().hasSaid(name))
                    .findFirst()
                    .ifPresent(name -> game.narrator().say(game, name));
        } else if (count % 6 == 0) {
            game.distances().between(18, 22).stream()
                    .findFirst()
                    .ifPresent(cell -> game.sound(Sound.TELEPHONE, cell.centre()));
        } else {
            game.sound(count % 6 == 2 ? Sound.MONITOR : Sound.CURTAIN);
        }
    }
}
