package roguemind.rules.creature;

import roguemind.core.Numbers;
import roguemind.core.SavedAs;
import roguemind.core.Ticks;
import roguemind.creature.Temper;
import roguemind.maze.Room;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/**
 * How frightening the last minute has been. It rises with nearness, sight and pursuit, and ebbs away without them.
 *
 * @param level from 0 to 1
 * @param ebbing whether it has peaked, and has not yet fallen low again
 * @param sprintNoise from 0 to 1: how much the player has been running with nothing after them
 */
public record Menace(
        double level, boolean ebbing, @SavedAs("din") double sprintNoise) {
    static final Menace NONE = new Menace(0, false, 0);
    private static final double HIGH = 0.7;
    private static final double LOW = 0.15;
    // Each second.
    private static final double PURSUIT = 0.08;
    private static final double SIGHT = 0.02;
    private static final double NEARNESS = 0.02;
    private static final double EBB = 0.03;
    private static final double NOISE_RISES = 1.0 / 25;
    private static final double NOISE_FALLS = 1.0 / 20;

    /** The menace a tick later. Sprint noise makes it ebb faster, which shortens the player's rest. */
    Menace next(WorldView world) {
        boolean hunted = world.creature().mood().afterPlayer();
        double rise = (hunted ? PURSUIT : 0)
                + (world.creatureInSight() ? SIGHT : 0)
                + NEARNESS * Numbers.ramp(world.stepsToCreature(), 12, 3);
        double now = Numbers.clamp(level + (rise > 0 ? rise : -EBB * (1 + 3 * sprintNoise)) / Ticks.PER_SECOND, 0, 1);
        // A runner's short halt in a knot or at a key calms it less than walking about the building does.
        boolean halted = world.playerIn(Room.Kind.KNOT) || world.playerIn(Room.Kind.KEY);
        double louder = !world.player().sprinting()
                ? (halted ? -NOISE_FALLS / 4 : -NOISE_FALLS)
                : hunted || !world.law(Law.CREATURE_HEARS) ? 0 : NOISE_RISES;
        return new Menace(
                now,
                now >= HIGH || (ebbing && now > LOW),
                Numbers.clamp(sprintNoise + louder / Ticks.PER_SECOND, 0, 1));
    }

    Menace peaked() {
        return new Menace(1, true, sprintNoise);
    }

    boolean loud() {
        return sprintNoise > Temper.LOUD_FROM;
    }
}
