package roguemind.game;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roguemind.core.Point;
import roguemind.core.Ticks;

/** The words on the screen: a prompt, captions for what is heard, a label for what is in reach, and a page being read. */
public final class Narrator {
    private static final int CAPTION_TICKS = Ticks.of(2.5);
    private static final int TICKS_PER_LETTER = 4;
    private static final int LEAST_PROMPT_TICKS = Ticks.of(2.5);
    private static final double NOTE_METRES = 2;
    private static final double MEMORY_METRES = 5;

    /** A caption has an arrow if it is {@code pointed}. */
    public record Caption(String text, boolean pointed, double heading, boolean urgent, int until) {}

    /** Words that wait for the reader, until they walk away from where they opened them. */
    public record Page(String text, boolean paper, Point openedAt) {}

    public record State(List<String> said, String line, int lineUntil, List<Caption> recent, Optional<Page> page) {
        static final State SILENT = new State(List.of(), "", 0, List.of(), Optional.empty());
    }

    private final Set<String> said;
    private final List<Caption> recent;
    private List<Caption> captions = List.of();
    private String line;
    private int lineUntil;
    private @Nullable Page page;
    private String prompt = "";
    private String label = "";
    private double labelFieldOfView;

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

    /** The narrowest field of view, in degrees, that has the labelled thing on the screen. */
    public double labelFieldOfView() {
        return labelFieldOfView;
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
        Captions.of(heard, game.content().words(), game.tick() + CAPTION_TICKS).ifPresent(this::remember);
    }

    private void remember(Caption caption) {
        recent.removeIf(older -> older.text().equals(caption.text()));
        recent.add(0, caption);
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
        Reach.Found reached = game.reached();
        Reach.Found found =
                reached != null || game.eyes().shut() || game.lift().riding() ? reached : Reach.nearly(game);
        label = found == null || !found.inView()
                ? ""
                : game.content()
                        .words()
                        .get(reached == null ? "reach.closer" : found.target().label(game));
        labelFieldOfView = found == null ? Framing.NEVER : found.fieldOfView();
        captions = Captions.choose(game, recent);
    }
}
