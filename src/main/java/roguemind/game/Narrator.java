package roguemind.game;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Sound;
import roguemind.content.Words;
import roguemind.core.Point;
import roguemind.core.Tags;
import roguemind.core.Ticks;

/** The words on the screen: a prompt, captions for what is heard, a label for what is in reach, and a page being read. */
public final class Narrator {
    private static final int MOST_CAPTIONS = 3;
    private static final int CAPTION_TICKS = Ticks.of(2.5);
    private static final int TICKS_PER_LETTER = 4;
    private static final int LEAST_PROMPT_TICKS = Ticks.of(2.5);
    private static final double NOTE_METRES = 2;
    private static final double MEMORY_METRES = 5;

    private static final List<String> CAPTION_NAMES =
            Stream.of(Sound.values()).map(sound -> "caption." + Tags.of(sound)).toList();

    /** A caption has an arrow if it is {@code pointed}. */
    public record Caption(String text, boolean pointed, double heading, boolean urgent, int until) {}

    /** Words that wait for the reader, until they walk away from where they opened them. */
    public record Page(String text, boolean paper, Point openedAt) {}

    public record State(List<String> said, String line, int lineUntil, List<Caption> recent, Optional<Page> page) {
        static final State SILENT = new State(List.of(), "", 0, List.of(), Optional.empty());
    }

    private final Set<String> said;
    private final List<Caption> recent;
    private final List<Caption> captions = new ArrayList<>();
    private String line;
    private int lineUntil;
    private @Nullable Page page;
    private String prompt = "";
    private String label = "";

    Narrator(State state) {
        said = new LinkedHashSet<>(state.said());
        line = state.line();
        lineUntil = state.lineUntil();
        recent = new ArrayList<>(state.recent());
        page = state.page().orElse(null);
    }

    State state() {
        return new State(List.copyOf(said), line, lineUntil, List.copyOf(recent), Optional.ofNullable(page));
    }

    /** One line of advice or thought, or the empty string. */
    public String prompt() {
        return prompt;
    }

    /** What {@code interact} would do, or the empty string. */
    public String label() {
        return label;
    }

    /** Most pressing first. Not to be changed. */
    public List<Caption> captions() {
        return captions;
    }

    public @Nullable Page page() {
        return page;
    }

    /** Whether a line is still being read. */
    boolean speaking(Game game) {
        return game.tick() < lineUntil;
    }

    void say(Game game, String name) {
        line = game.content().words().get(name);
        lineUntil = game.tick() + LEAST_PROMPT_TICKS + TICKS_PER_LETTER * line.length();
        said.add(name);
    }

    void sayOnce(Game game, String name) {
        if (!hasSaid(name)) {
            say(game, name);
        }
    }

    boolean hasSaid(String name) {
        return said.contains(name);
    }

    void show(Game game, String name) {
        page = new Page(
                game.content().words().get(name), false, game.player().pose().at());
    }

    void showNote(Game game, String text) {
        page = new Page(text, true, game.player().pose().at());
    }

    void closePage() {
        page = null;
    }

    void hush() {
        closePage();
        recent.clear();
        lineUntil = 0;
    }

    void point(Game game, String name, double heading) {
        remember(new Caption(
                game.content().words().get(name), true, heading, false, game.tick() + 3 * CAPTION_TICKS / 2));
    }

    void heard(Game game, Heard heard) {
        caption(game, heard, game.tick() + CAPTION_TICKS).ifPresent(this::remember);
    }

    private void remember(Caption caption) {
        recent.removeIf(older -> older.text().equals(caption.text()));
        recent.add(0, caption);
    }

    /** A sound with no words is one that does not matter, such as the player's own feet. */
    private static Optional<Caption> caption(Game game, Heard heard, int until) {
        Words words = game.content().words();
        String name = CAPTION_NAMES.get(heard.sound().ordinal());
        if (!words.has(name)) {
            return Optional.empty();
        }
        String text = heard.way() == Heard.Way.THROUGH_WALL
                ? words.get(name) + words.get("caption.through-wall")
                : words.get(name);
        boolean urgent =
                heard.sound() == Sound.CRY || heard.sound() == Sound.RUNNING || heard.sound() == Sound.POUNDING;
        return Optional.of(new Caption(text, heard.way() != Heard.Way.WITHIN, heard.heading(), urgent, until));
    }

    void tick(Game game) {
        recent.removeIf(caption -> game.tick() >= caption.until());
        if (page != null
                && (game.creature().mood().afterPlayer()
                        || page.openedAt().distanceTo(game.player().pose().at())
                                > (page.paper() ? NOTE_METRES : MEMORY_METRES))) {
            closePage();
        }
        Lessons.teach(game);
    }

    /** Works out what is on the screen now. It changes nothing that a save holds. */
    void compose(Game game) {
        prompt = speaking(game)
                ? line
                : Lessons.standing(game).map(game.content().words()::get).orElse("");
        Target target = game.target();
        boolean nearly = target == null && !game.eyes().shut() && !game.lift().riding() && Reach.nearly(game);
        label = target == null && !nearly
                ? ""
                : game.content().words().get(target == null ? "reach.closer" : target.label(game));
        captions.clear();
        // With room for so few, danger comes first, then what the player has just brought about, then the rest.
        for (Caption caption : recent) {
            if (caption.urgent() || caption.text().equals(game.content().words().get(Photograph.GLOW))) {
                add(caption);
            }
        }
        game.hearing()
                .ongoing()
                .forEach(heard -> caption(game, heard, game.tick()).ifPresent(this::add));
        recent.forEach(this::add);
    }

    private void add(Caption caption) {
        for (Caption other : captions) {
            if (other.text().equals(caption.text())) {
                return;
            }
        }
        if (captions.size() < MOST_CAPTIONS) {
            captions.add(caption);
        }
    }
}
