package roguemind.scenes;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Mood;
import roguemind.creature.Priority;
import roguemind.creature.Roaming;
import roguemind.maze.Distances;
import roguemind.maze.Doorway;
import roguemind.maze.WallFace;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.rules.creature.Director;
import roguemind.world.Act;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Forgettable;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;

/**
 * Has the creature wait where it can be forgotten: behind the bars that the player is coming to, if it can get there, or else behind a wall. A player who lets
 * the chance go by is given another before the last key.
 */
public final class EasyChance implements Rule {
    private static final int TICKS_BETWEEN_TRIES = Ticks.of(0.4);
    private static final int WAITS_TICKS = Ticks.of(8);
    private static final int STANDS_TICKS = Ticks.of(20);

    private static final int RESTS_TICKS = Ticks.of(6);
    private static final int FROM_TICKS = Ticks.of(15);
    private static final int STEPS_TO_BARS = 26;
    private static final double MET_METRES = 9;
    private static final double NEAREST_METRES = 3.5;
    private static final double AHEAD_DEGREES = 50;
    private static final double FACED_DEGREES = 35;

    // It must be a long walk away, so that it is no ambush.
    private static final int LEAST_STEPS = 12;
    private static final int LEAST_STEPS_ROUND_BARS = 26;
    private static final int MOST_STEPS = 60;

    /** The player has {@code met} a chance on the way to so many keys. The creature stays where it was put {@code until} a tick. */
    public record State(int met, int until) {}

    private final WorldView world;
    private final CreatureArbiter arbiter;
    private final Director director;
    private State state;

    public EasyChance(WorldView world, CreatureArbiter arbiter, Director director, SaveRegistry saved) {
        this.world = world;
        this.arbiter = arbiter;
        this.director = director;
        state = saved.keep("easy-chance", new State(0, 0), () -> state);
    }

    @Override
    public When when() {
        return When.AWAKE.in(Act.SEARCH);
    }

    @Override
    public void tick(Command command) {
        if (state.met() < world.keys().found() && world.tick() % TICKS_BETWEEN_TRIES == 0 && due()) {
            if (waiting() && faced()) {
                state = new State(world.keys().found(), world.tick() + STANDS_TICKS);
            } else {
                standBehindBars();
                if (!waiting() && world.tick() > state.until() + RESTS_TICKS) {
                    standBehindAWall();
                }
            }
        }
        if (waiting()) {
            arbiter.reserve();
            // It turns to whoever it can see, and never comes for them.
            if (world.creature().mood() instanceof Roaming.Sleeping) {
                arbiter.request(Priority.MEDIUM, watching());
            }
        }
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.CreatureForgotten) {
            state = new State(DoorKeys.COUNT, 0);
        }
    }

    /** Whether the player is looking at it, or at the wall that it is behind. */
    private boolean faced() {
        Pose player = world.player().pose();
        Point creature = world.creature().pose().at();
        return player.at().distanceTo(creature) < MET_METRES
                && Math.abs(player.turnTo(creature)) < FACED_DEGREES
                && Forgettable.behind(world, new Pose(player.at(), player.at().headingTo(creature)), MET_METRES)
                        .isPresent();
    }

    private Mood watching() {
        return new Roaming.Watching(world.creature().pose().cell(), true, world.tick());
    }

    private boolean waiting() {
        Mood mood = world.creature().mood();
        return world.tick() < state.until() && (mood instanceof Roaming.Watching || mood instanceof Roaming.Sleeping);
    }

    private boolean due() {
        return Math.min(
                                world.opening().ticksSince(world.tick()),
                                world.tick() - world.keys().lastTakenAt())
                        > FROM_TICKS
                && world.memories().held().size() > 1
                && world.creatureHere()
                && !arbiter.reserved()
                && arbiter.wouldGrant(Priority.MEDIUM)
                && !director.playerLoud()
                && !director.lingered(0)
                && !world.grid().unyielding(world.player().pose().cell());
    }

    private void standBehindBars() {
        Distances steps = world.distances();
        Optional<WallFace> bars = world.floor().maze().windows().stream()
                .filter(doorway -> doorway.kind() == Doorway.Kind.BARRED)
                .flatMap(doorway -> Stream.of(
                                doorway.through(), doorway.through().opposite())
                        .map(side -> new WallFace(doorway.cells(), side)))
                .filter(face -> steps.to(face.front().corner(), STEPS_TO_BARS) != Distances.FAR
                        && steps.to(post(face), LEAST_STEPS_ROUND_BARS) == Distances.FAR)
                .filter(face -> world.grid().bareFloor(post(face))
                        && Forgettable.behind(
                                        world,
                                        post(face),
                                        new Pose(
                                                face.front().centre(),
                                                face.through().heading()),
                                        2)
                                .isPresent())
                .min(Comparator.comparingInt(face -> steps.to(face.front().corner())));
        bars.ifPresent(face -> {
            if (waiting() && world.creature().pose().cell().equals(post(face))) {
                state = new State(state.met(), world.tick() + WAITS_TICKS);
            } else if (director.offstage().canGoTo(post(face))) {
                stand(post(face), face.through().opposite().heading());
            }
        });
    }

    /** Two steps behind the bars. */
    private static Cell post(WallFace bars) {
        return bars.cells().corner().step(bars.through(), 2);
    }

    private void standBehindAWall() {
        Pose player = world.player().pose();
        Lists.first(director.offstage().destinations(LEAST_STEPS, MOST_STEPS), cell -> {
                    double metres = player.at().distanceTo(cell.centre());
                    return metres > NEAREST_METRES
                            && metres < MET_METRES
                            && Math.abs(player.turnTo(cell.centre())) < AHEAD_DEGREES
                            && Forgettable.behind(
                                            world,
                                            cell,
                                            new Pose(player.at(), player.at().headingTo(cell.centre())),
                                            MET_METRES)
                                    .filter(wall -> wall.spot().distanceTo(cell.centre()) < NEAREST_METRES)
                                    .isPresent();
                })
                .ifPresent(cell -> stand(cell, cell.centre().headingTo(player.at())));
    }

    private void stand(Cell cell, double heading) {
        director.offstage().moveTo(new Pose(cell.centre(), heading));
        arbiter.request(Priority.MEDIUM, watching());
        state = new State(state.met(), world.tick() + WAITS_TICKS);
    }
}
