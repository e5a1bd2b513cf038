package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import roguemind.content.Note;
import roguemind.content.Sound;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.maze.Tile;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Heard;
import roguemind.world.Hearing;
import roguemind.world.WorldView;
import roguemind.world.state.Outcome;

class PlayerTest {
    private static final String HALL = """
            ############################
            #..........................#
            #@.........................#
            #..........................#
            ############################
            """;

    private static final Command WALK = new Command(1, 0, 0, 0, Set.of());

    @Test
    void walksAndSprintsAtTheirSpeedsAndNoFasterOnADiagonal() {
        assertThat(metresIn(2, WALK)).isCloseTo(6.4, within(0.01));
        assertThat(metresIn(2, new Command(1, 0, 0, 0, Set.of(Action.SPRINT)))).isCloseTo(11, within(0.01));
        assertThat(metresIn(0.25, new Command(1, 1, 0, 0, Set.of()))).isCloseTo(0.8, within(0.01));
    }

    private static double metresIn(double seconds, Command command) {
        Game game = Scenario.of(HALL);
        Point start = game.world().player().pose().at();
        Plays.repeat(game, command, seconds);
        return start.distanceTo(game.world().player().pose().at());
    }

    @Test
    void slidesAlongAWall() {
        Game game = Scenario.of(HALL);

        Plays.repeat(game, new Command(1, 1, 0, 0, Set.of()), 3);

        assertThat(game.world().player().pose().at().y()).isCloseTo(3.75, within(0.001));
        assertThat(game.world().player().pose().at().x()).isGreaterThan(8);
    }

    @Test
    void aDoorShowsOpenAtOnceAndCanBePassedHalfASecondLater() {
        Game game = Scenario.of("""
                #######
                #@+...#
                #.+...#
                #######
                """);

        game.tick(Command.of(Action.INTERACT));
        assertThat(game.world().grid().tile(new Cell(2, 1))).isEqualTo(Tile.OPEN_DOOR);
        Plays.repeat(game, WALK, 29 / 60.0);
        assertThat(game.world().player().pose().at().x()).isLessThan(1.76);
        Plays.repeat(game, WALK, 0.25);
        assertThat(game.world().player().pose().cell()).isEqualTo(new Cell(2, 1));

        game.tick(Command.of(Action.INTERACT));
        assertThat(game.world().grid().tile(new Cell(2, 1)))
                .as("a door never shuts on a body")
                .isEqualTo(Tile.OPEN_DOOR);
    }

    @Test
    void aBreakableBreaksNoisilyAndLeavesFloor() {
        Game game = Scenario.of("""
                #####
                #@x.#
                #####
                """);

        List<Event> events = game.tick(Command.of(Action.INTERACT));

        assertThat(game.world().grid().tile(new Cell(2, 1))).isEqualTo(Tile.FLOOR);
        assertThat(events)
                .anyMatch(event -> event instanceof Event.Sounded sounded
                        && sounded.heard().sound() == Sound.BREAKAGE);
    }

    @Test
    void aTrapHasATellThatIsHeardAndOnlySlowsThePlayer() {
        Game game = Scenario.of("""
                ############
                #@!........#
                ############
                """);
        assertThat(game.story().captions())
                .extracting(caption -> caption.text(Plays.CONTENT.words()))
                .containsExactly("a cable, sparking");

        Plays.repeat(game, WALK, 2);

        assertThat(game.world().player().pose().at().x()).isBetween(3.5, 5.0);
        assertThat(game.world().outcome()).isEqualTo(Outcome.PLAYING);
    }

    @Test
    void aNoteReadsDifferentlyTheSecondTimeAndWaitsUntilTheReaderLeaves() {
        Game game = Scenario.of("""
                ########
                #....@n#
                ########
                """);
        Note note = Plays.CONTENT.notes().all().get(0);

        game.tick(Command.of(Action.INTERACT));
        Plays.repeat(game, Command.WAIT, 20);
        assertThat(Plays.page(game).orElseThrow()).isEqualTo(note.first());
        Plays.repeat(game, Command.of(Action.INTERACT), 2 / 60.0);
        assertThat(Plays.page(game).orElseThrow()).isEqualTo(note.again()).isNotEqualTo(note.first());
        Plays.repeat(game, new Command(-1, 0, 0, 0, Set.of()), 1);
        assertThat(Plays.page(game)).isEmpty();
    }

    @Test
    void aSoundComesFromTheWayRoundAndIsMuffledByADoor() {
        String drawing = """
                ########
                #!.....#
                #####%s#
                #@.....#
                ########
                """;
        Heard open = Hearing.alongPath(
                        Scenario.of(drawing.formatted("..")).world(), Sound.KETTLE, new Point(1.5, 1.5), 0)
                .orElseThrow();
        Heard shut = Hearing.alongPath(
                        Scenario.of(drawing.formatted("++")).world(), Sound.KETTLE, new Point(1.5, 1.5), 0)
                .orElseThrow();

        assertThat(Math.abs(Angles.turn(0, open.heading())))
                .as("east along the corridor, not north through the wall")
                .isLessThan(20);
        assertThat(shut.muffling()).isGreaterThan(open.muffling() + 0.2);
    }

    @Test
    void aPlaceIsHeardThroughAWallOnlyIfItIsNearAndTheWayRoundIsLong() {
        WorldView world = Scenario.of("""
########################
#@.....................#
######################.#
#......................#
########################
""").world();

        assertThat(Hearing.throughWall(world, Sound.KETTLE, new Point(1.5, 3.5)))
                .hasValueSatisfying(heard -> {
                    assertThat(heard.way()).isEqualTo(Heard.Way.THROUGH_WALL);
                    assertThat(heard.heading()).isCloseTo(90, within(0.01));
                    assertThat(heard.loudness()).isCloseTo(1 - 2 / 16.0, within(0.01));
                });
        assertThat(Hearing.throughWall(world, Sound.KETTLE, new Point(9.5, 1.5)))
                .as("down the corridor")
                .isEmpty();
        assertThat(Hearing.throughWall(world, Sound.KETTLE, new Point(18.5, 3.5)))
                .as("too far")
                .isEmpty();
    }
}
