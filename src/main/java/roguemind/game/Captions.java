package roguemind.game;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import roguemind.content.Sound;
import roguemind.content.Words;
import roguemind.core.Tags;

/** Chooses the few captions that there is room for: danger first, and never two for one source. */
final class Captions {
    private static final int MOST = 3;
    private static final Set<Sound> CRIES = EnumSet.of(Sound.CRY, Sound.SIGH, Sound.SHRIEK);
    private static final Set<Sound> URGENT = EnumSet.of(Sound.CRY, Sound.RUNNING, Sound.POUNDING);
    private static final Set<Sound> TRAPS = EnumSet.of(Sound.SPARKS, Sound.DRIPPING, Sound.DRAIN);
    private static final List<String> NAMES =
            Stream.of(Sound.values()).map(sound -> "caption." + Tags.of(sound)).toList();

    private final Game game;
    private final Words words;
    private final List<Narrator.Caption> chosen = new ArrayList<>();

    private Captions(Game game) {
        this.game = game;
        words = game.content().words();
    }

    /** A sound with no words is one that does not matter, such as the player's own feet. */
    static Optional<Narrator.Caption> of(Heard heard, Words words, int until) {
        String name = NAMES.get(heard.sound().ordinal());
        if (!words.has(name)) {
            return Optional.empty();
        }
        String text = heard.way() == Heard.Way.THROUGH_WALL
                ? words.get(name) + words.get("caption.through-wall")
                : words.get(name);
        return Optional.of(new Narrator.Caption(
                text, heard.way() != Heard.Way.WITHIN, heard.heading(), URGENT.contains(heard.sound()), until));
    }

    /** From the sounds going on now, and the captions of those just heard, which come latest first. */
    static List<Narrator.Caption> choose(Game game, List<Narrator.Caption> recent) {
        return new Captions(game).choose(recent);
    }

    private List<Narrator.Caption> choose(List<Narrator.Caption> recent) {
        Optional<Sound> voice = game.creature().voice();
        // The creature's latest cry stands for it while that lasts.
        recent.stream()
                .filter(this::isCry)
                .findFirst()
                .ifPresentOrElse(this::add, () -> addOngoing(sound -> voice.equals(Optional.of(sound))));
        addOngoing(TRAPS::contains);
        recent.stream()
                .filter(caption -> caption.text().equals(words.get(Photograph.GLOW)))
                .forEach(this::add);
        addOngoing(sound -> !voice.equals(Optional.of(sound)));
        recent.stream().filter(caption -> !isCry(caption)).forEach(this::add);
        return chosen;
    }

    private boolean isCry(Narrator.Caption caption) {
        return CRIES.stream().anyMatch(cry -> caption.text().equals(words.get(NAMES.get(cry.ordinal()))));
    }

    /** A place that is heard both ways is captioned by the way that can be walked, which comes first. */
    private void addOngoing(Predicate<Sound> wanted) {
        Set<Sound> met = EnumSet.noneOf(Sound.class);
        for (Heard heard : game.hearing().ongoing()) {
            if (wanted.test(heard.sound()) && met.add(heard.sound())) {
                of(heard, words, game.tick()).ifPresent(this::add);
            }
        }
    }

    private void add(Narrator.Caption caption) {
        if (chosen.size() < MOST
                && chosen.stream().noneMatch(other -> other.text().equals(caption.text()))) {
            chosen.add(caption);
        }
    }
}
