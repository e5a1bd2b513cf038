package roguemind.rules.creature;

import java.util.Map;
import roguemind.content.Condition;
import roguemind.core.Ticks;
import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.SavedParts;
import roguemind.world.World;

/** The condition in which the creature cannot move while it is seen. Staring at it makes the player blink, so that staring is no immunity. */
public final class Statue implements Rule {
    private static final String NAME = "statue";
    private static final int STARE_TICKS = Ticks.of(4);
    private static final int BLINK_TICKS = Ticks.of(0.8);

    /** Ticks for which it has been seen, and then of the blink. */
    public record State(int stared) {}

    private final World world;
    private int stared;

    public Statue(World world, SavedParts saved) {
        this.world = world;
        stared = saved.get(NAME, State.class, new State(0)).stared();
    }

    @Override
    public void save(Map<String, Object> parts) {
        parts.put(NAME, new State(stared));
    }

    @Override
    public boolean holdsCreatureStill() {
        return world.setup().has(Condition.STATUE) && world.opening().over() && world.creatureInSight();
    }

    @Override
    public boolean closesEyes() {
        return stared >= STARE_TICKS;
    }

    @Override
    public void tick(Command command) {
        if (closesEyes() || holdsCreatureStill()) {
            stared = (stared + 1) % (STARE_TICKS + BLINK_TICKS);
        }
    }
}
