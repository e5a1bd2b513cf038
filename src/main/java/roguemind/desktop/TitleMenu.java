package roguemind.desktop;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.game.Game;
import roguemind.save.Slot;

/** The title screen. It stands over the run that Enter will start or continue. */
record TitleMenu(App app, Game shown, @Nullable Shelved saved) {
    MenuPage page() {
        MenuPage page = new MenuPage(app, "ROGUE MIND", () -> {});
        page.text("Three keys. A building that forgets itself.", Skin.FAINT);
        page.gap();
        NewRunMenu newRun =
                new NewRunMenu(app, app.launch.setup(), saved == null ? null : saved.game(), () -> saved, this::back);
        if (saved != null) {
            page.option("Continue", () -> progress(saved.game()), refresh -> app.play(saved.game(), saved.slot()));
        }
        if (saved == null || app.launch.seedChosen()) {
            page.button("Wake up", () -> newRun.begin(saved == null ? shown : app.launch.newGame()));
            page.startHere();
        }
        page.button("New run", () -> app.show(newRun::page));
        if (!otherSaves().isEmpty()) {
            page.button("Other saved runs", () -> app.show(this::otherRuns));
        }
        page.button("Settings", () -> app.show(new SettingsMenu(app, this::back)::page));
        page.button("Records", () -> app.show(() -> Pages.records(app, this::back)));
        page.button("Credits", () -> app.show(() -> Pages.credits(app, this::back)));
        page.button("Quit", () -> System.exit(0));
        page.gap();
        Pages.mainControls(page, app.bindings());
        return page;
    }

    private void back() {
        app.show(this::page);
    }

    static String progress(Game game) {
        return game.world().keys().found() + " of 3 keys, "
                + Pages.clock(game.world().tick());
    }

    private List<Path> otherSaves() {
        Slot held = saved == null ? null : saved.slot();
        return Slot.saves(app.launch.home()).stream()
                .filter(file -> held == null || !file.equals(held.file()))
                .toList();
    }

    private MenuPage otherRuns() {
        MenuPage page = new MenuPage(app, "Other saved runs", this::back);
        otherSaves().forEach(file -> page.button(file.getFileName().toString(), () -> resume(file)));
        page.button("Back", this::back);
        return page;
    }

    private void resume(Path file) {
        try {
            Shelved other = Shelved.open(app.launch.home(), file)
                    .orElseThrow(() -> new BadInput("Another copy of the game is playing that run."));
            if (saved != null) {
                saved.putBack();
            }
            app.play(other.game(), other.slot());
        } catch (BadInput e) {
            app.tell(String.valueOf(e.getMessage()));
            app.show(this::otherRuns);
        }
    }
}
