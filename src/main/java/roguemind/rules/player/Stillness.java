package roguemind.rules.player;

import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** Times how long the creature takes a player who stands still, with their eyes open, for furniture. The time comes back only as they walk, and slowly. */
public final class Stillness implements Rule {
    private static final int TICKS_TO_REGAIN_ONE = 4;

    public record State(int used) {}

    private final WorldView world;
    private int used;
    private boolean threatened;

    public Stillness(WorldView world, SaveRegistry saved) {
        this.world = world;
        used = saved.keep("stillness", new State(0), () -> new State(used)).used();
    }

    /** As {@link WorldView#unnoticed}. */
    public double left() {
        int most = world.law(Law.UNNOTICED_TICKS);
        return used < most
                        && !world.player().posture().moving()
                        && world.eyes().closure() == 0
                        && threatened
                        && !world.playerCaught()
                ? 1 - used / (double) most
                : 0;
    }

    @Override
    public void start(boolean newRun) {
        lookForThreat();
    }

    private void lookForThreat() {
        threatened =
                world.law(Law.UNNOTICED_TICKS) > 0 && world.creatureSeemsAt().isPresent() && !world.playerHidden();
    }

    @Override
    public void tick(Command command) {
        lookForThreat();
        if (left() > 0) {
            used++;
        } else if (used > 0 && world.player().posture().moving() && world.tick() % TICKS_TO_REGAIN_ONE == 0) {
            used--;
        }
    }
}
