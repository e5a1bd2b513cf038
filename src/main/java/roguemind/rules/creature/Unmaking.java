package roguemind.rules.creature;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Diverted;
import roguemind.creature.Priority;
import roguemind.creature.Roaming;
import roguemind.maze.Distances;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Hidden;
import roguemind.rules.Rule;
import roguemind.world.Act;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.WorldView;
import roguemind.world.state.Memories;

/** Takes the creature off the floor when it is forgotten, and has it form again at its nest: after a minute, or as soon as that is robbed. With the last key it is back sooner, and by the door. */
public record Unmaking(WorldView world, Events events, CreatureArbiter arbiter, Director director) implements Rule {
    public static final int GONE_TICKS = Ticks.of(60);

    public static final int GONE_AT_THE_DOOR_TICKS = Ticks.of(15);

    private static final int NEAREST_STEPS = 12;

    @Override
    public void hear(Event event) {
        if (event instanceof Event.CreatureForgotten forgotten) {
            // Its room is about to be rebuilt, and no room with a body in it can be.
            director.offstage().sendFar(Director.NEAREST_REAPPEARANCE);
            arbiter.request(Priority.FORMING, new Diverted.Forgotten(forgotten.was(), world.tick()));
        }
    }

    @Override
    public void tick(Command command) {
        if (world.creature().mood() instanceof Diverted.Forgotten gone
                && (world.taking().isPresent()
                        || (world.tick() >= backAt(gone) && world.tick() % Ticks.PER_SECOND == 0))) {
            form();
        }
    }

    /** At the door, the time that is spent choosing the price does not count. */
    private int backAt(Diverted.Forgotten gone) {
        int paidAt = world.memories().latest().map(Memories.Change::tick).orElse(0);
        return world.act().hasAllKeys() && !world.choosing()
                ? Math.max(gone.since(), paidAt) + GONE_AT_THE_DOOR_TICKS
                : gone.since() + GONE_TICKS;
    }

    /** It is never seen to form, so if the nest is in view it does so as near to it as it can. */
    private void form() {
        Point nest = world.act() == Act.DOOR && world.taking().isEmpty()
                ? world.keys().doorstep()
                : world.keepsakes().nest().orElse(world.player().place()).at();
        Optional.of(nest.cell())
                .filter(cell -> world.grid().bareFloor(cell)
                        && Hidden.is(world, cell)
                        && world.distances().to(cell, NEAREST_STEPS) == Distances.FAR)
                .or(() -> nearestHidden(nest))
                .ifPresent(cell -> {
                    director.offstage().moveTo(new Pose(cell.centre(), 0));
                    arbiter.request(Priority.FORMING, Roaming.Wandering.from(cell));
                    arbiter.endRound();
                    events.cue("creature.formed");
                    if (world.taking().isPresent()) {
                        director.callToTheNest();
                    }
                });
    }

    private Optional<Cell> nearestHidden(Point nest) {
        List<Cell> hidden = Hidden.cells(world, NEAREST_STEPS, Distances.FAR);
        Distances steps = world.floor().distancesToGoal(world.grid().foothold(nest));
        return hidden.stream().min(Comparator.comparingInt(steps::to));
    }
}
