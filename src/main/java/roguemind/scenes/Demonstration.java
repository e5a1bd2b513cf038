package roguemind.scenes;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import roguemind.content.Sense;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.creature.Diverted;
import roguemind.creature.Priority;
import roguemind.creature.Roaming;
import roguemind.maze.Grid;
import roguemind.maze.PotentiallyVisible;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Rule;
import roguemind.rules.TraceRules;
import roguemind.rules.creature.Director;
import roguemind.rules.creature.Sightings;
import roguemind.world.Act;
import roguemind.world.Amendment;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;
import roguemind.world.state.Traces;

/** Shows each new sense that the creature hunts by, on a decoy: a telephone that rings, or a drip in the water. */
public final class Demonstration implements Rule, Amendment {
    /** The demonstration is skipped if the player has not come upon it in this time, or runs so much that they would cross the whole theme unharmed. */
    private static final int PATIENCE_TICKS = Ticks.of(45);

    private static final int RESTAGES_TICKS = Ticks.of(2);
    private static final int WATCHED_TICKS = Ticks.of(1.2);
    private static final int POUNCE_TICKS = Ticks.of(4.5);
    private static final int HARMLESS_TICKS = Ticks.of(8);

    /**
     * How far the demonstration has got.
     *
     * @param waited ticks since the player left the key's room
     * @param watched ticks for which they have seen the creature beside its decoy
     */
    public record State(List<Sense> shown, int waited, Optional<Cell> decoy, int watched, int harmlessUntil) {}

    private final WorldView world;
    private final Events events;
    private final CreatureArbiter arbiter;
    private final TraceRules traces;
    private final Director director;
    private State state;

    public Demonstration(
            WorldView world,
            Events events,
            CreatureArbiter arbiter,
            TraceRules traces,
            Director director,
            SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.arbiter = arbiter;
        this.traces = traces;
        this.director = director;
        // The cage shows how it hunts by sight.
        state = saved.keep("demonstration", new State(List.of(Sense.SIGHT), 0, Optional.empty(), 0, 0), () -> state);
    }

    private boolean due() {
        return !state.shown().contains(world.theme().sense());
    }

    @Override
    public Laws apply(Laws laws, WorldView run) {
        return due() || run.tick() < state.harmlessUntil() ? laws.with(Law.CREATURE_ALERT, false) : laws;
    }

    @Override
    public void tick(Command command) {
        if (!due() || (world.playerIn(Room.Kind.KEY) && state.waited() == 0 && !director.lingered(0))) {
            return;
        }
        boolean standing = state.decoy().isPresent() && world.creature().mood() instanceof Roaming.Lurking;
        state = new State(
                state.shown(),
                state.waited() + 1,
                state.decoy(),
                standing && world.creatureInSight() ? state.watched() + 1 : state.watched(),
                0);
        if (standing && state.watched() >= WATCHED_TICKS) {
            pounce(state.decoy().orElseThrow());
        } else if (state.waited() > PATIENCE_TICKS || world.act() == Act.DOOR || director.playerLoud()) {
            finish(0);
        } else if (world.tick() % RESTAGES_TICKS == 0
                && world.creatureHere()
                && !arbiter.reserved()
                && arbiter.wouldGrant(Priority.MEDIUM)) {
            stage();
        }
        if (standing) {
            arbiter.reserve();
        }
    }

    private void stage() {
        Sense sense = world.theme().sense();
        director.sightings()
                .find(cell -> world.senseAt(world.grid(), cell.centre()) == sense)
                .ifPresent(post -> decoyFor(post).ifPresent(decoy -> {
                    // It faces the player, to show that it cannot see them.
                    director.sightings().stand(post, post.awayFromPlayer() + 180);
                    String prop = sense == Sense.RIPPLES ? "ripples" : "ringing-telephone";
                    PotentiallyVisible view = world.potentiallyVisible();
                    traces.remove(trace -> trace.placement().prop().id().equals(prop)
                            && !view.reaches(trace.placement().at().cell()));
                    traces.leave(prop, new Pose(decoy.centre(), post.awayFromPlayer() + 180), Traces.UNTIL_FORGOTTEN);
                    state = new State(state.shown(), state.waited(), Optional.of(decoy), 0, 0);
                }));
    }

    /** A cell for the decoy: out of view for now, a few strides from the creature, and not much nearer to the player. */
    private Optional<Cell> decoyFor(Sightings.Post post) {
        Grid grid = world.grid();
        PotentiallyVisible view = world.potentiallyVisible();
        return Rect.of(post.cell()).grown(4).cells().stream()
                .filter(cell -> grid.bareFloor(cell)
                        && !view.reaches(cell)
                        && cell.distanceTo(post.cell()) >= 2
                        && cell.distanceTo(post.lookout()) >= post.cell().distanceTo(post.lookout()) - 1.5
                        && Sight.clear(grid, post.lookout().centre(), cell.centre())
                        && Sight.clear(grid, post.cell().centre(), cell.centre()))
                .max(Comparator.comparingDouble(post.cell()::distanceTo));
    }

    private void pounce(Cell decoy) {
        Sense sense = world.theme().sense();
        events.sound(sense == Sense.RIPPLES ? Sound.SPLASH : Sound.TELEPHONE, decoy.centre());
        arbiter.request(Priority.MEDIUM, new Diverted.Pouncing(decoy, world.tick() + POUNCE_TICKS));
        traces.expire(decoy.centre(), world.tick() + POUNCE_TICKS / 2);
        events.emit(new Event.SenseShown(sense));
        finish(HARMLESS_TICKS);
    }

    private void finish(int harmlessTicks) {
        state = new State(
                Lists.plus(state.shown(), world.theme().sense()), 0, Optional.empty(), 0, world.tick() + harmlessTicks);
    }
}
