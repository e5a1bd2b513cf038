package roguemind.front.menu;

import roguemind.core.Message;
import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.game.Game;
import roguemind.save.SavedGame;
import roguemind.story.RunSummary;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;

/** The menu over a run that is under way. */
public final class PauseMenu {
    private final MenuHost app;
    private final Game game;
    private String copied = "";

    public PauseMenu(MenuHost app, Game game) {
        this.app = app;
        this.game = game;
    }

    public Page page() {
        WorldView world = game.world();
        Setup setup = world.setup();
        RunStarter starter = new RunStarter(app, game, app::leaveRun);
        Page page = app.page("paused");
        page.onBack(app::resume);
        page.button("resume", app::resume);
        page.button(
                "notes",
                String.valueOf(world.journal().read().size()),
                () -> app.open(() -> InfoPages.notes(app, world)));
        page.button(
                "journal",
                () -> app.open(new JournalMenu(
                        app, app.records().past().and(game.story().past()).found())::page));
        page.button(
                "controls",
                () -> app.open(app.pad().inUse() ? new BindingsMenu(app)::buttons : new BindingsMenu(app)::keys));
        page.button("settings", () -> app.open(new SettingsMenu(app)::page));
        page.button(
                "copy-seed",
                copied.isEmpty() ? "" : app.say(copied),
                () -> app.platform().copy(setup.seed().text(), done -> {
                    copied = done ? "menu.copied" : "menu.clipboard-busy";
                    app.pages().refresh();
                }));
        page.button(
                "again",
                () -> starter.begin(app.launch()
                        .exactly(setup.withOpening(app.launch().suggest(setup).opening()), app.content())));
        page.button("new-run", () -> app.open(newRun(starter)::page));
        page.button("to-title", () -> saveThen(app::quitToTitle));
        app.platform().quit().ifPresent(quit -> page.button("save-and-quit", () -> saveThen(quit)));
        page.gap();
        page.text(
                app.say(
                        "menu.run-so-far",
                        app.progress(SavedGame.Progress.of(world)),
                        RunSummary.kind(app.words(), setup.kind()),
                        setup.seed().text()),
                Ink.FAINT);
        InfoPages.mainControls(app, page);
        page.onPaste(text -> newRun(starter).openWith(text));
        return page;
    }

    private NewRunMenu newRun(RunStarter starter) {
        return new NewRunMenu(
                app, app.launch().fresh(app.launch().suggest(game.world().setup()), app.content()), starter);
    }

    private void saveThen(Runnable leave) {
        app.saveNow().ifPresentOrElse(failure -> app.open(() -> notSaved(failure, leave)), leave);
    }

    private Page notSaved(Message failure, Runnable leave) {
        Page page = app.page("not-saved");
        page.text(app.words().say(failure), Ink.ALARM);
        page.gap();
        app.withBack(page).button("quit-unsaved", leave);
        TransferMenu.offer(app, page, () -> {});
        return page;
    }
}
