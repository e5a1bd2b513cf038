package roguemind.rules.player;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Memory;
import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.Sight;
import roguemind.memory.Way;
import roguemind.rules.Rule;
import roguemind.rules.creature.Director;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Target;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Memories;

/** Owns the seven memories. It deals them, takes one for each wall that shut eyes open at a cost, and leaves it nearby to be fetched. */
public final class MemoryRules implements Rule {
    private static final int NEAREST_STEPS = 7;
    private static final int FARTHEST_STEPS = 22;
    private static final int MOST_ROOMS_AWAY = 3;
    private static final int PLACES_TRIED = 60;

    private final WorldView world;
    private final Events events;
    private final Director director;
    private Memories memories;

    public MemoryRules(WorldView world, Events events, Director director, WorldState state) {
        this.world = world;
        this.events = events;
        this.director = director;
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
        if (memories.equals(Memories.NONE)) {
            List<String> dealt = deal();
            memories = !world.law(Law.STARTS_WITH_MEMORIES)
                    ? scattered(dealt)
                    : new Memories(dealt, List.of(), List.of(), Optional.empty());
        }
    }

    /** Each is shown as a sketch of its prop, so those with props of their own come first. */
    private List<String> deal() {
        List<Memory> shuffled = world.setup()
                .dice("memories")
                .shuffled(world.content().memories().all());
        List<String> props = Lists.map(shuffled, memory -> memory.prop().id());
        return IntStream.range(0, shuffled.size())
                .boxed()
                .sorted(Comparator.comparing(i -> props.indexOf(props.get(i)) != i))
                .limit(Memories.COUNT)
                .map(i -> shuffled.get(i).id())
                .toList();
    }

    /** Scatters memories as lost over the top floor, outside the opening's rooms, which are not the same for everyone. */
    private Memories scattered(List<String> ids) {
        Grid grid = world.grid();
        List<Cell> cells = world.setup()
                .dice("spent")
                .shuffled(Lists.without(
                        grid.bounds().cells(),
                        cell -> !vacant(grid, cell) || world.opening().wing().holds(cell)));
        return new Memories(
                List.of(),
                IntStream.range(0, ids.size())
                        .mapToObj(i -> new Memories.Lost(
                                ids.get(i), new Place(0, cells.get(i).centre())))
                        .toList(),
                List.of(),
                Optional.empty());
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.WayMade made && made.costsMemory()) {
            takeMemoryFor(made.way());
        } else if (event instanceof Event.Interacted touch && touch.target() instanceof Target.MemoryFound found) {
            memories = memories.finding(found.thing(), world.tick());
            events.emit(new Event.MemoryFound(found.thing().id()), Sound.MEMORY_FOUND);
        } else if (event instanceof Event.Rebuilt rebuilt && !memories.lost().isEmpty()) {
            memories = memories.withLost(Lists.map(
                    memories.lost(), thing -> rebuilt.covers(thing.place()) ? resettled(thing, rebuilt) : thing));
        }
    }

    private void takeMemoryFor(Way way) {
        if (memories.held().isEmpty()) {
            events.cue(director.bringAtOnce() ? "memory.none-left" : "memory.none-left.unheard");
            return;
        }
        String id = memories.held().get(0);
        memories = memories.losing(
                new Memories.Lost(
                        id, new Place(world.player().floor(), placeBeyond(way).centre())),
                world.tick());
        events.emit(new Event.MemoryLost(id), Sound.MEMORY_LOST);
    }

    /** A cell for a lost memory: a short walk away and, if possible, beyond the new opening and out of the player's sight. */
    private Cell placeBeyond(Way way) {
        Grid grid = world.grid();
        Distances steps = world.distances();
        Dice dice = world.setup().dice("memory " + world.tick());
        Point player = world.player().pose().at();
        ToIntFunction<List<Cell>> drawback = path -> (Lists.any(path, way.face().cells()::contains) ? 0 : 2)
                + (Sight.clear(grid, player, path.get(0).centre()) ? 1 : 0);
        ToLongFunction<List<Cell>> rooms = path -> path.stream()
                .map(grid::room)
                .filter(Objects::nonNull)
                .distinct()
                .count();
        return dice.shuffled(steps.between(NEAREST_STEPS, FARTHEST_STEPS)).stream()
                .filter(cell -> vacant(grid, cell))
                .limit(PLACES_TRIED)
                .map(steps::wayBack)
                .filter(path -> rooms.applyAsLong(path) <= MOST_ROOMS_AWAY + 1)
                .min(Comparator.comparingInt(drawback))
                .map(path -> path.get(0))
                .orElse(way.face().front().corner());
    }

    /** Places a lost memory after a rebuild: where it was, or as near as the new rooms allow. */
    private Memories.Lost resettled(Memories.Lost thing, Event.Rebuilt rebuilt) {
        Grid grid = world.floors().get(rebuilt.floor()).grid();
        Cell was = thing.place().at().cell();
        Cell now = grid.bareFloor(was)
                ? was
                : rebuilt.area().grown(FARTHEST_STEPS).cells().stream()
                        .filter(cell -> vacant(grid, cell))
                        .min(Comparator.comparingDouble(was::distanceTo))
                        .orElseThrow();
        return new Memories.Lost(thing.id(), new Place(rebuilt.floor(), now.centre()));
    }

    private boolean vacant(Grid grid, Cell cell) {
        return grid.bareFloor(cell)
                && !grid.unyielding(cell)
                && Lists.none(
                        memories.lost(), thing -> thing.place().at().cell().equals(cell));
    }
}
