package roguemind.story;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Mark;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.maze.Room;
import roguemind.world.Heard;
import roguemind.world.WorldView;

/** The two things that are drawn in place of sound, so that the game can be played muted. Everything else is only captioned in words. */
public record Marks(@Nullable Danger danger, @Nullable Caption home) {
    static final Marks NONE = new Marks(null, null);

    /** {@code nearness} is from 0 to 1. */
    public record Danger(Caption caption, double heading, boolean hunting, double nearness) {}

    static Marks of(WorldView world, List<Caption> captions) {
        return captions.isEmpty() ? NONE : new Marks(danger(world, captions), home(world, captions));
    }

    private static @Nullable Danger danger(WorldView world, List<Caption> captions) {
        Caption first = captions.get(0);
        if (first.mark().compareTo(Mark.DANGER) > 0) {
            return null;
        }
        // A cry's caption outlasts it, and meanwhile the creature moves.
        Sound voice = world.creature().voice().orElse(null);
        double heading = Lists.first(world.perceived().sounds(), heard -> heard.sound() == voice)
                .map(Heard::heading)
                .orElse(first.heading());
        return new Danger(
                first,
                heading,
                first.mark() == Mark.ALARM || world.creature().mood().afterPlayer(),
                world.perceived().dread());
    }

    /** The nearest place that is heard along a path, or else a photograph's glow. One that is heard through a wall is left out, so that the mark can always be followed. */
    private static @Nullable Caption home(WorldView world, List<Caption> captions) {
        if (world.playerIn(Room.Kind.KEY) && Lists.any(world.moments(), moment -> moment.line() != null)) {
            return null;
        }
        Heard best = null;
        for (Heard heard : world.perceived().sounds()) {
            if (heard.sound().mark().orElse(null) == Mark.HOME
                    && heard.way() == Heard.Way.ALONG_PATH
                    && (best == null || heard.loudness() > best.loudness())) {
                best = heard;
            }
        }
        return (best == null
                        ? Lists.first(captions, caption -> caption.mark() == Mark.HOME && !caption.throughWall())
                        : Captions.of(best, world.tick()))
                .orElse(null);
    }

    public boolean show(Caption caption) {
        return (danger != null && danger.caption().equals(caption))
                || (home != null && home.name().equals(caption.name()) && !caption.throughWall());
    }
}
