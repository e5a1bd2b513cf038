package roguemind.creature;

import roguemind.core.Ticks;

/** The creature's numbers, before difficulty scales its senses. Distances are cells, and speeds metres a second. */
public final class Temper {
    static final double WANDERING_SPEED = 2;
    static final double DRAWN_SPEED = 2.7;
    static final double FLEEING_SPEED = 5;

    /** Faster than any runner. */
    static final double FURIOUS_SPEED = 7;

    static final double SEES_WITHIN = 12;
    static final int HEARS_SPRINT_WITHIN = 25;

    /** A longer path than this is too much to hold in mind. */
    static final int LOSES_INTEREST_BEYOND = 18;

    /** This close, it needs no eyes. */
    static final int FEELS_WITHIN = 3;

    static final double STRIKES_WITHIN = 0.8;
    static final double STALKS_AT = 3;
    static final double ARM_METRES = 0.8;

    public static final int WARNING_TICKS = Ticks.of(1.5);
    static final int SHORTEST_PURSUIT_TICKS = Ticks.of(4);
    static final int FURY_FROM_TICKS = Ticks.of(15);
    static final int FULL_FURY_TICKS = Ticks.of(35);
    static final int LONGEST_STALK_TICKS = Ticks.of(20);
    static final int SEARCH_TICKS = Ticks.of(3);
    static final int DOOR_TICKS = Ticks.of(1);
    static final int FLIGHT_TICKS = Ticks.of(8);
    static final int LEAST_SHY_TICKS = Ticks.of(15);
    static final int MOST_SHY_TICKS = Ticks.of(30);

    /** After a hunt the player has this long to stop running before it counts as sprinting on. */
    static final int DEAF_TICKS = Ticks.of(4);

    private Temper() {}
}
