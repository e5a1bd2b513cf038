package roguemind.desktop.menu;

import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.words.Words;
import roguemind.core.Message;
import roguemind.desktop.input.Bindings;
import roguemind.desktop.input.ControlNames;
import roguemind.desktop.pad.PadBindings;
import roguemind.desktop.pad.PadInput;
import roguemind.desktop.session.LaunchOptions;
import roguemind.desktop.session.LiveContent;
import roguemind.desktop.session.LiveSettings;
import roguemind.desktop.session.LoadedSave;
import roguemind.game.Game;
import roguemind.save.SaveSlot;
import roguemind.save.settings.InputKey;

/** What the menus ask of the program round them. */
public interface MenuHost {
    LiveContent live();

    /** For a new run. */
    default Content content() {
        return live().content();
    }

    default Words words() {
        return live().words();
    }

    LaunchOptions launch();

    LiveSettings preferences();

    Bindings bindings();

    PadInput pad();

    default PadBindings padBindings() {
        return new PadBindings(preferences().now(), pad().style(), words());
    }

    default ControlNames controlNames() {
        return pad().inUse() ? padBindings() : bindings();
    }

    Dimension screenSize();

    default String say(String name, Object... details) {
        return words().say(Message.of(name, details));
    }

    /** Says something now if a run is being played, and on the next menu. Any thread may call it. */
    void tell(Message notice);

    List<String> takeNotices();

    void show(Supplier<MenuPage> page);

    /** Hands the next key or button to a listener, and not to the menu. */
    void awaitKey(Consumer<InputKey> listener);

    /** Plays a sample of each kind of sound, for setting the volumes by. */
    void audition(boolean on);

    boolean fullScreen();

    void switchScreen();

    /** Starts or continues a run, to be saved in a slot, or with null in an empty one. */
    void play(Game game, @Nullable SaveSlot slot);

    void resume();

    void quit();

    /** Saves the run under way, if there is one. Returns what went wrong, if anything did. */
    Optional<Message> saveNow();

    /** Closes the session, and hands its slot on. */
    LoadedSave leaveRun();
}
