package roguemind.scenes;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import roguemind.core.Lists;
import roguemind.core.geometry.Point;
import roguemind.items.Chalk;
import roguemind.maze.WallFace;
import roguemind.memory.Way;
import roguemind.memory.WayFinder;
import roguemind.rules.TraceRules;
import roguemind.world.WorldView;
import roguemind.world.state.Traces;

/** The chalk lies by a door that someone has drawn, on a wall that is in the player's way. Once it is taken, that door works. */
public record ChalkShowcase(WorldView world, Chalk chalk, TraceRules traces) implements Showcase {

    private static final int WALLS_COMPARED = 5;

    @Override
    public String item() {
        return Chalk.NAME;
    }

    @Override
    public Optional<Point> set() {
        Optional<WallFace> wall = Showcase.goal(world).flatMap(this::wallInTheWay);
        wall.ifPresent(face -> {
            strike();
            chalk.outline(face);
        });
        return wall.map(Showcase::beside);
    }

    private Optional<WallFace> wallInTheWay(Point goal) {

        WayFinder finder = new WayFinder(world.grid());
        List<Way> ways = Showcase.wallsAhead(world, goal).stream()
                .flatMap(face -> finder.through(face).stream())
                .filter(way -> !Objects.equals(
                        world.grid().room(way.beyond()),
                        world.grid().room(way.face().front().corner())))
                .limit(WALLS_COMPARED)
                .toList();
        return ways.stream()
                .max(Comparator.comparingInt(FalseDoorways.saving(world, goal)))
                .map(Way::face);
    }

    private static boolean isOutline(Traces.Trace trace) {
        return trace.placement().prop().id().equals(Chalk.OUTLINE);
    }

    @Override
    public void strike() {
        traces.remove(ChalkShowcase::isOutline);
    }

    @Override
    public void taken() {
        Lists.first(world.traces().all(), ChalkShowcase::isOutline)
                .map(Traces.Trace::placement)
                .ifPresent(outline -> chalk.finish(
                        new WallFace(outline.behind(), outline.front().opposite())));
    }
}
