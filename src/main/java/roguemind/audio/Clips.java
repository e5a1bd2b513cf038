package roguemind.audio;

import java.util.List;
import java.util.stream.Stream;
import roguemind.content.RoomStyle;
import roguemind.content.Sound;
import roguemind.content.Theme;

/** Every clip in the game. Making them takes a moment, so it is done once, away from the game's thread. */
public final class Clips {
    final Clip stillness = Foley.stillness();
    final Clip wandering = Score.wandering();
    final Clip dread = Score.dread();
    final Clip drum = Score.drum();
    final Clip growl = Score.growl();
    final Clip strings = Score.strings();
    final Clip awake = Score.awake();
    final Clip gone = Score.gone();
    final Clip home = Score.home();
    final Clip lastAct = Score.lastAct();
    final Clip water = Foley.risingWater();
    final Clip torrent = Foley.torrent();

    private final List<Clip> sounds = Stream.of(Sound.values()).map(Foley::of).toList();
    private final List<Clip> footsteps =
            Stream.of(RoomStyle.Surface.values()).map(Foley::footstep).toList();
    private final List<Clip> tones =
            Stream.of(Theme.Tone.values()).map(Foley::roomTone).toList();

    Clip of(Sound sound) {
        return sounds.get(sound.ordinal());
    }

    Clip of(RoomStyle.Surface surface) {
        return footsteps.get(surface.ordinal());
    }

    Clip of(Theme.Tone tone) {
        return tones.get(tone.ordinal());
    }
}
