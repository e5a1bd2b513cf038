package roguemind.front.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.autoplay.Explorer;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.BadInput;
import roguemind.core.Ticks;
import roguemind.front.platform.Worker;
import roguemind.game.Game;
import roguemind.save.HistoryFile;
import roguemind.save.RecordsFile;
import roguemind.save.SaveText;
import roguemind.save.SavedGame;
import roguemind.save.files.HomeFolder;
import roguemind.save.replay.Recorder;
import roguemind.story.Tally;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.state.Outcome;

class SessionTest {
    @TempDir
    Path folder;

    private final List<String> told = Collections.synchronizedList(new ArrayList<>());

    private Session session(Game game, Path home) {
        return new Session(
                game,
                new Saver(
                        new HomeFolder(home),
                        Worker.INLINE,
                        Plays.CONTENT,
                        null,
                        notice -> told.add(Plays.say(notice))),
                null,
                notice -> told.add(Plays.say(notice)));
    }

    private Game saved(Session session) {
        session.saver().retire().close();
        return SavedGame.read(folder.resolve("save.json"), Plays.CONTENT);
    }

    @Test
    void itSavesAtAKey() {
        Session session = session(new Game(Plays.setup(1), Plays.CONTENT), folder);
        while (session.game().world().keys().found() == 0) {
            session.tick(new Command(1, 0, 0, 0, Set.of(Action.INTERACT)));
        }

        assertThat(saved(session).world().keys().found()).isEqualTo(1);
    }

    @Test
    void itSavesEachMinute() {
        Session session = session(new Game(Plays.setup(1), Plays.CONTENT), folder);
        IntStream.range(0, Ticks.of(150)).forEach(tick -> session.tick(Command.WAIT));

        assertThat(saved(session).world().tick()).isEqualTo(Ticks.of(120));
    }

    @Test
    void aWonRunLeavesItsTimeItsKeyTimesAndNoSave() {
        Game game = new Game(Plays.setup(1, Difficulty.CALM, 1, 64), Plays.CONTENT);
        Session session = session(game, folder);
        Explorer explorer = new Explorer(game.world(), game.story(), Style.SPRINTER, true);
        while (game.world().outcome() == Outcome.PLAYING) {
            session.tick(explorer.next());
        }
        session.saver().retire().close();

        assertThat(folder.resolve("save.json")).doesNotExist();
        assertThat(HistoryFile.read(new HomeFolder(folder), Plays.CONTENT).runs())
                .singleElement()
                .satisfies(run -> {
                    assertThat(run.setup()).isEqualTo(game.world().setup());
                    assertThat(run.keyTimes()).map(Tally.KeyTime::key).containsExactly(2, 3);
                    assertThat(List.of(
                                    1,
                                    run.keyTimes().get(0).ticks(),
                                    run.keyTimes().get(1).ticks(),
                                    run.ticks()))
                            .isSorted();
                });
        assertThat(RecordsFile.read(new HomeFolder(folder)).records().bestTicks())
                .containsExactly(Map.entry(
                        "calm, size 64, rules 0.2",
                        game.world().opening().ticksSince(game.world().tick())));
    }

    @Test
    void anUnwritableFolderIsReportedAndPlayGoesOn() throws IOException {
        Session session = session(
                new Game(Plays.setup(1), Plays.CONTENT),
                Files.createFile(folder.resolve("file")).resolve("home"));
        IntStream.range(0, Ticks.of(70)).forEach(tick -> session.tick(Command.WAIT));

        assertThat(session.saveNow().map(Plays::say)).get().asString().startsWith("Not saved: cannot write");
        assertThat(told).isNotEmpty();
        assertThat(session.game().world().tick()).isEqualTo(Ticks.of(70));
    }

    @Test
    void aCrashSavesTheRunAsItWasASecondBeforeAndLeavesALogWithTheSeed() {
        Session session = session(new Game(Plays.setup("crash"), Plays.CONTENT), folder);
        Game twin = new Game(Plays.setup("crash"), Plays.CONTENT);
        Command circling = new Command(1, 0, 2, 0, Set.of());
        IntStream.range(0, Ticks.of(90)).forEach(tick -> session.tick(circling));
        Plays.repeat(twin, circling, 89);
        CrashReport report = new CrashReport(new HomeFolder(folder), Plays.setup("title"), Plays.CONTENT::words);
        report.watch(session.game().world().setup());
        report.protect(session);

        assertThat(report.handle(new IllegalStateException("boom")))
                .contains("has been saved", "crash.log")
                .doesNotContain("Exception");
        assertThat(SaveText.of(saved(session)).equals(SaveText.of(twin))).isTrue();
        assertThat(folder.resolve("crash.log")).content().contains("seed: test-crash", "IllegalStateException: boom");
    }

    @Test
    void aTickThatFailsIsNotPlayedAgain() {
        Game game = new Game(Plays.setup(1), Plays.CONTENT);
        Session session = new Session(
                game,
                new Saver(
                        new HomeFolder(folder),
                        Worker.INLINE,
                        Plays.CONTENT,
                        null,
                        notice -> told.add(Plays.say(notice))),
                new Recorder(folder.resolve("run.rec"), game),
                notice -> told.add(Plays.say(notice)));
        Set<Action> failing = new AbstractSet<>() {
            @Override
            public boolean contains(Object action) {
                throw new BadInput("a fault in the middle of a tick");
            }

            @Override
            public Iterator<Action> iterator() {
                return Collections.emptyIterator();
            }

            @Override
            public int size() {
                return 0;
            }
        };

        assertThatThrownBy(() -> session.tick(new Command(0, 0, 0, 0, failing))).isInstanceOf(BadInput.class);
        assertThat(game.world().tick()).isEqualTo(1);
        session.endRecording();
    }
}
