package roguemind.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.creature.Chasing;
import roguemind.game.Game;
import roguemind.maze.Placement;
import roguemind.maze.Tile;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.state.Flood;

class FootworkTest {
    private static final Command WALK = new Command(1, 0, 0, 0, Set.of());
    private static final Command RUN = new Command(1, 0, 0, 0, Set.of(Action.SPRINT));

    /** A hall five cells wide, with the player in the middle of one end. */
    private static Game hall(Placement... furniture) {
        String row = "#" + ".".repeat(20) + "\n";
        return Scenario.with(Scenario.of("#\n" + row + row + "#@" + ".".repeat(19) + "\n" + row + row), furniture);
    }

    private static Placement at(String prop, int x, int y) {
        return new Placement(Plays.CONTENT.props().get(prop), new Cell(x, y).centre(), 180);
    }

    private static Game barredBy(String prop) {
        return hall(IntStream.rangeClosed(1, 5).mapToObj(y -> at(prop, 4, y)).toArray(Placement[]::new));
    }

    private static double after(Game game, Command command, double seconds) {
        Plays.repeat(game, command, seconds);
        return game.world().player().pose().at().x();
    }

    @Test
    void feetMeetTheOutlineAndPathsEndOnTheirOwnSideOfIt() {
        Game game = barredBy("glass-wall");
        assertThat(after(game, RUN, 2)).isCloseTo(4.5 - 0.05 - 0.2, within(0.01));
        assertThat(game.world().distances().to(new Cell(1, 3))).isEqualTo(2);
    }

    @Test
    void theCreatureReachesSomeoneWhoIsPressedAgainstFurniture() {
        Game game = Scenario.with(Scenario.of("#\n#C.....@..\n"), at("glass-wall", 9, 1));
        game = Plays.inMood(game, new Chasing.Hunting(new Cell(7, 1), 0));
        assertThat(Plays.repeat(game, WALK, 2)).contains(new Event.Caught());
    }

    @Test
    void aRedChairIsWalkedRoundAndNeverMoved() {
        Placement chair = at("red-chair", 4, 3);
        Game game = hall(chair);
        assertThat(after(game, WALK, 2)).isGreaterThan(7);
        assertThat(game.world().floor().maze().leaves().get(0).props()).containsExactly(chair);
    }

    @Test
    void aLooseThingIsShovedAsideAtNoCostInSpeedAndOnlyACreeperIsNotHeard() {
        Game game = hall(at("chair", 4, 3));
        assertThat(Plays.repeat(game, RUN, 1)).containsOnlyOnce(new Event.Noise(new Cell(4, 3), Event.Noise.SOFT));
        assertThat(game.world().player().pose().at().x()).isCloseTo(7, within(0.01));
        assertThat(game.world().grid().tile(new Cell(4, 3))).isEqualTo(Tile.FLOOR);
        assertThat(Math.abs(game.world()
                                .floor()
                                .maze()
                                .leaves()
                                .get(0)
                                .props()
                                .get(0)
                                .at()
                                .y()
                        - 3.5))
                .isGreaterThan(0.7);

        Game quiet = hall(at("chair", 4, 3));
        assertThat(Plays.repeat(quiet, new Command(1, 0, 0, 0, Set.of(Action.CROUCH)), 3))
                .noneMatch(Event.Noise.class::isInstance);
        assertThat(quiet.world().grid().tile(new Cell(4, 3))).isEqualTo(Tile.FLOOR);
    }

    @Test
    void aRunnerVaultsSomethingLowAndAWalkerDoublesOverIt() {
        assertThat(after(barredBy("tiled-wall"), RUN, 1.2)).isGreaterThan(7);
        Game walker = barredBy("tiled-wall");
        assertThat(after(walker, WALK, 2)).isLessThan(4);
        assertThat(walker.world().player().posture().eyeHeight()).isBetween(1.0, 1.15);
    }

    @Test
    void inTheFloodLowThingsAreWadedOverAndTallOnesAreNot() {
        assertThat(Stream.of("tiled-wall", "lockers")
                        .map(prop ->
                                after(Plays.with(barredBy(prop), "flood", new Flood(Ticks.of(40), 0)), WALK, 2) > 7))
                .containsExactly(true, false);
    }

    @Test
    void aRunnerShouldersADoorOpenAndAWalkerDoesNot() {
        assertThat(Stream.of(RUN, WALK).map(gait -> after(Scenario.of("#\n#@..+......\n#...+......"), gait, 1.5) > 5))
                .containsExactly(true, false);
    }
}
