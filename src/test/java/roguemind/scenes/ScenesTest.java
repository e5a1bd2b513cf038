package roguemind.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.game.Game;
import roguemind.maze.Door;
import roguemind.maze.LeafSector;
import roguemind.maze.Sight;
import roguemind.testing.Plays;
import roguemind.world.Act;
import roguemind.world.Command;
import roguemind.world.Guidance;
import roguemind.world.setup.KnotChoice;

class ScenesTest {
    private static Point playerAt(Game game) {
        return game.world().player().pose().at();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aFarKeyShutsItsDoorAndTheRoomOutsideIsAnotherByTheTimeThePlayerTurnsBack(int seed) {
        Game found = Plays.until(
                Plays.setup(seed, Difficulty.CALM, 1, 64).withKnots(KnotChoice.NONE),
                playing -> playing.world().keys().found() == 2);
        // A room with an item in it is kept.
        Game game = Plays.with(found, "pickups", List.of());
        LeafSector keyRoom = game.world().grid().leaf(playerAt(game).cell());
        Door door = game.world().floor().doorsOf(playerAt(game)).get(0);
        Cell outside = door.doorway().thresholds().stream()
                .map(Rect::corner)
                .filter(cell -> !keyRoom.area().contains(cell))
                .findFirst()
                .orElseThrow();
        LeafSector before = game.world().grid().leaf(outside);
        assertThat(door.open()).isFalse();
        Plays.repeat(game, Command.WAIT, 3);

        assertThat(game.world().grid().leaf(outside)).isNotSameAs(before);
    }

    @Test
    void theNeedlePointsStraightHomeAndAfterALongSearchAlongTheWay() {
        Game game = Plays.until(
                Plays.setup(1, Difficulty.CALM, 1, 64),
                playing -> playing.world().act() == Act.FLOOD);
        Point home = game.world().keys().doorstep();
        assertThat(Guidance.needle(game.world())).isEqualTo(playerAt(game).headingTo(home));

        Game lost = Plays.with(game, "tick", game.world().tick() + Ticks.of(600));
        lost.tick(Command.WAIT);
        double needle = Guidance.needle(lost.world());

        assertThat(needle).isNotEqualTo(playerAt(lost).headingTo(home));
        assertThat(lost.world().distances().wayBack(home.cell()))
                .anyMatch(cell -> playerAt(lost).headingTo(cell.centre()) == needle
                        && Sight.clear(lost.world().grid(), playerAt(lost), cell.centre()));
    }
}
