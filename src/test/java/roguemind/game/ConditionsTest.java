package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.content.Mark;
import roguemind.content.Sense;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.creature.Roaming;
import roguemind.items.InstantCamera;
import roguemind.story.Caption;
import roguemind.testing.Knots;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.setup.KnotChoice;
import roguemind.world.state.Capture;
import roguemind.world.state.Outcome;

class ConditionsTest {
    private static Game under(Condition condition, Game game) {
        return Plays.with(game, "setup", game.world().setup().withConditions(List.of(condition)));
    }

    /** Each is in one pair. */
    @ParameterizedTest
    @ValueSource(strings = {"statue,dark", "mimic,one-room", "Spent, no-map"})
    void theExplorerCanWinUnderThem(String pair) {
        assertThat(IntStream.range(0, 4)
                        .mapToObj(seed -> new Playthrough(
                                        Plays.CONTENT,
                                        Plays.setup(seed, Difficulty.NORMAL, 1, 64)
                                                .withConditions(Condition.parse(pair)),
                                        Style.EXPLORER,
                                        true)
                                .finish()
                                .world()
                                .outcome())
                        .anyMatch(Outcome.ESCAPED::equals))
                .isTrue();
    }

    @Test
    void aStatueStandsStillWhileItIsWatchedButStaringIsNoImmunity() {
        Game game = under(Condition.STATUE, Scenario.of(Difficulty.HARD, "#\n#.@......C"));
        Point start = game.world().creature().pose().at();
        Plays.repeat(game, Command.WAIT, 3.5);
        assertThat(game.world().creature().pose().at()).isEqualTo(start);
        assertThat(Plays.repeat(game, Command.WAIT, 90))
                .contains(new Event.Caught())
                .doesNotContain(new Event.EyesShut());
    }

    @Test
    void inTheDarkOnlyTheFlashShowsTheFarEnd() {
        Game game = Plays.equipped(under(Condition.DARK, Scenario.of("#\n#.@" + ".".repeat(20))));
        Cell far = new Cell(16, 1);
        assertThat(game.world().vision().sees(far, game.world().grid())).isFalse();
        game.tick(new Command(0, 0, 0, 0, Set.of(Action.ITEM_2, Action.USE)));
        assertThat(game.world().vision().sees(far, game.world().grid())).isTrue();
        assertThat(new Game(Plays.setup(1).withConditions(List.of(Condition.DARK)), Plays.CONTENT)
                        .world()
                        .inventory()
                        .slotOf(InstantCamera.NAME))
                .isZero();
    }

    @Test
    void aMimicDoesNotSoundLikeDanger() {
        Game plain = Plays.inMood(Scenario.of("#\n#.@...#\n#####.#\n#C....#"), Roaming.Wandering.from(new Cell(2, 3)));
        assertThat(plain.story().captions()).extracting(Caption::mark).containsExactly(Mark.DANGER);
        assertThat(under(Condition.MIMIC, plain).story().captions())
                .extracting(Caption::mark)
                .isNotEmpty()
                .doesNotContain(Mark.DANGER);
    }

    @Test
    void oneRoomIsAllThatIsHeldInMind() {
        ToIntFunction<List<Condition>> held = conditions -> Plays.until(
                        Plays.setup(1).withConditions(conditions),
                        game -> game.world().tick() > Ticks.of(25))
                .world()
                .floor()
                .memory()
                .recent()
                .size();
        assertThat(held.applyAsInt(List.of(Condition.ONE_ROOM))).isEqualTo(1);
        assertThat(held.applyAsInt(List.of())).isGreaterThan(1);
    }

    @Test
    void spentStartsWithThreeMemoriesAndTheRestInTheNest() {
        WorldView world = new Game(Plays.setup(1).withConditions(List.of(Condition.SPENT)), Plays.CONTENT).world();
        assertThat(world.memories().held()).hasSize(3);
        assertThat(world.memories().lost())
                .hasSize(4)
                .extracting(thing -> thing.place().at().cell())
                .doesNotHaveDuplicates()
                .allMatch(cell -> world.grid().bareFloor(cell)
                        && world.grid()
                                .room(cell)
                                .equals(world.grid()
                                        .room(world.keepsakes()
                                                .nest()
                                                .orElseThrow()
                                                .at()
                                                .cell())));
    }

    @Test
    void withNoMapThereIsNoneToUnfold() {
        Game game = under(Condition.NO_MAP, Scenario.of("#\n#.@."));
        game.tick(Command.of(Action.MAP));
        assertThat(game.world().largeMap()).isFalse();
    }

    @Test
    void eachSetupHasABestTimeOfItsOwn() {
        assertThat(Plays.setup(1, Difficulty.HARD, 2, 64)
                        .withKnots(KnotChoice.NONE)
                        .withConditions(Condition.parse("no-map,dark,dark"))
                        .kind()
                        .key())
                .isEqualTo("hard, 2 floors, size 64, no knots, dark, no-map");
    }

    @Test
    void withNoMapASeedNeverDealsTheKnotThatNeedsOneAndKeepsItsOthers() {
        for (int seed = 0; seed < 200; seed++) {
            List<KnotKind> usual = Plays.setup(seed).knotKinds();
            assertThat(Plays.setup(seed)
                            .withConditions(List.of(Condition.NO_MAP))
                            .knotKinds())
                    .hasSize(2)
                    .doesNotHaveDuplicates()
                    .doesNotContain(KnotKind.MAP_DOOR)
                    .containsAll(Lists.without(usual, KnotKind.MAP_DOOR::equals))
                    .filteredOn(KnotKind::backwards)
                    .hasSizeLessThan(2);
        }
    }

    @Test
    void withNoMapTheHintOfAKnotThatWasAskedForDoesNotSpeakOfOne() {
        Game game = Knots.at(
                KnotKind.MAP_DOOR, Plays.setup(1, Difficulty.CALM, 1, 64).withConditions(List.of(Condition.NO_MAP)));
        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 0.6);
        Plays.repeat(game, Command.WAIT, 81);
        assertThat(Plays.prompt(game)).contains("walk into").doesNotContain("map");
    }

    @Test
    void withNoMemoryToSpareTheCreatureIsSaidToBeComingOnlyIfItIs() {
        Game paying = Plays.inAnyRun(
                Plays::setup,
                game -> game.world().eyes().held() == 10
                        && game.world().aim() != null
                        && game.world().aim().way().isPresent()
                        && game.world().aim().costsMemory()
                        && game.world().opening().over()
                        && game.world().keys().found() == 1);
        Game spent = Plays.holding(Plays.longUnseen(paying), 1);
        Game atPeace = Plays.with(
                spent,
                "capture",
                new Capture(1, spent.world().tick() - Capture.WAKE_TICKS - 1, false, Capture.Kind.IN_THE_OPEN));
        assertThat(Plays.repeat(spent, Command.of(Action.CLOSE_EYES), 2))
                .contains(new Event.Cue("memory.none-left", false), new Event.CreatureNoticed());
        Plays.repeat(atPeace, Command.of(Action.CLOSE_EYES), 2);
        assertThat(Plays.prompt(atPeace)).contains("nothing to spare").doesNotContain("coming");
    }

    @Test
    void whatIsSaidOfTheCreaturesSightIsTrue() {
        assertThat(Stream.of(Sense.HEARING, Sense.RIPPLES))
                .allMatch(sense -> sense.sightMetres() == 0
                        || !Plays.CONTENT
                                .words()
                                .get("teach." + EnumNames.of(sense))
                                .contains("blind"));
    }
}
