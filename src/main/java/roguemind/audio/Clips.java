package roguemind.audio;

import java.util.List;
import java.util.stream.Stream;
import roguemind.content.Decor;
import roguemind.content.Sound;
import roguemind.content.Theme;

/** Every clip in the game. Making them takes a moment, so it is done once, away from the game's thread. */
public final class Clips {
    final short[] stillness = Foley.stillness();
    final short[] wandering = Score.wandering();
    final short[] dread = Score.dread();
    final short[] hunt = Score.hunt();
    final short[] awake = Score.awake();
    final short[] gone = Score.gone();

    private final List<short[]> sounds =
            Stream.of(Sound.values()).map(Foley::of).toList();
    private final List<short[]> footsteps =
            Stream.of(Decor.Surface.values()).map(Foley::footstep).toList();
    private final List<short[]> tones =
            Stream.of(Theme.Tone.values()).map(Foley::roomTone).toList();

    short[] of(Sound sound) {
        return sounds.get(sound.ordinal());
    }

    short[] of(Decor.Surface surface) {
        return footsteps.get(surface.ordinal());
    }

    short[] of(Theme.Tone tone) {
        return tones.get(tone.ordinal());
    }
}
