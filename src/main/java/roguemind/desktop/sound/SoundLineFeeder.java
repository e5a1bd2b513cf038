package roguemind.desktop.sound;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import roguemind.audio.Soundscape;
import roguemind.core.OperatingSystem;

/** Keeps one open sound device supplied, without ever blocking on it. */
final class SoundLineFeeder {
    static final AudioFormat FORMAT = new AudioFormat(Soundscape.RATE, 16, 2, true, false);
    static final int CHUNK_FRAMES = 256;
    private static final int CHUNK_BYTES = 4 * CHUNK_FRAMES;
    private static final long CHUNK_NANOS = (long) (1e9 * CHUNK_FRAMES / Soundscape.RATE);
    private static final long GONE_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final SourceDataLine line;
    private final boolean directSound;
    private final int chunks;
    private final byte[] chunk = new byte[CHUNK_BYTES];
    private long fedAt;
    private boolean flushed;

    SoundLineFeeder(SourceDataLine line, OperatingSystem platform, long now) throws LineUnavailableException {
        this.line = line;
        directSound = platform == OperatingSystem.WINDOWS;
        // Windows wakes the feeding thread less often, and takes sound in larger bites.
        chunks = directSound ? 10 : 5;
        fedAt = now;
        line.open(FORMAT, chunks * CHUNK_BYTES);
        line.start();
    }

    /** Writes what there is room for. Says whether the device is still there: one that has gone may refuse for ever. */
    boolean feed(Consumer<byte[]> mix, long now) {
        // After an underrun DirectSound says that it is full for up to 400 ms, unless it is flushed.
        if (directSound && !flushed && line.available() < CHUNK_BYTES && now - fedAt > chunks * CHUNK_NANOS * 2 / 3) {
            line.flush();
            flushed = true;
        }
        for (int room = Math.min(chunks, line.available() / CHUNK_BYTES); room > 0; room--) {
            mix.accept(chunk);
            if (line.write(chunk, 0, CHUNK_BYTES) < CHUNK_BYTES) {
                return false;
            }
            fedAt = now;
            flushed = false;
        }
        return now - fedAt < GONE_NANOS;
    }
}
