package roguemind.rules.player;

import java.util.Optional;
import roguemind.core.Lists;
import roguemind.rules.Rule;
import roguemind.rules.creature.Director;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.SaveRegistry;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.state.Memories;

/** Takes a lost memory back. That takes a moment, for which the player must stay by it, and it calls the creature. */
public final class Raiding implements Rule {

    private static final double STAYS_METRES = 2.4;

    public record State(Optional<Memories.Change> taking) {}

    private final WorldView world;
    private final MemoryRules memories;
    private final Director director;

    private Optional<Memories.Change> taking;

    public Raiding(WorldView world, MemoryRules memories, Director director, SaveRegistry saved) {
        this.world = world;
        this.memories = memories;
        this.director = director;
        taking = saved.keep("raiding", new State(Optional.empty()), () -> new State(taking))
                .taking();
    }

    public Optional<Memories.Change> taking() {
        return taking;
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Interacted touch
                && touch.target() instanceof Target.MemoryFound found
                && taking.isEmpty()) {
            taking = Optional.of(new Memories.Change(found.thing().id(), true, world.tick()));
            director.callToTheNest();
        } else if (event instanceof Event.Caught) {
            taking = Optional.empty();
        }
    }

    @Override
    public void tick(Command command) {
        taking.ifPresent(begun -> {
            Optional<Memories.Lost> near = Lists.first(
                    world.memories().lost(),
                    thing -> thing.id().equals(begun.id())
                            && thing.place().floor() == world.player().floor()
                            && thing.place()
                                            .at()
                                            .distanceTo(world.player().pose().at())
                                    < STAYS_METRES);
            boolean done = world.tick() - begun.tick() >= Memories.TAKING_TICKS;
            taking = near.isEmpty() || done ? Optional.empty() : taking;
            near.filter(thing -> done).ifPresent(memories::find);
        });
    }
}
