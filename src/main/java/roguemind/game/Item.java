package roguemind.game;

import roguemind.core.Ticks;

/** Something to carry. */
public enum Item {
    CAMERA(50),
    CHALK(85),
    MUSIC_BOX(190),
    WEAPON(240);

    private final int dueSeconds;

    Item(int dueSeconds) {
        this.dueSeconds = dueSeconds;
    }

    /** From this tick on, it moves toward the player whenever it is forgotten. */
    int dueTick() {
        return Ticks.of(dueSeconds);
    }
}
