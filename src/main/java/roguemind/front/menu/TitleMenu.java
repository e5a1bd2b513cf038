package roguemind.front.menu;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roguemind.core.Lists;
import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.front.page.Row;
import roguemind.front.session.Launch;
import roguemind.front.session.LoadedSave;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.SaveSlot;
import roguemind.save.SavedGame;
import roguemind.story.RunSummary;
import roguemind.world.setup.Setup;

/** The title screen, with the run that Enter will continue, if there is one. */
public final class TitleMenu {
    private final MenuHost app;
    /** Waits for the saved run, until it has been asked once. */
    private @Nullable Supplier<@Nullable LoadedSave> opening;

    private @Nullable LoadedSave saved;

    public TitleMenu(MenuHost app, @Nullable LoadedSave saved) {
        this.app = app;
        this.saved = saved;
    }

    /** A title that takes keys while its saved run is still being opened. */
    public static TitleMenu awaiting(MenuHost app, Supplier<@Nullable LoadedSave> opening) {
        TitleMenu title = new TitleMenu(app, null);
        title.opening = opening;
        return title;
    }

    /** The run to continue, which is waited for if need be. */
    public @Nullable LoadedSave saved() {
        Supplier<@Nullable LoadedSave> wait = opening;
        if (wait != null) {
            opening = null;
            saved = wait.get();
        }
        return saved;
    }

    /** Opens it, under a link's run if there is one, and under the first-run page for a new player. */
    public void openAtLaunch() {
        app.pages().begin(this::page);
        String shared = app.launch().shared();
        if (shared != null) {
            newRun().openWith(shared);
        }
        if (SaveSlot.saves(app.store()).isEmpty()
                && RecordsFile.read(app.store()).records().equals(PlayerRecords.NONE)) {
            app.open(new FirstRunPage(app)::page);
        }
    }

    public Page page() {
        Page page = app.page("title");
        page.text(app.say("menu.tagline"), Ink.FAINT);
        page.gap();
        page.gap();
        LoadedSave run = saved;
        int unopened = opening == null ? 0 : SaveSlot.saves(app.store()).size();
        if (unopened > 0) {
            page.add(new Row.Button(app.say("menu.continue"), "", "", this::resume));
        } else if (run != null) {
            SavedGame.Progress progress = SavedGame.Progress.of(run.game().world());
            page.add(new Row.Button(
                    app.say("menu.continue"),
                    app.progress(progress),
                    about(progress.setup(), run.slot()),
                    this::resume));
        }
        if ((run == null && unopened == 0) || app.launch().seedChosen()) {
            page.button("wake-up", this::wakeUp);
            page.startHere();
        }
        page.button("new-run", () -> app.open(newRun()::page));
        if (opening == null ? !otherSaves().isEmpty() : unopened > 1) {
            page.button("other-runs", () -> app.open(new SavedRunsMenu(app, this::otherSaves, this::putBack)::page));
        }
        page.button("settings", () -> app.open(new SettingsMenu(app)::page));
        page.button(
                "journal",
                () -> app.open(new JournalMenu(app, app.records().past().found())::page));
        page.button("records", () -> app.open(new RecordsMenu(app, starter())::page));
        page.button("credits", () -> app.open(() -> InfoPages.credits(app)));
        TransferMenu.offer(app, page, this::findNewest);
        app.platform().quit().ifPresent(quit -> page.button("quit", quit));
        page.onPaste(text -> newRun().openWith(text));
        return page;
    }

    private void wakeUp() {
        app.attempt(() -> starter().begin(app.launch().newGame(app.content())));
    }

    /** If no save turns out to open, it does what the first row would then have done. The notice says why. */
    private void resume() {
        LoadedSave run = saved();
        if (run != null) {
            app.play(run.game(), run.slot());
        } else {
            wakeUp();
        }
    }

    private String about(Setup setup, @Nullable SaveSlot slot) {
        String kind = app.say(
                "menu.run-and-seed", RunSummary.kind(app.words(), setup.kind()), SavedRunsMenu.brief(setup.seed()));
        return slot == null || !app.store().has(slot.name())
                ? kind
                : app.platform().localTime(app.store().writtenAt(slot.name())) + ", " + kind;
    }

    private RunStarter starter() {
        LoadedSave run = saved();
        return new RunStarter(app, run == null ? null : run.game(), this::saved);
    }

    private NewRunMenu newRun() {
        Launch launch = app.launch();
        return new NewRunMenu(
                app,
                launch.suggest(launch.seedChosen() ? launch.setup() : launch.fresh(launch.setup(), app.content())),
                starter());
    }

    private List<String> otherSaves() {
        LoadedSave run = saved();
        SaveSlot held = run == null ? null : run.slot();
        return Lists.without(SaveSlot.saves(app.store()), name -> held != null && name.equals(held.name()));
    }

    private void putBack() {
        Optional.ofNullable(saved()).ifPresent(LoadedSave::putBack);
    }

    private void findNewest() {
        putBack();
        saved = LoadedSave.newest(app.store(), app.content(), app::tell).orElse(null);
    }
}
