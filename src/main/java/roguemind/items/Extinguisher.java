package roguemind.items;

import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.rules.Item;
import roguemind.rules.TraceRules;
import roguemind.rules.creature.Director;
import roguemind.world.Events;
import roguemind.world.WorldView;
import roguemind.world.state.Traces;

/** Drives the creature off. Only some runs have one. */
public record Extinguisher(WorldView world, Events events, TraceRules traces, Director director) implements Item {
    public static final String NAME = "weapon";

    private static final int USES = 2;
    private static final double METRES = 7;
    private static final double DEGREES = 40;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int dueSeconds() {
        return 240;
    }

    @Override
    public int uses() {
        return USES;
    }

    @Override
    public boolean appears(Dice dice) {
        return dice.chance(world.setup().difficulty().weaponChance());
    }

    @Override
    public boolean wanted() {
        return world.creature().mood().afterPlayer();
    }

    /** Drives the creature off if it is close ahead. Otherwise it is refused, so that no use is wasted. */
    @Override
    public Result use() {
        Pose pose = world.player().pose();
        Point creature = world.creature().pose().at();
        Point seen = world.creatureSeemsAt().orElse(creature);
        if (!world.creatureInSight() || pose.at().distanceTo(seen) > METRES || Math.abs(pose.turnTo(seen)) > DEGREES) {
            events.cue("weapon.save-it");
            return Result.REFUSED;
        }
        events.sound(Sound.EXTINGUISHER);
        events.sound(Sound.SHRIEK, creature);
        traces.leave("foam", new Pose(creature, pose.heading()), Traces.UNTIL_FORGOTTEN);
        director.driveOff();
        return Result.USED;
    }
}
