package roguemind.front.platform;

import java.util.Optional;
import java.util.function.Consumer;
import roguemind.game.Game;
import roguemind.render.pixel.Picture;
import roguemind.save.replay.CommandLog;
import roguemind.save.settings.Settings;

/** All that differs between a window and a browser, apart from the input that each sends in and the {@link Store}. */
public interface Platform extends Timers {
    Screen screen();

    /** For saves and settings. */
    Worker writer();

    /** Calls for frames, and holds the pointer, until it is stopped. */
    void startFrames(Frames frames);

    /** Returns once the last frame is on the screen, so that it cannot land on top of a menu. */
    void stopFrames();

    void sound(Samples samples, boolean on);

    /** Puts text on the clipboard, and says whether it could. */
    void copy(String text, Consumer<Boolean> done);

    void keepScreenshot(Picture picture);

    /** Such as 2027-01-31 18:05, from milliseconds since 1970. */
    String localTime(long millis);

    /** The settings have changed, or have just been read. */
    default void use(Settings settings) {}

    /** The menus have closed, whether or not the screen is in front. */
    default void playBegins() {}

    /** Does work that only saves time later, if there is a core to spare for it. */
    default void whenIdle(Runnable work) {}

    /** What makes a link of a run's code, when it is put in front of it. */
    default String linkStart() {
        return "";
    }

    /** For a run that is beginning, if its commands are to be written down. */
    default Optional<CommandLog> recorder(Game game) {
        return Optional.empty();
    }

    /** Ends the program, where it can be ended. */
    default Optional<Runnable> quit() {
        return Optional.empty();
    }

    default Optional<String> packsFolder() {
        return Optional.empty();
    }

    /** Only a platform that has a folder of packs is asked. */
    default void openWorkshop() {}

    default Optional<FileExchange> exchange() {
        return Optional.empty();
    }
}
