package roguemind.front.menu;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.words.Words;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.front.input.Bindings;
import roguemind.front.input.ControlNames;
import roguemind.front.input.KeyRouter;
import roguemind.front.input.PadBindings;
import roguemind.front.input.PadInput;
import roguemind.front.page.Page;
import roguemind.front.page.PageStack;
import roguemind.front.platform.Platform;
import roguemind.front.session.Launch;
import roguemind.front.session.LiveContent;
import roguemind.front.session.LiveSettings;
import roguemind.front.session.LoadedSave;
import roguemind.game.Game;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.SaveSlot;
import roguemind.save.SavedGame;
import roguemind.save.files.Store;
import roguemind.story.RunSummary;

/** What the menus ask of the program round them. */
public interface MenuHost {
    Platform platform();

    Launch launch();

    LiveContent live();

    LiveSettings preferences();

    Bindings bindings();

    KeyRouter keys();

    PadInput pad();

    /** Opens a page over the present one, if there is one. */
    void open(Supplier<Page> page);

    PageStack pages();

    /** Says something now if a run is being played, and on the menu. Any thread may call it. */
    void tell(Message notice);

    void switchScreen();

    /** Starts or continues a run, to be saved in a slot, or with null in an empty one. */
    void play(Game game, @Nullable SaveSlot slot);

    void resume();

    /** Saves the run under way, if there is one. Returns what went wrong, if anything did. */
    Optional<Message> saveNow();

    /** Closes the session, and hands its slot on. */
    LoadedSave leaveRun();

    /** Leaves the run under way, whether or not it has been saved. */
    void quitToTitle();

    /** For a new run. */
    default Content content() {
        return live().content();
    }

    default Words words() {
        return live().words();
    }

    default Store store() {
        return launch().store();
    }

    default PadBindings padBindings() {
        return new PadBindings(preferences().now(), pad().style(), words());
    }

    default ControlNames controlNames() {
        return pad().inUse() ? padBindings() : bindings();
    }

    default String say(String name, Object... details) {
        return words().say(Message.of(name, details));
    }

    default Page page(String name) {
        return new Page(words(), say("menu." + name));
    }

    /** Adds the row that goes back. */
    default Page withBack(Page page) {
        page.button("back", pages()::back);
        return page;
    }

    /** Does something that may be refused, and tells the player why if it is. */
    default void attempt(Runnable action) {
        try {
            action.run();
        } catch (BadInput e) {
            tell(e.message());
        }
    }

    default PlayerRecords records() {
        RecordsFile.check(store()).ifPresent(this::tell);
        return RecordsFile.read(store()).records();
    }

    default String progress(SavedGame.Progress run) {
        return say("menu.progress", run.keys(), RunSummary.clock(run.ticks()));
    }
}
