package roguemind.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.content.words.Phrase;
import roguemind.core.Lists;
import roguemind.core.Mutates;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Heard;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.stage.JoMoment;
import roguemind.world.state.Outcome;
import roguemind.world.state.Traces;

/** What the player is told, as the names of words. It listens to each tick once the rules have finished with it. */
public final class Story {
    private final WorldView world;
    private final SaveRegistry saved;
    private final Narrator narrator;
    private final Tally tally;
    private final AmbientSounds ambient;
    private final Lessons lessons;
    private final Chronicle chronicle;
    private Optional<EndingProgress> ending = Optional.empty();
    private List<Traces.Trace> relics = List.of();
    private List<Event> events = List.of();
    private Text text = Text.NONE;
    private List<Caption> captions = List.of();
    private Marks marks = Marks.NONE;

    public Story(WorldView world, SaveRegistry saved) {
        this.world = world;
        this.saved = saved;
        narrator = new Narrator(world, saved);
        tally = new Tally(world, saved);
        ambient = new AmbientSounds(world, narrator, saved);
        chronicle = new Chronicle(world, saved);
        lessons = new Lessons(world, narrator, chronicle);
        layRelics();
        updateTextOrStartEnding();
    }

    /** Takes in what the player has learnt in other runs. */
    @Mutates
    public void recall(Past past) {
        chronicle.recall(past);
        layRelics();
        updateTextOrStartEnding();
    }

    private void layRelics() {
        relics = chronicle.past().lastRun().map(last -> Relics.of(world, last)).orElse(List.of());
    }

    @Mutates
    public void listen() {
        events = new ArrayList<>(world.events());
        if (tally.tick(world)) {
            events.add(new Event.ChangeMet());
        }
        for (int i = 0; i < events.size(); i++) {
            narrator.hear(events.get(i));
        }
        Optional<Heard> leak = ambient.after(events);
        if (leak.isPresent()) {
            events.add(new Event.Sounded(leak.get()));
            narrator.hear(events.get(events.size() - 1));
        }
        narrator.dropOldCaptions();
        chronicle.watch(events);
        lessons.watch(events);
        lessons.teach();
        updateTextOrStartEnding();
    }

    /** Advances the ending by a tick, once the run is over. */
    @Mutates
    public void playEnding(Command command) {
        events =
                ending
                        .flatMap(scenes -> scenes.tick(command))
                        .<Event>map(sound -> new Event.Sounded(Heard.within(sound)))
                        .stream()
                        .toList();
    }

    private void updateTextOrStartEnding() {
        if (world.outcome() == Outcome.PLAYING) {
            text = Text.fitted(
                    world,
                    Lists.first(world.moments(), moment -> moment.line() != null)
                            .map(JoMoment::line)
                            .or(narrator::line)
                            .or(() -> KnotHints.of(world))
                            .or(lessons::standing)
                            .orElse(null),
                    lessons.itemUnused());
            captions = narrator.captions();
            marks = Marks.of(world, captions);
        } else if (ending.isEmpty()) {
            text = Text.NONE;
            captions = List.of();
            marks = Marks.NONE;
            EndingProgress.State state = saved.keep(
                    "ending",
                    EndingProgress.State.fresh(chronicle.past()),
                    () -> ending.orElseThrow().state());
            Past before = state.before();
            Ending reached = Ending.of(world, before);
            chronicle.end(reached);
            Past after = chronicle.past();
            ending = Optional.of(new EndingProgress(
                    world,
                    reached,
                    state,
                    new Phrase(words -> RunSummary.figures(world, tally, before, after, words))));
        }
    }

    /** The latest tick's events, and after them the story's own, which no rule hears. */
    public List<Event> events() {
        return events;
    }

    public Text text() {
        return text;
    }

    public Past past() {
        return chronicle.past();
    }

    /** The captions to show, most urgent first. */
    public List<Caption> captions() {
        return captions;
    }

    public Marks marks() {
        return marks;
    }

    /** Cover is pointed out until the player has hidden from the creature twice. */
    public boolean pointsOutCover() {
        return lessons.pointsOutCover();
    }

    public boolean hasSaid(String name) {
        return narrator.hasSaid(name);
    }

    public Tally tally() {
        return tally;
    }

    /** The ending that is playing, once the run is over. */
    public Optional<EndingProgress> ending() {
        return ending;
    }

    /** What the last run has left about the building. */
    public List<Traces.Trace> relics() {
        return relics;
    }
}
