package roguemind.rules;

import java.util.Optional;
import roguemind.world.Act;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.Outcome;

/** Owns how far the run has got: whether the opening is over, the player has come home, or the run has ended. */
public final class Acts {
    private final WorldView world;
    private final Events events;
    private OpeningProgress opening;
    private boolean atTheDoor;
    private Outcome outcome;

    public Acts(WorldView world, Events events, WorldState state) {
        this.world = world;
        this.events = events;
        opening = state.opening();
        atTheDoor = state.atTheDoor();
        outcome = state.outcome();
    }

    public Act now() {
        if (outcome != Outcome.PLAYING) {
            return Act.ENDING;
        }
        return !opening.over()
                ? Act.OPENING
                : atTheDoor ? Act.DOOR : world.keys().left().isEmpty() ? Act.FLOOD : Act.SEARCH;
    }

    public OpeningProgress opening() {
        return opening;
    }

    public boolean atTheDoor() {
        return atTheDoor;
    }

    public Outcome outcome() {
        return outcome;
    }

    public void endOpening() {
        opening = new OpeningProgress(opening.wing(), Optional.of(world.tick()));
        events.emit(new Event.OpeningEnded());
    }

    public void reachDoor() {
        atTheDoor = true;
    }

    public void endRun(Outcome how) {
        outcome = how;
        events.emit(how == Outcome.ESCAPED ? new Event.Escaped() : new Event.Lost());
    }
}
