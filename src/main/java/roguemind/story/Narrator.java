package roguemind.story;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import roguemind.content.words.Words;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.world.Event;
import roguemind.world.Guidance;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;

/** Turns events into a line to read and captions, and remembers what it has said. */
final class Narrator {

    private static final int CAPTION_TICKS = Ticks.of(2.5);
    private static final int TICKS_PER_LETTER = 3;
    private static final int LEAST_LINE_TICKS = Ticks.of(2);

    /** {@code recent} holds the captions of sounds that happened once, latest first. */
    record State(List<String> said, Optional<String> line, int lineUntil, List<Caption> recent) {}

    private final WorldView world;
    private final Words words;
    private final Set<String> said;
    private final List<Caption> recent;
    private Optional<String> line;
    private int lineUntil;

    Narrator(WorldView world, SaveRegistry saved) {
        this.world = world;
        words = world.content().words();
        State state = saved.keep("narrator", new State(List.of(), Optional.empty(), 0, List.of()), this::state);
        said = new LinkedHashSet<>(state.said());
        // Lines and captions last only seconds, so any whose words no longer exist are dropped on loading.
        line = state.line().filter(words::has);
        lineUntil = state.lineUntil();
        recent = new ArrayList<>(Lists.without(state.recent(), caption -> !words.hasCaption(caption.name())));
    }

    private State state() {
        return new State(List.copyOf(said), line, lineUntil, List.copyOf(recent));
    }

    void hear(Event event) {
        if (event instanceof Event.Sounded sounded) {
            Captions.of(sounded.heard(), world.tick() + CAPTION_TICKS).ifPresent(this::remember);
        } else if (event instanceof Event.Cue cue) {
            say(cue.name(), cue.onlyOnce());
        } else if (event instanceof Event.Sign sign) {
            remember(new Caption(
                    sign.name(), false, true, sign.heading(), sign.mark(), world.tick() + 2 * CAPTION_TICKS));
        } else if (event instanceof Event.Startled) {
            recent.clear();
            lineUntil = 0;

        } else if (event instanceof Event.LiftRidden) {
            say(Guidance.goalElsewhere(world) ? "lift.not-here" : "lift.here", false);
        } else if (event instanceof Event.Woke) {
            say(world.nextCaptureEnds(0) ? "woke.last" : "woke", false);
        }
    }

    void say(String name, boolean onlyOnce) {
        if (said.add(name) || !onlyOnce) {
            line = Optional.of(name);
            lineUntil = world.tick()
                    + LEAST_LINE_TICKS
                    + TICKS_PER_LETTER * words.get(name).length();
        }
    }

    private void remember(Caption caption) {
        recent.removeIf(older -> older.name().equals(caption.name()));
        recent.add(0, caption);
    }

    void dropOldCaptions() {
        recent.removeIf(caption -> world.tick() >= caption.until());
    }

    boolean hasSaid(String name) {
        return said.contains(name);
    }

    /** Whether a line is still being read. */
    boolean speaking() {
        return world.tick() < lineUntil;
    }

    Optional<String> line() {
        return speaking() ? line : Optional.empty();
    }

    List<Caption> captions() {
        return Captions.choose(world, recent);
    }
}
