package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Chasing;
import roguemind.items.Chalk;
import roguemind.items.Extinguisher;
import roguemind.items.InstantCamera;
import roguemind.items.MusicBox;
import roguemind.maze.Doorway;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.setup.KnotChoice;

class ItemsTest {
    private static final Command SHUT = Command.of(Action.CLOSE_EYES);

    private static Command use(Game game, String item) {
        return new Command(
                0, 0, 0, 0, Set.of(Action.SLOTS.get(game.world().inventory().slotOf(item)), Action.USE));
    }

    /** Out in the building, in the middle of a plain room that is not kept. */
    private static Game inPlainRoom(int seed) {
        return Plays.equipped(Plays.until(
                Plays.setup(seed, Difficulty.CALM, 1, 96).withKnots(KnotChoice.NONE),
                game -> game.world().opening().over()
                        && game.world().room() != null
                        && game.world().room().kind() == Room.Kind.PLAIN
                        && game.world()
                                .room()
                                .bounds()
                                .grown(-1)
                                .contains(game.world().player().pose().cell())
                        && !game.world().kept().contains(game.world().room().bounds())
                        && game.world().stepsToCreature() > 15
                        && game.world().room().bounds().shorterSide() >= 6
                        && game.world().tick() % 10 == 0));
    }

    @Property(tries = 8, seed = "2")
    void aPhotographedRoomAndAChalkDoorInItOutlastAnyForgetting(@ForAll int seed) {
        Game game = inPlainRoom(seed);
        Rect room = game.world().room().bounds();
        game.tick(use(game, InstantCamera.NAME));
        for (Cell cell : room.cells()) {
            if (game.world().traces().drawingsOn(0).isEmpty()
                    && game.world().grid().bareFloor(cell)
                    && !room.grown(-1).contains(cell)) {
                game = Plays.placed(
                        game,
                        new Pose(
                                cell.centre(),
                                Side.nearest(room.centre().headingTo(cell.centre()))
                                        .heading()));
                Plays.repeat(game, use(game, Chalk.NAME), 1);
            }
        }
        Doorway door = game.world().traces().drawingsOn(0).get(0).doorway();
        Plays.repeat(game, SHUT, 1);
        String ground = game.world().grid().leaf(room.corner()).ground();
        game = Plays.placed(game, game.world().keys().last().stance());
        for (int times = 0; times < 4; times++) {
            Plays.repeat(game, Command.WAIT, 1);
            assertThat(Plays.forgotten(Plays.repeat(game, SHUT, 2.5), 0)).isNotEmpty();
        }

        assertThat(game.world().grid().leaf(room.corner()).area()).isEqualTo(room);
        assertThat(game.world().grid().leaf(room.corner()).ground()).isEqualTo(ground);
        assertThat(game.world().floor().maze().layout().doorways())
                .anyMatch(each -> each.cells().contains(door.cells()));
        assertThat(game.world().floor().map().shown(door.cells().corner())).isNotEqualTo(Tile.WALL);
    }

    @Test
    void aPhotographFromADoorwayKeepsTheRoomAheadAndAFourthLetsTheOldestGo() {
        Game game = inPlainRoom(7);
        List<Rect> photographed = new ArrayList<>();
        for (Doorway doorway : game.world().floor().maze().layout().doorways()) {
            Rect ahead = game.world()
                    .grid()
                    .leaf(doorway.thresholds().get(1).corner())
                    .area();
            if (doorway.kind() == Doorway.Kind.OPEN
                    && photographed.size() < 4
                    && !game.world().kept().contains(ahead)
                    && game.world().grid().leaf(ahead.corner()).great().isEmpty()
                    && game.world().grid().doorway(doorway.cells().corner()) != null) {
                game = Plays.with(
                        Plays.placed(
                                game,
                                new Pose(
                                        doorway.cells().centre(),
                                        doorway.through().heading())),
                        "inventory",
                        Copies.with(game.world().inventory(), "usedAt", Ticks.LONG_AGO));
                game.tick(use(game, InstantCamera.NAME));
                photographed.add(ahead);
            }
        }

        assertThat(game.world().kept()).containsAll(photographed.subList(1, 4)).doesNotContain(photographed.get(0));
    }

    @Test
    void theCreatureGoesToTheMusicBoxInsteadOfThePlayer() {
        Game game = Plays.equipped(Scenario.of("""
                ##############################
                #................@......C....#
                #............................#
                ##############################
                """));
        Plays.repeat(game, Command.WAIT, 2.5);
        assertThat(game.world().creature().mood()).isInstanceOf(Chasing.Hunting.class);

        game.tick(use(game, MusicBox.NAME));
        Plays.repeat(game, new Command(-1, 0, 0, 0, Set.of()), 7);

        assertThat(game.world().creature().pose().cell())
                .isEqualTo(game.world().pickups().get(0).place().at().cell());
        assertThat(game.world().capture().count()).isZero();
    }

    @Test
    void aBoxCannotBeTakenUpWhileItPlays() {
        Game game = Plays.equipped(Scenario.of("######\n#@...#\n######"));
        game.tick(use(game, MusicBox.NAME));

        Plays.repeat(game, Command.of(Action.INTERACT), 24);
        assertThat(game.world().inventory().slotOf(MusicBox.NAME)).isNegative();
        assertThat(game.story().text().label()).isNull();

        Plays.repeat(game, Command.of(Action.INTERACT), 2);
        assertThat(game.world().inventory().slotOf(MusicBox.NAME)).isNotNegative();
    }

    @Test
    void theCreatureBreaksABoxThatItReaches() {
        Game game = Plays.equipped(Scenario.of("#".repeat(30) + "\n#" + ".".repeat(20) + "@.....C#"));
        game.tick(use(game, MusicBox.NAME));
        Plays.repeat(game, new Command(-1, 0, 0, 0, Set.of()), 9);

        assertThat(game.world().pickups()).isEmpty();
        assertThat(game.world().traces().all())
                .map(trace -> trace.placement().prop().id())
                .containsExactly("broken-music-box");
    }

    @Test
    void theWeaponDrivesTheCreatureOffAndIsNotWastedOnNothing() {
        Game game =
                Plays.equipped(Scenario.of("#".repeat(60) + "\n#@........C" + ".".repeat(48) + "#\n" + "#".repeat(60)));
        game.tick(use(game, Extinguisher.NAME));
        assertThat(game.world().inventory().slots().get(3).uses()).isEqualTo(2);

        Plays.repeat(game, Command.WAIT, 3.3);
        game.tick(use(game, Extinguisher.NAME));
        Plays.repeat(game, Command.WAIT, 6);

        assertThat(game.world().inventory().slots().get(3).uses()).isEqualTo(1);
        assertThat(game.world().stepsToCreature()).isGreaterThan(25);
    }

    @Test
    void aWeaponExistsInAboutOneRunInFive() {
        long armed = IntStream.range(0, 100)
                .filter(seed -> new Playthrough(
                                Plays.CONTENT, Plays.setup(seed, Difficulty.NORMAL, 1, 64), Style.IDLE, false)
                        .weaponExists())
                .count();

        assertThat(armed).isBetween(10L, 30L);
    }
}
