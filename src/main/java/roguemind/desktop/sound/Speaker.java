package roguemind.desktop.sound;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;
import roguemind.core.Background;
import roguemind.core.OperatingSystem;
import roguemind.front.platform.Samples;

/** Feeds the sound device from a thread of its own. With no device the game is silent, and it tries again each second. */
public final class Speaker {
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private @Nullable Thread thread;
    private volatile boolean wanted;

    /** While it is off, it lets go of the device and sleeps. It plays the samples that it was first turned on with. */
    public void turn(Samples samples, boolean on) {
        wanted = on;
        if (thread == null && on) {
            thread = Background.start("sound", () -> run(samples));
        }
        LockSupport.unpark(thread);
    }

    private void run(Samples samples) {
        samples.prepare();
        Consumer<byte[]> mix = chunk -> samples.fill(chunk, SoundLineFeeder.CHUNK_FRAMES);
        while (true) {
            while (!wanted) {
                LockSupport.park();
            }
            try (SourceDataLine line = AudioSystem.getSourceDataLine(SoundLineFeeder.FORMAT)) {
                SoundLineFeeder feeder = new SoundLineFeeder(line, OperatingSystem.CURRENT, System.nanoTime());
                samples.setHeard(true);
                while (wanted && feeder.feed(mix, System.nanoTime())) {
                    LockSupport.parkNanos(POLL_NANOS);
                }
            } catch (LineUnavailableException | IllegalArgumentException | SecurityException e) {
                // There is no device just now. The captions carry on without it.
            }
            samples.setHeard(false);
            if (wanted) {
                LockSupport.parkNanos(RETRY_NANOS);
            }
        }
    }
}
