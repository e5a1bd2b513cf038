package roguemind.story;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import roguemind.content.Sound;
import roguemind.content.Words;
import roguemind.core.EnumNames;
import roguemind.world.Heard;
import roguemind.world.WorldView;

/** Chooses the few captions that there is room for: danger first, and never two for one source. */
final class Captions {
    private static final int MOST = 3;
    private static final Set<Sound> URGENT = EnumSet.of(Sound.CRY, Sound.RUNNING, Sound.POUNDING);
    private static final Set<Sound> TRAPS = EnumSet.of(Sound.SPARKS, Sound.DRIPPING, Sound.DRAIN);
    private static final List<String> NAMES =
            Stream.of(Sound.values()).map(EnumNames::of).toList();
    private static final List<String> CRIES =
            Stream.of(Sound.CRY, Sound.SIGH, Sound.SHRIEK).map(EnumNames::of).toList();

    /** What a photograph shows was asked for, so it comes before sounds that merely go on. */
    private static final String GLOW = "glow";

    private final WorldView world;
    private final List<Caption> chosen = new ArrayList<>();

    private Captions(WorldView world) {
        this.world = world;
    }

    /** A sound with no words is one that does not matter, such as the player's own feet. */
    static Optional<Caption> of(Heard heard, Words words, int until) {
        String name = NAMES.get(heard.sound().ordinal());
        return words.hasCaption(name)
                ? Optional.of(new Caption(
                        name,
                        heard.way() == Heard.Way.THROUGH_WALL,
                        heard.way() != Heard.Way.WITHIN,
                        heard.heading(),
                        URGENT.contains(heard.sound()),
                        until))
                : Optional.empty();
    }

    /** From the sounds going on now, and the captions of those just heard, which come latest first. */
    static List<Caption> choose(WorldView world, List<Caption> recent) {
        return new Captions(world).choose(recent);
    }

    private List<Caption> choose(List<Caption> recent) {
        Optional<Sound> voice = world.creature().voice();
        // The creature's latest cry stands for it while that lasts.
        recent.stream()
                .filter(caption -> CRIES.contains(caption.name()))
                .findFirst()
                .ifPresentOrElse(this::add, () -> addOngoing(sound -> voice.equals(Optional.of(sound))));
        addOngoing(TRAPS::contains);
        recent.stream().filter(caption -> caption.name().equals(GLOW)).forEach(this::add);
        addOngoing(sound -> !voice.equals(Optional.of(sound)));
        recent.stream().filter(caption -> !CRIES.contains(caption.name())).forEach(this::add);
        return chosen;
    }

    /** A place that is heard both ways is captioned by the way that can be walked, which comes first. */
    private void addOngoing(Predicate<Sound> wanted) {
        for (Heard heard : world.perceived().sounds()) {
            if (wanted.test(heard.sound())) {
                of(heard, world.content().words(), world.tick()).ifPresent(this::add);
            }
        }
    }

    private void add(Caption caption) {
        if (chosen.size() < MOST
                && chosen.stream().noneMatch(other -> other.name().equals(caption.name()))) {
            chosen.add(caption);
        }
    }
}
