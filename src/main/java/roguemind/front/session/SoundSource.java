package roguemind.front.session;

import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import roguemind.audio.Clips;
import roguemind.audio.Soundscape;
import roguemind.audio.Volumes;
import roguemind.front.platform.Samples;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.story.Story;
import roguemind.world.WorldView;

/** The game's sound at the player's volumes. One thread may follow a run while another takes the samples. */
public final class SoundSource implements Samples {
    private volatile @Nullable Soundscape soundscape;
    private volatile Volumes volumes = Volumes.FULL;
    private volatile boolean auditioning;
    private volatile boolean heard;

    public void use(Settings settings) {
        // The ear hears a square law as even steps.
        ToDoubleFunction<Setting.Dial> gain = dial -> settings.get(dial) * settings.get(dial);
        volumes = new Volumes(
                gain.applyAsDouble(Setting.Dial.MASTER_VOLUME),
                gain.applyAsDouble(Setting.Dial.EFFECTS_VOLUME),
                gain.applyAsDouble(Setting.Dial.AMBIENCE_VOLUME),
                gain.applyAsDouble(Setting.Dial.MUSIC_VOLUME));
    }

    /** Call it after each tick. */
    public void follow(WorldView world, Story story) {
        Soundscape scape = soundscape;
        if (scape != null && heard) {
            scape.follow(world, story);
        }
    }

    /** While this is on, it plays a sample of each kind of sound. */
    public void audition(boolean on) {
        auditioning = on;
    }

    @Override
    public void prepare() {
        if (soundscape == null) {
            soundscape = new Soundscape(new Clips());
        }
    }

    @Override
    public void setHeard(boolean taken) {
        heard = taken;
    }

    @Override
    public void fill(byte[] out, int frames) {
        Soundscape scape = Objects.requireNonNull(soundscape);
        if (auditioning) {
            scape.audition();
        }
        scape.setVolumes(volumes);
        scape.fill(out, frames);
    }
}
