package roguemind.desktop.sound;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;
import roguemind.audio.Clips;
import roguemind.audio.Soundscape;
import roguemind.audio.Volumes;
import roguemind.core.Background;
import roguemind.core.Platform;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.story.Story;
import roguemind.world.WorldView;

/** Feeds the sound device from a thread of its own. With no device the game is silent, and it tries again each second. */
public final class Speaker {
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final boolean muted;
    private @Nullable Thread thread;
    private volatile @Nullable Soundscape soundscape;
    private volatile boolean auditioning;
    private volatile Volumes volumes = Volumes.FULL;
    private volatile boolean wanted;
    private volatile boolean sounding;

    public Speaker(boolean muted) {
        this.muted = muted;
    }

    public void use(Settings settings) {
        // The ear hears a square law as even steps.
        ToDoubleFunction<Setting.Dial> gain = dial -> settings.get(dial) * settings.get(dial);
        volumes = new Volumes(
                gain.applyAsDouble(Setting.Dial.MASTER_VOLUME),
                gain.applyAsDouble(Setting.Dial.EFFECTS_VOLUME),
                gain.applyAsDouble(Setting.Dial.AMBIENCE_VOLUME),
                gain.applyAsDouble(Setting.Dial.MUSIC_VOLUME));
    }

    /** While it is off, it lets go of the device and sleeps. */
    public void turn(boolean on) {
        wanted = on;

        if (thread == null && on && !muted) {
            thread = Background.start("sound", this::run);
        }
        LockSupport.unpark(thread);
    }

    /** With no device to drain them, sounds would pile up and all play when it came back. */
    public void follow(WorldView world, Story story) {
        Soundscape scape = soundscape;
        if (scape != null && sounding) {
            scape.follow(world, story);
        }
    }

    /** While this is set it plays a sample of each kind of sound, when it is on. */
    public void audition(boolean samples) {
        auditioning = samples;
    }

    public boolean auditioning() {
        return auditioning;
    }

    private void run() {
        Soundscape scape = new Soundscape(new Clips());
        soundscape = scape;
        while (true) {
            while (!wanted) {
                LockSupport.park();
            }
            try (SourceDataLine line = AudioSystem.getSourceDataLine(Soundscape.FORMAT)) {
                SoundLineFeeder feeder = new SoundLineFeeder(line, Platform.CURRENT, System.nanoTime());
                sounding = true;
                feed(feeder, scape);
            } catch (LineUnavailableException | IllegalArgumentException | SecurityException e) {
                // There is no device just now. The captions carry on without it.
            }
            sounding = false;
            if (wanted) {
                LockSupport.parkNanos(RETRY_NANOS);
            }
        }
    }

    /** Returns when sound is no longer wanted, or the device has gone. */
    private void feed(SoundLineFeeder feeder, Soundscape scape) {
        Consumer<byte[]> mix = chunk -> {
            scape.setVolumes(volumes);
            scape.fill(chunk, SoundLineFeeder.CHUNK_FRAMES);
        };
        while (wanted && feeder.feed(mix, System.nanoTime())) {
            if (auditioning) {
                scape.audition();
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
    }
}
