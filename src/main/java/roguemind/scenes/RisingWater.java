package roguemind.scenes;

import roguemind.content.Sound;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.rules.Bodies;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Act;
import roguemind.world.Activity;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.Flood;
import roguemind.world.state.Law;

/** With the third key the water rises to the chest. It goes over the head only of someone who has stopped, and falls back as they near home. At the door it stops. */
public final class RisingWater implements Rule {
    /** Going this far in that long counts as moving, even at a creep. */
    private static final double STRIDE_METRES = 3;

    private static final int STOPPED_TICKS = Ticks.of(5);
    private static final int EBBS_A_TICK = 4;
    private static final int WARNS_TICKS = Flood.DROWNS_TICKS / 5;
    private static final int MOST_ON_CALM = Flood.DROWNS_TICKS / 2;

    /** Where the player last finished a stride, when, and whether that took them nearer to home. */
    public record State(Place anchor, int anchoredAt, boolean homeward) {}

    private final WorldView world;
    private final Events events;
    private final Bodies bodies;
    private Flood flood;
    private State state;

    public RisingWater(WorldView world, Events events, Bodies bodies, WorldState run, SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.bodies = bodies;
        flood = run.flood();
        state = saved.keep("rising-water", new State(world.player().place(), world.tick(), false), () -> state);
    }

    public Flood flood() {
        return flood;
    }

    @Override
    public When when() {
        return When.AWAKE.in(Act.FLOOD, Act.DOOR);
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Woke && world.act() != Act.DOOR) {
            flood = Flood.NONE;
        }
    }

    @Override
    public void tick(Command command) {
        // The creature may have struck earlier in this tick.
        if (world.playerCaught()) {
            return;
        }
        followStrides();
        Flood was = flood;
        if (!world.law(Law.WATER)) {
            return;
        }
        if (world.act() == Act.DOOR) {
            flood = new Flood(was.risen(), Math.max(0, was.drowning() - EBBS_A_TICK));
            return;
        }
        if (was.risen() == 0) {
            events.sound(Sound.SURGE);
        }
        int drowning = was.risen() < Flood.RISES_TICKS
                ? 0
                : Numbers.clamp(
                        was.drowning() + drowningChange(),
                        0,
                        world.setup().difficulty().creatureStrikes() ? Flood.DROWNS_TICKS : MOST_ON_CALM);
        flood = new Flood(Math.min(was.risen() + 1, Flood.RISES_TICKS), drowning);
        if (drowning == WARNS_TICKS && was.drowning() < drowning) {
            events.sound(Sound.SURGE);
            events.cue("flood.move");
        }
        if (drowning == Flood.DROWNS_TICKS) {
            bodies.capturePlayer(true);
        }
    }

    private void followStrides() {
        Place now = world.player().place();
        Point was = state.anchor().at();
        if (now.floor() != state.anchor().floor() || now.at().distanceTo(was) > STRIDE_METRES) {
            Point home = world.exit();
            state = new State(now, world.tick(), now.at().distanceTo(home) <= was.distanceTo(home));
        }
    }

    /** The change in drowning for this tick. Walking homeward lowers it, other walking, the lift or a hunt holds it, and stopping raises it. */
    private int drowningChange() {
        boolean moving = world.tick() - state.anchoredAt() < STOPPED_TICKS;
        if (moving && state.homeward()) {
            return -EBBS_A_TICK;
        }
        return moving
                        || world.activity() == Activity.RIDING
                        || world.creature().mood().afterPlayer()
                ? 0
                : 1;
    }
}
