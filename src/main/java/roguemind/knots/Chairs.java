package roguemind.knots;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Sound;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.maze.KnotSite;
import roguemind.maze.Placement;
import roguemind.world.Command;
import roguemind.world.stage.KnotScene;

/**
 * Grey chairs jam the door, and shuffle toward the player whenever they are not watched. If the player makes for the door with their back to any, the lights dip, and
 * those are in the way again. In the second beat blue chairs jam it. They come only while they are watched, and are back as soon as they are not.
 */
final class Chairs implements Puzzle {
    private static final int MOST = 7;
    private static final int BLUE = 4;
    private static final double GREY_A_TICK = 2.6 / Ticks.PER_SECOND;
    private static final double BLUE_A_TICK = 1.9 / Ticks.PER_SECOND;
    private static final double RADIUS = 0.4;

    // From the gate: where a chair jams it, where the player is too close for their liking, and where the player has
    // it.
    private static final double JAMS_METRES = 2.4;
    private static final double TOO_CLOSE_METRES = 4;
    private static final double ARM_METRES = 1.8;

    private static final int DIMS_TICKS = Ticks.of(0.2);
    private static final int DARK_TICKS = Ticks.of(1.1);
    private static final int SCRAPES_TICKS = Ticks.of(0.7);
    private static final int GLANCE_TICKS = Ticks.of(0.6);

    /** {@code unseen} counts the ticks since any blue chair was watched. */
    record State(
            List<Pose> chairs,
            int dimmedAt,
            double nearness,
            @IfAbsent("[]") List<Pose> blue,
            @IfAbsent("0") int unseen) {
        State {
            BadInput.unless(chairs.size() <= MOST && blue.size() <= BLUE, Message.of("damaged.knot"));
        }
    }

    private final PuzzleContext context;
    private final Flock flock;
    private State state;

    static Hall hall(Content content, Dice dice) {
        int width = dice.between(9, 12);
        int height = dice.between(13, 15);
        int gate = dice.between(3, width - 5);
        return new Hall(content, width, height, dice.between(2, width - 4), gate, 3.2)
                .withCover()
                .put("sconce", new Cell(gate - 1, 0), Side.SOUTH)
                .put("sconce", new Cell(gate + 2, 0), Side.SOUTH)
                .put("clock", new Cell(0, dice.between(3, 8)), Side.EAST)
                .put("picture", new Cell(width - 1, dice.between(3, 8)), Side.WEST)
                .put("runner", gate + 1, 3, Side.SOUTH)
                .put("swinging-lamp", gate + 1, 2, Side.SOUTH)
                .put("papers", new Cell(dice.between(1, width - 2), dice.between(5, 9)), Side.EAST);
    }

    Chairs(PuzzleContext context) {
        this.context = context;
        flock = new Flock(context);
        state = context.keep(
                new State(flock.jam.subList(0, context.dice().between(5, MOST)), Ticks.LONG_AGO, 0, List.of(), 0),
                () -> state);
    }

    private boolean watched(Pose chair) {
        return context.onScreen(chair.at(), RADIUS);
    }

    private double fromGate(Point at) {
        return context.site().gate().middle().distanceTo(at);
    }

    private boolean jammed(List<Pose> chairs) {
        return Lists.any(chairs, chair -> fromGate(chair.at()) < JAMS_METRES);
    }

    private List<Pose> all() {
        return Stream.concat(state.chairs().stream(), state.blue().stream()).toList();
    }

    private int dimFor() {
        return context.world().tick() - state.dimmedAt();
    }

    @Override
    public void tick(Command command) {
        List<Pose> before = all();
        boolean blueSeen = Lists.any(state.blue(), this::watched);
        List<Pose> grey = IntStream.range(0, state.chairs().size())
                .mapToObj(i -> flock.bumped(movedGrey(i, before)))
                .toList();
        List<Pose> blue = dimFor() == DIMS_TICKS
                ? flock.jam.subList(0, state.blue().size())
                : Lists.map(
                        state.blue(),
                        chair -> flock.bumped(
                                blueSeen && dimFor() >= DARK_TICKS
                                        ? flock.stepped(chair, before, BLUE_A_TICK)
                                        : chair));
        state = new State(grey, state.dimmedAt(), state.nearness(), blue, blueSeen ? 0 : state.unseen() + 1);
        if (context.world().tick() % SCRAPES_TICKS == 0) {
            Lists.first(all(), chair -> !before.contains(chair))
                    .ifPresent(chair -> context.sound(Sound.SCRAPE, chair.at()));
        }
        updateProgress(all());
    }

    /** It never moves on the screen, or onto it. */
    private Pose movedGrey(int number, List<Pose> all) {
        Pose chair = state.chairs().get(number);
        if (watched(chair)) {
            return chair;
        }
        if (dimFor() < DARK_TICKS) {
            return dimFor() == DIMS_TICKS && !context.secondBeat() ? flock.jam.get(number) : chair;
        }
        Pose next = flock.stepped(chair, all, GREY_A_TICK);
        return watched(next) ? chair : next;
    }

    private void updateProgress(List<Pose> chairs) {
        double metres = fromGate(context.eye().at());
        boolean held = Lists.all(chairs, this::watched);
        boolean lit = dimFor() >= DARK_TICKS;
        boolean open = lit && !jammed(chairs);
        boolean blueLost = lit && context.secondBeat() && !jammed(state.blue()) && state.unseen() > GLANCE_TICKS;
        boolean dims = blueLost || (open && !held && metres < TOO_CLOSE_METRES);
        // Watching the chairs counts as progress only if the player is nearer to the gate than all of them.
        double nearness = !open
                ? 0
                : held && Lists.all(chairs, chair -> fromGate(chair.at()) > metres)
                        ? 0.3 + 0.7 * Numbers.ramp(metres, 8, ARM_METRES)
                        : 0.1;
        context.answerPassing(state.nearness(), nearness, 0.1, 0.8);
        state = new State(
                state.chairs(),
                dims ? context.world().tick() : state.dimmedAt(),
                nearness,
                state.blue(),
                state.unseen());
        if (dims) {
            context.undo();
            context.sound(Sound.SCRAPE, context.site().at(0, 1));
        } else if (open && held && metres < ARM_METRES) {
            context.finishBeat(context.site().gate());
        }
    }

    /** The player is put between the two flocks. */
    @Override
    public void twist() {
        KnotSite site = context.site();
        context.carryPlayer(site.at(0, 9), site.forward().heading());
        List<Pose> grey = Stream.of(-1.3, 0.1, 1.4)
                .map(across -> new Pose(site.at(across, 12), site.forward().heading()))
                .toList();
        state = new State(grey, context.world().tick() - DIMS_TICKS, 0, flock.jam.subList(0, BLUE), 0);
    }

    @Override
    public void settle() {
        state = new State(
                Lists.map(state.chairs(), flock::bumped),
                state.dimmedAt(),
                0,
                Lists.map(state.blue(), flock::bumped),
                0);
    }

    @Override
    public List<Placement> remains() {
        return Stream.concat(
                        state.chairs().stream().map(chair -> context.piece("grey-chair", chair)),
                        state.blue().stream().map(chair -> context.piece("knot-blue-chair", chair)))
                .toList();
    }

    @Override
    public KnotScene scene() {
        Stream<Placement> door =
                Stream.of(context.against("knot-door", context.site().gate()));
        double darkness =
                Math.min(Numbers.ramp(dimFor(), 0, DIMS_TICKS), Numbers.ramp(dimFor(), DARK_TICKS, DARK_TICKS / 2.0));
        return KnotScene.of(Stream.concat(door, remains().stream()).toList(), state.nearness())
                .withDarkness(darkness);
    }

    /** Footprints that lead away from the door and, once the chairs have followed, backwards to it. In the second beat they circle the blue ones. */
    @Override
    public List<Placement> nudge() {
        KnotSite site = context.site();
        Side away = site.forward().opposite();
        if (context.secondBeat() && state.nearness() < 0.3) {
            Point middle = site.at(0, 6.5);
            return context.footprints(IntStream.rangeClosed(0, 8)
                    .mapToObj(step -> middle.moved(away.heading() + 22.5 * step, 2.6))
                    .map(at -> new Pose(at, at.headingTo(middle)))
                    .toList());
        }
        return jammed(state.chairs()) ? context.footprints(2, 10, away) : context.footprints(7, 1, away);
    }
}
