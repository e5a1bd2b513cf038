package roguemind.desktop;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.BadInput;
import roguemind.core.Seed;
import roguemind.core.Tags;
import roguemind.game.Game;
import roguemind.world.Outcome;
import roguemind.world.Setup;

/** Choosing a new run, and asking before it takes the place of one in progress. */
final class NewRunMenu {
    private final App app;
    private final int floorSize;
    private final @Nullable Game current;
    private final Supplier<@Nullable Shelved> leaveCurrent;
    private final Runnable back;
    private String seed;
    private Difficulty difficulty;
    private int floors;

    NewRunMenu(
            App app, Setup suggested, @Nullable Game current, Supplier<@Nullable Shelved> leaveCurrent, Runnable back) {
        this.app = app;
        this.current = current;
        this.leaveCurrent = leaveCurrent;
        this.back = back;
        seed = suggested.seed().text();
        difficulty = suggested.difficulty();
        floors = suggested.floors();
        floorSize = suggested.floorSize();
    }

    MenuPage page() {
        MenuPage page = new MenuPage(app, "New run", back);
        page.button("Wake up", this::begin);
        page.gap();
        TextField field = page.field("Seed", seed, typed -> seed = typed, this::begin);
        // One date for the whole world, so that friends get the same building.
        page.button("Use today's seed", () -> field.setText("day-" + LocalDate.now(ZoneOffset.UTC)));
        page.button(
                "Use a random seed",
                () -> field.setText(Seed.readable(System.nanoTime()).text()));
        page.option("Difficulty", () -> Tags.of(difficulty), refresh -> {
            difficulty = Difficulty.values()[(difficulty.ordinal() + 1) % Difficulty.values().length];
            refresh.run();
        });
        page.option("Floors", () -> String.valueOf(floors), refresh -> {
            floors = floors % Setup.MOST_FLOORS + 1;
            refresh.run();
        });
        page.button("Back", back);
        page.gap();
        page.text(
                "On calm it only follows you. On normal the third capture ends the run, and on hard the first.",
                Skin.FAINT);
        return page;
    }

    private void begin() {
        try {
            begin(new Game(
                    new Setup(
                            seed.isBlank() ? Seed.readable(System.nanoTime()) : Seed.typed(seed),
                            difficulty,
                            floors,
                            floorSize),
                    Content.standard()));
        } catch (BadInput e) {
            app.tell(String.valueOf(e.getMessage()));
            app.show(this::page);
        }
    }

    void begin(Game next) {
        if (current == null || current.world().outcome() != Outcome.PLAYING) {
            replaceWith(next);
            return;
        }
        app.show(() -> {
            MenuPage page = new MenuPage(app, "A run is in progress", back);
            page.text(
                    TitleMenu.progress(current) + ", seed "
                            + current.world().setup().seed().text(),
                    Skin.FAINT);
            page.gap();
            page.button("Go back", back);
            page.button("Replace it with the new run", () -> replaceWith(next));
            page.button("Keep it, and start the new run too", () -> keepAndStart(next));
            return page;
        });
    }

    private void replaceWith(Game next) {
        Shelved old = leaveCurrent.get();
        app.play(next, old == null ? null : old.slot());
    }

    private void keepAndStart(Game next) {
        Optional<String> failure = app.saveNow();
        if (failure.isPresent()) {
            app.tell(failure.get());
            back.run();
            return;
        }
        Stream.ofNullable(leaveCurrent.get()).forEach(Shelved::putBack);
        app.play(next, null);
    }
}
