package roguemind.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;

/** A finished sound, as 16-bit samples. */
final class Clip {
    static final Clip NOTHING = new Clip(0);

    /** Outside the heap, which Java keeps at over twice the size of what lives in it. The clips would be a third of that. */
    final ShortBuffer samples;

    /** It starts silent. */
    Clip(int length) {
        samples = ByteBuffer.allocateDirect(Short.BYTES * length)
                .order(ByteOrder.nativeOrder())
                .asShortBuffer();
    }
}
