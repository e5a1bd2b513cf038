package roguemind.rules.player;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Side;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.Placement;
import roguemind.maze.Tile;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Lunge;
import roguemind.world.state.Player;

/** How the player's body gets into cover, lies in it, and comes out. */
final class Cover {
    // From how near it is entered: at leisure, and at a run or in a hunt.
    private static final double STEP_METRES = 0.3;
    private static final double DIVE_METRES = 0.8;
    /** Someone means to go in if their line passes this far inside its outline. Less than that is brushing past. */
    private static final double CORE_METRES = 0.1;
    // How soon their line must get there. With no reason to hide they must be walking square at it, with both
    // shoulders.
    private static final double IDLE_AIM_METRES = 0.35;
    private static final double SHOULDER_METRES = 0.3;
    private static final double PROBE_METRES = 0.05;
    private static final double EAGER_AIM_METRES = 1.4;
    /** Someone who is hunted and not running wants cover, and may miss it by this many degrees. */
    private static final List<Integer> HUNTED_TURNS = List.of(0, -25, 25);

    private static final double LIES_IN_METRES = 0.42;
    private static final double EAGER_FROM_DREAD = 0.3;
    private static final double UNDER_A_SEAT = 0.3;
    private static final int VIEW_CELLS = 5;

    private final WorldView world;
    private final Grid grid;
    private final Player player;
    private final Point body;

    Cover(WorldView world) {
        this.world = world;
        grid = world.grid();
        player = world.player();
        body = player.pose().at();
    }

    /** Whether there is reason to hide. */
    boolean threatened() {
        return world.creature().mood().afterPlayer() || world.perceived().dread() > EAGER_FROM_DREAD;
    }

    /** The height of the eyes in the lowest cover that any part of the body is in, if any. */
    OptionalDouble eyeHeight() {
        double lowest = Double.MAX_VALUE;
        for (int y = Cell.floor(body.y() - Feet.RADIUS); y <= body.y() + Feet.RADIUS; y++) {
            for (int x = Cell.floor(body.x() - Feet.RADIUS); x <= body.x() + Feet.RADIUS; x++) {
                Placement cover = grid.cover(grid.index(x, y));
                Placement thing = grid.furniture(grid.index(x, y));
                if (cover != null
                        && world.law(Law.FURNITURE)
                        && player.lowEnoughFor(cover)
                        && cover.gapTo(body) < Footwork.RADIUS - 0.02) {
                    lowest = Math.min(lowest, eyeHeight(cover));
                } else if (thing != null
                        && !player.sprinting()
                        && world.fitsUnder(thing)
                        && !player.posture().lunging(Lunge.Kind.VAULT)
                        && thing.gapTo(body) < Footwork.RADIUS - 0.02) {
                    lowest = Math.min(lowest, UNDER_A_SEAT);
                }
            }
        }
        return lowest == Double.MAX_VALUE ? OptionalDouble.empty() : OptionalDouble.of(lowest);
    }

    static double eyeHeight(Placement cover) {
        return Objects.requireNonNull(cover.prop().cover()).eyeHeight();
    }

    /** Whether cover has solid sides, so that its front is the only way in or out. */
    static boolean walled(Placement cover) {
        return Objects.requireNonNull(cover.prop().cover()).kind() == Prop.Cover.Kind.INSIDE;
    }

    /** The lunge into whatever cover the player is making for along a heading, if any. The more need they have, the less well they must aim. */
    Optional<Lunge> dive(double heading, boolean crouching, boolean running) {
        boolean hunted = world.creature().mood().afterPlayer();
        if (!world.law(Law.FURNITURE)) {
            return Optional.empty();
        }
        for (int turn : hunted ? HUNTED_TURNS : List.of(0)) {
            Point aim = aimedAt(
                    heading + turn,
                    crouching || threatened() ? EAGER_AIM_METRES : IDLE_AIM_METRES,
                    !hunted && !crouching);
            Placement cover = aim == null ? null : grid.cover(aim.cell());
            if (aim != null
                    && cover != null
                    && cover.gapTo(body) <= (running || hunted ? DIVE_METRES : STEP_METRES)
                    && !world.erased(aim.cell())
                    && !world.flood().sinks(cover.prop())) {
                return pathInto(cover, aim, crouching || threatened())
                        .map(path -> new Lunge(Lunge.Kind.INTO_COVER, path, heading));
            }
        }
        return Optional.empty();
    }

    /** A runner leaps or passes most cover. One who is in danger, and runs straight at the opening of something tall, goes in. */
    Optional<Lunge> runInto(double heading) {
        Point aim = threatened() ? aimedAt(heading, EAGER_AIM_METRES, false) : null;
        Placement cover = aim == null ? null : grid.cover(aim.cell());
        return cover != null
                        && cover.isSteppedInto()
                        && cover.before(body) > cover.prop().outline().y1()
                ? dive(heading, false, true)
                : Optional.empty();
    }

    /** Where a line from the body first gets well inside some cover that the body is not in already, or null. */
    private @Nullable Point aimedAt(double heading, double reach, boolean withBothShoulders) {
        double dx = Angles.cos(heading);
        double dy = Angles.sin(heading);
        for (double metres = PROBE_METRES; metres < reach + 0.01; metres += PROBE_METRES) {
            int index = grid.index((int) (body.x() + dx * metres), (int) (body.y() + dy * metres));
            if (grid.barrier(index)) {
                break;
            }
            Placement cover = grid.cover(index);
            if (cover != null && cover.gapTo(body) > Footwork.RADIUS - 0.02) {
                Point aim = body.moved(heading, metres);
                if (cover.gapTo(aim) < -coreOf(cover)
                        && (!withBothShoulders
                                || Lists.all(
                                        List.of(-90, 90),
                                        side -> cover.gapTo(aim.moved(heading + side, SHOULDER_METRES))
                                                < CORE_METRES / 2))) {
                    return aim;
                }
            }
        }
        return null;
    }

    /** A pack's cover may be too thin to have the usual core. */
    private static double coreOf(Placement cover) {
        Prop.Outline outline = cover.prop().outline();
        return Math.min(CORE_METRES, Math.min(outline.x1() - outline.x0(), outline.y1() - outline.y0()) / 2 - 0.06);
    }

    /** Someone in need who meets the side of a cupboard is taken round its corner. */
    private Optional<List<Point>> pathInto(Placement cover, Point aim, boolean eager) {
        Point inside = cover.isSteppedInto() ? cover.footprint().centre() : cover.nearest(aim, LIES_IN_METRES);
        Prop.Outline outline = cover.prop().outline();
        if (!walled(cover) || cover.before(body) > outline.y1()) {
            return Optional.of(List.of(inside));
        }
        Point corner = cover.point(
                Numbers.clamp(cover.across(body), outline.x0(), outline.x1()), outline.y1() + Feet.RADIUS + 0.05);
        return eager && cover.before(body) > outline.y0() && Feet.fitsPlayer(grid, corner)
                ? Optional.of(List.of(corner, inside))
                : Optional.empty();
    }

    /** Where a step leads in a cupboard: out by the front for any push that is at all that way, and otherwise to its middle. */
    Point aimInCupboard(Placement cupboard, double heading) {
        Side out = cupboard.front();
        return Math.abs(Angles.turn(out.heading(), heading)) < 85
                ? body.moved(out.heading(), 1)
                : cupboard.footprint().centre();
    }

    /** The turn that makes a player at rest in cover face out of it, or 0 if they do already. */
    double turnToFaceOut(Placement cover, double heading) {
        Side facing = Side.nearest(heading);
        Side out = cover.isSteppedInto()
                ? cover.front()
                : openCellsToward(facing) >= 2
                        ? facing
                        : Stream.of(
                                        facing.opposite(),
                                        facing.right(),
                                        facing.right().opposite())
                                .max(Comparator.comparingInt(this::openCellsToward))
                                .orElseThrow();
        return out == facing ? 0 : Angles.turn(heading, out.heading());
    }

    private int openCellsToward(Side side) {
        return (int) IntStream.rangeClosed(1, VIEW_CELLS)
                .mapToObj(steps -> player.shelter().cell().step(side, steps))
                .takeWhile(cell -> grid.tile(cell) != Tile.WALL)
                .filter(cell -> grid.tile(cell).passable())
                .count();
    }
}
