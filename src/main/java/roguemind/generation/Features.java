package roguemind.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.KnotSite;
import roguemind.maze.LeafSector;
import roguemind.maze.Sector;

/**
 * Finds a place for a great or an impossible room near some point, and rebuilds the smallest sector that will hold it there. Kept
 * rooms soon leave no large sector free, so it builds round a few of them.
 */
public record Features(Content content, Theme theme, double loops, Leads leads, Dice dice) {
    private static final int LARGEST_SECTOR = 4500;
    private static final int MOST_BUILT_ROUND = 5;
    /** The most cells to rebuild for a great room. A run has only a few, so one may take all of a usual floor. */
    private static final int LARGEST_FOR_A_GREAT_ROOM = 9000;

    /** A site may be a metre farther off if it saves rebuilding this many cells, which would make a frame late. */
    private static final double CELLS_WORTH_A_METRE = 400;

    static final int SITES = 60;
    /** A try is one tick's work, so it checks this many of the best sites and makes one draft. Callers try again. */
    private static final int SITES_CHECKED = 8;

    /** How far from the wanted point the room's middle may end up, along each axis. */
    private static final int ASTRAY_METRES = 9;

    /** The floor with the room in it, and the old sectors that made way. */
    public record Placed(FloorLayout layout, List<Rect> rebuilt, LaidPlan room) {}

    /** Whether a plan has a face that is to be linked to one in another room. */
    public static boolean hasPort(RoomPlan plan) {
        return new LaidPlan(plan, new Cell(0, 0), Orientation.ALL.get(0)).port().isPresent();
    }

    public Optional<Placed> place(FloorLayout layout, RoomPlan plan, Point near, Predicate<LeafSector> spared) {
        Predicate<Brief> affordable = brief -> plan.role() == RoomPlan.Role.GREAT
                ? brief.area().area() <= LARGEST_FOR_A_GREAT_ROOM
                : brief.area().area() <= LARGEST_SECTOR && brief.reserved().size() <= MOST_BUILT_ROUND;
        return place(layout, () -> anySite(layout.root().area(), plan, near), near, spared, affordable);
    }

    /** Places a room so that a knot's entrance opens straight into it. */
    public Optional<Placed> placeOutside(
            FloorLayout layout, RoomPlan plan, KnotSite knot, Predicate<LeafSector> spared) {
        return place(
                layout,
                () -> LaidPlan.outside(knot, plan, dice),
                knot.porch().centre(),
                spared,
                brief -> brief.area().area() <= LARGEST_FOR_A_GREAT_ROOM);
    }

    private Optional<Placed> place(
            FloorLayout layout,
            Supplier<LaidPlan> sites,
            Point near,
            Predicate<LeafSector> spared,
            Predicate<Brief> affordable) {
        List<Rect> linked = layout.linked();
        List<LeafSector> staying = Lists.only(layout.root().leaves(), spared.or(leaf -> linked.contains(leaf.area())));
        List<Rect> inTheWay = new ArrayList<>();
        staying.forEach(leaf -> inTheWay.add(leaf.area()));
        layout.links().forEach(link -> link.faces().forEach(face -> inTheWay.add(face.cells())));
        return Stream.generate(sites)
                .limit(SITES)
                .filter(site ->
                        layout.root().area().contains(site.area()) && Lists.none(inTheWay, site.area()::touches))
                // The back of a link may show brick, which must not appear in a room that stays.
                .filter(site -> Lists.none(staying, leaf -> !leaf.landmark() && site.hasLinkBeside(leaf.area())))
                .sorted(Comparator.comparingDouble(site -> site.area().centre().distanceTo(near)
                        + layout.root().smallestHolding(site.area()).area().area() / CELLS_WORTH_A_METRE))
                .limit(SITES_CHECKED)
                .map(site -> brief(layout, site, staying))
                .filter(brief -> affordable.test(brief) && brief.feasible(brief.keptIn(layout), dice))
                .findFirst()
                .flatMap(brief -> build(layout, brief));
    }

    private LaidPlan anySite(Rect ground, RoomPlan plan, Point near) {
        Orientation way = dice.pick(Orientation.ALL);
        Rect size = way.cover(ground.corner(), plan.width(), plan.height());
        return new LaidPlan(
                plan,
                new Cell(
                        randomStart(near.x(), size.width(), ground.x(), ground.right()),
                        randomStart(near.y(), size.height(), ground.y(), ground.bottom())),
                way);
    }

    private int randomStart(double middle, int length, int least, int end) {
        return Numbers.clamp(
                (int) middle - length / 2 + dice.between(-ASTRAY_METRES, ASTRAY_METRES), least, end - length);
    }

    private Brief brief(FloorLayout layout, LaidPlan site, List<LeafSector> staying) {
        Rect sector = layout.root().smallestHolding(site.area()).area();
        List<LeafSector> reserved = Lists.without(staying, leaf -> !sector.contains(leaf.area()));
        Predicate<Doorway> ofReserved = doorway ->
                Lists.any(reserved, leaf -> leaf.area().overlaps(doorway.cells()) || doorway.borders(leaf.area()));
        List<Doorway> kept = Lists.only(layout.doorways(), ofReserved.and(doorway -> sector.overlaps(doorway.cells())));
        return new Brief(sector, theme, loops, leads, reserved, kept, List.of(site));
    }

    private Optional<Placed> build(FloorLayout layout, Brief brief) {
        LaidPlan site = brief.features().get(0);
        return new Builder(content, dice, Watcher.NOBODY)
                .rebuild(layout, brief, 1)
                .map(built -> new Placed(
                        built.withLinks(Stream.concat(built.links().stream(), site.links().stream())
                                .toList()),
                        Lists.map(
                                layout.root().smallestHolding(brief.area()).sectorsWithout(brief.reserved()::contains),
                                Sector::area),
                        site));
    }
}
