package roguemind.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import roguemind.content.Furnishing;
import roguemind.content.Prop;
import roguemind.content.RoomStyle;
import roguemind.core.Lists;
import roguemind.core.geometry.Point;
import roguemind.maze.KnotSite;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;

/** Where the player has to get to on one floor. The rooms that are built there show the way. */
public record Leads(List<Goal> goals) {
    public static final Leads NONE = new Leads(List.of());

    /**
     * A key, the lift or the sealed door.
     *
     * @param home the lining of a key's room, which leaks out of it
     * @param knot the unsolved knot round a key, whose entrance is then the goal
     */
    public record Goal(Point at, Optional<RoomStyle> home, Optional<KnotSite> knot) {}

    /** Leads to the keys if the floor has any, and otherwise to one other place. */
    public static Leads to(List<Goal> keys, Optional<Point> otherwise) {
        List<Goal> fallback = otherwise
                .map(at -> List.of(new Goal(at, Optional.empty(), Optional.empty())))
                .orElse(List.of());
        return new Leads(keys.isEmpty() ? fallback : keys);
    }

    /** The nearest goal in a straight line, since the player can open walls. */
    public Optional<Goal> nearest(Point from) {
        return goals.stream().min(Comparator.comparingDouble(goal -> goal.at().distanceTo(from)));
    }

    /** Adds props that hint at the nearest key's room, if this room is within their range of it. */
    void leakInto(Draft.Space space, Arranger arranger, List<Furnishing> leaks) {
        nearest(space.bounds().centre())
                .ifPresent(goal -> leaks.stream()
                        .filter(leak -> goal.home()
                                        .filter(home -> leak.home() == null || home.equals(leak.home()))
                                        .isPresent()
                                && space.bounds().distanceTo(goal.at()) <= leak.within())
                        .forEach(leak -> leak.rules()
                                .forEach(rule -> arranger.arrange(
                                        rule, goal.at(), space.bounds().centre()))));
    }

    /** The leaf with its pointing props, such as red chairs, turned toward the nearest goal, or nothing if none needs turning. */
    public Optional<LeafSector> turned(LeafSector leaf) {
        if (leaf.landmark() || Lists.none(leaf.props(), thing -> thing.prop().is(Prop.Trait.POINTS))) {
            return Optional.empty();
        }
        List<Placement> props = new ArrayList<>(leaf.props());
        props.replaceAll(this::turned);
        return props.equals(leaf.props()) ? Optional.empty() : Optional.of(leaf.withProps(props));
    }

    private Placement turned(Placement thing) {
        return thing.prop().is(Prop.Trait.POINTS)
                ? nearest(thing.at())
                        .map(goal -> new Placement(
                                thing.prop(), thing.at(), thing.at().headingTo(goal.at()), thing.upsideDown()))
                        .orElse(thing)
                : thing;
    }
}
