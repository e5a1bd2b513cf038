package roguemind.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import roguemind.core.Mutates;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.SavedParts;
import roguemind.world.WorldView;

/** What the player is told, as the names of words. It listens to each tick once the rules have finished with it. */
public final class Story {
    private final WorldView world;
    private final Narrator narrator;
    private final Tally tally;
    private final AmbientSounds ambient;
    private final Lessons lessons;
    private final EndingProgress ending = new EndingProgress();
    private List<Event> events = List.of();
    private @Nullable String prompt;
    private @Nullable Label label;
    private List<Caption> captions = List.of();

    /** {@code offersNewWay} says whether shutting the eyes here would cut one, so that the lesson comes when it will work. */
    public Story(WorldView world, SavedParts saved, BooleanSupplier offersNewWay) {
        this.world = world;
        narrator = new Narrator(world, saved);
        tally = new Tally(world, saved);
        ambient = new AmbientSounds(world, narrator, saved);
        lessons = new Lessons(world, narrator, tally, offersNewWay);
        compose();
    }

    public void save(Map<String, Object> parts) {
        parts.put(Narrator.NAME, narrator.state());
        parts.put(Tally.NAME, tally.state());
        parts.put(AmbientSounds.NAME, ambient.state());
    }

    @Mutates
    public void listen() {
        events = new ArrayList<>(world.events());
        if (tally.tick(world)) {
            events.add(new Event.ChangeMet());
        }
        events.forEach(narrator::hear);
        ambient.after(events).map(Event.Sounded::new).ifPresent(leak -> {
            events.add(leak);
            narrator.hear(leak);
        });
        narrator.dropOldCaptions();
        lessons.teach();
        compose();
    }

    /** For a tick after the run has ended. */
    @Mutates
    public void turnPages(Command command) {
        events = List.of();
        ending.tick(world.outcome(), command);
    }

    private void compose() {
        prompt = narrator.line().or(lessons::standing).orElse(null);
        label = Label.of(world);
        captions = narrator.captions();
    }

    /** The latest tick's events, and after them the story's own, which no rule hears. */
    public List<Event> events() {
        return events;
    }

    /** The name of one line of advice or thought. */
    public @Nullable String prompt() {
        return prompt;
    }

    public @Nullable Label label() {
        return label;
    }

    /** Most pressing first. */
    public List<Caption> captions() {
        return captions;
    }

    public boolean hasSaid(String name) {
        return narrator.hasSaid(name);
    }

    public Tally tally() {
        return tally;
    }

    public EndingProgress ending() {
        return ending;
    }
}
