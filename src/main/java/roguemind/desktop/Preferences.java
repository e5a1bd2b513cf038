package roguemind.desktop;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import roguemind.core.BadInput;
import roguemind.save.Home;
import roguemind.save.Setting;
import roguemind.save.Settings;
import roguemind.save.SettingsFile;
import roguemind.save.WindowPlace;

/** The settings in force. A change applies at once, and is written in the background. */
final class Preferences {
    private final Home home;
    private final Runnable apply;
    private final Consumer<String> tell;
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(work -> Background.thread("settings", work));
    private volatile Settings settings;
    private Settings written;

    Preferences(Home home, Settings settings, Runnable apply, Consumer<String> tell) {
        this.home = home;
        this.settings = settings;
        this.apply = apply;
        this.tell = tell;
        written = settings;
    }

    Settings now() {
        return settings;
    }

    <T> void set(Setting<T> setting, T value) {
        settings = settings.with(setting, value);
        apply.run();
        writer.execute(this::write);
    }

    void remember(WindowPlace place) {
        try {
            place.write(home);
        } catch (BadInput e) {
            // A folder that cannot be written has been reported for things that matter more.
        }
    }

    /** A slider sends many changes; whichever write comes next takes them all. */
    synchronized void write() {
        Settings latest = settings;
        try {
            if (!latest.equals(written)) {
                SettingsFile.update(home, written, latest);
                written = latest;
            }
        } catch (BadInput e) {
            tell.accept("Settings not saved: " + e.getMessage());
        }
    }
}
