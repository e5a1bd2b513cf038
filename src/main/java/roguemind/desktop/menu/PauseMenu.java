package roguemind.desktop.menu;

import java.util.function.Supplier;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.desktop.session.Session;
import roguemind.game.Game;
import roguemind.story.Past;
import roguemind.story.RunSummary;
import roguemind.world.setup.Setup;

/** The menu over a run that is under way. */
public record PauseMenu(MenuHost app, Session session) {
    public MenuPage page() {
        Game game = session.game();
        Seed seed = game.world().setup().seed();
        MenuPage page = new MenuPage(app, app.say("menu.paused"), app::resume);
        page.button(app.say("menu.resume"), app::resume);
        page.option(
                app.say("menu.notes"),
                () -> String.valueOf(game.world().journal().read().size()),
                refresh -> app.show(() -> InfoPages.notes(app, game, this::back)));
        Supplier<Past> past =
                () -> InfoPages.stored(app).past().and(game.story().past());
        Supplier<MenuPage> journal = () -> new JournalMenu(app, past.get().found(), this::back).page();
        page.button(app.say("menu.journal"), () -> app.show(journal));
        page.button(
                app.say("menu.controls"),
                () -> app.show(() -> app.pad().inUse()
                        ? new BindingsMenu(app, this::back).buttons(null)
                        : new BindingsMenu(app, this::back).keys(null)));
        page.button(app.say("menu.settings"), () -> app.show(new SettingsMenu(app, this::back)::page));
        String[] copied = {""};
        page.option(app.say("menu.copy-seed"), () -> copied[0], refresh -> {
            copied[0] = SystemClipboard.copy(seed.text()) ? app.say("menu.copied") : app.say("menu.clipboard-busy");
            refresh.run();
        });
        page.button(app.say("menu.new-run"), () -> {
            Setup fresh = app.launch().fresh(game.world().setup(), app.content());
            app.show(new NewRunMenu(app, fresh, game, app::leaveRun, this::back)::page);
        });
        page.button(
                app.say("menu.save-and-quit"),
                () -> app.saveNow().ifPresentOrElse(failure -> app.show(() -> notSaved(failure)), app::quit));
        page.gap();
        String kind = RunSummary.kind(app.words(), game.world().setup().kind());
        page.text(app.say("menu.run-so-far", TitleMenu.progress(app, game), kind, seed.text()), Skin.FAINT);
        page.gap();
        InfoPages.mainControls(app, page);
        return page;
    }

    private void back() {
        app.show(this::page);
    }

    private MenuPage notSaved(Message failure) {
        MenuPage page = new MenuPage(app, app.say("menu.not-saved"), this::back);
        page.text(app.words().say(failure), Skin.ALARM);
        page.gap();
        page.button(app.say("menu.go-back"), this::back);
        page.button(app.say("menu.quit-unsaved"), app::quit);
        return page;
    }
}
