package roguemind.rules.player;

import java.util.List;
import java.util.function.IntPredicate;
import roguemind.content.Pace;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Player;
import roguemind.world.state.Shove;

/** Knocks loose things out of the player's way. They never stop anyone, but they are heard unless the player creeps. */
public final class Shoving implements Rule {
    /** Where a thing may go, as degrees from the player's heading on its own side, most natural first. */
    private static final List<Integer> ANGLES = List.of(65, 90, 40, 115, -65, -90);

    private static final double DOORWAY_METRES = 1.2;

    private final WorldView world;
    private final Events events;
    private final Building building;
    private List<Shove> sliding = List.of();

    public Shoving(WorldView world, Events events, Building building) {
        this.world = world;
        this.events = events;
        this.building = building;
    }

    public List<Shove> sliding() {
        return sliding;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void tick(Command command) {
        if (!sliding.isEmpty()) {
            sliding = Lists.only(sliding, shove -> world.tick() - shove.tick() < Shove.SLIDES_TICKS);
        }
        Point body = world.player().pose().at();
        LeafSector leaf = world.player().posture().moving() && world.law(Law.FURNITURE)
                ? world.grid().leaf(world.grid().index(body))
                : null;
        for (int i = 0; leaf != null && i < leaf.propsToShove().size(); i++) {
            Placement thing = leaf.propsToShove().get(i);
            if (thing.at().distanceTo(body) < 1
                    && thing.gapTo(body) < Footwork.RADIUS
                    && !world.flood().sinks(thing.prop())
                    && (world.player().sprinting() || !world.fitsUnder(thing))
                    && shove(leaf, thing)) {
                break;
            }
        }
    }

    /** Moves a thing if there is anywhere for it to go, and says whether there was. If not, the player squeezes past. */
    private boolean shove(LeafSector leaf, Placement thing) {
        Player player = world.player();
        Point body = player.pose().at();
        double heading = player.pose().heading();
        int side = player.pose().turnTo(thing.at()) < 0 ? -1 : 1;
        for (double metres = player.sprinting() ? 1.4 : 0.8; metres > 0.4 && mayLeave(thing); metres -= 0.3) {
            for (int angle : ANGLES) {
                Placement rest = new Placement(
                        thing.prop(),
                        thing.at().moved(heading + side * angle, metres),
                        Angles.wrap(thing.heading() + side * 50 * metres),
                        false,
                        true);
                if (rest.gapTo(body) > 2 * Footwork.RADIUS && mayRest(leaf, thing, rest)) {
                    building.replaceProp(leaf, thing, rest);
                    sliding = Lists.plus(sliding, new Shove(thing, rest, world.tick()));
                    if (player.pace() != Pace.CREEPING) {
                        events.sound(Sound.SHOVE, thing.at());
                        events.emit(new Event.Noise(body.cell(), Event.Noise.SOFT));
                    }
                    return true;
                }
            }
        }
        return false;
    }

    /** The cell that a thing leaves must not be one that nobody can walk to, nor the edge of a drop. */
    private boolean mayLeave(Placement thing) {
        Grid grid = world.grid();
        Cell cell = thing.footprint().corner();
        return thing.shoved()
                || (!Ground.brink(grid, grid.index(cell))
                        && Lists.any(
                                Side.ALL, side -> grid.tile(cell.step(side)).free()));
    }

    private boolean mayRest(LeafSector leaf, Placement thing, Placement rest) {
        Grid grid = world.grid();
        int from = grid.index(thing.at());
        IntPredicate clear = index -> leaf.equals(grid.leaf(index))
                && grid.room(index) != null
                && grid.level(index) == grid.level(from)
                && (grid.furniture(index) == null || thing.equals(grid.furniture(index)));
        Rect under = Rect.around(rest.at(), 0.8 * thing.prop().radius());
        return leaf.area().contains(under)
                && under.all(cell -> clear.test(grid.index(cell)))
                && Sight.unbroken(grid.bounds(), thing.at(), rest.at(), clear)
                && Rect.around(rest.at(), DOORWAY_METRES).all(cell -> grid.doorway(cell) == null && !grid.linked(cell))
                && Lists.none(
                        leaf.propsToShove(),
                        other -> !other.equals(thing)
                                && other.at().distanceTo(rest.at())
                                        < 0.8
                                                * (other.prop().radius()
                                                        + thing.prop().radius()));
    }
}
