package roguemind.front.platform;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Play, a frame at a time. */
public interface Frames {
    /** The player's cap on frames a second, if they have set one. */
    OptionalInt mostFrames();

    /** Plays some ticks and shows the result. With a clock, it is drawn as far toward the next tick as that has got. */
    void frame(int ticks, @Nullable TickClock between);
}
