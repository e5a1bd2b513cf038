package roguemind.scenes;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import roguemind.content.Sound;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.maze.Door;
import roguemind.rules.Building;
import roguemind.rules.Doors;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.rules.creature.Director;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKey;

/** Taking a far key drives the creature off and swings the door shut. The room outside it, or outside its knot, is another by the time that the player gets there. */
public final class TurnBack implements Rule {
    private static final int TICKS_BETWEEN_TRIES = 6;
    private static final int MOST_TRIES = 120;
    /** The tries that insist on a room of another size, which a small room between kept ones cannot be. */
    private static final int CHOOSY_TRIES = 25;

    /** A room that is still to be changed. */
    public record Pending(Place outside, int tries) {}

    public record State(List<Pending> pending) {}

    private final WorldView world;
    private final Events events;
    private final Doors doors;
    private final Building building;
    private final Director director;
    private final List<Pending> pending;

    public TurnBack(
            WorldView world, Events events, Doors doors, Building building, Director director, SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.doors = doors;
        this.building = building;
        this.director = director;
        pending = new ArrayList<>(
                saved.keep("turn-back", new State(List.of()), this::state).pending());
    }

    private State state() {
        return new State(List.copyOf(pending));
    }

    @Override
    public When when() {
        return When.AFTER_OPENING;
    }

    /** Whether a room is still to be changed. No other is rebuilt until it has been. */
    public boolean busy() {
        return !pending.isEmpty();
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.KeyTaken taken && taken.key().far()) {
            driveCreatureOff();
            shutDoor(taken.key());
        }
    }

    /** Makes the creature flee when a key is taken, so that a key's room is never a trap and its words can be read in peace. */
    private void driveCreatureOff() {
        director.startCooldown();
        if (world.creatureHere()) {
            if (world.creature().mood().afterPlayer()) {
                events.sound(Sound.SHRIEK, world.creature().pose().at());
            }
            director.driveOff();
        }
    }

    private void shutDoor(DoorKey key) {
        Point at = key.place().at();
        List<Door> ways = world.floor().doorsOf(at);
        doors.shut(ways, Sound.DOOR_SHUTS);
        world.knotRound(key)
                .ifPresent(knot ->
                        doors.shut(world.floor().doorsOf(knot.site().hall().centre()), Sound.DOOR_SHUTS));
        world.knotRound(key)
                .map(knot -> Stream.of(knot.site().porch()))
                .orElseGet(() -> ways.stream()
                        .flatMap(door -> door.doorway().thresholds().stream())
                        .filter(cells -> !Objects.equals(
                                world.grid().leaf(cells.corner()), world.grid().leaf(at.cell()))))
                .forEach(outside -> pending.add(new Pending(
                        new Place(world.player().floor(), outside.corner().centre()), 0)));
    }

    @Override
    public void tick(Command command) {
        if (!pending.isEmpty() && world.tick() % TICKS_BETWEEN_TRIES == 0) {
            Pending next = pending.remove(0);
            if (next.outside().floor() == world.player().floor()
                    && next.tries() < MOST_TRIES
                    && !building.change(next.outside().at().cell(), next.tries() < CHOOSY_TRIES)) {
                pending.add(new Pending(next.outside(), next.tries() + 1));
            }
        }
    }
}
