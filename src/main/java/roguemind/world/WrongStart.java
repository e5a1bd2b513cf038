package roguemind.world;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Prop;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.generation.LaidPlan;
import roguemind.maze.FloorLayout;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.world.setup.Setup;

/** The short opening: the same first room, with something wrong in it, and the player waking somewhere else in it. */
public final class WrongStart {
    private enum Wrong {
        OVERHEAD,
        SHEETED,
        WATCHED,
        FLOODED
    }

    public static final int KINDS = Wrong.values().length;

    private WrongStart() {}

    /** Which thing a seed has wrong in the first room, from 0 to {@code KINDS - 1}. */
    public static int of(Setup setup) {
        return setup.dice("wrong").below(KINDS);
    }

    static FloorLayout of(FloorLayout layout, LaidPlan start, Content content, Setup setup) {
        LeafSector room = (LeafSector) layout.root().smallestHolding(start.area());
        Point middle = start.area().centre();
        return layout.altered(
                switch (Wrong.values()[of(setup)]) {
                    case OVERHEAD ->
                        refurnished(
                                room,
                                thing -> Stream.of(new Placement(thing.prop(), thing.at(), thing.heading(), true)));
                    case SHEETED ->
                        refurnished(
                                room,
                                thing -> inItsPlace(thing, content.props().get("dust-sheet"), at -> thing.heading()));
                    case WATCHED ->
                        refurnished(
                                room,
                                thing -> inItsPlace(
                                        thing, content.props().get("grey-chair"), at -> at.headingTo(middle)));
                    case FLOODED ->
                        room.relined(
                                room.rooms().get(0).decor(), content.decors().get("wet-vestibule"));
                });
    }

    private static Stream<Placement> inItsPlace(Placement thing, Prop other, ToDoubleFunction<Point> heading) {
        return thing.footprint().cells().stream()
                .map(cell -> new Placement(other, cell.centre(), heading.applyAsDouble(cell.centre())));
    }

    private static LeafSector refurnished(LeafSector room, Function<Placement, Stream<Placement>> change) {
        return room.withProps(room.props().stream()
                .flatMap(thing -> thing.prop().role() == Prop.Role.SOLID ? change.apply(thing) : Stream.of(thing))
                .toList());
    }

    /** Where the player wakes: clear of the furniture, out of reach of the key, and roughly facing it. */
    static Pose waking(LaidPlan start, Dice dice) {
        Point key = start.mark('*').centre();
        Point at = dice.pick(Lists.without(
                        start.area().grown(-1).cells(), cell -> cell.centre().distanceTo(key) < 2.5))
                .centre();
        return new Pose(at, Angles.wrap(at.headingTo(key) + dice.range(-35, 35)));
    }
}
