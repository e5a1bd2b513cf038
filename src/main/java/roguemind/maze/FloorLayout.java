package roguemind.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.core.geometry.Rect;

/** A whole floor, as a value. A change makes a new layout, so one that cannot be finished leaves nothing half done. */
public record FloorLayout(
        Sector root, List<Doorway> doorways, @IfAbsent("[]") List<Link> links) {
    public FloorLayout {
        doorways = List.copyOf(doorways);
    }

    public FloorLayout(Sector root, List<Doorway> doorways) {
        this(root, doorways, List.of());
    }

    public FloorLayout withLinks(List<Link> others) {
        return new FloorLayout(root, doorways, others);
    }

    /** The leaves that a link opens into, which are never rebuilt while it does. */
    public List<Rect> linked() {
        return links.stream().flatMap(link -> endsOf(link).stream()).distinct().toList();
    }

    /** The leaves that a link's faces open into. */
    public List<Rect> endsOf(Link link) {
        return Lists.map(
                link.faces(), face -> root.smallestHolding(face.front()).area());
    }

    /** Swaps in a sector. Doorways inside it go with the old one, and those on its border stay. */
    public FloorLayout rebuilt(Sector sector, List<Doorway> cut) {
        return new FloorLayout(root.with(sector), doorways, links)
                .without(doorway -> sector.area().overlaps(doorway.cells()))
                .plus(cut);
    }

    /** Swaps in an altered leaf, and keeps every doorway. */
    public FloorLayout altered(LeafSector leaf) {
        return new FloorLayout(root.with(leaf), doorways, links);
    }

    public FloorLayout plus(List<Doorway> cut) {
        List<Doorway> all = new ArrayList<>(doorways);
        all.addAll(cut);
        return new FloorLayout(root, all, links);
    }

    /** Cuts a doorway through a finished wall. */
    public FloorLayout cut(Doorway doorway) {
        return unmounted(doorway.cells()).plus(List.of(doorway));
    }

    /** Takes down whatever hangs on some cells of wall. */
    public FloorLayout unmounted(Rect wall) {
        FloorLayout bare = this;
        for (LeafSector leaf : root.leaves()) {
            if (leaf.area().touches(wall)) {
                List<Placement> left = Lists.only(
                        leaf.props(),
                        each -> !each.prop().role().needsWall()
                                || !each.behind().overlaps(wall));
                bare = left.size() == leaf.props().size() ? bare : bare.altered(leaf.withProps(left));
            }
        }
        return bare;
    }

    public FloorLayout without(Predicate<Doorway> gone) {
        List<Doorway> left = new ArrayList<>(doorways);
        left.removeIf(gone);
        return new FloorLayout(root, left, links);
    }

    public List<Doorway> bordering(Rect area) {
        Rect near = area.grown(1);
        return Lists.only(doorways, doorway -> near.overlaps(doorway.cells()) && doorway.borders(area));
    }
}
