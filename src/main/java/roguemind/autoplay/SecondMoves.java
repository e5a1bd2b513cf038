package roguemind.autoplay;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.KnotKind;
import roguemind.core.Lists;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Side;
import roguemind.maze.KnotSite;
import roguemind.maze.Placement;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.stage.KnotScene;

/** The answer to the second beat of each kind of knot. */
final class SecondMoves extends KnotMoves {
    /** Half the width of a door's frame at its right size, in metres. */
    private static final double FRAME_METRES = 1.12;

    private final Set<Side> drawnExits = EnumSet.noneOf(Side.class);
    private @Nullable Placement shyDoor;
    private @Nullable Point blueChairs;
    private double aside = Double.NaN;
    private boolean reversing;

    SecondMoves(Perception world, KnotSight sight, Legs legs, KnotSite site) {
        super(world, sight, legs, site);
    }

    @Override
    Command move(KnotKind kind) {
        return switch (kind) {
            case SHY_DOOR -> watchInMirror();
            case LONG_CORRIDOR -> legs.face(site.gate().middle(), Set.of());
            case SAME_ROOM -> takeExit(this::exitWithNoDrawing);
            case CHAIRS -> circleBlueChairs();
            case MAP_DOOR -> walkBlind();
            case REFLECTION -> herdReflection();
            case OLD_PRINT -> sight.viewpoint().map(this::lineUp).orElse(LOOK_ABOUT);
            case SMALL_DOOR -> fitDoor();
        };
    }

    /** Faces the door until the mirror is in view too, and the mirror from then on. */
    private Command watchInMirror() {
        Point here = world.pose().at();
        Optional<Point> shown = sight.mirror();
        // A pillar may hide the door for a step, and turning back at that would get nowhere.
        Placement door = stage == 0 ? sight.door().orElse(shyDoor) : shyDoor;
        if (door == null || shown.isEmpty() || shown.get().distanceTo(door.at()) > 7) {
            stage = 0;
            return search();
        }
        shyDoor = door;
        Point mirror = shown.get();
        Predicate<Point> mirrored = from -> from.distanceTo(mirror) < 7.5
                && Stream.of(0, 90, 180, 270).allMatch(side -> seenFrom(from.moved(side, 0.3), mirror));
        advanceIf(stage == 0
                && mirrored.test(here.cell().centre())
                && stepToward(door, mirrored).isPresent());
        double heading = here.headingTo(stage == 0 ? before(door, 0) : mirror);
        return stepToward(door, stage == 0 ? mirrored.or(from -> seenFrom(from, door.at())) : mirrored)
                .map(next -> legs.sidle(next, heading))
                .orElseGet(this::search);
    }

    private Optional<Side> exitWithNoDrawing() {
        if (ticks <= 1) {
            drawnExits.clear();
        }
        sight.ghosts().forEach(ghost -> drawnExits.add(ghost.front().opposite()));
        return Lists.first(Side.ALL, side -> drawnExits.size() == 3 && !drawnExits.contains(side));
    }

    /** Calls the blue chairs out by looking, goes round them without looking away, and backs up to the door. */
    private Command circleBlueChairs() {
        if (sight.lightsOut()) {
            stage = 0;
            ticks = 0;
        }
        List<Placement> seen = sight.pieces("knot-blue-chair");
        if (!seen.isEmpty()) {
            blueChairs = new Point(
                    seen.stream().mapToDouble(chair -> chair.at().x()).reduce(0, Double::sum) / seen.size(),
                    seen.stream().mapToDouble(chair -> chair.at().y()).reduce(0, Double::sum) / seen.size());
        }
        Point chairs = blueChairs == null || stage == 0 ? site.at(0, 1) : blueChairs;
        List<Point> way = List.of(site.at(0, 10), site.at(2.8, 9), site.at(2.6, 5.5), site.at(0, 4.4), site.at(0, 1));
        Point stand = way.get(stage);
        boolean there = isNear(stand, THERE_METRES);
        advanceIf(there
                && stage < way.size() - 1
                && (stage > 0 || (blueChairs != null && site.before(blueChairs) > 6.5)));
        Point facing = stage >= 3 ? site.at(0, 9) : chairs;
        return there
                ? legs.face(facing, Set.of())
                : legs.sidle(stand, world.pose().at().headingTo(facing));
    }

    /** If the doorway has gone from the map, it goes back behind the screen. */
    private Command walkBlind() {
        return world.doorwaysImagined().contains(site.gate())
                ? believeMap().holding(Set.of(Action.CLOSE_EYES))
                : legs.toward(site.porch().corner().step(site.forward(), 3), false)
                        .orElse(LOOK_ABOUT);
    }

    /** Goes round by the side wall, and walks the doorway back to its frame. */
    private Command herdReflection() {
        double now = sight.reflection().map(KnotScene.Reflected::aside).orElse(aside);
        stage = now * aside < 0 && Math.abs(now) > 0.5 ? 0 : stage;
        aside = Math.abs(now) > 0.5 || Double.isNaN(aside) ? now : aside;
        if (Double.isNaN(aside)) {
            return search();
        }
        double half = (site.forward().dx() == 0 ? hall.width() : hall.height()) / 2.0;
        double edge = site.across(hall.centre()) + Math.signum(aside) * (half - 0.5);
        if (stage < 2) {
            Point stand = site.at(edge, stage == 0 ? 6.5 : 2.5);
            advanceIf(isNear(stand, 0.7));
            return legs.toward(stand.cell(), false).orElse(LOOK_ABOUT);
        }
        Point doorway = site.at(now, 0);
        return Math.abs(now) < 0.45
                ? legs.sidle(
                        site.at(site.across(world.pose().at()), 8),
                        world.pose().at().headingTo(doorway))
                : legs.sidle(
                        site.at(now + Math.signum(aside) * 2.2, 2.5),
                        world.pose().at().headingTo(doorway));
    }

    /** Walks to and fro until the door fits, turns round on the spot, and backs up to it. */
    private Command fitDoor() {
        double forward = site.forward().heading();
        if (stage > 0) {
            boolean turned = Math.abs(Angles.turn(world.pose().heading(), forward)) > 170;
            return turned
                    ? legs.sidle(site.at(0, 1), forward + 180)
                    : legs.face(world.pose().at().moved(forward, -1), Set.of());
        }
        return sight.door()
                .map(door -> {
                    double scale = door.prop().boxes().get(0).x1() / FRAME_METRES;
                    advanceIf(Math.abs(scale - 1) < 0.015);
                    // One that is still too big at arm's length, or too small from the far wall, needs a run from the
                    // other end.
                    double metres = site.before(world.pose().at());
                    reversing = scale > 1 ? metres < (reversing ? 6 : 1.4) : metres > (reversing ? 1.4 : 11.5);
                    return stage > 0
                            ? Command.WAIT
                            : legs.sidle(
                                    site.at(0, (scale > 1) != reversing ? 1 : 12),
                                    world.pose().at().headingTo(site.gate().middle()));
                })
                .orElseGet(() -> legs.sidle(
                        site.at(0, 4), world.pose().at().headingTo(site.gate().middle())));
    }
}
