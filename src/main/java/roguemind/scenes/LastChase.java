package roguemind.scenes;

import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.creature.Mood;
import roguemind.creature.Senses;
import roguemind.creature.Urge;
import roguemind.rules.Rule;
import roguemind.rules.creature.Director;
import roguemind.world.World;
import roguemind.world.state.DoorKeys;

/** Three keys are too loud to miss. Near home it comes out behind the player, and needs no sight of them to cry out. */
public final class LastChase implements Rule {
    private static final int QUIET_TICKS = Ticks.of(15);
    private static final double METRES_FROM_HOME = 24;
    private static final int NEAREST_STEPS = 8;

    private final World world;
    private final Director director;

    public LastChase(World world, Director director) {
        this.world = world;
        this.director = director;
    }

    @Override
    public boolean steer() {
        if (!due()) {
            return false;
        }
        Point home = world.keys().doorstep();
        Point player = world.player().pose().at();
        if (world.stepsToCreature() > Director.NEAREST_REAPPEARANCE) {
            director.offstage()
                    .bringWithin(
                            NEAREST_STEPS,
                            Director.NEAREST_REAPPEARANCE,
                            cell -> cell.centre().distanceTo(home) > player.distanceTo(home));
        }
        boolean near = world.stepsToCreature() <= Director.NEAREST_REAPPEARANCE;
        world.creature()
                .ask(Urge.WHIM, near ? new Mood.Noticing(player.cell(), world.tick()) : new Mood.Drawn(player.cell()));
        return true;
    }

    private boolean due() {
        return world.tick() % Ticks.PER_SECOND == 0
                && world.keys().found() == DoorKeys.COUNT
                && world.player().floor() == 0
                && world.creatureHere()
                && world.creature().heeds(Urge.WHIM)
                && director.alertness() == Senses.Alertness.FULL
                && !director.lingered(0)
                && director.quietTicks() > QUIET_TICKS
                && world.player().pose().at().distanceTo(world.keys().doorstep()) < METRES_FROM_HOME;
    }
}
