package roguemind.front.session;

import java.util.function.Consumer;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.front.platform.Worker;
import roguemind.save.files.Store;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.save.settings.SettingsFile;

/** The settings in force. A change applies at once, and is written in the background. */
public final class LiveSettings {
    private final Store store;
    private final Runnable apply;
    private final Consumer<Message> tell;
    private final Worker writer;
    private volatile Settings settings;
    private Settings written;

    public LiveSettings(Store store, Worker writer, Settings settings, Runnable apply, Consumer<Message> tell) {
        this.store = store;
        this.writer = writer;
        this.settings = settings;
        this.apply = apply;
        this.tell = tell;
        written = settings;
    }

    public Settings now() {
        return settings;
    }

    public <T> void set(Setting<T> setting, T value) {
        use(settings.with(setting, value));
    }

    public void use(Settings changed) {
        settings = changed;
        apply.run();
        writer.start(this::write);
    }

    /** A slider sends many changes; whichever write comes next takes them all. */
    public synchronized void write() {
        Settings latest = settings;
        try {
            if (!latest.equals(written)) {
                SettingsFile.update(store, written, latest);
                written = latest;
            }
        } catch (BadInput e) {
            tell.accept(Message.of("notice.settings-not-saved", e.message()));
        }
    }
}
