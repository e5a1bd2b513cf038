package roguemind.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.content.Note;
import roguemind.content.Prop;
import roguemind.core.Ticks;
import roguemind.core.geometry.Pose;
import roguemind.game.FreshSeeds;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.maze.Placement;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.files.HomeFolder;
import roguemind.save.replay.Recorder;
import roguemind.save.replay.Recording;
import roguemind.testing.Copies;
import roguemind.testing.Endings;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.WrongStart;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.RunKind;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;

class PastTest {
    @TempDir
    Path folder;

    @Test
    void fiveFreshRunsFromAnEmptyFolderBringEveryKnotAndThemeAndTenGreatRoomsAndUnlockEveryCondition() {
        HomeFolder home = new HomeFolder(folder);
        int life = Integer.getInteger("life", 0);
        List<String> themes = new ArrayList<>();
        for (int number = 0; number < 5; number++) {
            Past past = RecordsFile.read(home).records().past();
            Playthrough run = new Playthrough(
                    Plays.CONTENT,
                    FreshSeeds.next(
                            Plays.setup(0, Difficulty.CALM, 1, 96).withOpening(past.opening()),
                            past,
                            Plays.CONTENT,
                            5L * life + number),
                    Style.EXPLORER,
                    true);
            run.game().recall(past);
            RecordsFile.add(home, PlayerRecords.of(run.finish().snapshot()));
            IntStream.rangeClosed(1, 3)
                    .forEach(keys -> themes.add(run.game()
                            .world()
                            .setup()
                            .theme(Plays.CONTENT, keys)
                            .id()));
        }
        assertThat(themes).startsWith("office", "ward", "baths");
        assertThat(Set.copyOf(themes)).hasSize(6);
        Past past = RecordsFile.read(home).records().past();
        assertThat(past.found().knots()).hasSize(KnotKind.values().length);
        assertThat(past.found().greatRooms()).hasSizeGreaterThanOrEqualTo(10);
        assertThat(Condition.values()).allMatch(past::unlocked);
    }

    @Test
    void aWinThatIsStoredTwiceCountsOnceAndTwoCopiesWinsCountTwice() {
        HomeFolder home = new HomeFolder(folder);
        Game one = Endings.of(Ending.WHOLE);
        Game other = new Game(new Snapshot(Copies.with(one.snapshot().world(), "tick", 9), Map.of()), Plays.CONTENT);
        Stream.of(one, one, other, Endings.of(Ending.LOST))
                .forEach(game -> RecordsFile.add(home, PlayerRecords.of(game.snapshot())));
        assertThat(RecordsFile.read(home).records().past().wins()).hasSize(2);
    }

    @Test
    void aRunInProgressDoesNotReplaceAnotherCopysLastRun() {
        HomeFolder home = new HomeFolder(folder);
        Game playing = new Game(Plays.setup(1), Plays.CONTENT);
        playing.recall(Endings.of(Ending.LOST).story().past());
        RecordsFile.add(home, PlayerRecords.of(Endings.of(Ending.WHOLE).snapshot()));
        RecordsFile.add(home, PlayerRecords.of(playing.snapshot()));
        assertThat(RecordsFile.read(home).records().past().lastRun()).get().matches(LastRun::escaped);
    }

    @Test
    void theLastRunShowsInThePictureAndInNoRuleAndIsInTheRecording() {
        Setup setup = Plays.setup(3).withOpening(Setup.Opening.SHORT);
        Game first = new Game(setup, Plays.CONTENT);
        Game later = new Game(setup, Plays.CONTENT);
        later.recall(Copies.with(Past.NONE, "lastRun", Optional.of(new LastRun(true, 2, List.of(1, 3, 0), 0))));
        assertThat(later.story().relics())
                .extracting(relic -> relic.placement().prop().id())
                .contains("wet-footprints", "old-print-1", "old-print-3", "paper-stain");
        assertThat(later.snapshot().world())
                .usingRecursiveComparison()
                .comparingOnlyFields("keys", "knots", "pickups", "traces", "player")
                .isEqualTo(first.snapshot().world());
        assertThat(picture(later)).isNotEqualTo(picture(first));
        new Recorder(folder.resolve("run.rec"), later).close();
        try (Recording recording = Recording.read(folder.resolve("run.rec"), Plays.CONTENT)) {
            assertThat(picture(recording.game())).isEqualTo(picture(later));
        }
    }

    private static int picture(Game game) {
        Renderer renderer = new Renderer(new Picture(160, 90), Plays.CONTENT);
        renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT);
        return Arrays.hashCode(renderer.picture().pixels());
    }

    @Test
    void freshSeedsTakeTheShortOpeningsInTurn() {
        assertThat(IntStream.range(0, WrongStart.KINDS)
                        .map(last -> WrongStart.of(FreshSeeds.next(
                                Plays.setup(1),
                                Copies.with(Past.NONE, "lastRun", Optional.of(new LastRun(false, 0, List.of(), last))),
                                Plays.CONTENT,
                                7))))
                .containsExactly(1, 2, 3, 0);
    }

    @Test
    void theNotesGoOnFromTheFirstThatHasNotBeenRead() {
        List<String> notes = Plays.CONTENT.notes().where(Note::anywhere).stream()
                .map(Note::id)
                .toList();
        Game game = new Game(Plays.setup(1).withThemes(ThemeChoice.RELEASED), Plays.CONTENT);
        game.recall(Copies.with(
                Past.NONE,
                "found",
                Copies.with(Discoveries.NONE, "notes", List.of(notes.get(1), notes.get(0), notes.get(5)))));
        Placement paper = game.world().floor().maze().leaves().stream()
                .flatMap(leaf -> leaf.props().stream())
                .filter(thing -> thing.prop().role() == Prop.Role.NOTE)
                .findFirst()
                .orElseThrow();
        Game reading = Plays.placed(game, new Pose(paper.at(), paper.heading() + 180));
        reading.tick(Command.of(Action.INTERACT));
        assertThat(reading.world().journal().read()).containsExactly(notes.get(2));
    }

    @Test
    void aRunHasOneClockWhichStartsWithTheEndOfTheOpening() {
        Game game = Plays.until(
                Plays.setup(1),
                playing -> playing.world().opening().ticksSince(playing.world().tick()) == Ticks.of(7));
        assertThat(RunSummary.clock(game.world())).isEqualTo("0:07");
    }

    @Test
    void aKindOfRunKeepsTheKeyThatRecordsStoreItUnder() {
        RunKind kind = Plays.setup(1, Difficulty.HARD, 2, 64)
                .withKnots(KnotChoice.parse("chairs,shy-door"))
                .withConditions(Condition.parse("no-map,dark"))
                .withPacks(List.of("mine"))
                .kind();
        assertThat(kind.key()).isEqualTo("hard, 2 floors, size 64, with packs, chairs, shy-door, dark, no-map");
        assertThat(RunSummary.kind(Plays.CONTENT.words(), kind))
                .isEqualTo("hard, 2 floors, size 64, with packs, chairs, shy-door, lights out, no map");
        assertThat(List.of(
                        kind,
                        Plays.setup(1).kind(),
                        Plays.setup(1).withKnots(KnotChoice.NONE).kind()))
                .allMatch(each -> RunKind.fromKey(each.key()).equals(Optional.of(each)));
        assertThat(List.of("", "nightmare", "normal, upside down"))
                .allMatch(key -> RunKind.fromKey(key).isEmpty());
    }
}
