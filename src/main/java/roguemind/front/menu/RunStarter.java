package roguemind.front.menu;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.front.session.LoadedSave;
import roguemind.game.Game;
import roguemind.save.SavedGame;
import roguemind.world.state.Outcome;

/** Starts a run, and asks first if that would take the place of one in progress. */
record RunStarter(MenuHost app, @Nullable Game current, Supplier<@Nullable LoadedSave> leaveCurrent) {
    void begin(Game next) {
        if (current == null || current.world().outcome() != Outcome.PLAYING) {
            replaceWith(next);
            return;
        }
        SavedGame.Progress progress = SavedGame.Progress.of(current.world());
        app.open(() -> {
            Page page = app.page("in-progress");
            page.text(
                    app.say(
                            "menu.run-and-seed",
                            app.progress(progress),
                            SavedRunsMenu.brief(progress.setup().seed())),
                    Ink.FAINT);
            page.gap();
            app.withBack(page).button("replace-run", () -> replaceWith(next));
            page.button("keep-run", () -> app.saveNow().ifPresentOrElse(app::tell, () -> keepAndStart(next)));
            return page;
        });
    }

    private void replaceWith(Game next) {
        LoadedSave old = leaveCurrent.get();
        app.play(next, old == null ? null : old.slot());
    }

    private void keepAndStart(Game next) {
        Optional.ofNullable(leaveCurrent.get()).ifPresent(LoadedSave::putBack);
        app.play(next, null);
    }
}
