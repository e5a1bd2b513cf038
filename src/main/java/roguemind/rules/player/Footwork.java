package roguemind.rules.player;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Lunge;

/** One stride of the player's among walls and the real outlines of furniture: sliding along, stepping round, or vaulting. */
final class Footwork {
    /** Smaller than against walls, so that a gap which looks wide enough is. */
    static final double RADIUS = 0.2;
    /** A body that is this far into something, as after a vault that was cut short, is let through it. */
    private static final double ALREADY_IN = 0.08;

    private static final double PROBE_METRES = 0.1;
    private static final double DODGE_DEGREES = 75;
    // How far aside, in probes, someone steps of their own accord. A walker does less for what they can see.
    private static final int SHORT_DODGE = 6;
    private static final int LONG_DODGE = 12;
    private static final int LONGEST_VAULT = 28;

    /** {@code stoppedBy} is the furniture that there was no way round or over. */
    record Stride(Point to, Optional<Lunge> vault, @Nullable Placement stoppedBy) {
        static Stride to(Point to) {
            return new Stride(to, Optional.empty(), null);
        }
    }

    private final WorldView world;
    private final Grid grid;
    private final Point body;
    private final IntPredicate open;

    /** A runner does not duck under things. */
    private boolean hurried;

    Footwork(WorldView world) {
        this.world = world;
        grid = world.grid();
        body = world.player().pose().at();
        open = index -> !grid.barrier(index);
    }

    Stride stride(double heading, double metres, boolean running) {
        hurried = running;
        Point straight = slide(body, heading, metres);
        Placement blocker = gain(body, straight, heading) > metres / 2 ? null : blocker(straight, heading);
        if (blocker == null) {
            return Stride.to(straight);
        }
        // A knot's furniture is part of its puzzle, and in the other brick rooms one walks up to a table on purpose.
        Room room = world.room();
        if (room != null
                && (running ? room.kind() == Room.Kind.KNOT : room.kind().landmark())) {
            return new Stride(straight, Optional.empty(), blocker);
        }
        int left = probesToClear(heading, -1);
        int right = probesToClear(heading, 1);
        Point dodged = slide(body, heading + (left < right ? -DODGE_DEGREES : DODGE_DEGREES), metres);
        int aside = body.distanceTo(dodged) < metres / 4 ? Integer.MAX_VALUE : Math.min(left, right);
        Optional<Lunge> vault = running && aside > SHORT_DODGE ? vault(heading) : Optional.empty();
        return vault.isEmpty() && aside <= (running || blocker.prop().outline().low() ? LONG_DODGE : SHORT_DODGE)
                ? Stride.to(dodged)
                : new Stride(straight, vault, vault.isPresent() ? null : blocker);
    }

    /** A step toward a point, through any furniture. */
    Point toward(Point aim, double metres) {
        double share = Math.min(1, metres / Math.max(1e-9, body.distanceTo(aim)));
        return Feet.step(grid, open, body, (aim.x() - body.x()) * share, (aim.y() - body.y()) * share);
    }

    private static double gain(Point from, Point to, double heading) {
        return (to.x() - from.x()) * Angles.cos(heading) + (to.y() - from.y()) * Angles.sin(heading);
    }

    private Point alongWalls(Point from, double heading, double metres) {
        return Feet.step(grid, open, from, Angles.cos(heading) * metres, Angles.sin(heading) * metres);
    }

    /** A step that ends just clear of every outline. Wedged between two, the body stays where it was. */
    private Point slide(Point from, double heading, double metres) {
        Point to = alongWalls(from, heading, metres);
        for (int pass = 0; pass < 4; pass++) {
            Placement hit = touched(to, thing -> true);
            if (hit == null) {
                return to;
            }
            Point edge = hit.nearest(to, 0);
            to = alongWalls(to, edge.headingTo(to), RADIUS + 1e-4 - edge.distanceTo(to));
        }
        return from;
    }

    /** The furniture of some kind that a body at a point would be deepest into, or null. */
    private @Nullable Placement touched(Point at, Predicate<Placement> kind) {
        Placement deepest = null;
        double least = RADIUS;
        for (int y = Cell.floor(at.y() - Feet.RADIUS); y <= at.y() + Feet.RADIUS; y++) {
            for (int x = Cell.floor(at.x() - Feet.RADIUS); x <= at.x() + Feet.RADIUS; x++) {
                int index = grid.index(x, y);
                Placement thing = grid.stopsFeet(index) ? grid.furniture(index) : null;
                if (thing != null && thing.gapTo(at) < least && stopsFeet(thing, index) && kind.test(thing)) {
                    deepest = thing;
                    least = thing.gapTo(at);
                }
            }
        }
        return deepest;
    }

    private boolean stopsFeet(Placement thing, int index) {
        return world.law(Law.FURNITURE)
                && (hurried || !world.fitsUnder(thing))
                && !thing.prop().outline().flat()
                && !world.flood().sinks(thing.prop())
                && thing.gapTo(body) > RADIUS - ALREADY_IN
                && !Objects.requireNonNull(grid.leaf(index)).propsToShove().contains(thing);
    }

    /** The furniture that is just ahead of a body, or that pins it against a wall. A rail on the edge of a drop takes up its whole cell. */
    private @Nullable Placement blocker(Point at, double heading) {
        for (int turn : List.of(0, -60, 60)) {
            Placement met = touched(at.moved(heading + turn, PROBE_METRES), thing -> true);
            if (met != null) {
                return met;
            }
        }
        int ahead = grid.index(at.moved(heading, 2 * Feet.RADIUS));
        return grid.barrier(ahead) ? grid.furniture(ahead) : null;
    }

    /** How many probes it takes, feeling along what is in the way to the left (-1) or the right (1), to get past it. */
    private int probesToClear(double heading, int side) {
        Point at = body;
        for (int probes = 1; probes <= LONG_DODGE; probes++) {
            Point beside = slide(at, heading + 90 * side, PROBE_METRES);
            Point on = slide(beside, heading, PROBE_METRES);
            if (at.distanceTo(beside) < PROBE_METRES / 4) {
                break;
            }
            if (gain(beside, slide(on, heading, PROBE_METRES), heading) > 1.5 * PROBE_METRES) {
                return probes;
            }
            at = on;
        }
        return Integer.MAX_VALUE;
    }

    /** A leap to the first open floor ahead, if all before that is low. */
    private Optional<Lunge> vault(double heading) {
        Point at = body;
        for (int probes = 0; probes < LONGEST_VAULT; probes++) {
            Point next = alongWalls(at, heading, PROBE_METRES);
            if (at.distanceTo(next) < PROBE_METRES / 4
                    || grid.linked(grid.index(next))
                    || touched(next, thing -> thing.heightNear(next, RADIUS / 2) > Prop.Outline.WAIST) != null) {
                break;
            }
            at = next;
            if (probes > 3 && grid.tile(at.cell()).passable() && touched(at, thing -> true) == null) {
                return Optional.of(new Lunge(Lunge.Kind.VAULT, List.of(at), heading));
            }
        }
        return Optional.empty();
    }
}
