package roguemind.creature;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.Route;
import roguemind.maze.Tile;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Target;
import roguemind.world.WorldView;

/** Someone who only runs, from the first cry. {@code -Dhunts=200 -Dseeds=unseen} prints the figures in the docs. */
class EscapeTest {
    private static final int FREE_STEPS = 30;
    private static final int REACTION_TICKS = Ticks.of(0.5);

    /** A shortest path of thirty steps that leads away from the creature, and on which the runner is always the nearer. */
    private static Optional<List<Cell>> wayOut(WorldView world) {
        Grid grid = world.grid();
        Distances its = new Distances(grid);
        its.measure(grid.foothold(world.creature().pose().cell()), Distances.FAR, Tile::passable);
        Distances mine = new Distances(grid);
        mine.measure(grid.foothold(world.player().pose().cell()), FREE_STEPS, Tile::free);
        return mine.between(FREE_STEPS, FREE_STEPS).stream()
                .filter(end -> Lists.all(mine.wayBack(end), cell -> mine.to(cell) + 2 < its.to(cell)))
                .max(Comparator.comparingInt(its::to))
                .map(end -> {
                    List<Cell> way = new ArrayList<>(mine.wayBack(end));
                    Collections.reverse(way);
                    return way;
                });
    }

    /** Runs to the end of a path, and stands there until the hunt is over. Gives the ticks that it took. */
    private static int flee(Game game, List<Cell> way) {
        WorldView world = game.world();
        Route route = new Route(way);
        int cry = world.tick();
        while (world.creature().mood().afterPlayer()) {
            Pose pose = world.player().pose();
            if (Plays.happened(game, Event.LinkCrossed.class)) {
                route.resumeAt(pose.cell());
            }
            Point aim = route.aim(
                    world.grid().bounds(),
                    world.grid().portals(),
                    pose.at(),
                    index -> world.grid().tile(index).free());
            boolean atDoor = world.perceived().target() instanceof Target.Handle handle
                    && !handle.door().open();
            game.tick(
                    route.finished() || world.tick() - cry < REACTION_TICKS
                            ? Command.WAIT
                            : new Command(
                                    1,
                                    0,
                                    pose.turnTo(aim),
                                    0,
                                    atDoor ? Set.of(Action.SPRINT, Action.INTERACT) : Set.of(Action.SPRINT)));
        }
        return world.tick() - cry;
    }

    @Test
    void thirtyFreeStepsGetAwayFromThreeHuntsInFour() {
        int wanted = Integer.getInteger("hunts", 16);
        List<Integer> escapes = new ArrayList<>();
        int hunts = 0;
        int cornered = 0;
        for (int seed = 0; hunts < wanted; seed++) {
            Playthrough run = new Playthrough(
                    Plays.CONTENT, Plays.setup(System.getProperty("seeds", "") + seed), Style.EXPLORER, false);
            WorldView world = run.game().world();
            while (!run.over() && hunts < wanted) {
                boolean quiet = !world.creature().mood().afterPlayer();
                run.step();
                if (quiet && Plays.happened(run.game(), Event.CreatureNoticed.class)) {
                    Optional<List<Cell>> way = wayOut(world);
                    cornered += way.isEmpty() ? 1 : 0;
                    if (way.isPresent()) {
                        hunts++;
                        Game game = new Game(run.game().snapshot(), Plays.CONTENT);
                        int ticks = flee(game, way.get());
                        if (!game.world().playerCaught()) {
                            escapes.add(ticks);
                        }
                    }
                }
            }
        }
        if (wanted > 16) {
            Collections.sort(escapes);
            System.out.printf(
                    "%d of %d got away, in a median of %.1f s; %d more had no thirty steps%n",
                    escapes.size(), hunts, Ticks.seconds(escapes.get(escapes.size() / 2)), cornered);
        }
        assertThat(escapes).hasSizeGreaterThanOrEqualTo(hunts * 3 / 4);
    }
}
