package roguemind.autoplay;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roguemind.content.KnotKind;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Feet;
import roguemind.maze.KnotSite;
import roguemind.maze.Pathfinder;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;

/** One attempt at a beat of a knot (a puzzle that guards a key), by a player who has understood it. These are the moves that both beats share. */
abstract class KnotMoves {
    static final Command LOOK_ABOUT = new Command(0, 0, 3, 0, Set.of());
    static final double THERE_METRES = 0.3;
    static final int TURN_TICKS = Ticks.of(2);
    final Perception world;
    final KnotSight sight;
    final Legs legs;
    final KnotSite site;
    final Rect hall;

    int stage;
    int ticks;
    /** The knot's door, as the player last saw it. */
    private @Nullable Placement sign;

    private @Nullable WallFace way;

    KnotMoves(Perception world, KnotSight sight, Legs legs, KnotSite site) {
        this.world = world;
        this.sight = sight;
        this.legs = legs;
        this.site = site;
        hall = site.hall();
    }

    Command next(KnotKind kind) {
        ticks++;
        return move(kind);
    }

    abstract Command move(KnotKind kind);

    /** Walks to the middle of the room, and looks about. */
    Command search() {
        return isNear(hall.centre(), 1)
                ? LOOK_ABOUT
                : legs.toward(hall.centre().cell(), false).orElse(LOOK_ABOUT);
    }

    Command withDoorFound(Function<Placement, Command> move) {
        sign = sight.door().orElse(sign);
        return sign == null ? search() : move.apply(sign);
    }

    boolean isNear(Point place, double metres) {
        return world.pose().at().distanceTo(place) < metres;
    }

    void advanceIf(boolean done) {
        stage += done ? 1 : 0;
        ticks = done ? 0 : ticks;
    }

    static Point before(Placement door, double metres) {
        return door.at().moved(door.heading(), metres - 0.5);
    }

    Command believeMap() {
        return Lists.first(world.doorwaysImagined(), face -> hall.contains(face.front()))
                .map(face -> legs.through(face, Set.of(Action.CLOSE_EYES)))
                .orElse(LOOK_ABOUT);
    }

    Command lineUp(Pose viewpoint) {
        return isNear(viewpoint.at(), 0.8)
                ? legs.face(world.pose().at().moved(viewpoint.heading(), 1), Set.of())
                : legs.toward(viewpoint.cell(), false).orElse(LOOK_ABOUT);
    }

    /** Turns round in the middle of the room until it knows which exit to take, and failing that takes the exit ahead. */
    Command takeExit(Supplier<Optional<Side>> marked) {
        if (world.happened(Event.LinkCrossed.class)) {
            way = null;
            ticks = 0;
            stage = 0;
        }
        if (way != null) {
            Point passage = way.middle().moved(way.through().heading(), 1 - hall.width() / 2.0);
            advanceIf(stage == 0 && isNear(passage, THERE_METRES));
            return legs.step(stage == 0 ? passage : way.cells().centre(), Set.of());
        }
        if (!isNear(hall.centre(), 0.8)) {
            ticks = 0;
            return legs.step(backIn(), Set.of());
        }
        way = marked.get()
                .or(() -> Optional.of(Side.nearest(world.pose().heading())).filter(side -> ticks > TURN_TICKS))
                .flatMap(exit -> sight.endOfPassage(hall, exit))
                .orElse(null);
        return LOOK_ABOUT;
    }

    /** The next point on the way back to the middle of the room: the end of this passage, or the middle itself. */
    private Point backIn() {
        Point here = world.pose().at();
        return Feet.straight(world.bounds(), here, hall.centre(), index -> world.tile(index) != Tile.WALL)
                ? hall.centre()
                : Side.ALL.stream()
                        .map(side -> hall.centre().moved(side.heading(), hall.width() / 2.0 - 1))
                        .filter(mouth ->
                                Sight.unbroken(world.bounds(), here, mouth, index -> world.tile(index) != Tile.WALL))
                        .min(Comparator.comparingDouble(here::distanceTo))
                        .orElse(hall.centre());
    }

    boolean seenFrom(Point from, Point thing) {
        return Sight.unbroken(world.bounds(), from, thing, index -> world.tile(index) != Tile.WALL);
    }

    /** The next point on the way to a door, over cells from which something is never hidden. */
    Optional<Point> stepToward(Placement door, Predicate<Point> inView) {
        List<Cell> cells = hall.cells();
        IntPredicate open =
                index -> (world.tile(cells.get(index)) == null || world.tile(cells.get(index)) == Tile.FLOOR)
                        && inView.test(cells.get(index).centre());
        List<Cell> path =
                new Pathfinder(hall).find(world.pose().cell(), door.at().cell(), 1, index -> open.test(index) ? 1 : 0);
        return path.isEmpty()
                ? Optional.empty()
                : Optional.of(path.size() > 1 ? path.get(1).centre() : door.at());
    }
}
