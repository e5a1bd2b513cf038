package roguemind.world.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.content.Sound;

/** A question that rules and painters ask about how the building works, with its usual answer. An {@code Amendment} can change the answer. */
public final class Law<T> {
    /** Filled as the constants below are made. */
    private static final List<Object> USUAL_ANSWERS = new ArrayList<>();

    /** Whether the player has a map, with its needle and its imagined doorways. */
    public static final Law<Boolean> MAP = new Law<>(true);

    /** Whether the lights are out where the player stands. */
    public static final Law<Boolean> DARK = new Law<>(false);

    /** How many of the last rooms walked through are safe from rebuilding. */
    public static final Law<Integer> ROOMS_IN_MIND = new Law<>(3);

    public static final Law<Integer> STARTING_MEMORIES = new Law<>(Memories.COUNT);
    public static final Law<List<String>> STARTING_ITEMS = new Law<>(List.of());

    /** The steps beyond which a hunter forgets a player who is out of its sight. */
    public static final Law<Integer> LOSES_THE_UNSEEN_BEYOND = new Law<>(14);

    /** Whether shut eyes forget the creature behind any wall, whichever way they face, and in a keepsake too. */
    public static final Law<Boolean> EYES_MEAN_THE_CREATURE = new Law<>(false);

    /** Whether the creature can neither think nor move. */
    public static final Law<Boolean> CREATURE_FROZEN = new Law<>(false);

    /** Whether the creature has all its senses. If not, it notices only what touches it, and is sent on no hunt. */
    public static final Law<Boolean> CREATURE_ALERT = new Law<>(true);

    /** A sound that the creature makes in place of its own. */
    public static final Law<Optional<Sound>> CREATURE_DISGUISE = new Law<>(Optional.empty());

    /** Whether furniture stops anybody, hides the player, or is more than lines. */
    public static final Law<Boolean> FURNITURE = new Law<>(true);
    /** Whether doorways have doors. One that is held shut always does. */
    public static final Law<Boolean> DOORS = new Law<>(true);
    /** Whether there is water in the pools, and a flood. */
    public static final Law<Boolean> WATER = new Law<>(true);

    public static final Law<Boolean> COLOUR = new Law<>(true);
    /** Whether the red chairs face the way. */
    public static final Law<Boolean> CHAIRS_POINT = new Law<>(true);
    /** Whether the creature shows through walls. */
    public static final Law<Boolean> CREATURE_SHINES = new Law<>(false);

    /** Whether light comes from lamps, and fog hides what is far. */
    public static final Law<Boolean> SHADOWS = new Law<>(true);
    /** What the creature's sight is scaled by. */
    public static final Law<Double> CREATURE_SIGHT = new Law<>(1.0);

    /** Whether the player hears anything. If not, danger is only felt, from no side. */
    public static final Law<Boolean> SOUND = new Law<>(true);

    public static final Law<Boolean> CREATURE_HEARS = new Law<>(true);

    /** Whether the map keeps still, and tells imagined doorways from real ones. */
    public static final Law<Boolean> MAP_STEADY = new Law<>(true);
    /** How many times as often as usual the map imagines a doorway that can be walked. */
    public static final Law<Integer> IMAGINATION = new Law<>(1);

    /** Whether the player is shown the white, and feels the creature near. */
    public static final Law<Boolean> FEAR = new Law<>(true);
    /** For how long the creature takes a player who stands still for furniture. */
    public static final Law<Integer> UNNOTICED_TICKS = new Law<>(0);

    /** The height of the eyes of a player who is standing. */
    public static final Law<Double> EYE_HEIGHT = new Law<>(Player.EYE_HEIGHT);
    /** What the player's speed is scaled by. */
    public static final Law<Double> PACE = new Law<>(1.0);
    /** Whether anything with legs is cover. */
    public static final Law<Boolean> HIDES_UNDER_ANYTHING = new Law<>(false);

    final int index = USUAL_ANSWERS.size();

    private Law(T usual) {
        USUAL_ANSWERS.add(usual);
    }

    static Object[] usualAnswers() {
        return USUAL_ANSWERS.toArray();
    }
}
