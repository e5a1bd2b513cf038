package roguemind.world;

import java.util.List;
import roguemind.creature.Creature;
import roguemind.memory.Keepsakes;

/** All that a save holds of the world, as immutable values. */
public record WorldState(
        Setup setup,
        int tick,
        Outcome outcome,
        boolean largeMap,
        boolean doorSlammed,
        List<Floor.State> floors,
        Player player,
        Eyes eyes,
        Keys keys,
        List<Find> finds,
        Inventory inventory,
        Traces traces,
        Keepsakes keepsakes,
        Journal journal,
        Capture capture,
        OpeningProgress opening,
        Lift lift,
        Creature.State creature) {}
