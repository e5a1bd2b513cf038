package roguemind.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import roguemind.autoplay.Explorer;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.KeyScene;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.game.FreshSeeds;
import roguemind.game.Game;
import roguemind.packs.Packs;
import roguemind.save.SaveText;
import roguemind.story.Discoveries;
import roguemind.story.Past;
import roguemind.testing.Copies;
import roguemind.testing.Endings;
import roguemind.testing.Moments;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;
import roguemind.world.stage.JoMoment;
import roguemind.world.state.Outcome;

class JoScenesTest {
    private static final Moments<String> ENTERED = new Moments<>(scene ->
            inRoom(Plays.CONTENT, Plays.CONTENT.scenes().get(scene).room().id()));

    static List<String> scenes() {
        return Lists.map(Plays.CONTENT.scenes().all(), KeyScene::id);
    }

    /** The first numbered run that has a key's room, with the player just inside it. */
    private static Game inRoom(Content content, String room) {
        Setup setup = IntStream.range(0, 100)
                .mapToObj(seed -> Plays.setup(seed, Difficulty.NORMAL, 1, 64)
                        .withKnots(KnotChoice.NONE)
                        .withOpening(Setup.Opening.SHORT)
                        .withPacks(content.packs()))
                .filter(each -> each.keyRooms(content).get(0).id().equals(room))
                .findFirst()
                .orElseThrow();
        Game game = Plays.until(
                new Playthrough(content, setup, Style.EXPLORER, true),
                run -> run.world().opening().over());
        return Plays.placed(game, game.world().keys().left().get(0).stance());
    }

    private static JoMoment moment(Game game, String scene) {
        return Lists.first(game.world().moments(), moment -> moment.scene().id().equals(scene))
                .orElseThrow();
    }

    private static List<Event> untilTheKey(Game game) {
        Explorer explorer = new Explorer(game.world(), game.story(), Style.EXPLORER, false);
        List<Event> events = new ArrayList<>();
        for (int ticks = 0; game.world().keys().found() < 2; ticks++) {
            assertThat(ticks).isLessThan(Ticks.of(40));
            events.addAll(game.tick(explorer.next()));
        }
        return events;
    }

    @Test
    void thereAreEightEachInARoomOfItsOwn() {
        assertThat(Plays.CONTENT.scenes().all())
                .map(scene -> scene.room().id())
                .hasSizeGreaterThanOrEqualTo(8)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void itTakesTenToTwentySecondsTheKeyComesOutOfItAndTheEndingRecallsIt(String scene) {
        Game game = ENTERED.get(scene);
        int begun = game.world().tick();
        assertThat(game.world().keyRisen(moment(game, scene).key())).isZero();
        assertThat(untilTheKey(game)).containsOnlyOnce(new Event.ScenePlayed(scene));
        assertThat(Ticks.seconds(game.world().tick() - begun)).isBetween(10.0, 20.0);
        assertThat(game.story().past().found().scenes()).containsExactly(scene);
        Game ending = Plays.with(game, "outcome", Outcome.ESCAPED);
        Set<String> said = new HashSet<>();
        while (!Endings.progress(ending).finished()) {
            ending.tick(Command.of(Action.INTERACT));
            Endings.progress(ending).line().ifPresent(line -> said.add(line.in(Plays.CONTENT.words())));
        }
        assertThat(Lists.only(
                        scenes(), each -> said.contains(Plays.CONTENT.words().get("scene." + each + ".recall"))))
                .containsExactly(scene);
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void itGoesOnFromASaveMadeAtAnyPhase(String scene) {
        Game game = ENTERED.get(scene);
        Explorer explorer = new Explorer(game.world(), game.story(), Style.EXPLORER, false);
        while (game.world().scenesPlayed().isEmpty()) {
            assertThat(moment(game, scene).endedAt()).isEqualTo(JoMoment.NOT_YET);
            JoMoment.Chore before = moment(game, scene).chore();
            game.tick(explorer.next());
            if (!Objects.equals(before, moment(game, scene).chore())) {
                Game reopened = SaveText.open(SaveText.of(game));
                assertThat(moment(reopened, scene)).isEqualTo(moment(game, scene));
                untilTheKey(reopened);
                assertThat(reopened.world().scenesPlayed()).containsExactly(scene);
            }
        }
    }

    @Test
    void aPlayerWhoDoesNothingIsLeftInPeaceAndGetsTheKeyButHasNotPlayedIt() {
        Game game = ENTERED.get("kettle");
        assertThat(Plays.repeat(game, Command.WAIT, 41)).doesNotContain(new Event.CreatureNoticed());
        assertThat(moment(game, "kettle").line()).isEqualTo("scene.never-mind");
        untilTheKey(game);
        assertThat(game.world().scenesPlayed()).isEmpty();
    }

    @Test
    void walkingOffInTheMiddleOfAStepBeginsItAgain() {
        Game game = ENTERED.get("ladder");
        Explorer explorer = new Explorer(game.world(), game.story(), Style.EXPLORER, false);
        do {
            game.tick(explorer.next());
        } while (!moment(game, "ladder").begun());
        Plays.repeat(game, new Command(-1, 0, 0, 0, Set.of()), 0.35);
        Plays.repeat(game, Command.WAIT, 10);
        assertThat(moment(game, "ladder").chore()).isNotNull();
        assertThat(game.world().scenesPlayed()).isEmpty();
    }

    @Test
    void aPacksKeyRoomHasNoSceneAndItsKeyIsThereToTake(@TempDir Path folder) {
        Content content = new Packs(
                        Plays.CONTENT, List.of(PackFiles.write(folder.resolve("docs"), PackFiles.inTheDocs())))
                .content(List.of());
        Game game = inRoom(content, "shed");
        assertThat(game.world().keyRisen(game.world().keys().left().get(0))).isEqualTo(1);
        untilTheKey(game);
        assertThat(game.world().scenesPlayed()).isEmpty();
    }

    @Test
    void aFreshSeedBringsScenesThatHaveNotBeenPlayed() {
        List<String> played = scenes().subList(0, 4);
        Past past = Copies.with(Past.NONE, "found", Copies.with(Discoveries.NONE, "scenes", played));
        for (int entropy = 0; entropy < 10; entropy++) {
            assertThat(FreshSeeds.next(Plays.setup(1), past, Plays.CONTENT, entropy)
                            .keyRooms(Plays.CONTENT))
                    .map(room -> Plays.CONTENT.sceneIn(room).orElseThrow().id())
                    .doesNotContainAnyElementsOf(played);
        }
    }
}
