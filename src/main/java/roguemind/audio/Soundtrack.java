package roguemind.audio;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import roguemind.core.BadInput;
import roguemind.core.Ticks;
import roguemind.game.Game;

/** Writes what the player hears to a WAV file, a tick at a time. */
public final class Soundtrack implements AutoCloseable {
    private static final int HEADER_BYTES = 44;

    /** The format counts its bytes in 31 bits, which is over six hours. */
    private static final long MOST_BYTES = Integer.MAX_VALUE - HEADER_BYTES;

    private final Soundscape soundscape = new Soundscape(new Clips());
    private final RandomAccessFile file;
    private final byte[] buffer = new byte[4 * (Mixer.RATE / Ticks.PER_SECOND + 1)];
    private long ticks;
    private long frames;

    public Soundtrack(Path path) throws IOException {
        file = new RandomAccessFile(path.toFile(), "rw");
        file.setLength(0);
        file.seek(HEADER_BYTES);
    }

    public void follow(Game game) throws IOException {
        soundscape.follow(game);
        int count = (int) (++ticks * Mixer.RATE / Ticks.PER_SECOND - frames);
        BadInput.unless(4 * (frames + count) <= MOST_BYTES, "the recording is too long for a WAV file");
        soundscape.fill(buffer, count);
        file.write(buffer, 0, 4 * count);
        frames += count;
    }

    /** The JDK's writer needs the length before the first sample, so the header is filled in here at the end. */
    @Override
    public void close() throws IOException {
        try (file) {
            int bytes = (int) (4 * frames);
            ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
            header.put(ascii("RIFF"))
                    .putInt(HEADER_BYTES - 8 + bytes)
                    .put(ascii("WAVEfmt "))
                    .putInt(16)
                    .putShort((short) 1)
                    .putShort((short) 2);
            header.putInt(Mixer.RATE)
                    .putInt(4 * Mixer.RATE)
                    .putShort((short) 4)
                    .putShort((short) 16)
                    .put(ascii("data"))
                    .putInt(bytes);
            file.seek(0);
            file.write(header.array());
        }
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
