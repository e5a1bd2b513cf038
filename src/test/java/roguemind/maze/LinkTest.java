package roguemind.maze;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Creature;
import roguemind.creature.Erasure;
import roguemind.creature.Roaming;
import roguemind.game.Game;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.testing.Views;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Guidance;
import roguemind.world.Hearing;
import roguemind.world.WorldView;
import roguemind.world.setup.ThemeChoice;

class LinkTest {
    /** Walking east into the 1s is walking south out of the 2s. Nothing else joins the two rooms. */
    static final String TWO_ROOMS = """
        ########################
        #......#################
        #..@...1########22######
        #......1######......####
        #......#######......####
        ##############......####
        ##############......####
        ##############%s
        """;

    private static Game twoRooms(String lastRow) {
        return Scenario.of(TWO_ROOMS.formatted(lastRow));
    }

    @Test
    void feetGoThroughAndComeOutTurnedAndCanGoBack() {
        Game game = twoRooms("......");
        assertThat(Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 1.5))
                .containsOnlyOnce(new Event.LinkCrossed());
        assertThat(game.world().player().pose().heading()).isEqualTo(90);
        assertThat(game.world().player().pose().at().distanceTo(new Point(17.5, 4.3)))
                .isLessThan(0.01);
        Plays.repeat(game, new Command(-1, 0, 0, 0, Set.of()), 1.5);
        assertThat(game.world().player().pose().at().distanceTo(new Point(3.5, 2.5)))
                .isLessThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"false, 0, 17.5, 4.5", "true, 0, 17.5, 4.5", "false, 180, 3.5, 9.5", "true, 180, 3.5, 9.5"})
    void oneWallCanHaveALinkOnEachFace(boolean reversed, double heading, double outX, double outY) {
        String row = heading == 0 ? "#..@...#......" : "#......#...@..";
        Game game = Scenario.of("#\n#......#......\n" + row + "\n#......#......#......\n"
                + "###############......\n".repeat(3) + "#\n" + "#......\n".repeat(4));
        Rect wall = new Rect(7, 2, 1, 2);
        Link east = new Link(
                new WallFace(wall, Side.EAST), new WallFace(new Rect(16, 2, 2, 1), Side.NORTH), Link.Kind.BUILT);
        Link west = new Link(
                new WallFace(wall, Side.WEST), new WallFace(new Rect(3, 7, 2, 1), Side.NORTH), Link.Kind.BUILT);
        Grid grid = game.world().grid();
        grid.link(reversed ? List.of(west, east) : List.of(east, west));

        assertThat(grid.cell(grid.step(grid.index(6, 2), Side.EAST))).isEqualTo(new Cell(17, 3));
        assertThat(grid.cell(grid.step(grid.index(8, 2), Side.WEST))).isEqualTo(new Cell(3, 8));
        game.tick(new Command(0, 0, heading, 0, Set.of()));
        assertThat(Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 1.5))
                .containsOnlyOnce(new Event.LinkCrossed());
        assertThat(game.world().player().pose().at().distanceTo(new Point(outX, outY)))
                .isLessThan(0.5);
    }

    @Property(tries = 30, seed = "1")
    void whatIsSeenThroughOneIsWhatRaysFindAndCouldBeInView(@ForAll int seed) {
        Dice dice = new Dice(seed);
        Grid grid = twoRooms("......").world().grid();
        Pose pose = new Pose(
                dice.chance(0.5)
                        ? new Point(dice.range(1.3, 6.99), dice.range(1.3, 4.7))
                        : new Point(dice.range(14.3, 19.7), dice.range(3.01, 7.7)),
                0);
        PotentiallyVisible could = new PotentiallyVisible(grid, pose.cell());
        for (double heading = dice.range(0, 45); heading < 360; heading += 45) {
            Set<Cell> seen = new HashSet<>();
            Sight.look(grid, new Pose(pose.at(), heading), (index, metres) -> seen.add(grid.cell(index)));
            Set<Cell> rays = Views.fan(grid, pose.at(), heading, Sight.HALF_CONE - 0.01, 26);
            assertThat(seen).containsAll(rays);
            assertThat(seen.size()).isLessThanOrEqualTo(rays.size() + 3);
            assertThat(rays).filteredOn(grid::bareFloor).allMatch(could::reaches);
        }
    }

    @Test
    void soundPathsTheMapAndTheNeedleGoThrough() {
        Game game = twoRooms("......");
        game.tick(Command.WAIT);
        WorldView world = game.world();
        assertThat(world.distances().to(new Cell(17, 3))).isEqualTo(4);
        assertThat(world.floor().map().shown(new Cell(17, 6))).isEqualTo(Tile.FLOOR);
        assertThat(Stream.of(new Point(17.5, 6.5), new Point(14.5, 3.5))
                        .map(at -> Hearing.alongPath(world, Sound.KETTLE, at, 0).orElseThrow()))
                .allMatch(heard -> Math.abs(Angles.turn(0, heard.heading())) < 20)
                .map(heard -> heard.muffling() > 0)
                .containsExactly(false, true);
        Game far = Plays.with(
                Scenario.of("#\n#.@.1\n#...1\n" + "#\n".repeat(80) + "#".repeat(80) + "2.....\n" + "#".repeat(80)
                        + "2....."),
                "largeMap",
                false);
        assertThat(Math.abs(Angles.turn(0, Guidance.needle(far.world())))).isLessThan(20);
    }

    @Test
    void theCreatureSeesWhitensAndHuntsThroughOne() {
        Game start = twoRooms("...C..");
        Game game = Plays.with(
                start,
                "creature",
                Creature.State.at(
                        0,
                        new Pose(new Point(17.5, 7.5), 270),
                        new Roaming.Lurking(new Point(17.5, 3.5), new Cell(17, 7), Ticks.of(9))));
        assertThat(game.world().creatureInSight()).isTrue();
        Plays.repeat(game, Command.WAIT, 1);
        assertThat(game.world().erasure().level(game.world().grid().index(5, 2)))
                .isGreaterThan(Erasure.WHITE);
        assertThat(Plays.repeat(game, Command.WAIT, 4)).contains(new Event.Caught());
    }

    @Property(tries = 12, seed = "2")
    void aRunInTheOfficeBeginsWithAClosetThatHasAGreatRoomInIt(@ForAll int seed) {
        WorldView world = new Game(Plays.setup(seed).withThemes(ThemeChoice.RELEASED), Plays.CONTENT).world();
        assertThat(world.floor().maze().layout().links())
                .filteredOn(link -> link.kind() == Link.Kind.BUILT)
                .hasSizeBetween(1, 2)
                .anyMatch(link ->
                        world.grid().leaf(link.near().front().corner()).great().isEmpty()
                                && world.grid()
                                        .leaf(link.far().front().corner())
                                        .great()
                                        .isPresent());
    }
}
