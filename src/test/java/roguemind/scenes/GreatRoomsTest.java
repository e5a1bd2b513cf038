package roguemind.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.content.RoomPlan;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.game.Game;
import roguemind.maze.Ground;
import roguemind.maze.LeafSector;
import roguemind.testing.Plays;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.setup.ThemeChoice;

class GreatRoomsTest {
    @Test
    void eachThemeHasTwoAndTheyArePutOnTheWayAndKeptOnceSeenUnlessAKeyChangesThem() {
        assertThat(Plays.CONTENT.themes().all())
                .allMatch(theme -> Plays.CONTENT
                                .plans()
                                .where(plan -> plan.is(RoomPlan.Role.GREAT, theme))
                                .size()
                        >= 2);
        Set<String> themes = new HashSet<>();
        for (int seed = 0; seed < 3; seed++) {
            Playthrough run = new Playthrough(
                    Plays.CONTENT,
                    Plays.setup(seed, Difficulty.CALM, 1, 96).withThemes(ThemeChoice.RELEASED),
                    Style.EXPLORER,
                    true);
            WorldView world = run.game().world();
            Set<Rect> entered = new HashSet<>();
            while (!run.over()) {
                run.step();
                if (Plays.happened(run.game(), Event.GreatRoomEntered.class)) {
                    LeafSector here = world.grid().leaf(world.player().pose().cell());
                    entered.add(here.area());
                    themes.add(here.theme().id());
                }
            }
            entered.removeAll(Lists.map(world.floor().maze().greatRooms(), LeafSector::area));
            assertThat(entered)
                    .as("great rooms that have gone")
                    .allMatch(room -> Lists.any(
                            world.knots(), knot -> knot.site().forecourt().touches(room)));
        }
        assertThat(themes).containsExactlyInAnyOrder("office", "ward", "baths");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aKnotIsEnteredFromAGreatRoomFromTheStart(int seed) {
        WorldView world = new Game(Plays.setup(seed, Difficulty.CALM, 1, 96), Plays.CONTENT).world();
        assertThat(world.knots())
                .anyMatch(knot ->
                        world.grid().leaf(knot.site().porch().corner()).great().isPresent());
    }

    @Test
    void stepsAreWalkedSmoothlyAllTheWayDownAndUpAgain() {
        Game start = IntStream.range(0, 20)
                .mapToObj(seed -> new Game(Plays.setup(seed, Difficulty.CALM, 1, 96), Plays.CONTENT))
                .filter(game -> game.world().floor().maze().leaves().stream()
                        .anyMatch(leaf -> !leaf.levels().isEmpty()))
                .findFirst()
                .orElseThrow();
        Rect room = start.world().floor().maze().leaves().stream()
                .filter(leaf -> !leaf.levels().isEmpty())
                .findFirst()
                .orElseThrow()
                .area();
        Cell top = room.corner();
        Cell bottom = room.cells().stream()
                .filter(start.world().grid()::bareFloor)
                .min(Comparator.comparingInt(
                        cell -> start.world().grid().level(start.world().grid().index(cell))))
                .orElseThrow();
        Game game = Plays.placed(start, new Pose(top.centre(), 0));
        List<Double> heights = new ArrayList<>();
        for (Cell goal : List.of(bottom, top)) {
            while (!game.world().player().pose().cell().equals(goal)) {
                assertThat(heights).hasSizeLessThan(Ticks.of(20));
                game.tick(Plays.toward(game, goal));
                heights.add(Ground.at(
                        game.world().grid(),
                        game.world().player().pose().at().x(),
                        game.world().player().pose().at().y()));
            }
        }
        assertThat(Collections.min(heights)).isLessThan(-0.6);
        assertThat(IntStream.range(1, heights.size())
                        .mapToDouble(i -> Math.abs(heights.get(i) - heights.get(i - 1)))
                        .max()
                        .orElseThrow())
                .isLessThan(0.035);
    }
}
