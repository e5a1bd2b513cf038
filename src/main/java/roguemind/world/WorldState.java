package roguemind.world;

import java.util.List;
import java.util.Optional;
import roguemind.core.IfAbsent;
import roguemind.core.SavedAs;
import roguemind.creature.Creature;
import roguemind.creature.Erasure;
import roguemind.memory.Keepsakes;
import roguemind.world.setup.Setup;
import roguemind.world.state.Afterimage;
import roguemind.world.state.Capture;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Eyes;
import roguemind.world.state.Flood;
import roguemind.world.state.Inventory;
import roguemind.world.state.Journal;
import roguemind.world.state.Knot;
import roguemind.world.state.Lift;
import roguemind.world.state.Memories;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.Outcome;
import roguemind.world.state.Pickup;
import roguemind.world.state.Player;
import roguemind.world.state.Print;
import roguemind.world.state.Traces;

/** All that a save holds of the world, as immutable values. */
public record WorldState(
        Setup setup,
        int tick,
        Outcome outcome,
        boolean largeMap,
        @SavedAs("doorSlammed") boolean atTheDoor,
        List<Floor.State> floors,
        Player player,
        Eyes eyes,
        DoorKeys keys,
        @SavedAs("finds") List<Pickup> pickups,
        Inventory inventory,
        Traces traces,
        Keepsakes keepsakes,
        Journal journal,
        Capture capture,
        OpeningProgress opening,
        Lift lift,
        Creature.State creature,

        @IfAbsent("{held: [], lost: [], recovered: [], latest: []}")
        Memories memories,

        @IfAbsent("[]") Optional<Afterimage> afterimage,
        @IfAbsent("[]") List<Print> prints,
        @IfAbsent("{stains: [], deadLamps: []}") Erasure.State erasure,
        @IfAbsent("[]") List<Knot> knots,
        @IfAbsent("{risen: 0, drowning: 0}") Flood flood) {}
