package roguemind.desktop.session;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import roguemind.core.Background;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.save.files.HomeFolder;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.save.settings.SettingsFile;
import roguemind.save.settings.WindowPlace;

/** The settings in force. A change applies at once, and is written in the background. */
public final class LiveSettings {
    private final HomeFolder home;
    private final Runnable apply;
    private final Consumer<Message> tell;
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(work -> Background.thread("settings", work));
    private volatile Settings settings;
    private Settings written;

    public LiveSettings(HomeFolder home, Settings settings, Runnable apply, Consumer<Message> tell) {
        this.home = home;
        this.settings = settings;
        this.apply = apply;
        this.tell = tell;
        written = settings;
    }

    public Settings now() {
        return settings;
    }

    public <T> void set(Setting<T> setting, T value) {
        settings = settings.with(setting, value);
        apply.run();
        writer.execute(this::write);
    }

    public void remember(WindowPlace place) {
        try {
            place.write(home);
        } catch (BadInput e) {
            // A folder that cannot be written has been reported for things that matter more.
        }
    }

    /** A slider sends many changes; whichever write comes next takes them all. */
    public synchronized void write() {
        Settings latest = settings;
        try {
            if (!latest.equals(written)) {
                SettingsFile.update(home, written, latest);
                written = latest;
            }
        } catch (BadInput e) {
            tell.accept(Message.of("notice.settings-not-saved", e.message()));
        }
    }
}
