package roguemind.front.menu;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.front.page.Ink;
import roguemind.front.page.LineEditor;
import roguemind.front.page.Page;
import roguemind.front.page.Row;
import roguemind.story.Past;
import roguemind.story.RunSummary;
import roguemind.story.SharedRun;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;

/** Choosing a new run, or taking one from a friend's line. */
final class NewRunMenu {
    private static final long DAY_MILLIS = 86_400_000;

    private final MenuHost app;
    private final RunStarter starter;
    private final LineEditor seed;
    /** Everything but the seed, which is in its box. */
    private Setup draft;
    /** Whether the draft is a whole run, which brings its own packs and what is forgotten. */
    private boolean whole;

    NewRunMenu(MenuHost app, Setup suggested, RunStarter starter) {
        this.app = app;
        this.starter = starter;
        draft = suggested.withForgotten(List.of());
        seed = new LineEditor(suggested.seed().text());
    }

    void openWith(String pasted) {
        app.open(this::page);
        paste(pasted);
        app.pages().refresh();
    }

    void adopt(Setup run) {
        draft = run;
        whole = true;
        seed.setText(run.seed().text());
    }

    Page page() {
        Page page = app.page("new-run");
        page.button("wake-up", this::begin);
        page.gap();
        page.field("seed", seed);
        // One date for the whole world, so that friends get the same building.
        page.button(
                "seed-of-the-day",
                () -> seed.setText(Seed.ofTheDay(LocalDate.ofEpochDay(System.currentTimeMillis() / DAY_MILLIS)
                                .toString())
                        .text()));
        page.button("random-seed", () -> seed.setText(fresh().text()));
        page.option(
                "difficulty",
                List.of(Difficulty.values()),
                draft.difficulty(),
                level -> app.say("menu.kind." + EnumNames.of(level)),
                level -> draft = draft.withShape(level, draft.floors(), draft.floorSize()));
        page.option(
                "floors",
                IntStream.rangeClosed(1, Setup.MOST_FLOORS).boxed().toList(),
                draft.floors(),
                String::valueOf,
                floors -> draft = draft.withShape(draft.difficulty(), floors, draft.floorSize()));
        page.option(
                "opening",
                List.of(Setup.Opening.values()),
                draft.opening(),
                opening -> app.say("menu.option." + EnumNames.of(opening)),
                opening -> draft = draft.withOpening(opening));
        boolean untied = draft.knots().equals(KnotChoice.NONE);
        page.option(
                "knots",
                app.say(untied ? "menu.option.untied" : "menu.option.tied"),
                way -> draft = draft.withKnots(untied ? KnotChoice.FROM_SEED : KnotChoice.NONE));
        page.button(
                "conditions",
                draft.conditions().isEmpty()
                        ? app.say("menu.option.untied")
                        : String.valueOf(draft.conditions().size()),
                () -> {
                    Past past = app.records().past();
                    app.open(() -> conditions(past));
                });
        app.withBack(page).gap();
        if (whole) {
            String without = draft.forgotten().stream()
                    .map(thing -> app.say("thing." + EnumNames.of(thing)))
                    .collect(Collectors.joining(", "));
            page.text(
                    app.say("menu.whole-run", RunSummary.kind(app.words(), draft.kind()))
                            + (without.isEmpty() ? "" : " " + app.say("ending.without", without)),
                    Ink.FAINT);
        }
        page.onEnter(this::begin);
        page.onPaste(this::paste);
        return page;
    }

    /** One that the command line or a shared line asked for can be turned off, even if it is locked. */
    private Page conditions(Past past) {
        Page page = app.page("conditions");
        for (Condition condition : Condition.values()) {
            String name = app.say("menu.kind." + EnumNames.of(condition));
            boolean on = draft.conditions().contains(condition);
            if (past.unlocked(condition) || on) {
                List<Condition> flipped = on
                        ? Lists.without(draft.conditions(), condition::equals)
                        : Lists.plus(draft.conditions(), condition);
                page.add(new Row.Option(
                        name,
                        app.say(on ? "menu.on" : "menu.off"),
                        app.say("condition." + EnumNames.of(condition)),
                        way -> draft = draft.withConditions(flipped)));
            } else {
                page.passage(app.say("menu.locked", name, condition.winsNeeded()), Ink.FAINT, "locked");
            }
        }
        page.gap();
        return app.withBack(page);
    }

    private void paste(String text) {
        app.attempt(() -> {
            if (!adoptLineIn(text)) {
                if (app.pages().editor().isEmpty()) {
                    seed.setText("");
                }
                seed.insert(text);
            }
        });
    }

    private boolean adoptLineIn(String text) {
        Optional<SharedRun> shared =
                SharedRun.find(text, app.live().languages(), app.launch().usual(app.content()));
        shared.ifPresent(run -> {
            adopt(run.setup());
            if (!run.exact()) {
                app.tell(Message.of("notice.may-differ"));
            }
        });
        return shared.isPresent();
    }

    private Seed fresh() {
        return app.launch()
                .fresh(draft.withSeed(new Seed("")).withPacks(app.content().packs()), app.content())
                .seed();
    }

    private void begin() {
        app.attempt(() -> {
            String typed = seed.text();
            boolean asShared = (whole && typed.equals(draft.seed().text())) || adoptLineIn(typed);
            Setup setup = asShared
                    ? draft
                    : draft.withSeed(typed.isBlank() ? fresh() : Seed.typed(typed))
                            .withPacks(app.content().packs());
            starter.begin(app.launch().exactly(setup, app.content()));
        });
    }
}
