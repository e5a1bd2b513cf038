package roguemind.creature;

import roguemind.content.Difficulty;
import roguemind.core.Numbers;
import roguemind.core.Ticks;

/** The creature's numbers, before difficulty scales its senses. Distances are cells, and speeds metres a second. */
public final class Temper {
    static final double WANDERING_SPEED = 1.8;
    public static final double DRAWN_SPEED = 2.7;
    static final double TO_SPRINT_NOISE_SPEED = 6;
    static final double SEARCHING_SPEED = 1.7;
    static final double FLEEING_SPEED = 5;

    /** Faster than any runner. */
    static final double FURIOUS_SPEED = 7;
    /** Less sprint noise than this does no harm. */
    public static final double LOUD_FROM = 0.5;

    private static final double LOUDEST_FROM = 0.75;

    /** How far the creature can follow the player by eye, as a multiple of its sight. */
    static final double FOLLOWS_BY_EYE = 2;
    /** Steps within which the creature can locate a sound. It only comes to investigate one that is further off. */
    static final int PLACES_A_SOUND_WITHIN = 8;
    /** Steps by which the creature misplaces a sound, so that running to cover out of its sight is not a trap. */
    public static final int SOUND_MISPLACED_BY = 5;

    /** The creature gives up when the path to the player has more steps than this. */
    static final int LOSES_INTEREST_BEYOND = 22;

    /** Within this distance the creature senses the player whichever way it faces. */
    static final double FEELS_WITHIN = 1.5;

    static final int FEELS_WITHIN_STEPS = 3;

    static final double STRIKES_WITHIN = 0.8;
    static final double STALKS_AT = 3;
    static final double ARM_METRES = 0.8;

    public static final int WARNING_TICKS = Ticks.of(1.5);
    static final int SHORTEST_PURSUIT_TICKS = Ticks.of(3);
    static final int FURY_FROM_TICKS = Ticks.of(15);
    static final int FULL_FURY_TICKS = Ticks.of(35);
    static final int LONGEST_STALK_TICKS = Ticks.of(20);
    static final int STARE_TICKS = Ticks.of(0.9);
    static final int SEARCH_TICKS = Ticks.of(9);
    static final int LOOKS_ABOUT_TICKS = Ticks.of(1.8);
    static final int DOOR_TICKS = Ticks.of(1);
    static final int FLIGHT_TICKS = Ticks.of(8);
    static final int LEAST_SHY_TICKS = Ticks.of(15);
    static final int MOST_SHY_TICKS = Ticks.of(30);

    /** After a hunt the player has this long to stop running before it counts as sprinting on. */
    static final int DEAF_TICKS = Ticks.of(4);

    private Temper() {}

    /** From 0 to 1: how far sprint noise is above the level at which the player is warned of it. */
    static double excess(double sprintNoise) {
        return Numbers.ramp(sprintNoise, LOUD_FROM, LOUDEST_FROM);
    }

    /** How fast the creature runs, some ticks into a hunt. */
    public static double huntingSpeed(Difficulty difficulty, double sprintNoise, int ticks) {
        double fury = Math.max(excess(sprintNoise), Numbers.ramp(ticks, FURY_FROM_TICKS, FULL_FURY_TICKS));
        return difficulty.huntingSpeed() + fury * (FURIOUS_SPEED - difficulty.huntingSpeed());
    }
}
