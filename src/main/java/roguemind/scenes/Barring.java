package roguemind.scenes;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.memory.Cordons;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Guidance;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKey;

/** Keeps bars round each far key, and with every key round home, so that there is a long way in and a short one that costs a memory. Nobody pays twice. */
public final class Barring implements Rule {
    /** A run that was saved before there were bars has none. {@code breached} lists the goals that the player has made a way toward. */
    public record State(boolean barred, List<Place> breached) {}

    private final WorldView world;
    private final Building building;
    private State state;

    public Barring(WorldView world, Building building, SaveRegistry saved) {
        this.world = world;
        this.building = building;
        state = saved.keep("barring", new State(false, List.of()), () -> state);
    }

    @Override
    public When when() {
        return When.AFTER_OPENING;
    }

    @Override
    public void start(boolean newRun) {
        state = newRun ? new State(true, List.of()) : state;
    }

    Cordons cordons() {
        int floor = world.player().floor();
        Stream<Place> goals = world.act().hasAllKeys()
                ? Stream.of(new Place(0, world.keys().doorstep()))
                : world.keys().left().stream()
                        .filter(DoorKey::far)
                        .map(key -> new Place(key.place().floor(), Guidance.wayTo(world, key)));
        return new Cordons(
                goals.filter(goal -> state.barred()
                                && goal.floor() == floor
                                && !state.breached().contains(goal))
                        .map(Place::at)
                        .toList(),
                world.lift()
                        .button()
                        .filter(lift -> world.keys().last().place().floor() != floor)
                        .orElse(world.keys().last().place().at()));
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.WayCut cut) {
            cordons().breachedBy(cut.way(), world.grid()).ifPresent(this::breach);
        } else if (event instanceof Event.BarsOpened) {
            cordons().goals().stream()
                    .min(Comparator.comparingDouble(world.player().pose().at()::distanceTo))
                    .ifPresent(this::breach);
        }
    }

    private void breach(Point goal) {
        state = new State(
                true, Lists.plus(state.breached(), new Place(world.player().floor(), goal)));
        building.bar(cordons(), true);
    }

    @Override
    public void tick(Command command) {
        boolean due = world.aim() == null && world.tick() % Ticks.PER_SECOND == 0;
        if (state.barred() && (due || Lists.any(world.events(), event -> event instanceof Event.Rebuilt))) {
            building.bar(cordons(), false);
        }
    }
}
