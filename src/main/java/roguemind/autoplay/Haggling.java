package roguemind.autoplay;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import roguemind.content.Sense;
import roguemind.content.Thing;
import roguemind.core.Ticks;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Memories;

/** Weighs memories against steps, and chooses between the two that are drawn behind shut eyes. */
final class Haggling {
    /** With this many, one capture does not end the run, and Jo is still known. */
    private static final int KEPT = 3;

    private static final int THINKS_TICKS = Ticks.of(0.8);

    private final Perception world;
    private final Pays pays;
    private final boolean novice;

    private int thought;

    Haggling(Perception world, Pays pays, boolean novice) {
        this.world = world;
        this.pays = pays;
        this.novice = novice;
    }

    /** The steps that a way must save to be worth a memory, if any is to be spent. */
    OptionalInt stepsWorthAMemory() {
        // One is put by for the bars round each goal that is left.
        int spare = world.memories() - KEPT - (DoorKeys.COUNT + 1 - world.keysFound());
        return switch (pays) {
            case NEVER -> OptionalInt.empty();
            case WISELY -> spare > 0 ? OptionalInt.of(14) : OptionalInt.empty();
            case ALWAYS -> world.memories() > 1 ? OptionalInt.of(2) : OptionalInt.empty();
        };
    }

    /** Whether to open bars, which are worth any memory that would not leave it one capture from the end. */
    boolean paysAtBars() {
        return pays != Pays.NEVER && world.memories() > (pays == Pays.ALWAYS ? 1 : KEPT);
    }

    /** How far to go for the nest: far if life is short, and a few steps for one to spend, or to get out with all seven. */
    double metresWorthARaid() {
        boolean nearlyWhole = world.memories() >= Memories.COUNT - 2 && world.hasAllKeys();
        return pays == Pays.ALWAYS
                ? 0
                : world.memories() < KEPT ? 45 : nearlyWhole || world.memories() == KEPT ? 10 : 0;
    }

    /** Keeps the eyes shut while it reads the offer, leans toward the lesser loss, and opens them. The novice lets the left one go. */
    Optional<Command> next() {
        List<Optional<Thing>> offered = world.offered();
        if (offered.isEmpty()) {
            thought = 0;
            return Optional.empty();
        }
        boolean right = !novice && cost(offered.get(1)) < cost(offered.get(0));
        return Optional.of(
                new Command(0, right ? 1 : -1, 0, 0, ++thought < THINKS_TICKS ? Set.of(Action.CLOSE_EYES) : Set.of()));
    }

    /** How much it would be missed just now. */
    private int cost(Optional<Thing> offered) {
        boolean searching = !world.hasAllKeys();
        return offered.map(thing -> switch (thing) {
                    case FURNITURE -> 3;
                    case DOORS -> 1;
                    case WATER -> searching ? 2 : 0;
                    case FEAR -> 2;
                    case THE_WAY -> 4;
                    case SHADOWS -> world.senseHere() == Sense.SIGHT ? 5 : 2;
                    case COLOUR -> searching ? 8 : 0;
                    case SOUND -> searching ? 7 : 4;
                    case GROWING_UP -> 9;
                })
                .orElse(0);
    }
}
