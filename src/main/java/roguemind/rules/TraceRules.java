package roguemind.rules;

import roguemind.core.geometry.Place;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.World;
import roguemind.world.state.Traces;

/** Takes away what items have left, when its time is up or its room is forgotten. */
public final class TraceRules implements Rule {

    private final World world;

    public TraceRules(World world) {
        this.world = world;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void tick(Command command) {
        world.setTraces(world.traces()
                .without(trace -> trace.until() != Traces.UNTIL_FORGOTTEN && world.tick() >= trace.until()));
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Rebuilt rebuilt) {
            world.setTraces(world.traces()
                    .without(trace -> rebuilt.covers(
                            new Place(trace.floor(), trace.placement().at()))));
        }
    }
}
