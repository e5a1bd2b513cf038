package roguemind.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import roguemind.core.Rect;

/** A whole floor, as a value. A change makes a new layout, so one that cannot be finished leaves nothing half done. */
public record Layout(Sector root, List<Doorway> doorways) {
    public Layout {
        doorways = List.copyOf(doorways);
    }

    /** Swaps in a sector. Doorways inside it go with the old one, and those on its border stay. */
    public Layout rebuilt(Sector sector, List<Doorway> cut) {
        return new Layout(root.with(sector), doorways)
                .without(doorway -> sector.area().overlaps(doorway.cells()))
                .plus(cut);
    }

    /** Swaps in an altered leaf, and keeps every doorway. */
    public Layout altered(Leaf leaf) {
        return new Layout(root.with(leaf), doorways);
    }

    public Layout plus(List<Doorway> cut) {
        List<Doorway> all = new ArrayList<>(doorways);
        all.addAll(cut);
        return new Layout(root, all);
    }

    /** Cuts a doorway through a finished wall. */
    public Layout cut(Doorway doorway) {
        return unmounted(doorway.cells()).plus(List.of(doorway));
    }

    /** Takes down whatever hangs on some cells of wall. */
    public Layout unmounted(Rect wall) {
        Layout bare = this;
        for (Leaf leaf : root.leaves()) {
            if (leaf.area().touches(wall)) {
                List<Placement> left = leaf.props().stream()
                        .filter(each -> !each.prop().role().needsWall()
                                || !each.behind().overlaps(wall))
                        .toList();
                bare = left.size() == leaf.props().size() ? bare : bare.altered(leaf.withProps(left));
            }
        }
        return bare;
    }

    public Layout without(Predicate<Doorway> gone) {
        List<Doorway> left = new ArrayList<>(doorways);
        left.removeIf(gone);
        return new Layout(root, left);
    }

    public List<Doorway> bordering(Rect area) {
        Rect near = area.grown(1);
        return doorways.stream()
                .filter(doorway -> near.overlaps(doorway.cells()) && doorway.borders(area))
                .toList();
    }
}
