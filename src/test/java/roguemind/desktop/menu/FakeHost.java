package roguemind.desktop.menu;

import java.awt.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import roguemind.content.Difficulty;
import roguemind.core.Message;
import roguemind.desktop.input.Bindings;
import roguemind.desktop.input.Controls;
import roguemind.desktop.input.LayoutWatch;
import roguemind.desktop.pad.MenuMove;
import roguemind.desktop.pad.PadHost;
import roguemind.desktop.pad.PadInput;
import roguemind.desktop.session.LaunchOptions;
import roguemind.desktop.session.LiveContent;
import roguemind.desktop.session.LiveSettings;
import roguemind.desktop.session.LoadedSave;
import roguemind.game.Game;
import roguemind.save.SaveSlot;
import roguemind.save.files.HomeFolder;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.testing.Plays;

/** Enough of the program for the menus, with no window. */
final class FakeHost implements MenuHost, PadHost {
    private final LaunchOptions launch;
    private final LiveContent live;
    private final LiveSettings preferences;
    private final PadInput pad = new PadInput(this, new Controls());
    Supplier<MenuPage> shown;

    FakeHost(Path home, String language) {
        launch = new LaunchOptions(
                Plays.setup(1, Difficulty.CALM, 1, 64),
                true,
                false,
                false,
                null,
                null,
                false,
                true,
                new HomeFolder(home),
                List.of(),
                language,
                null);
        live = LiveContent.find(launch, Plays.CONTENT, Settings.USUAL);
        preferences = new LiveSettings(
                new HomeFolder("\0"), Settings.USUAL.with(Setting.Switch.LARGE_TEXT, true), () -> {}, notice -> {});
    }

    @Override
    public LiveContent live() {
        return live;
    }

    @Override
    public LaunchOptions launch() {
        return launch;
    }

    @Override
    public LiveSettings preferences() {
        return preferences;
    }

    @Override
    public Bindings bindings() {
        return new Bindings(preferences.now(), new LayoutWatch(() -> {}).guess(), words());
    }

    @Override
    public PadInput pad() {
        return pad;
    }

    @Override
    public Dimension screenSize() {
        return new Dimension(800, 600);
    }

    @Override
    public void show(Supplier<MenuPage> page) {
        shown = page;
    }

    @Override
    public List<String> takeNotices() {
        return List.of();
    }

    @Override
    public Optional<Message> saveNow() {
        return Optional.of(Message.of("error.denied"));
    }

    @Override
    public LoadedSave leaveRun() {
        return null;
    }

    @Override
    public boolean fullScreen() {
        return false;
    }

    @Override
    public boolean playing() {
        return false;
    }

    @Override
    public void tell(Message notice) {}

    @Override
    public void awaitKey(Consumer<InputKey> listener) {}

    @Override
    public void audition(boolean on) {}

    @Override
    public void switchScreen() {}

    @Override
    public void play(Game game, SaveSlot slot) {}

    @Override
    public void resume() {}

    @Override
    public void quit() {}

    @Override
    public void pause() {}

    @Override
    public void move(MenuMove move) {}

    @Override
    public void padChanged() {}
}
