package roguemind.generation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Rect;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.LeafSector;

/**
 * What to build.
 *
 * @param loops scales the theme's doorways for each leaf
 * @param reserved finished rooms to build round; their doorways are in {@code promised}
 * @param promised doorways inside the area that are already decided
 * @param features authored rooms to build in given places, whose doorways are still to be chosen
 */
public record Brief(
        Rect area,
        Theme theme,
        double loops,
        Leads leads,
        List<LeafSector> reserved,
        List<Doorway> promised,
        List<LaidPlan> features) {
    public Brief(Rect area, Theme theme, double loops, Leads leads) {
        this(area, theme, loops, leads, List.of(), List.of(), List.of());
    }

    /** The doorways that a rebuild must keep: those on its border, and those that it has promised. */
    List<Doorway> keptIn(FloorLayout layout) {
        return Stream.concat(layout.bordering(area).stream(), promised.stream()).toList();
    }

    Brief with(List<LaidPlan> rooms) {
        return new Brief(area, theme, loops, leads, reserved, promised, rooms);
    }

    /** Whether its rooms can be cut apart, with some doorways that have to stay. It is much quicker to ask than to build. */
    boolean feasible(List<Doorway> kept, Dice dice) {
        return Lists.all(kept, this::admits)
                && new Partition(this, kept, area.area(), List.of(), dice).divide() != null;
    }

    boolean admits(Doorway doorway) {
        return Lists.none(features, room -> !room.admits(doorway));
    }

    Optional<LaidPlan> featureAt(Rect plot) {
        return Lists.first(features, room -> room.area().equals(plot));
    }
}
