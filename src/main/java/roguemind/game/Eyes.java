package roguemind.game;

import roguemind.content.Sound;
import roguemind.core.Numbers;
import roguemind.core.Ticks;

/** The player's eyelids. Held shut for two seconds, they let go of nearly everything. */
public final class Eyes {
    public static final int FORGET_TICKS = Ticks.of(2);

    private static final int BLINK_TICKS = Ticks.of(0.4);

    /** {@code lids} runs from 0, open, to the ticks of a blink, and {@code held} counts ticks. */
    public record State(int lids, int held) {
        static final State OPEN = new State(0, 0);
    }

    private int lids;
    private int held;

    Eyes(State state) {
        lids = state.lids();
        held = state.held();
    }

    State state() {
        return new State(lids, held);
    }

    /** From 0, wide open, to 1. */
    public double closure() {
        return lids / (double) BLINK_TICKS;
    }

    public boolean shut() {
        return lids >= BLINK_TICKS;
    }

    /** From 0 to 1, at which the building has changed. */
    public double forgetting() {
        return Math.min(1, held / (double) FORGET_TICKS);
    }

    void tick(Game game, boolean closing) {
        lids = Numbers.clamp(lids + (closing ? 1 : -1), 0, BLINK_TICKS);
        held = closing ? Math.min(held + 1, FORGET_TICKS + 1) : 0;
        if (held == FORGET_TICKS && game.opening().over() && !game.lift().riding()) {
            game.happen(Event.Type.EYES_SHUT);
            game.sound(Sound.WALLS_SHIFT);
            game.recall.shutEyes(game);
            game.haunting.drawNearer(game);
        }
    }
}
