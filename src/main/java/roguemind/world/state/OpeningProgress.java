package roguemind.world.state;

import roguemind.generation.OpeningWing;

/** Where the opening's rooms lie, and how far the player has got in them. */
public record OpeningProgress(OpeningWing wing, Step stage) {
    /** In order. */
    public enum Step {
        UNSEEN,
        /** The player has been in the first room. */
        VISITED,
        /** It is a hall now, and the building is open. */
        CHANGED,
        /** The player has seen that. */
        NOTICED,
        /** The creature is looking at the player. */
        WATCHED,
        DONE
    }

    /** Whether the first room has changed, and with it the way out been cut. */
    public boolean over() {
        return stage.compareTo(Step.CHANGED) >= 0;
    }

    public boolean staging() {
        return stage != Step.DONE;
    }
}
