package roguemind.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
    private Text text = new Text(null, null, null, null);
    private List<Caption> captions = List.of();

    public Story(WorldView world, SavedParts saved) {
        this.world = world;
        narrator = new Narrator(world, saved);
        tally = new Tally(world, saved);
        ambient = new AmbientSounds(world, narrator, saved);
        lessons = new Lessons(world, narrator, saved);
        compose();
    }

    public void save(Map<String, Object> parts) {
        parts.put(Narrator.NAME, narrator.state());
        parts.put(Past.NAME, lessons.past());
        parts.put(Tally.NAME, tally.state());
        parts.put(AmbientSounds.NAME, ambient.state());
    }

    /** Takes in what the player has learnt in other runs. */
    @Mutates
    public void recall(Past past) {
        lessons.recall(past);
        compose();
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
        lessons.watch(events);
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
        text = Text.fitted(
                world,
                narrator.line()
                        .or(() -> KnotHints.of(world))
                        .or(lessons::standing)
                        .orElse(null));
        captions = narrator.captions();
    }

    /** The latest tick's events, and after them the story's own, which no rule hears. */
    public List<Event> events() {
        return events;
    }

    public Text text() {
        return text;
    }

    public Past past() {
        return lessons.past();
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
