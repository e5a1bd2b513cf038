package roguemind.front.menu;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.front.page.Page;
import roguemind.front.page.Row;
import roguemind.front.session.LoadedSave;
import roguemind.save.SaveSlot;
import roguemind.save.SavedGame;
import roguemind.story.RunSummary;

/** The saved runs that Continue does not stand for, by seed, date and progress. */
final class SavedRunsMenu {
    /** Each has to be read to be listed. */
    private static final int AT_A_TIME = 12;

    private static final int SEED_LETTERS = 40;

    private record Listed(String name, String value, String help) {}

    private final MenuHost app;
    private final Supplier<List<String>> saves;
    private final Runnable beforePlay;
    private final Map<String, Listed> listed = new HashMap<>();
    private int most = AT_A_TIME;

    SavedRunsMenu(MenuHost app, Supplier<List<String>> saves, Runnable beforePlay) {
        this.app = app;
        this.saves = saves;
        this.beforePlay = beforePlay;
    }

    /** Enough of a seed to know it by. */
    static String brief(Seed seed) {
        String text = seed.text().replace('\n', ' ');
        return text.codePointCount(0, text.length()) <= SEED_LETTERS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, SEED_LETTERS)) + "...";
    }

    Page page() {
        Page page = list("other-runs", saves.get(), name -> app.attempt(() -> resume(name)));
        page.button(
                "remove-run",
                () -> app.open(() ->
                        app.withBack(list("remove-run", saves.get(), name -> app.open(() -> confirm(name))))));
        return app.withBack(page);
    }

    /** A page with a row for each of some saves. */
    Page list(String title, List<String> names, Consumer<String> choose) {
        Page page = app.page(title);
        for (String name : names.subList(0, Math.min(most, names.size()))) {
            Listed run = listed.computeIfAbsent(name + app.store().writtenAt(name), unused -> describe(name));
            page.add(new Row.Button(run.name(), run.value(), run.help(), () -> choose.accept(name)));
        }
        if (names.size() > most) {
            page.button("older", () -> most += AT_A_TIME);
        }
        page.gap();
        return page;
    }

    private Listed describe(String name) {
        String date = "\n" + app.platform().localTime(app.store().writtenAt(name));
        try {
            SavedGame.Progress run = SavedGame.progress(app.store(), name, app.content());
            return new Listed(
                    brief(run.setup().seed()) + date,
                    app.progress(run),
                    RunSummary.kind(app.words(), run.setup().kind()) + " (" + name + ")");
        } catch (BadInput e) {
            return new Listed(
                    name + date, app.say("menu.unreadable"), app.words().say(e.message()));
        }
    }

    private void resume(String name) {
        LoadedSave other = LoadedSave.open(app.store(), name, app.content()).orElseThrow(SavedRunsMenu::inUse);
        beforePlay.run();
        app.play(other.game(), other.slot());
    }

    private static BadInput inUse() {
        return new BadInput(Message.of("notice.in-use"));
    }

    private Page confirm(String name) {
        Page page = app.page("remove-run");
        Listed run = describe(name);
        page.fact(run.name(), run.value());
        page.gap();
        app.withBack(page)
                .button(
                        "remove-for-good",
                        () -> app.attempt(() -> {
                            try (SaveSlot slot =
                                    SaveSlot.claim(app.store(), name).orElseThrow(SavedRunsMenu::inUse)) {
                                slot.clear();
                            }
                            app.pages().back();
                        }));
        return page;
    }
}
