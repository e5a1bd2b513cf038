package roguemind.creature;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.content.Pace;
import roguemind.content.Sense;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.state.Player;
import roguemind.world.state.Posture;

class SensesTest {
    private static final String HALL = "#\n#" + ".".repeat(20) + "\n#.C%s" + ".".repeat(9) + "\n#" + ".".repeat(20);
    private static final Command CROUCH = Command.of(Action.CROUCH);

    /** Whether it cries out within four seconds at a player who steps from side to side in some way. */
    private static boolean notices(String theme, int metres, Pace pace) {
        Game game = Scenario.of(Difficulty.NORMAL, theme, HALL.formatted(".".repeat(metres - 1) + "@"));
        game = Plays.with(
                game,
                "player",
                Copies.with(
                        game.world().player(),
                        "posture",
                        Posture.still(pace == Pace.CREEPING ? Player.CROUCHED_EYE_HEIGHT : Player.EYE_HEIGHT)));
        Set<Action> gait =
                pace == Pace.CREEPING ? Set.of(Action.CROUCH) : pace == Pace.RUNNING ? Set.of(Action.SPRINT) : Set.of();
        List<Event> events = new ArrayList<>();
        for (int tick = 0; tick < Ticks.of(1.5); tick++) {
            events.addAll(game.tick(new Command(0, pace == Pace.STILL ? 0 : tick / 5 % 2 * 2 - 1, 0, 0, gait)));
        }
        return events.contains(new Event.CreatureNoticed());
    }

    @ParameterizedTest
    @CsvSource({
        "office, 8, STILL, true",
        "office, 12, WALKING, false",
        "ward, 5, STILL, false",
        "ward, 5, CREEPING, false",
        "ward, 5, WALKING, true",
        "ward, 3, STILL, true",
        "baths, 3, STILL, false",
        "baths, 3, CREEPING, true",
        "baths, 6, WALKING, true"
    })
    void eachThemeHasItsOwnSense(String theme, int metres, Pace pace, boolean noticed) {
        assertThat(notices(theme, metres, pace)).isEqualTo(noticed);
    }

    @Test
    void itSeesWhereItsWhiteReachesAndNotBehindIt() {
        Game facing = Scenario.of(HALL.formatted("...........@"));
        Game turned = Plays.with(
                facing,
                "creature",
                Creature.State.at(
                        0,
                        new Pose(new Point(11.5, 2.5), 180),
                        new Roaming.Lurking(new Point(1, 2.5), new Cell(1, 1), Ticks.of(9))));
        assertThat(Plays.repeat(turned, Command.WAIT, 3)).doesNotContain(new Event.CreatureNoticed());
        assertThat(Stream.of(4, 15)
                        .map(x -> turned.world()
                                        .erasure()
                                        .level(turned.world().grid().index(x, 2))
                                > Erasure.WHITE))
                .containsExactly(true, false);
    }

    @Test
    void aCrouchBehindAPartitionHidesAndStandingDoesNot() {
        assertThat(Stream.of(CROUCH, Command.WAIT).map(command -> {
                    Game start = Scenario.of(HALL.formatted("......p@"));
                    Game game = Plays.with(
                            start,
                            "player",
                            Copies.with(start.world().player(), "posture", Posture.still(Player.CROUCHED_EYE_HEIGHT)));
                    return Plays.repeat(game, command, 3).contains(new Event.CreatureNoticed());
                }))
                .containsExactly(false, true);
    }

    @Test
    void itComesToADinAtARunAndToAnyOtherNoiseAtAWalk() {
        DoubleUnaryOperator speed = din -> new Roaming.Drawn(new Cell(0, 0)).speed(runner(20, din));
        assertThat(speed.applyAsDouble(0.5)).isEqualTo(speed.applyAsDouble(0)).isLessThan(Player.WALKING_SPEED);
        assertThat(speed.applyAsDouble(1)).isGreaterThan(Player.SPRINTING_SPEED);
    }

    @Test
    void itPlacesARunnerWithinEightStepsHoweverLoud() {
        assertThat(Stream.of(runner(7, 0.5), runner(8, 0.5), runner(7, 1), runner(8, 1))
                        .map(Senses::notices))
                .containsExactly(true, false, true, false);
    }

    /** Who is some steps away, and out of sight. */
    private static Senses runner(int steps, double din) {
        Game game = Scenario.of(HALL.formatted("......@."));
        Cell player = game.world().player().pose().cell();
        return new Senses(
                0,
                Difficulty.NORMAL,
                Sense.SIGHT,
                new Senses.Powers(1, true, true, 14),
                game.world().creature().pose(),
                new Senses.Quarry(player.centre(), player, player, steps, false, Pace.RUNNING, din, false),
                Senses.Alertness.FULL,
                Optional.empty(),
                false,
                null);
    }

    @Test
    void aPlayerWhoGetsOutOfItsStareIsOnlyLookedFor() {
        Game game = Scenario.of("#\n#C.......@.\n#########..\n#########..\n#########..");
        assertThat(Plays.repeat(game, new Command(0, 1, 0, 0, Set.of()), 1))
                .doesNotContain(new Event.CreatureNoticed());
        assertThat(game.world().creature().mood()).isInstanceOf(Roaming.Drawn.class);
    }

    @Test
    void inTheBathsItIsUnderTheWaterUntilItCriesOut() {
        Game game = Scenario.of(Difficulty.NORMAL, "baths", HALL.formatted("....@"));
        Plays.repeat(game, Command.WAIT, 1);
        assertThat(game.world().creature().head().submerged()).isTrue();
        Plays.repeat(game, new Command(0.1, 0, 0, 0, Set.of()), 2);
        assertThat(game.world().creature().mood()).isInstanceOf(Chasing.Noticing.class);
        assertThat(game.world().creature().head().submerged()).isFalse();
    }

    @Test
    void theWardAndTheBathsAreShownBeforeTheyAreHuntedInAndInTheWardLampsDie() {
        List<Sense> shown = new ArrayList<>();
        int lampsOut = 0;
        for (int seed = 0; seed < 4; seed++) {
            Playthrough run = new Playthrough(Plays.CONTENT, Plays.setup(seed), Style.EXPLORER, true);
            for (int shownAt = Ticks.LONG_AGO; !run.over(); run.step()) {
                WorldView world = run.game().world();
                lampsOut += world.erasure().deadLamps().size();
                for (Event event : world.events()) {
                    if (event instanceof Event.SenseShown show) {
                        shown.add(show.sense());
                        shownAt = world.tick();
                    }
                }
                assertThat(world.tick() - shownAt > Ticks.of(2)
                                || !world.creature().mood().afterPlayer())
                        .isTrue();
            }
        }
        assertThat(shown).contains(Sense.HEARING, Sense.RIPPLES).hasSizeGreaterThanOrEqualTo(5);
        assertThat(lampsOut).isPositive();
    }
}
