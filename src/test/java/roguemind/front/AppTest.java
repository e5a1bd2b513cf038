package roguemind.front;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.render.pixel.RgbMath;
import roguemind.save.EndedRun;
import roguemind.save.HistoryFile;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.SaveSlot;
import roguemind.save.SavedGame;
import roguemind.save.settings.Setting;
import roguemind.story.Past;
import roguemind.story.Tally;
import roguemind.testing.Plays;
import roguemind.world.setup.RunCode;
import roguemind.world.setup.Setup;

/** The menus and play, as a player goes between them. */
class AppTest {
    @TempDir
    Path home;

    private static Setup playing(FakePlatform game) {
        assertThat(game.running()).as(game.page).isTrue();
        game.app.saveNow();
        return SavedGame.read(game.app.store(), SaveSlot.saves(game.app.store()).get(0), Plays.CONTENT)
                .world()
                .setup();
    }

    @Test
    void theFirstRunPageWarnsSetsTheBrightnessIsPassedWithOneKeyAndComesOnce() {
        FakePlatform game = new FakePlatform(home, "en");
        assertThat(game.page).contains("flashes", "drowning", "hospital");
        long dim =
                IntStream.of(game.shown.pixels).mapToLong(RgbMath::brightness).sum();
        game.tap("right", "right", "right");
        assertThat(IntStream.of(game.shown.pixels)
                        .mapToLong(RgbMath::brightness)
                        .sum())
                .isGreaterThan(dim);
        game.tap("enter");
        assertThat(game.focus).startsWith("Wake up");
        FakePlatform again = new FakePlatform(home, "en");
        assertThat(again.focus).startsWith("Wake up");
        assertThat(again.app.preferences().now().get(Setting.Dial.BRIGHTNESS)).isGreaterThan(1);
    }

    @Test
    void quittingToTheTitleSavesAndTheSeedCanBeTriedAgainBesideIt() {
        FakePlatform game = FakePlatform.atTitle(home);
        game.choose("Wake up");
        game.play(120);
        Setup first = playing(game);
        game.tap("escape");
        assertThat(game.page).as("the clock leaves out the opening").contains("0 of 3 keys, 0:00,");
        assertThat(game.running() || game.sounding).isFalse();
        game.choose("Quit to the title", "Continue");
        game.tap("escape");
        game.choose("Try this seed again", "Keep it");
        assertThat(playing(game)).isEqualTo(first);
        assertThat(Stream.of("save.json", "save-2.json")
                        .map(name -> SavedGame.read(home.resolve(name), Plays.CONTENT)
                                .world()
                                .tick()))
                .containsExactly(120, 0);

        game.tap("escape");
        game.choose("Quit to the title", "Other saved runs");
        assertThat(game.focus)
                .startsWith(first.seed().text())
                .containsPattern("20\\d\\d-\\d\\d-\\d\\d \\d\\d:\\d\\d: 0 of 3 keys");
        game.choose("Remove a run", first.seed().text(), "Remove it for good");
        assertThat(SaveSlot.saves(game.app.store())).containsExactly("save-2.json");
    }

    @Test
    void aLinePastedWithChatRoundItStartsItsRunLockedConditionsAndAll() {
        Setup shared = Plays.setup("a (b)", Difficulty.HARD, 2, 64)
                .withConditions(List.of(Condition.SPENT))
                .withForgotten(List.of(Thing.COLOUR));
        FakePlatform game = FakePlatform.atTitle(home);
        game.choose("New run");
        game.tap("down");
        game.app.pages().paste("[18:02] jo: beat this!\r\n> " + RunCode.of(shared) + ". Good luck");
        assertThat(game.page).contains("Seed: test-a (b)", "Difficulty: hard").doesNotContain("may differ");
        game.tap("enter");
        assertThat(playing(game)).isEqualTo(shared);
    }

    @Test
    void aReleasedLineGivesItsSeedAndOptionsAndAWarningAndADamagedOneIsRefused() {
        FakePlatform game = FakePlatform.atTitle(home);
        game.app.pages().paste(RunCode.of(Plays.setup(1)).replace("test", "tent"));
        assertThat(game.page).contains("changed or cut short").doesNotContain("tent");
        game.app
                .pages()
                .paste("ha! Rogue Mind, seed damp-carpet-41 (calm, no knots): woke in 7:12, with 5/7 memories :)");
        assertThat(game.page).contains("the building may differ");
        game.choose("Wake up");
        assertThat(playing(game))
                .extracting(setup -> setup.seed().text(), setup -> setup.kind().key())
                .containsExactly("damp-carpet-41", "calm, no knots");
    }

    @Test
    void theMouseChoosesRowsDragsSlidersAndBindsItsButtons() {
        FakePlatform game = FakePlatform.atTitle(home);
        game.choose("Settings", "Sound");
        assertThat(game.sounding).isTrue();
        for (int y = 0; !game.focus.startsWith("Music"); y++) {
            game.app.menus().point(400, y, false);
        }
        game.tap("mouse left");
        game.app.menus().point(0, 0, true);
        game.app.menus().point(900, 0, false);
        assertThat(game.app.preferences().now().get(Setting.Dial.MUSIC_VOLUME)).isZero();
        game.tap("escape");
        assertThat(game.sounding).isFalse();
        game.choose("Controls", "Sprint");
        game.tap("mouse 4");
        assertThat(game.focus).startsWith("Sprint: Mouse 4");
    }

    @Test
    void whatIsExportedIsImportedWithNothingLostAndOtherFilesAreRefused(@TempDir Path other) {
        FakePlatform from = FakePlatform.atTitle(home);
        from.app.preferences().set(Setting.Switch.GRAIN, true);
        EndedRun ended = new EndedRun(5, Plays.setup(2), true, 600, List.of(new Tally.KeyTime(2, 120)), 7);
        HistoryFile.add(from.app.store(), List.of(ended), Plays.CONTENT);
        RecordsFile.add(from.app.store(), new PlayerRecords(Map.of("calm", 99), Past.NONE));
        from.choose("Wake up");
        Setup run = playing(from);
        from.tap("escape");
        from.choose("Quit to the title", "Export and import", run.seed().text(), "records", "history", "settings");

        FakePlatform to = FakePlatform.atTitle(other);
        RecordsFile.add(to.app.store(), new PlayerRecords(Map.of("hard", 7), Past.NONE));
        to.choose("Export and import", "Import");
        from.given.forEach((name, text) -> to.asking.accept("renamed.json", Optional.of(text)));
        to.asking.accept("shopping.json", Optional.of("{\"eggs\": 6}"));
        to.pass(1);
        assertThat(to.page).contains("cannot load shopping.json");
        assertThat(to.app.records().bestTicks()).containsOnlyKeys("calm", "hard");
        assertThat(to.app.preferences().now().get(Setting.Switch.GRAIN)).isTrue();
        to.tap("escape");
        to.choose("Records", "Past runs");
        assertThat(to.page).contains("test-2", "woke in 0:10", "key 2 at 0:02");
        to.tap("escape", "escape");
        to.choose("Continue");
        assertThat(playing(to)).isEqualTo(run);
    }
}
