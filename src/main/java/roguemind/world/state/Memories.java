package roguemind.world.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;

/**
 * The seven small memories, by their names. They are the player's life: the run is lost when the creature takes the last.
 *
 * @param recovered those that have been lost and found again
 * @param bonds what each holds; one that a run had lost before memories held anything has none
 * @param countsCaptures whether the run began when it took three captures to end one, as it then still does at the least
 */
public record Memories(
        List<String> held,
        List<Lost> lost,
        List<String> recovered,
        Optional<Change> latest,
        @IfAbsent("[]") List<Bond> bonds,
        @IfAbsent("true") boolean countsCaptures) {
    public static final int COUNT = 7;

    public static final int TAKING_TICKS = Ticks.of(1.5);

    /** The state before the memories are dealt. */
    public static final Memories NONE =
            new Memories(List.of(), List.of(), List.of(), Optional.empty(), List.of(), false);

    private static final int CAPTURES_COUNTED = 3;

    public enum Cause {
        WAY,
        CAPTURE,
        CREATURE
    }

    /** A lost memory, which lies in the building as a thing from home. {@code tick} is when it was lost. */
    public record Lost(
            String id, Place place, @IfAbsent("0") int tick) {
        public Lost at(Place other) {
            return new Lost(id, other, tick);
        }
    }

    public record Change(String id, boolean found, int tick) {}

    public record Bond(String id, Thing holds) {}

    /** What a memory holds, or null. */
    public @Nullable Thing holds(String id) {
        for (int i = 0; i < bonds.size(); i++) {
            if (bonds.get(i).id().equals(id)) {
                return bonds.get(i).holds();
            }
        }
        return null;
    }

    /** The things that are gone, in the order that they went. */
    public List<Thing> forgotten() {
        return lost.stream()
                .flatMap(gone -> Stream.ofNullable(holds(gone.id())))
                .toList();
    }

    /** Whether a run is over once a capture, which is the last of some number, has taken some memories more. */
    public boolean endedBy(Difficulty difficulty, int captures, int taken) {
        return held.size() <= taken
                && (!countsCaptures || difficulty != Difficulty.NORMAL || captures >= CAPTURES_COUNTED);
    }

    public Memories losing(Lost gone) {
        return new Memories(
                Lists.without(held, gone.id()::equals),
                Lists.plus(lost, gone),
                recovered,
                Optional.of(new Change(gone.id(), false, gone.tick())),
                bonds,
                countsCaptures);
    }

    public Memories finding(Lost thing, int tick) {
        return new Memories(
                Lists.plus(held, thing.id()),
                Lists.without(lost, thing::equals),
                recovered.contains(thing.id()) ? recovered : Lists.plus(recovered, thing.id()),
                Optional.of(new Change(thing.id(), true, tick)),
                bonds,
                countsCaptures);
    }

    public Memories withLost(List<Lost> moved) {
        return new Memories(held, moved, recovered, latest, bonds, countsCaptures);
    }

    public Memories withBonds(List<Bond> dealt) {
        return new Memories(held, lost, recovered, latest, dealt, countsCaptures);
    }
}
