package roguemind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.BadInput;
import roguemind.core.Place;
import roguemind.core.Point;
import roguemind.core.Pose;

/** The three keys, the sealed door that they open, and where the player last took one. */
public final class Keys {
    public static final int COUNT = 3;

    /**
     * A key that has not been taken.
     *
     * @param stance where a player who took it last wakes after a capture
     * @param sound what its room sounds like; the first key's is silent
     */
    public record Key(Place place, Pose stance, Optional<Sound> sound) {}

    /** {@code door} is the middle of the sealed door, facing into the start room. */
    public record State(List<Key> left, Key last, int lastTakenAt, int locksOpen, Pose door) {
        public State {
            BadInput.unless(
                    locksOpen >= 0 && locksOpen <= COUNT - left.size(),
                    "more locks are open than keys have been found");
        }
    }

    private final List<Key> left;
    private final Pose door;
    private Key last;
    private int lastTakenAt;
    private int locksOpen;

    Keys(State state) {
        left = new ArrayList<>(state.left());
        last = state.last();
        lastTakenAt = state.lastTakenAt();
        locksOpen = state.locksOpen();
        door = state.door();
    }

    State state() {
        return new State(List.copyOf(left), last, lastTakenAt, locksOpen, door);
    }

    /** Not to be changed; it is handed out as it is so that a frame allocates nothing. */
    public List<Key> left() {
        return left;
    }

    public int found() {
        return COUNT - left.size();
    }

    public int locksOpen() {
        return locksOpen;
    }

    public Pose door() {
        return door;
    }

    Key last() {
        return last;
    }

    int lastTakenAt() {
        return lastTakenAt;
    }

    /** The floor just in front of the sealed door. */
    public Point doorstep() {
        return door.at().moved(door.heading(), 1);
    }

    void take(Game game, Key key) {
        left.remove(key);
        last = key;
        lastTakenAt = game.tick();
        game.happen(Event.Type.KEY_TAKEN);
        game.sound(Sound.KEY_TAKEN);
        game.narrator().show(game, "memory." + found());
        if (key.sound().isPresent()) {
            game.haunting.recoil(game);
            game.recall.turnBack(game, key.place().at());
        }
    }

    void tryDoor(Game game) {
        if (locksOpen == COUNT) {
            game.end(Outcome.ESCAPED);
        } else if (locksOpen < found()) {
            locksOpen++;
            game.happen(Event.Type.LOCK_OPENED);
            game.sound(Sound.LOCK, door.at());
            if (locksOpen == 1) {
                game.floor().doorsOf(doorstep()).forEach(lone -> game.doors().open(lone));
            }
        } else {
            game.sound(Sound.RATTLE, door.at());
        }
    }
}
