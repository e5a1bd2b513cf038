package roguemind.generation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;
import roguemind.content.RoomPlan;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.LeafSector;
import roguemind.maze.Sector;

/** Divides a sector into empty leaves with one-cell walls between them. */
final class Partition {
    private static final int SMALLEST_SIDE = 3;
    private static final int LARGEST_ROOM = 600;
    private static final double SIZE_SPREAD = 1.1;
    private static final double LONG_AND_THIN = 0.08;
    private static final double AUTHORED = 0.3;

    private final Brief brief;
    private final List<Doorway> kept;
    private final double typicalRoom;
    private final List<RoomPlan> plans;
    private final Dice dice;
    /** The leaves whose places are already decided. */
    private final List<LeafSector> fixed;

    private final Map<Rect, RoomPlan> authored = new HashMap<>();

    /** A wall across an area: the column or the row that it stands in. */
    private record Wall(boolean upright, int at) {
        int start(Rect rect) {
            return upright ? rect.x() : rect.y();
        }

        int end(Rect rect) {
            return upright ? rect.right() : rect.bottom();
        }

        Rect before(Rect area) {
            return upright
                    ? new Rect(area.x(), area.y(), at - area.x(), area.height())
                    : new Rect(area.x(), area.y(), area.width(), at - area.y());
        }

        Rect after(Rect area) {
            return upright
                    ? new Rect(at + 1, area.y(), area.right() - at - 1, area.height())
                    : new Rect(area.x(), at + 1, area.width(), area.bottom() - at - 1);
        }
    }

    Partition(Brief brief, List<Doorway> kept, double typicalRoom, List<RoomPlan> plans, Dice dice) {
        this.brief = brief;
        this.kept = kept;
        this.typicalRoom = typicalRoom;
        this.plans = plans;
        this.dice = dice;
        fixed = Stream.concat(
                        brief.reserved().stream(), brief.features().stream().map(room -> empty(room.area())))
                .toList();
        brief.features().forEach(room -> authored.put(room.area(), room.plan()));
    }

    /** The tree, or null if the reserved rooms could not be cut apart. */
    @Nullable
    Sector divide() {
        return divide(brief.area());
    }

    /** The authored room that a leaf was cut to fit. */
    @Nullable
    RoomPlan planFor(Rect plot) {
        return authored.get(plot);
    }

    private @Nullable Sector divide(Rect area) {
        List<LeafSector> reserved = Lists.without(fixed, leaf -> !area.contains(leaf.area()));
        if (!reserved.isEmpty()) {
            return reserved.get(0).area().equals(area) ? reserved.get(0) : divideRound(area, reserved);
        }
        int block = Architect.blockCells(brief.theme());
        if (block > 0 && Architect.fitsBlock(area)) {
            boolean tooLarge = area.area() > block * dice.range(1, 1.5) || area.longerSide() > 3 * area.shorterSide();
            List<Wall> walls = tooLarge ? balancedWalls(area, Architect.SMALLEST_BLOCK_SIDE) : List.of();
            return walls.isEmpty() ? empty(area) : split(area, dice.pick(walls), this::divide);
        }
        List<Wall> walls = smallEnough(area) ? List.of() : balancedWalls(area, SMALLEST_SIDE);
        return walls.isEmpty() ? lastRoom(area) : split(area, dice.pick(walls), this::divide);
    }

    private boolean smallEnough(Rect area) {
        boolean shapely =
                area.longerSide() <= 3 * area.shorterSide() || (area.longerSide() <= 30 && dice.chance(LONG_AND_THIN));
        return shapely
                && area.area() < Math.min(LARGEST_ROOM, typicalRoom * FastMath.exp(SIZE_SPREAD * dice.gaussian()));
    }

    /** Walls across the longer side, between a quarter and three quarters of the way along. */
    private List<Wall> balancedWalls(Rect area, int smallestSide) {
        return walls(area, area.width() >= area.height(), Math.max(smallestSide, area.longerSide() / 4));
    }

    /** Every place for a wall across the area that would not meet a kept doorway. Picking first and checking after fails half the time. */
    private List<Wall> walls(Rect area, boolean upright, int margin) {
        Wall axis = new Wall(upright, 0);
        BitSet blocked = blocked(area, axis);
        List<Wall> walls = new ArrayList<>(area.longerSide());
        for (int at = blocked.nextClearBit(axis.start(area) + margin);
                at < axis.end(area) - margin;
                at = blocked.nextClearBit(at + 1)) {
            walls.add(new Wall(upright, at));
        }
        return walls;
    }

    /** The places along an axis at which a wall across the area would cut or end in a kept doorway. */
    private BitSet blocked(Rect area, Wall axis) {
        BitSet blocked = new BitSet();
        Rect withEnds = axis.upright()
                ? new Rect(area.x(), area.y() - 1, area.width(), area.height() + 2)
                : new Rect(area.x() - 1, area.y(), area.width() + 2, area.height());
        for (Doorway doorway : kept) {
            if ((doorway.through() == Side.SOUTH) == axis.upright()
                    && doorway.cells().overlaps(withEnds)) {
                blocked.set(axis.start(doorway.cells()), axis.end(doorway.cells()));
            }
        }
        return blocked;
    }

    private @Nullable Sector divideRound(Rect area, List<LeafSector> reserved) {
        Predicate<Wall> clear = wall -> leavesNoSliver(wall, reserved);
        List<Wall> walls =
                area.area() > LARGEST_ROOM * 2 ? Lists.only(balancedWalls(area, SMALLEST_SIDE), clear) : List.of();
        if (walls.isEmpty()) {
            // These walls last as long as the landmark, so take the one that frees the most ground in one piece.
            walls = Stream.concat(walls(area, true, SMALLEST_SIDE).stream(), walls(area, false, SMALLEST_SIDE).stream())
                    .filter(clear)
                    .max(Comparator.comparingInt(wall -> freedGroundScore(wall.before(area), reserved)
                            + freedGroundScore(wall.after(area), reserved)))
                    .stream()
                    .toList();
        }
        return walls.isEmpty() ? null : split(area, dice.pick(walls), this::divide);
    }

    /** A wall must run right beside each reserved room, or leave space for another between them. */
    private static boolean leavesNoSliver(Wall wall, List<LeafSector> reserved) {
        for (int i = 0; i < reserved.size(); i++) {
            Rect room = reserved.get(i).area();
            int gap = Math.max(wall.start(room) - 1 - wall.at(), wall.at() - wall.end(room));
            if (gap != 0 && gap <= SMALLEST_SIDE) {
                return false;
            }
        }
        return true;
    }

    /** Scores a part by its area, or 0 if it has a reserved room. Ground outside a landmark's door counts for more, as the player must see it change. */
    private int freedGroundScore(Rect part, List<LeafSector> reserved) {
        if (Lists.any(reserved, leaf -> part.overlaps(leaf.area()))) {
            return 0;
        }
        return (Lists.any(brief.promised(), doorway -> doorway.borders(part)) ? 6 : 1) * part.area();
    }

    /** Now and then, cuts an authored room out of a corner of what would have been a plain one. */
    private @Nullable Sector lastRoom(Rect area) {
        if (dice.chance(AUTHORED)) {
            for (RoomPlan plan : dice.shuffled(plans)) {
                Rect size = dice.pick(Orientation.ALL).cover(area.corner(), plan.width(), plan.height());
                Rect room = size.shifted(
                        dice.below(2) * (area.width() - size.width()), dice.below(2) * (area.height() - size.height()));
                if (area.contains(room) && area.area() < 5 * room.area() && cutsCleanly(area, room)) {
                    authored.put(room, plan);
                    return cutOut(area, room);
                }
            }
        }
        return empty(area);
    }

    private boolean cutsCleanly(Rect area, Rect room) {
        if (area.equals(room)) {
            return true;
        }
        Wall wall = wallBeside(area, room);
        Rect before = wall.before(area);
        Rect after = wall.after(area);
        return Math.min(before.shorterSide(), after.shorterSide()) >= SMALLEST_SIDE
                && !blocked(area, wall).get(wall.at())
                && cutsCleanly(before.contains(room) ? before : after, room);
    }

    private @Nullable Sector cutOut(Rect area, Rect room) {
        return area.equals(room) || !area.contains(room)
                ? empty(area)
                : split(area, wallBeside(area, room), part -> cutOut(part, room));
    }

    private static Wall wallBeside(Rect area, Rect room) {
        Wall axis = new Wall(area.width() > room.width(), 0);
        return new Wall(axis.upright(), axis.start(room) > axis.start(area) ? axis.start(room) - 1 : axis.end(room));
    }

    private static @Nullable Sector split(Rect area, Wall wall, Function<Rect, @Nullable Sector> divide) {
        Sector first = divide.apply(wall.before(area));
        Sector second = divide.apply(wall.after(area));
        return first == null || second == null ? null : new Sector.Split(area, first, second);
    }

    private LeafSector empty(Rect area) {
        return LeafSector.solid(area, brief.theme());
    }
}
