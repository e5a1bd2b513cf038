package roguemind.generation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Prop;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.maze.Placement;
import roguemind.maze.PotentiallyVisible;
import roguemind.testing.Plays;
import roguemind.world.Command;
import roguemind.world.Guidance;

class LeadsTest {
    private static Stream<Placement> props(Game game, Prop.Trait trait) {
        return game.world().floor().maze().leaves().stream()
                .filter(leaf -> !leaf.landmark())
                .flatMap(leaf -> leaf.props().stream())
                .filter(thing -> thing.prop().is(trait));
    }

    private static Point goalFrom(Game game, Point at) {
        return game.world().keys().left().stream()
                .map(key -> Guidance.wayTo(game.world(), key))
                .min(Comparator.comparingDouble(at::distanceTo))
                .orElse(game.world().keys().doorstep());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyRedChairFacesTheNearestKeyOrWithNoneLeftTheDoorEvenInARoomThatIsKept(int keys) {
        Game game = Plays.inTheme(keys, keys);
        Plays.repeat(game, Command.WAIT, 1);
        PotentiallyVisible view = game.world().potentiallyVisible();

        assertThat(props(game, Prop.Trait.POINTS))
                .filteredOn(chair ->
                        !view.reaches(game.world().grid().leaf(chair.at().cell())))
                .hasSizeGreaterThan(10)
                .allMatch(chair ->
                        Math.abs(new Pose(chair.at(), chair.heading()).turnTo(goalFrom(game, chair.at()))) < 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void homeLeaksMoreThicklyNearerAKey(int keys) {
        double[] leaks = new double[3];
        double[] cells = new double[3];
        for (int seed = 0; seed < 3; seed++) {
            Game game = Plays.inTheme(seed, keys);
            ToIntFunction<Point> ring = at -> (int) Math.min(2, at.distanceTo(goalFrom(game, at)) / 18);
            props(game, Prop.Trait.LEAD)
                    .filter(thing -> !thing.prop().is(Prop.Trait.POINTS))
                    .forEach(thing -> leaks[ring.applyAsInt(thing.at())]++);
            game.world().grid().bounds().cells().forEach(cell -> cells[ring.applyAsInt(cell.centre())]++);
        }

        assertThat(leaks[0] / cells[0]).isGreaterThan(1.5 * leaks[1] / cells[1]);
        assertThat(leaks[1] / cells[1]).isGreaterThan(1.5 * leaks[2] / cells[2]);
    }
}
