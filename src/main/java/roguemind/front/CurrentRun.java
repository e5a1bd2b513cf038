package roguemind.front;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.core.Message;
import roguemind.front.session.CrashReport;
import roguemind.front.session.LoadedSave;
import roguemind.front.session.Saver;
import roguemind.front.session.Session;
import roguemind.game.Game;
import roguemind.save.replay.CommandLog;

/** The run that is open, if there is one. It sees that the run is saved however the program ends. */
final class CurrentRun {

    private final CrashReport crashReport;
    private final Consumer<Message> notices;
    private volatile @Nullable Session session;

    CurrentRun(CrashReport crashReport, Consumer<Message> notices) {

        this.crashReport = crashReport;
        this.notices = notices;
    }

    Optional<Session> session() {
        return Optional.ofNullable(session);
    }

    void begin(Game game, Saver saver, @Nullable CommandLog recorder) {
        session = new Session(game, saver, recorder, notices);
        crashReport.watch(game.world().setup());
        crashReport.protect(session);
    }

    /** Call it once the game loop has stopped. */
    LoadedSave leave() {
        Session left = Objects.requireNonNull(session);
        session = null;
        crashReport.protect(null);
        left.endRecording();
        return new LoadedSave(left.game(), left.saver().retire());
    }

    /** After a crash, which has saved what it could. */
    void abandon() {
        session = null;
    }

    /** However the program ends, by menu, window button or signal, the run is saved and its recording finished. */
    void beforeExit() {
        Session last = session;
        if (last != null && !crashReport.crashed()) {
            synchronized (last) {
                last.endRecording();
                last.saveNow().ifPresent(notices);
            }
        }
    }
}
