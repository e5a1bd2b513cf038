package roguemind.front.session;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roguemind.content.words.Words;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.OutOfMemory;
import roguemind.save.files.Store;
import roguemind.world.setup.RulesVersion;
import roguemind.world.setup.Setup;

/** What is done when the game fails: the last good state is saved, and a log is kept. */
public final class CrashReport {
    private final Store store;
    private final Supplier<Words> words;
    private final AtomicBoolean crashed = new AtomicBoolean();
    private volatile Setup setup;
    private volatile @Nullable Session session;

    public CrashReport(Store store, Setup launched, Supplier<Words> words) {
        this.words = words;
        this.store = store;
        setup = launched;
    }

    /** The run to name in the log. */
    public void watch(Setup shown) {
        setup = shown;
    }

    /** The run to save, if there is one. */
    public void protect(@Nullable Session run) {
        session = run;
    }

    /** Notes a failure, and says whether it is the first. Only that one is handled. */
    public boolean begin() {
        return crashed.compareAndSet(false, true);
    }

    public boolean crashed() {
        return crashed.get();
    }

    /** Saves, writes the log, and returns what to tell the player. */
    public String handle(Throwable failure) {
        Message saving = save();
        Message cause = OutOfMemory.caused(failure)
                ? Message.of("crash.no-memory", OutOfMemory.advice())
                : Message.of("crash.fault");
        return words.get().say(Message.plain(cause, saving, log(failure)));
    }

    private Message save() {
        Session run = session;
        try {
            Optional.ofNullable(run).ifPresent(Session::endRecording);
            return run == null
                    ? Message.plain()
                    : run.saveLastGood()
                            .map(trouble -> Message.plain(trouble, ".\n"))
                            .orElse(Message.of("crash.saved"));
        } catch (RuntimeException | Error again) {
            return Message.of("crash.untouched");
        }
    }

    private Message log(Throwable failure) {
        Session run = session;
        StringWriter log = new StringWriter();
        log.append("seed: " + setup.seed().text() + "\nkind of run: "
                + setup.kind().key() + "\ntick: "
                + (run == null ? 0 : run.game().world().tick()) + "\n");
        log.append("rules: " + RulesVersion.CURRENT + "\njava: " + System.getProperty("java.version") + " on "
                + System.getProperty("os.name") + "\n\n");
        failure.printStackTrace(new PrintWriter(log, true));
        try {
            String name = store.unused("crash.log");
            store.write(name, log.toString());
            return Message.of("crash.log", store.where(name));
        } catch (BadInput e) {
            return Message.of("crash.no-log", e.message());
        }
    }
}
