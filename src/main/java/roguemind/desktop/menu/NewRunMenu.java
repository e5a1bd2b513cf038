package roguemind.desktop.menu;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Condition;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.desktop.session.LoadedSave;
import roguemind.game.Game;
import roguemind.story.Past;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;
import roguemind.world.state.Outcome;

/** Choosing a new run, and asking before it takes the place of one in progress. */
final class NewRunMenu {
    private final MenuHost app;
    private final int floorSize;
    private final @Nullable Game current;
    private final Supplier<@Nullable LoadedSave> leaveCurrent;
    private final Runnable back;
    private String seed;
    private Difficulty difficulty;
    private int floors;
    private Setup.Opening opening;
    private KnotChoice knots;
    private final List<Condition> conditions;

    NewRunMenu(
            MenuHost app,
            Setup suggested,
            @Nullable Game current,
            Supplier<@Nullable LoadedSave> leaveCurrent,
            Runnable back) {
        this.app = app;
        this.current = current;
        this.leaveCurrent = leaveCurrent;
        this.back = back;
        seed = suggested.seed().text();
        difficulty = suggested.difficulty();
        floors = suggested.floors();
        floorSize = suggested.floorSize();
        opening = app.launch().suggest(suggested).opening();
        knots = app.launch().suggest(suggested).knots();
        conditions = new ArrayList<>(suggested.conditions());
    }

    MenuPage page() {
        MenuPage page = new MenuPage(app, app.say("menu.new-run"), back);
        page.button(app.say("menu.wake-up"), this::begin);
        page.gap();
        TextField field = page.field(app.say("menu.seed"), seed, typed -> seed = typed, this::begin);
        // One date for the whole world, so that friends get the same building.
        page.button(
                app.say("menu.seed-of-the-day"),
                () -> field.setText(
                        Seed.ofTheDay(LocalDate.now(ZoneOffset.UTC).toString()).text()));
        page.button(app.say("menu.random-seed"), () -> field.setText(fresh().text()));
        page.option(app.say("menu.difficulty"), () -> app.say("menu.kind." + EnumNames.of(difficulty)), refresh -> {
            difficulty = Difficulty.values()[(difficulty.ordinal() + 1) % Difficulty.values().length];
            refresh.run();
        });
        page.option(app.say("menu.floors"), () -> String.valueOf(floors), refresh -> {
            floors = floors % Setup.MOST_FLOORS + 1;
            refresh.run();
        });
        page.option(app.say("menu.opening"), () -> app.say("menu.option." + EnumNames.of(opening)), refresh -> {
            opening = opening == Setup.Opening.FULL ? Setup.Opening.SHORT : Setup.Opening.FULL;
            refresh.run();
        });
        page.option(
                app.say("menu.knots"),
                () -> app.say(knots.equals(KnotChoice.NONE) ? "menu.option.untied" : "menu.option.tied"),
                refresh -> {
                    knots = knots.equals(KnotChoice.NONE) ? KnotChoice.FROM_SEED : KnotChoice.NONE;
                    refresh.run();
                });
        page.option(
                app.say("menu.conditions"),
                () -> conditions.isEmpty() ? app.say("menu.option.untied") : String.valueOf(conditions.size()),
                refresh -> app.show(this::conditionsPage));
        page.button(app.say("menu.back"), back);
        page.gap();
        page.text(app.say("menu.difficulties"), Skin.FAINT);
        return page;
    }

    /** One that the command line asked for can be turned off, even if it is locked. */
    private MenuPage conditionsPage() {
        Past past = InfoPages.stored(app).past();
        Runnable toNewRun = () -> app.show(this::page);
        MenuPage page = new MenuPage(app, app.say("menu.conditions"), toNewRun);
        for (Condition condition : Condition.values()) {
            String name = EnumNames.of(condition);
            if (past.unlocked(condition) || conditions.contains(condition)) {
                page.option(
                        app.say("menu.kind." + name),
                        () -> app.say(conditions.contains(condition) ? "menu.on" : "menu.off"),
                        refresh -> {
                            if (!conditions.remove(condition)) {
                                conditions.add(condition);
                            }
                            refresh.run();
                        });
                page.text(app.say("condition." + name), Skin.FAINT);
            } else {
                page.passage(app.say("menu.locked", app.say("menu.kind." + name), condition.winsNeeded()), Skin.FAINT);
            }
        }
        page.gap();
        page.button(app.say("menu.back"), toNewRun);
        return page;
    }

    private Setup chosen(Seed from) {
        Content content = app.content();
        return new Setup(from, difficulty, floors, floorSize, opening, knots, conditions, content.packs());
    }

    private Seed fresh() {
        return app.launch().fresh(chosen(new Seed("")), app.content()).seed();
    }

    private void begin() {
        try {
            begin(app.launch().newGame(chosen(seed.isBlank() ? fresh() : Seed.typed(seed)), app.content()));
        } catch (BadInput e) {
            app.tell(e.message());
            app.show(this::page);
        }
    }

    void begin(Game next) {
        if (current == null || current.world().outcome() != Outcome.PLAYING) {
            replaceWith(next);
            return;
        }
        app.show(() -> {
            MenuPage page = new MenuPage(app, app.say("menu.in-progress"), back);
            String seedText = current.world().setup().seed().text();
            page.text(app.say("menu.run-and-seed", TitleMenu.progress(app, current), seedText), Skin.FAINT);
            page.gap();
            page.button(app.say("menu.go-back"), back);
            page.button(app.say("menu.replace-run"), () -> replaceWith(next));
            page.button(app.say("menu.keep-run"), () -> keepAndStart(next));
            return page;
        });
    }

    private void replaceWith(Game next) {
        LoadedSave old = leaveCurrent.get();
        app.play(next, old == null ? null : old.slot());
    }

    private void keepAndStart(Game next) {
        Optional<Message> failure = app.saveNow();
        if (failure.isPresent()) {
            app.tell(failure.get());
            back.run();
            return;
        }
        Stream.ofNullable(leaveCurrent.get()).forEach(LoadedSave::putBack);
        app.play(next, null);
    }
}
