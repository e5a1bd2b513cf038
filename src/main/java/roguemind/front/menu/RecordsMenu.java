package roguemind.front.menu;

import java.util.List;
import java.util.stream.Collectors;
import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.front.page.Row;
import roguemind.save.EndedRun;
import roguemind.save.HistoryFile;
import roguemind.save.PlayerRecords;
import roguemind.story.RunSummary;
import roguemind.world.setup.RunKind;
import roguemind.world.setup.Setup;

/** The best time for each kind of run, and the history of runs. */
final class RecordsMenu {
    private final MenuHost app;
    private final RunStarter starter;
    private final PlayerRecords records;
    private final List<EndedRun> history;

    RecordsMenu(MenuHost app, RunStarter starter) {
        this.app = app;
        this.starter = starter;
        records = app.records();
        HistoryFile.Reading stored = HistoryFile.read(app.store(), app.content());
        stored.leftAlone().ifPresent(app::tell);
        history = stored.runs();
    }

    Page page() {
        Page page = app.withBack(app.page("records"));
        page.button("history", String.valueOf(history.size()), () -> app.open(this::history));
        page.gap();
        if (records.bestTicks().isEmpty()) {
            page.text(app.say("menu.no-records"), Ink.FAINT);
        }
        for (boolean present : List.of(true, false)) {
            records.bestTicks().forEach((key, ticks) -> {
                if (key.endsWith(PlayerRecords.PRESENT_RULES) == present) {
                    String kind = key.replace(PlayerRecords.PRESENT_RULES, "");
                    String said = RunKind.fromKey(kind)
                            .map(known -> RunSummary.kind(app.words(), known))
                            .orElse(kind);
                    page.passage(
                            app.say(present ? "menu.best" : "menu.best.earlier", RunSummary.clock(ticks), said),
                            Ink.CREAM,
                            "best");
                }
            });
        }
        return page;
    }

    private Page history() {
        Page page = app.withBack(app.page("history"));
        page.gap();
        if (history.isEmpty()) {
            page.text(app.say("menu.no-history"), Ink.FAINT);
        }
        for (EndedRun run : history) {
            String keys = run.keyTimes().stream()
                    .map(key -> "\n" + app.say("menu.key-time", key.key(), RunSummary.clock(key.ticks())))
                    .collect(Collectors.joining());
            page.add(new Row.Button(
                    SavedRunsMenu.brief(run.setup().seed()) + "\n"
                            + app.platform().localTime(run.at()),
                    app.say(run.escaped() ? "menu.woke-in" : "menu.lost-at", RunSummary.clock(run.ticks())) + keys,
                    app.say(
                            "help.past-run",
                            RunSummary.kind(app.words(), run.setup().kind()),
                            run.memories()),
                    () -> again(run.setup())));
        }
        return page;
    }

    private void again(Setup setup) {
        NewRunMenu menu = new NewRunMenu(app, setup, starter);
        menu.adopt(setup);
        app.open(menu::page);
    }
}
