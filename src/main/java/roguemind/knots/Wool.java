package roguemind.knots;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.maze.Distances;
import roguemind.maze.KnotSite;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.rules.Hidden;
import roguemind.world.Act;
import roguemind.world.Activity;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.stage.KnotScene;
import roguemind.world.state.Knot;

/** For a player who has been circling a knot without finding its door, a ball of red wool rolls ahead to it, and leaves its strand behind. */
final class Wool {
    private static final double NEAR_METRES = 9;
    private static final int PATIENCE_TICKS = Ticks.of(20);
    private static final int FIRST_STEPS = 4;
    private static final int LEADS_STEPS = 7;
    private static final double ROLLS_A_TICK = 4.2 / Ticks.PER_SECOND;
    private static final double LEFT_BEHIND_METRES = 14;
    private static final double STRAND_METRES = 0.5;
    private static final int LONGEST_STRAND = 40;

    /**
     * How far the wool has got.
     *
     * @param circled ticks that the player has spent near a knot, and outside it
     * @param key that knot's key, which stays the goal wherever the way to it leads
     * @param strand the points that the ball has passed, and last the ball
     * @param next where it is rolling to
     */
    record State(int circled, Optional<Point> key, List<Point> strand, Optional<Point> next) {
        static final State NONE = new State(0, Optional.empty(), List.of(), Optional.empty());

        State {
            BadInput.unless(strand.size() <= LONGEST_STRAND, Message.of("damaged.knot"));
        }
    }

    private final WorldView world;
    private final Events events;
    private State state;

    Wool(WorldView world, Events events, SaveRegistry saved) {
        this.world = world;
        this.events = events;
        state = saved.keep("wool", State.NONE, () -> state);
    }

    /** Plays a tick, and says whether what is seen has changed. */
    boolean roll() {
        List<Point> was = state.strand();
        if (world.knotHere().isPresent() || world.activity() != Activity.FREE) {
            state = State.NONE;
        } else if (state.next().isPresent() && !was.isEmpty()) {
            rollToward(state.next().get());
        } else if (world.tick() % 10 == 0 && world.act() == Act.SEARCH) {
            think();
        }
        return !state.strand().equals(was);
    }

    private Point ball() {
        return state.strand().get(state.strand().size() - 1);
    }

    private void think() {
        Point player = world.player().pose().at();
        Optional<Knot> nearest = world.knots().stream()
                .filter(knot -> !knot.solved() && knot.floor() == world.player().floor())
                .filter(knot -> state.circled() < PATIENCE_TICKS || state.key().equals(Optional.of(knot.key())))
                .min(Comparator.comparingDouble(knot -> knot.site().hall().distanceTo(player)));
        if (nearest.isEmpty()) {
            return;
        }
        KnotSite site = nearest.get().site();
        if (state.circled() < PATIENCE_TICKS) {
            boolean near = site.hall().distanceTo(player) < NEAR_METRES
                    || nearest.get().key().distanceTo(player) < NEAR_METRES + 3;
            state = new State(
                    state.circled() + (near ? 10 : 0), Optional.of(nearest.get().key()), List.of(), Optional.empty());
        } else if (state.strand().isEmpty()
                || (ball().distanceTo(player) > LEFT_BEHIND_METRES && Hidden.is(world, ball().cell()))
                || !world.grid().tile(ball().cell()).passable()) {
            begin(site);
        } else {
            aim(site);
        }
    }

    /** It comes from under the player's feet, which are out of the picture, at a moment when it would roll into view. */
    private void begin(KnotSite site) {
        Pose player = world.player().pose();
        Cell foot = world.grid().foothold(player.at());
        List<Cell> way = stepsTo(site).wayBack(foot);
        if (way.size() > FIRST_STEPS
                && Math.abs(player.turnTo(way.get(FIRST_STEPS).centre())) < Sight.HALF_CONE) {
            state = new State(state.circled(), state.key(), List.of(foot.centre()), Optional.empty());
            events.emit(new Event.Cue("knot.wool", true));
        }
    }

    private Distances stepsTo(KnotSite site) {
        return world.floor().distancesToGoal(site.porch().corner().step(site.forward(), 3));
    }

    /** It keeps a few steps ahead. It goes through a link only once the player is there to see where it went. */
    private void aim(KnotSite site) {
        Distances steps = stepsTo(site);
        List<Cell> way = steps.wayBack(ball().cell());
        int players = steps.to(world.grid().foothold(world.player().pose().at()));
        if (way.size() < 2 || way.size() <= players - LEADS_STEPS) {
            return;
        }
        if (way.get(1).distanceTo(way.get(0)) >= 2) {
            if (players <= way.size() + 2) {
                state = new State(
                        state.circled(),
                        state.key(),
                        trimmed(Lists.plus(state.strand(), way.get(1).centre())),
                        Optional.empty());
            }
        } else {
            boolean cutsCorner = way.size() > 2
                    && way.get(2).distanceTo(way.get(1)) < 2
                    && Rect.spanning(way.get(0), way.get(2))
                            .all(cell -> world.grid().tile(cell).passable());
            state = new State(
                    state.circled(),
                    state.key(),
                    state.strand(),
                    Optional.of(way.get(cutsCorner ? 2 : 1).centre()));
        }
    }

    private void rollToward(Point next) {
        Point ball = ball();
        boolean arrives = ball.distanceTo(next) <= ROLLS_A_TICK;
        List<Point> strand = new ArrayList<>(state.strand());
        if (strand.size() > 1 && strand.get(strand.size() - 2).distanceTo(ball) < STRAND_METRES - ROLLS_A_TICK) {
            strand.remove(strand.size() - 1);
        }
        strand.add(arrives ? next : ball.moved(ball.headingTo(next), ROLLS_A_TICK));
        state = new State(state.circled(), state.key(), trimmed(strand), arrives ? Optional.empty() : state.next());
    }

    private static List<Point> trimmed(List<Point> strand) {
        return List.copyOf(strand.subList(Math.max(0, strand.size() - LONGEST_STRAND), strand.size()));
    }

    Optional<KnotScene> scene() {
        List<Point> strand = state.strand();
        List<Placement> pieces = new ArrayList<>();
        for (int i = 0; i < strand.size(); i++) {
            Point at = strand.get(i);
            boolean ball = i == strand.size() - 1;
            if (ball || i < strand.size() - 2) {
                pieces.add(new Placement(
                        world.content().props().get(ball ? "knot-wool-ball" : "knot-wool-strand"),
                        at,
                        ball ? Angles.wrap(200 * (at.x() + at.y())) : at.headingTo(strand.get(i + 1))));
            }
        }
        return pieces.isEmpty() ? Optional.empty() : Optional.of(KnotScene.of(pieces, 0));
    }
}
