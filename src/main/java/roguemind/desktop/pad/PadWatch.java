package roguemind.desktop.pad;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javax.swing.SwingUtilities;
import roguemind.core.Background;
import roguemind.front.input.PadInput;
import roguemind.front.input.PadState;
import roguemind.save.files.HomeFolder;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;

/** The thread that reads gamepads. It starts when they are first wanted, and where SDL cannot load it ends without a word. */
public final class PadWatch {
    private static final int IN_PLAY_MILLIS = 7;
    private static final int IN_A_MENU_MILLIS = 23;
    private static final int WITH_NO_PAD_MILLIS = 499;

    private final HomeFolder home;
    private final PadInput input;
    private final BooleanSupplier playing;
    private volatile Settings settings = Settings.USUAL;
    private boolean started;

    public PadWatch(HomeFolder home, PadInput input, BooleanSupplier playing) {
        this.home = home;
        this.input = input;
        this.playing = playing;
    }

    public void use(Settings chosen) {
        settings = chosen;
        if (!started && chosen.get(Setting.Switch.GAMEPADS) && home.usable()) {
            started = true;
            Background.start("gamepads", () -> Sdl.open(home).ifPresent(this::watch));
        }
    }

    private void watch(Sdl sdl) {
        ScreenSaver screenSaver = new ScreenSaver();
        PadState last = PadState.NONE;
        List<String> lastUnmapped = List.of();
        try {
            while (true) {
                long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
                boolean wanted = settings.get(Setting.Switch.GAMEPADS);
                PadState now =
                        wanted ? sdl.read(last, settings.get(Setting.Dial.PAD_DEAD_ZONE), millis) : PadState.NONE;
                if (!now.equals(last)) {
                    SwingUtilities.invokeLater(() -> input.take(now));
                }
                last = now;
                List<String> unmapped = wanted ? sdl.unmapped() : List.of();
                if (!unmapped.equals(lastUnmapped)) {
                    SwingUtilities.invokeLater(() -> input.takeUnmapped(unmapped));
                }
                lastUnmapped = unmapped;
                screenSaver.follow(now, playing.getAsBoolean(), millis);
                Thread.sleep(
                        now.pads() == 0
                                ? WITH_NO_PAD_MILLIS
                                : playing.getAsBoolean() ? IN_PLAY_MILLIS : IN_A_MENU_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
