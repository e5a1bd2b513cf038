package roguemind.rules;

import java.util.ArrayList;
import java.util.List;
import roguemind.core.geometry.Place;
import roguemind.world.Activity;
import roguemind.world.Amendment;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.WorldView;
import roguemind.world.state.Laws;

/** Ticks the rules of one run in their order, passes events to them, and keeps the laws up to date. */
public final class Rules {
    private record Step(Phase phase, When when, Rule rule) {}

    private final WorldView world;
    private final Events events;
    private final List<Step> steps = new ArrayList<>();
    private final List<Amendment> amendments = new ArrayList<>();
    private Laws laws = Laws.USUAL;

    public Rules(WorldView world, Events events) {
        this.world = world;
        this.events = events;
    }

    /** Appends rules to a phase. Phases must be added in their order. */
    public void add(Phase phase, Rule... rules) {
        for (Rule rule : rules) {
            steps.add(new Step(phase, rule.when(), rule));
        }
    }

    public void amend(Amendment amendment) {
        amendments.add(amendment);
    }

    public Laws laws() {
        return laws;
    }

    private void updateLaws() {
        Laws now = Laws.USUAL;
        for (int i = 0; i < amendments.size(); i++) {
            now = amendments.get(i).apply(now, world);
        }
        laws = now;
    }

    public void start(boolean newRun) {
        updateLaws();
        for (Step step : steps) {
            step.rule().start(newRun);
            // Dealing the memories may have changed them.
            updateLaws();
        }
    }

    public void tick(Command command) {
        // A capture takes hold in the tick after the strike, and lets go in the tick after waking.
        boolean caught = world.capture().holds(world.tick() - 1);
        Phase phase = null;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (step.phase() != phase) {
                phase = step.phase();
                updateLaws();
            }
            Activity activity = caught ? Activity.CAUGHT : world.lift().riding() ? Activity.RIDING : Activity.FREE;
            if (step.when().includes(world.act(), activity)) {
                step.rule().tick(caught ? Command.WAIT : command);
                deliverEvents();
            }
        }
    }

    /** Every rule hears each waiting event in turn. What they emit in answer joins the back of the queue. */
    public void deliverEvents() {
        for (Event event = events.takeNext(); event != null; event = events.takeNext()) {
            for (int i = 0; i < steps.size(); i++) {
                steps.get(i).rule().hear(event);
            }
        }
    }

    List<Place> protectedPlaces() {
        List<Place> places = new ArrayList<>();
        steps.forEach(step -> places.addAll(step.rule().protectedPlaces()));
        return places;
    }
}
