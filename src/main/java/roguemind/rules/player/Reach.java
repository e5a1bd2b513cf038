package roguemind.rules.player;

import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.core.Numbers;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.maze.Door;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Link;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.maze.WallFace;
import roguemind.rules.Belongings;
import roguemind.rules.Doors;
import roguemind.world.FieldOfViewNeeded;
import roguemind.world.Perceived;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.stage.JoMoment;
import roguemind.world.state.DoorKey;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Law;
import roguemind.world.state.Memories;
import roguemind.world.state.Pickup;

/** Finds what the player's hand would fall on. It goes by heading alone, and prefers a key. */
public final class Reach {
    private static final double METRES = 1.5;
    /** What the player has come for is in reach sooner, since it fills the view from farther off than an arm. */
    private static final double PRIZE_METRES = 2;

    private static final double NEARLY_METRES = 3;
    /** A key can be taken once this much of it has risen. */
    private static final double RISEN = 0.25;

    private static final double DEGREES = 55;
    private static final double OPEN_DOOR_DEGREES = 35;

    /** No part of the sealed door is further than this from its middle. */
    private static final double DOOR_METRES = 3;
    /** Within this distance, a thing is in reach whichever way the player faces. */
    private static final double UNDERFOOT = 0.45;

    /** The score added to a target that is off the screen, where the lowest wins. A key, item or memory still comes first. */
    private static final double OUT_OF_VIEW = 50;

    private final WorldView world;
    private final Belongings belongings;
    private final Pose pose;
    private double arm;
    private Perceived.@Nullable Near best;
    private double bestScore = Double.MAX_VALUE;

    private Reach(WorldView world, Belongings belongings, double arm) {
        this.world = world;
        this.belongings = belongings;
        this.arm = arm;
        pose = world.player().pose();
    }

    public static Perceived.@Nullable Near of(WorldView world, Belongings belongings) {
        Reach reach = new Reach(world, belongings, PRIZE_METRES);
        reach.searchPrizes();
        reach.arm = METRES;
        reach.searchPassages();
        reach.searchFittings();
        return reach.best;
    }

    /** Whether something that matters is just out of reach, so that a press which does nothing is no puzzle. */
    static boolean nearly(WorldView world, Belongings belongings) {
        Reach reach = new Reach(world, belongings, NEARLY_METRES);
        reach.searchPrizes();
        reach.searchPassages();
        Perceived.Near found = reach.best;
        return found != null
                && (!(found.target() instanceof Target.SealedDoor)
                        || world.keys().inPocket()
                        || world.keys().locksOpen() == DoorKeys.COUNT);
    }

    private void searchPrizes() {
        int floor = world.player().floor();
        for (DoorKey key : world.keys().left()) {
            if (isNear(key.place()) && world.keyRisen(key) >= RISEN) {
                offer(new Target.KeyFound(key), key.place().at(), 0, -1000);
            }
        }
        for (JoMoment moment : world.moments()) {
            JoMoment.Chore chore = moment.chore();
            if (chore != null && chore.label() != null) {
                offer(new Target.Chore(chore.label()), chore.at(), 0.3, -1000);
            }
        }
        for (Pickup pickup : world.pickups()) {
            if (isNear(pickup.place()) && belongings.kind(pickup.item()).takeable()) {
                offer(new Target.ItemFound(pickup), pickup.place().at(), 0, -500);
            }
        }
        for (Memories.Lost thing : world.memories().lost()) {
            if (isNear(thing.place()) && world.taking().isEmpty()) {
                offer(new Target.MemoryFound(thing), thing.place().at(), 0, -500);
            }
        }
        Pose door = world.keys().door();
        if (floor == 0
                && world.keys().turningSince().isEmpty()
                && (!world.keys().left().isEmpty() || world.keys().workableFrom(pose))
                && pose.at().distanceTo(door.at()) < arm + DOOR_METRES) {
            offer(
                    new Target.SealedDoor(),
                    Rect.spanning(
                            door.at().moved(door.heading() + 90, 1).cell(),
                            door.at().moved(door.heading() - 90, 1).cell()),
                    -100);
        }
    }

    private void searchPassages() {
        for (Link link : world.floor().maze().printLinks()) {
            offerPrint(link, link.near());
            offerPrint(link, link.far());
        }
        world.lift().button().ifPresent(button -> offer(new Target.LiftButton(), button, 0, -100));
    }

    private boolean isNear(Place place) {
        return place.floor() == world.player().floor() && place.at().distanceTo(pose.at()) <= arm;
    }

    private void offerPrint(Link link, WallFace face) {
        if (face.isBefore(pose.at())) {
            offer(
                    new Target.PinnedPrint(link),
                    face.middle().moved(face.through().heading(), -0.05),
                    0.6,
                    0);
        }
    }

    private void searchFittings() {
        Grid grid = world.grid();
        Rect near = Rect.around(pose.at(), 2).intersection(grid.bounds());
        for (int y = near.y(); y < near.bottom(); y++) {
            for (int x = near.x(); x < near.right(); x++) {
                Door door = grid.door(grid.index(x, y));
                if (door != null && (door.locked() || world.law(Law.DOORS))) {
                    offerHandle(door, new Cell(x, y));
                }
            }
        }
        for (LeafSector leaf : grid.leavesNear(pose.at(), 0)) {
            for (Placement placement : leaf.propsToTouch()) {
                if (placement.prop().role() == Prop.Role.BREAKABLE) {
                    if (world.law(Law.FURNITURE)) {
                        offer(new Target.Breakable(leaf, placement), placement.footprint(), 0);
                    }
                } else {
                    offer(new Target.Paper(placement), placement.at().moved(placement.heading(), -0.3), 0.3, 0);
                }
            }
        }
    }

    /** Offers a door as a target. An open one is easy to walk past, so the player must be looking squarely through it. */
    private void offerHandle(Door door, Cell cell) {
        if (!door.open() || (!Doors.blocked(world, door) && Math.abs(pose.turnTo(cell.centre())) < OPEN_DOOR_DEGREES)) {
            offer(new Target.Handle(door), Rect.of(cell), 0);
        }
    }

    /** A large thing is in reach by its nearest edge, and faced if the heading is toward that or its middle. */
    private void offer(Target target, Rect cells, double bias) {
        if (cells.distanceTo(pose.at()) <= arm) {
            Point ahead = pose.at().moved(pose.heading(), arm);
            Point nearest = new Point(
                    Numbers.clamp(ahead.x(), cells.x() + 0.05, cells.right() - 0.05),
                    Numbers.clamp(ahead.y(), cells.y() + 0.05, cells.bottom() - 0.05));
            offer(target, nearest, 1, bias);
        }
    }

    private void offer(Target target, Point at, double size, double bias) {
        double metres = pose.at().distanceTo(at);
        if (metres <= arm + size) {
            double degrees = metres < UNDERFOOT ? 0 : Math.abs(pose.turnTo(at));
            double score = degrees + 10 * metres + bias;
            if (degrees <= DEGREES && score < bestScore && inSight(target, at)) {
                Perceived.Near found = new Perceived.Near(target, fieldOfViewFor(target, at));
                score += found.inView() ? 0 : OUT_OF_VIEW;
                if (score < bestScore) {
                    best = found;
                    bestScore = score;
                }
            }
        }
    }

    private double fieldOfViewFor(Target target, Point at) {
        FieldOfViewNeeded framing = new FieldOfViewNeeded(pose, world.player().pitch());
        if (target instanceof Target.KeyFound
                || target instanceof Target.ItemFound
                || target instanceof Target.MemoryFound) {
            return framing.of(at, Pickup.HOVER_HEIGHT - 0.08, Pickup.HOVER_HEIGHT + 0.1);
        }
        if (target instanceof Target.Breakable breakable) {
            return framing.of(breakable.placement());
        }
        if (target instanceof Target.Paper paper) {
            return framing.of(paper.placement());
        }
        if (target instanceof Target.LiftButton) {
            return world.grid().leavesNear(at, 0).stream()
                    .flatMap(lift -> lift.props().stream())
                    .filter(placement -> placement.at().cell().equals(at.cell()))
                    .mapToDouble(framing::of)
                    .min()
                    .orElse(FieldOfViewNeeded.NEVER);
        }
        return framing.of(at, 0, Doorway.HEIGHT);
    }

    /** Whether nothing opaque hides a target. One half of a shut door does not hide the other. */
    private boolean inSight(Target target, Point at) {
        Grid grid = world.grid();
        return Sight.unbroken(
                grid.bounds(),
                pose.at(),
                at,
                index -> !grid.opaque(index)
                        || (target instanceof Target.Handle handle
                                && handle.door().equals(grid.door(index))));
    }
}
