package roguemind.desktop.menu;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.desktop.session.LaunchOptions;
import roguemind.desktop.session.LoadedSave;
import roguemind.game.Game;
import roguemind.save.SaveSlot;
import roguemind.story.RunSummary;
import roguemind.world.setup.Setup;

/** The title screen. It stands over the run that Enter will start or continue. */
public record TitleMenu(MenuHost app, Game shown, @Nullable LoadedSave saved) {
    public MenuPage page() {
        MenuPage page = new MenuPage(app, app.say("menu.title"), () -> {});
        page.text(app.say("menu.tagline"), Skin.FAINT);
        page.gap();
        LaunchOptions launch = app.launch();
        Setup suggested = saved == null
                ? shown.world().setup()
                : launch.seedChosen() ? launch.setup() : launch.fresh(launch.setup(), app.content());
        NewRunMenu newRun =
                new NewRunMenu(app, suggested, saved == null ? null : saved.game(), () -> saved, this::back);
        if (saved != null) {
            page.option(
                    app.say("menu.continue"),
                    () -> progress(app, saved.game()),
                    refresh -> app.play(saved.game(), saved.slot()));
        }
        if (saved == null || app.launch().seedChosen()) {
            page.button(
                    app.say("menu.wake-up"),
                    () -> newRun.begin(saved == null ? upToDate() : app.launch().newGame(app.content())));
            page.startHere();
        }
        page.button(app.say("menu.new-run"), () -> app.show(newRun::page));
        if (!otherSaves().isEmpty()) {
            page.button(app.say("menu.other-runs"), () -> app.show(this::otherRuns));
        }
        page.button(app.say("menu.settings"), () -> app.show(new SettingsMenu(app, this::back)::page));
        page.button(
                app.say("menu.journal"),
                () -> app.show(
                        () -> new JournalMenu(app, InfoPages.stored(app).past().found(), this::back).page()));
        page.button(app.say("menu.records"), () -> app.show(() -> InfoPages.records(app, this::back)));
        page.button(app.say("menu.credits"), () -> app.show(() -> InfoPages.credits(app, this::back)));
        page.button(app.say("menu.quit"), app::quit);
        page.gap();
        InfoPages.mainControls(app, page);
        return page;
    }

    /** Packs may have been turned on or off since it was built. */
    private Game upToDate() {
        Setup setup = shown.world().setup();
        return setup.withPacks(app.content().packs()).equals(setup)
                ? shown
                : app.launch().newGame(setup, app.content());
    }

    private void back() {
        app.show(this::page);
    }

    static String progress(MenuHost app, Game game) {
        return app.say("menu.progress", game.world().keys().found(), RunSummary.clock(game.world()));
    }

    private List<Path> otherSaves() {
        SaveSlot held = saved == null ? null : saved.slot();
        return SaveSlot.saves(app.launch().home()).stream()
                .filter(file -> held == null || !file.equals(held.file()))
                .toList();
    }

    private MenuPage otherRuns() {
        MenuPage page = new MenuPage(app, app.say("menu.other-runs"), this::back);
        otherSaves().forEach(file -> page.button(file.getFileName().toString(), () -> resume(file)));
        page.button(app.say("menu.back"), this::back);
        return page;
    }

    private void resume(Path file) {
        try {
            LoadedSave other = LoadedSave.open(app.launch().home(), file, app.content())
                    .orElseThrow(() -> new BadInput(Message.of("notice.in-use")));
            if (saved != null) {
                saved.putBack();
            }
            app.play(other.game(), other.slot());
        } catch (BadInput e) {
            app.tell(e.message());
            app.show(this::otherRuns);
        }
    }
}
