package roguemind.rules.player;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.Sound;
import roguemind.content.Thing;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.maze.Grid;
import roguemind.rules.KeptRooms;
import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Memories;

/** Owns the seven memories. It deals them, gives up those that are paid or taken in a capture, and keeps the lost ones lying in the nest. */
public final class MemoryRules implements Rule {
    private static final int FARTHEST_CELLS = 22;

    private final WorldView world;
    private final Events events;
    private final NestSite nest;

    private Memories memories;

    public MemoryRules(WorldView world, Events events, KeptRooms kept, WorldState state) {
        this.world = world;
        this.events = events;
        nest = new NestSite(world, kept);
        memories = state.memories();
    }

    public Memories memories() {
        return memories;
    }

    /** Deals the memories to a run that has none, whether new or from an old save. Refuses a save that names an unknown memory. */
    @Override
    public void start(boolean newRun) {
        Stream.of(
                        memories.held().stream(),
                        memories.lost().stream().map(Memories.Lost::id),
                        memories.latest().stream().map(Memories.Change::id))
                .flatMap(ids -> ids)
                .forEach(world.content().memories()::get);
        if (memories.held().isEmpty()
                && memories.lost().isEmpty()
                && memories.recovered().isEmpty()) {
            deal();
        } else if (memories.bonds().isEmpty() && memories.countsCaptures()) {
            memories = memories.withBonds(Dealer.bind(world, memories.held()));
        }
    }

    private void deal() {
        List<Memories.Bond> bonds = Dealer.deal(world);
        memories = new Memories(
                Lists.map(bonds, Memories.Bond::id),
                List.of(),
                List.of(),
                Optional.empty(),
                bonds,
                memories.countsCaptures());
        for (Memories.Bond bond : bonds) {
            if (world.setup().forgotten().contains(bond.holds())) {
                lay(bond.id());
            }
        }
        while (memories.held().size() > world.law(Law.STARTING_MEMORIES)) {
            lay(nextTaken());
        }
        memories = new Memories(
                memories.held(), memories.lost(), List.of(), Optional.empty(), bonds, memories.countsCaptures());
    }

    @Override
    public void tick(Command command) {
        if (!memories.lost().isEmpty() && world.tick() % Ticks.PER_SECOND == 0 && nest.move()) {
            List<Memories.Lost> carried = memories.lost();
            memories = memories.withLost(List.of());
            carried.forEach(thing -> memories = memories.withLost(Lists.plus(memories.lost(), thing.at(nest.place()))));
        }
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Caught) {
            for (int i = 0;
                    i < world.setup().difficulty().memoriesTaken()
                            && !memories.held().isEmpty()
                            && !spared();
                    i++) {
                lose(nextTaken(), Memories.Cause.CAPTURE);
            }
        } else if (event instanceof Event.Rebuilt rebuilt && !memories.lost().isEmpty()) {
            memories = memories.withLost(Lists.map(
                    memories.lost(), thing -> rebuilt.covers(thing.place()) ? resettled(thing, rebuilt) : thing));
        }
    }

    /** Whether the last memory is left to a run that still has captures to spare. */
    private boolean spared() {
        return memories.held().size() == 1
                && !memories.endedBy(world.setup().difficulty(), world.capture().count(), 1);
    }

    private String nextTaken() {
        return Collections.min(memories.held(), Comparator.comparing(id -> {
            Thing thing = memories.holds(id);
            return thing != null && thing.takenLast();
        }));
    }

    void lose(String id, Memories.Cause cause) {
        lay(id);
        events.emit(new Event.MemoryLost(id, Optional.ofNullable(memories.holds(id)), cause));
        if (cause != Memories.Cause.CAPTURE) {
            events.sound(Sound.MEMORY_LOST);
        }
    }

    private void lay(String id) {
        memories = memories.losing(new Memories.Lost(id, nest.place(), world.tick()));
    }

    void find(Memories.Lost thing) {
        memories = memories.finding(thing, world.tick());
        events.emit(new Event.MemoryFound(thing.id()), Sound.MEMORY_FOUND);
    }

    /** One that an earlier game left lying outside the nest stays where it was, or as near as the new rooms allow. */
    private Memories.Lost resettled(Memories.Lost thing, Event.Rebuilt rebuilt) {
        Grid grid = world.floors().get(rebuilt.floor()).grid();
        Cell was = thing.place().at().cell();
        Cell now = rebuilt.area().grown(FARTHEST_CELLS).cells().stream()
                .filter(cell -> grid.bareFloor(cell) && !grid.unyielding(cell))
                .min(Comparator.comparingDouble(was::distanceTo))
                .orElseThrow();
        return thing.at(new Place(rebuilt.floor(), now.centre()));
    }
}
