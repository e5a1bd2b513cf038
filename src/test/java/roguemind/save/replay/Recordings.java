package roguemind.save.replay;

import roguemind.world.Command;

/** For tests that write a recording by hand. */
public final class Recordings {
    private Recordings() {}

    public static String checksumOfWaiting(int ticks) {
        return Recording.hex(new Recording.Stretch(ticks, Command.WAIT).addTo(0));
    }
}
