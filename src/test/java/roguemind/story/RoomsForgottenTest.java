package roguemind.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import roguemind.content.Difficulty;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.world.Event;
import roguemind.world.WorldView;

/** The last screen's count of rooms forgotten, against a count kept here. */
class RoomsForgottenTest {
    /** Digging changes a room's outline, but not its place in its leaf. */
    private record Name(Rect leaf, int number) {}

    private final Set<Name> seen = new HashSet<>();

    private int gone;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theyAreThoseThatWereSeenAndThenRebuilt(int seed) {
        Monkey monkey = Monkey.on(Plays.setup(seed, Difficulty.CALM, 1, 64));
        WorldView world = monkey.game().world();
        while (monkey.playing(420)) {

            List<Event> events = monkey.step();
            follow(world, events);
            glimpse(world);
        }

        assertThat(monkey.game().story().tally().roomsForgotten()).isPositive().isEqualTo(gone);
    }

    private void follow(WorldView world, List<Event> events) {
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i) instanceof Event.Rebuilt rebuilt) {
                List<Name> stood = seen.stream()
                        .filter(name -> rebuilt.area().contains(name.leaf()))
                        .toList();
                assertThat(rebuilt.roomsSeen())
                        .as("%s at tick %d", rebuilt, world.tick())
                        .isEqualTo(stood.size());
                stood.forEach(seen::remove);
                gone += rebuilt.roomsSeen();
            }
        }
    }

    /** A room has been seen once fourteen of its cells, or half of them, were in sight within 16 m, at one of fifteen looks a second. */
    private void glimpse(WorldView world) {
        if (world.tick() % 4 != 0 || world.eyes().closure() > 0) {
            return;
        }
        Map<Name, Integer> cells = new HashMap<>();
        for (int index = world.vision().next(0);
                index >= 0;
                index = world.vision().next(index + 1)) {
            Cell cell = world.grid().cell(index);
            if (cell.centre().distanceTo(world.player().pose().at()) < 16) {
                nameOf(world.grid(), cell)
                        .filter(name -> cells.merge(name, 1, Integer::sum)
                                == Math.min(14, (world.grid().room(cell).cells() + 1) / 2))
                        .ifPresent(name -> see(world.grid(), cell));
            }
        }
    }

    private void see(Grid grid, Cell cell) {
        nameOf(grid, cell).ifPresent(seen::add);
    }

    /** A landmark is never forgotten, and so has none. */
    private static Optional<Name> nameOf(Grid grid, Cell cell) {
        return Optional.ofNullable(grid.room(cell))
                .filter(room -> !grid.leaf(cell).landmark())
                .map(room ->
                        new Name(grid.leaf(cell).area(), grid.leaf(cell).rooms().indexOf(room)));
    }
}
