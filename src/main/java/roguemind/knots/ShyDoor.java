package roguemind.knots;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Sound;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Grid;
import roguemind.maze.Pathfinder;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.world.Command;
import roguemind.world.stage.KnotScene;

/** A door that is on another wall whenever it has been out of sight. A rope bars the straight way to it, and a pillar hides it from one way round.
 * In the second beat the other way is roped off too, and the door must be watched in a mirror. */
final class ShyDoor implements Puzzle {
    private static final int GLANCE_TICKS = Ticks.of(0.2);
    /** Time enough to turn from the mirror to the door. */
    private static final int TURN_TICKS = Ticks.of(0.7);

    private static final double ARM_METRES = 1.7;
    /** An unseen door moves if the player is this close, and never moves to anywhere so close. */
    private static final double SHY_METRES = 5;

    private static final double FAR_METRES = 9;

    /** {@code seen} is whether the player has seen the door since it last moved. */
    record State(Side wall, boolean seen, int unseenTicks, double nearness) {}

    private final PuzzleContext context;
    private final List<Side> walls;
    private final Map<Side, List<Pose>> paths = new EnumMap<>(Side.class);
    private State state;

    static Hall hall(Content content, Dice dice) {
        int width = 2 * dice.between(8, 9);
        int height = 2 * dice.between(7, 8);
        Hall hall = new Hall(content, width, height, width / 2 - 1, width / 2 - 1, 4.2).withCover();
        Point middle = new Rect(0, 0, width, height).centre();
        for (Side wall : List.of(Side.WEST, Side.NORTH, Side.EAST)) {
            Point door = middle.moved(wall.heading(), (wall == Side.NORTH ? height : width) / 2.0);
            double along = wall.heading() + dice.pick(List.of(-90, 90));
            Point rope = door.moved(wall.heading(), -2.5);
            for (int metre = -3; metre < 2; metre++) {
                hall.put("rope", rope.moved(along, metre + 0.5).cell(), wall.opposite());
            }
            hall.wall(Rect.spanning(
                    rope.moved(along, 2.5).cell(),
                    rope.moved(along, wall == Side.NORTH ? 3.5 : 2.5)
                            .moved(wall.heading(), 1)
                            .cell()));
        }
        for (int x : List.of(width / 2 - 4, width / 2 + 3)) {
            hall.wall(new Rect(x, height - 4, 1, 1));
        }
        return hall.put("plant", new Cell(0, 0), Side.SOUTH)
                .put("plant", new Cell(width - 1, 0), Side.SOUTH)
                .put("rug", middle.x(), middle.y(), Side.SOUTH);
    }

    ShyDoor(PuzzleContext context) {
        this.context = context;
        Side forward = context.site().forward();
        walls = List.of(forward, forward.right(), forward.right().opposite());
        state = context.keep(new State(forward, false, 0, 0), () -> state);
        BadInput.unless(walls.contains(state.wall()), Message.of("damaged.knot"));
    }

    private WallFace face(Side wall) {
        List<Cell> cells = context.site().hall().beside(wall).cells();
        return WallFace.at(cells.get(cells.size() / 2 - 1), wall);
    }

    /** A point some metres along a wall from its door, toward its pillar, and some out into the room. */
    private Point spot(Side wall, double along, double out) {
        Point rope = face(wall).middle().moved(wall.heading(), -2.5);
        boolean right =
                context.grid().tile(rope.moved(wall.right().heading(), 2.5).cell()) == Tile.WALL;
        return face(wall)
                .middle()
                .moved(wall.heading(), -out)
                .moved(wall.right().heading(), right ? along : -along);
    }

    private Point mirror(Side wall) {
        return spot(wall, 5.6, 0.6);
    }

    private boolean inMirror(Side wall) {
        return context.secondBeat()
                && context.onScreen(mirror(wall), 0.4)
                && mirror(wall).distanceTo(context.eye().at()) < FAR_METRES;
    }

    @Override
    public void twist() {
        Point middle = context.site().hall().centre();
        Side wall = context.dice().pick(Lists.without(walls, state.wall()::equals));
        context.carryPlayer(middle, wall.heading());
        context.furnish(walls.stream()
                .flatMap(each -> Stream.of(0.5, 1.5)
                        .map(out -> context.piece(
                                "rope",
                                new Pose(spot(each, -2.5, out), each.right().heading()))))
                .toList());
        state = new State(wall, false, 0, 0);
    }

    private double metresTo(Side wall) {
        return face(wall).middle().distanceTo(context.eye().at());
    }

    @Override
    public void tick(Command command) {
        Side wall = state.wall();
        if (context.onScreen(face(wall)) || inMirror(wall)) {
            double nearness = Numbers.ramp(metresTo(wall), FAR_METRES, ARM_METRES);
            context.answerPassing(state.seen() ? state.nearness() : nearness, nearness, 0.45, 0.85);
            state = new State(wall, true, 0, nearness);
            if (nearness == 1) {
                context.finishBeat(face(wall));
            }
        } else if (state.unseenTicks() < glanceTicks(wall)) {
            state = new State(wall, state.seen(), state.unseenTicks() + 1, state.nearness());
        } else if (state.seen() || metresTo(wall) < SHY_METRES) {
            context.dice()
                    .pickAny(Lists.without(
                            walls,
                            other ->
                                    other == wall || metresTo(other) < SHY_METRES + 1 || context.onScreen(face(other))))
                    .ifPresent(this::moveTo);
        }
    }

    private int glanceTicks(Side wall) {
        return context.secondBeat()
                        && Sight.clear(
                                context.grid(),
                                context.eye().at(),
                                face(wall).front().centre())
                ? TURN_TICKS
                : GLANCE_TICKS;
    }

    private void moveTo(Side wall) {
        if (state.nearness() > 0.45) {
            context.undo();
        }
        state = new State(wall, false, 0, 0);
        context.sound(Sound.SCURRY, face(wall).front().centre());
    }

    @Override
    public KnotScene scene() {
        return KnotScene.of(
                Stream.concat(Stream.of(context.against("knot-door", face(state.wall()))), mirrors())
                        .toList(),
                state.nearness());
    }

    /** Each is turned half to its door, and half to the room. */
    private Stream<Placement> mirrors() {
        return walls.stream()
                .filter(wall -> context.secondBeat())
                .map(wall -> context.piece(
                        wall == state.wall() ? "knot-mirror-door" : "knot-mirror",
                        new Pose(mirror(wall), mirror(wall).headingTo(spot(wall, 1, 4)))));
    }

    /** The door's frame, which stays on the wall where the player caught it. */
    @Override
    public List<Placement> remains() {
        return List.of(context.against("knot-door-frame", face(state.wall())));
    }

    /** Footprints that face the door or its mirror, along a path from which it is never hidden. */
    @Override
    public List<Placement> nudge() {
        if (context.secondBeat()) {
            Side wall = state.wall();
            return context.footprints(IntStream.rangeClosed(-4, 4)
                    .mapToObj(step -> step < 0 ? spot(wall, 4.6, 0.5 - step) : spot(wall, 4.6 - step, 0.5))
                    .map(at -> new Pose(at, at.headingTo(mirror(wall))))
                    .toList());
        }
        return context.footprints(paths.computeIfAbsent(state.wall(), wall -> {
            Grid grid = context.grid();
            Rect hall = context.site().hall();
            Point door = face(wall).front().centre();
            List<Cell> cells = hall.cells();
            Pathfinder.Costs cost = index -> grid.bareFloor(cells.get(index))
                            && Sight.clear(grid, cells.get(index).centre(), door)
                    ? 1
                    : 0;
            List<Cell> path = new Pathfinder(hall).find(hall.centre().cell(), door.cell(), 1, cost);
            return Lists.map(
                    path,
                    cell -> new Pose(
                            cell.centre(), cell.centre().headingTo(face(wall).middle())));
        }));
    }
}
