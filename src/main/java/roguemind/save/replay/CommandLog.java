package roguemind.save.replay;

import roguemind.world.Command;

/** Somewhere that a run's commands are written down as they are played. A failure is a {@link BadInput}. */
public interface CommandLog extends AutoCloseable {
    void note(Command next);

    @Override
    void close();
}
