package roguemind.desktop;

import roguemind.core.Seed;
import roguemind.game.Game;
import roguemind.save.Records;

/** The menu over a run that is under way. */
record PauseMenu(App app, Session session) {
    MenuPage page() {
        Game game = session.game();
        Seed seed = game.world().setup().seed();
        MenuPage page = new MenuPage(app, "Paused", app::resume);
        page.button("Resume", app::resume);
        page.option(
                "Notes",
                () -> String.valueOf(game.world().journal().read().size()),
                refresh -> app.show(() -> Pages.notes(app, game, this::back)));
        page.button("Controls", () -> app.show(() -> new SettingsMenu(app, this::back).keys(null, this::back)));
        page.button("Settings", () -> app.show(new SettingsMenu(app, this::back)::page));
        String[] copied = {""};
        page.option("Copy the seed", () -> copied[0], refresh -> {
            copied[0] = SystemClipboard.copy(seed.text()) ? "copied" : "the clipboard is busy";
            refresh.run();
        });
        page.button(
                "New run",
                () -> app.show(new NewRunMenu(
                        app,
                        game.world().setup().withSeed(Seed.readable(System.nanoTime())),
                        game,
                        app::leaveRun,
                        this::back)::page));
        page.button(
                "Save and quit",
                () -> app.saveNow()
                        .ifPresentOrElse(failure -> app.show(() -> notSaved(failure)), () -> System.exit(0)));
        page.gap();
        page.text(
                TitleMenu.progress(game) + ", " + Records.kindOf(game.world().setup()) + "\nSeed: " + seed.text(),
                Skin.FAINT);
        page.gap();
        Pages.mainControls(page, app.bindings());
        return page;
    }

    private void back() {
        app.show(this::page);
    }

    private MenuPage notSaved(String failure) {
        MenuPage page = new MenuPage(app, "Not saved", this::back);
        page.text(failure, Skin.ALARM);
        page.gap();
        page.button("Go back", this::back);
        page.button("Quit without saving", () -> System.exit(0));
        return page;
    }
}
