package roguemind.knots;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.core.Dice;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Placement;
import roguemind.maze.Portal;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.stage.KnotScene;

/** Every exit leads back in, by a passage from which the room cannot be seen, and each time one thing has become a grey chair. Its afterimage marks the exit to take, twice running.
 * In the second beat everything has become a chair, but for the things by the exit to take. */
final class SameRoom implements Puzzle {
    private static final int SIDE = 14;
    /** From the middle of the room to its walls. */
    private static final int HALF = 4;

    private static final int RUNNING = 2;
    private static final List<String> THINGS = List.of(
            "long-clock",
            "wardrobe",
            "fridge",
            "standard-lamp",
            "plant",
            "water-cooler",
            "wireless",
            "armchair",
            "stove",
            "vending-machine");

    /**
     * This time round the room.
     *
     * @param missing the thing that marks the exit, which in the second beat is not missing after all
     * @param seen whether the player has seen that
     * @param followed whether they have taken its exit since
     * @param others the things that are missing in the second beat
     */
    record State(
            Optional<Placement> missing,
            boolean seen,
            boolean followed,
            int running,
            @IfAbsent("[]") List<Placement> others) {}

    private final PuzzleContext context;
    private State state;

    static Hall hall(Content content, Dice dice) {
        Rect all = new Rect(0, 0, SIDE, SIDE);
        Hall hall = new Hall(content, SIDE, SIDE, SIDE / 2 - 1, 1, 3)
                .lined(dice.pick(List.of("landing", "nursery", "hotel")))
                .wall(all)
                .dig(all.grown(HALF - SIDE / 2))
                .put("pendant", 5.5, 5.5, Side.SOUTH)
                .put("pendant", 8.5, 8.5, Side.SOUTH)
                .put("rug", 7, 7, Side.SOUTH)
                .put("dust-sheet", new Cell(3, 10), Side.NORTH);
        Iterator<String> things = dice.shuffled(THINGS).iterator();
        // The top exit and its passage, and the same again at each quarter turn.

        for (int turn = 0; turn < 4; turn++) {
            Orientation way = new Orientation(turn, false);
            Side in = Side.nearest(way.lay(Side.SOUTH.heading()));
            Point lintel = way.lay(new Point(7, 3.5), all);
            Point lamp = way.lay(new Point(10, 1), all);
            hall.dig(way.lay(new Rect(6, 0, 2, 3), all))
                    .dig(way.lay(new Rect(8, 0, 5, 2), all))
                    // A blind arm the other way, since four passages that all bend one way would draw a swastika on the
                    // map.
                    .dig(way.lay(new Rect(3, 0, 3, 2), all))
                    .mouth(
                            turn % 2 == 0 ? '1' : '2',
                            way.lay(new Rect(13, 0, 1, 2), all),
                            in.right().opposite())
                    .put("exit-lintel", lintel.x(), lintel.y(), in)
                    .put("passage-light", lamp.x(), lamp.y(), in);
            for (int x : List.of(5, 8)) {
                hall.put(things.next(), way.lay(new Cell(x, 3), all), in);
            }
        }
        return hall;
    }

    SameRoom(PuzzleContext context) {
        this.context = context;
        state = context.keep(new State(Optional.empty(), false, false, 0, List.of()), () -> state);
    }

    private Point middle() {
        return context.site().hall().centre();
    }

    /** The exit that a thing stands beside. */
    private static Side exitOf(Placement thing) {
        return thing.front().opposite();
    }

    private double metresFromMiddle(Side side, Point at) {
        return (at.x() - middle().x()) * side.dx() + (at.y() - middle().y()) * side.dy();
    }

    @Override
    public void tick(Command command) {
        Point player = context.eye().at();
        if (context.world().events().contains(new Event.LinkCrossed())) {
            comeBackIn();
            return;
        }
        state.missing().filter(thing -> !state.followed()).ifPresent(thing -> {
            if (!state.seen()) {
                boolean seen = Lists.all(Side.ALL, side -> metresFromMiddle(side, player) < HALF)
                        && context.onScreen(thing.at(), 0);
                state = new State(state.missing(), seen, false, state.running(), state.others());
            } else if (metresFromMiddle(exitOf(thing), player) > HALF + 0.5
                    && Math.abs(metresFromMiddle(exitOf(thing).right(), player)) < 1) {
                takeRightExit(exitOf(thing));
            }
        });
    }

    private void takeRightExit(Side exit) {
        state = new State(state.missing(), true, true, state.running() + 1, state.others());
        if (state.running() < RUNNING) {
            context.answer(1 + state.running());
            return;
        }
        context.finishBeat(context.grid().portals().stream()
                .map(Portal::in)
                .filter(face -> context.site().hall().contains(face.cells())
                        && face.through().dx() * exit.dx() + face.through().dy() * exit.dy() == 0
                        && metresFromMiddle(exit, face.middle()) > HALF)
                .findFirst()
                .orElseThrow());
    }

    /** The player is in a passage, and the room changes as they come back in. */
    @Override
    public void twist() {
        state = new State(state.missing(), true, true, 0, List.of());
    }

    /** Scores the exit just taken, restores the missing thing and turns another into a chair: never one by the first entrance, or by the last right exit. */
    private void comeBackIn() {
        if (state.missing().isEmpty()) {
            context.answer(1);
        } else if (!state.followed()) {
            context.undo();
        }
        Stream.concat(state.missing().stream(), state.others().stream())
                .forEach(thing -> Lists.first(
                                context.hall().props(), chair -> chair.at().equals(thing.at()))
                        .ifPresent(chair -> context.swap(chair, thing)));
        Predicate<Placement> unfit = thing -> !THINGS.contains(thing.prop().id())
                || thing.front() == context.site().forward()
                || state.missing().filter(last -> exitOf(last) == exitOf(thing)).isPresent();
        Optional<Placement> next =
                context.dice().pickAny(Lists.without(context.hall().props(), unfit));
        List<Placement> others = Lists.only(
                context.hall().props(),
                thing -> context.secondBeat()
                        && THINGS.contains(thing.prop().id())
                        && next.filter(real -> exitOf(real) != exitOf(thing)).isPresent());
        state = new State(next, false, false, state.followed() ? state.running() : 0, others);
        ghosts().forEach(thing ->
                context.swap(thing, context.piece("grey-chair", new Pose(thing.at(), thing.heading()))));
    }

    private List<Placement> ghosts() {
        return context.secondBeat() ? state.others() : state.missing().stream().toList();
    }

    @Override
    public KnotScene scene() {
        return KnotScene.of(List.of(), 0.5 * state.running()).withGhosts(ghosts());
    }

    @Override
    public List<Placement> nudge() {
        double exit = state.missing()
                .map(SameRoom::exitOf)
                .orElse(context.site().forward())
                .heading();
        return context.footprints(IntStream.rangeClosed(0, HALF + 1)
                .mapToObj(metres -> new Pose(middle().moved(exit, metres), exit))
                .toList());
    }
}
