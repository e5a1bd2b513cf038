package roguemind.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.LeafSector;

/** Decides where a new building's landmarks go, and has each floor built round them. */
public final class LandmarkPlanner {
    private static final double KEYS_APART = 0.6;
    private static final double FROM_HOME = 0.76;
    private static final int CANDIDATES = 200;
    private static final int WINGS = 8;
    private static final int MOST_SITES = 200;
    private static final int ROOM_FOR_A_CLOSET = 90;

    /** Landmarks keep this far from each other and the outer wall, so that a room always fits between. */
    private static final int MARGIN = 4;

    private final Content content;
    private final Theme theme;
    private final double loops;
    private final Rect ground;
    private final Dice dice;
    private final Builder builder;

    public LandmarkPlanner(Content content, Theme theme, int floorSize, double loops, Dice dice, Watcher watcher) {
        this.content = content;
        this.theme = theme;
        this.loops = loops;
        this.dice = dice;
        ground = new Rect(1, 1, floorSize - 2, floorSize - 2);
        builder = new Builder(content, dice.fork(), watcher);
    }

    public NewBuilding survey(int floors) {
        for (int tries = 0; tries < MOST_SITES; tries++) {
            Optional<NewBuilding> site = trySite(floors, ground.width() >= ROOM_FOR_A_CLOSET && tries < MOST_SITES / 2);
            if (site.isPresent()) {
                return site.get();
            }
        }
        throw new IllegalStateException("the landmarks do not fit on a floor of " + ground);
    }

    private Optional<NewBuilding> trySite(int floors, boolean needsCloset) {
        // The keys can be far from the start only if the start is far from the middle.
        WingPlan wing = Stream.generate(() -> new WingPlan(content, dice, this::cornerFor))
                .limit(WINGS)
                .max(Comparator.comparingDouble(
                        each -> each.start().area().centre().distanceTo(ground.centre())))
                .orElseThrow();
        List<RoomPlan> homes = dice.shuffled(content.plans().where(plan -> plan.role() == RoomPlan.Role.KEY));
        // Alone on one floor, the keys keep away from the start. Downstairs they keep away from the lift.
        Rect origin = wing.area();
        List<Point> from =
                List.of(wing.start().area().centre(), wing.wing().hall().centre());
        LaidPlan lift = floors == 1
                ? null
                : farRooms(List.of(content.plans().get("lift")), origin, from).stream()
                        .findFirst()
                        .orElse(null);
        if (lift != null) {
            origin = lift.area();
            from = List.of(origin.centre());
        }
        List<LaidPlan> rooms = farRooms(homes.subList(0, 2), origin, from);
        if (rooms.isEmpty() || (floors > 1 && lift == null)) {
            return Optional.empty();
        }
        List<NewBuilding.KeyRoom> keyRooms = List.of(
                new NewBuilding.KeyRoom(floors <= 2 ? floors - 1 : dice.between(1, floors - 2), rooms.get(0)),
                new NewBuilding.KeyRoom(floors - 1, rooms.get(1)));

        List<FloorLayout> layouts = new ArrayList<>();
        for (int floor = 0; floor < floors; floor++) {
            List<LaidPlan> landmarks = new ArrayList<>();
            for (NewBuilding.KeyRoom keyRoom : keyRooms) {
                if (keyRoom.floor() == floor) {
                    landmarks.add(keyRoom.room());
                }
            }
            Leads leads = Leads.to(
                    landmarks.stream()
                            .map(room -> new Leads.Goal(
                                    room.mark('*').centre(),
                                    Optional.ofNullable(room.plan().decor())))
                            .toList(),
                    Optional.ofNullable(lift).map(room -> room.mark('*').centre()));
            if (lift != null) {
                landmarks.add(lift);
            }
            Optional<FloorLayout> layout = buildRound(landmarks, floor == 0 ? wing : null, leads);
            layout = floor == 0
                    ? layout.map(plain -> withCloset(plain, wing, leads, landmarks.get(0)))
                            .filter(built -> !needsCloset || !built.links().isEmpty())
                    : layout;
            if (layout.isEmpty()) {
                return Optional.empty();
            }
            layouts.add(layout.get());
        }
        return Optional.of(new NewBuilding(
                layouts, wing.sealed(layouts.get(0), theme, dice), wing.wing(), wing.start(), keyRooms, lift));
    }

    /** A closet just outside the opening, with a great room inside it that really lies half way to the first goal. A small floor may have no room for them. */
    private FloorLayout withCloset(FloorLayout layout, WingPlan wing, Leads leads, LaidPlan otherwise) {
        Point hall = wing.wing().hall().centre();
        Point goal =
                leads.nearest(hall).map(Leads.Goal::at).orElse(otherwise.area().centre());
        Features features = new Features(content, theme, loops, leads, dice.fork());
        Predicate<LeafSector> fixed = leaf -> leaf.landmark()
                || leaf.great().isPresent()
                || wing.wing().rooms().contains(leaf.area());
        return dice.pickAny(
                        content.plans().where(plan -> plan.is(RoomPlan.Role.GREAT, theme) && Features.hasPort(plan)))
                .flatMap(plan -> features.place(
                        layout,
                        plan,
                        hall.moved(hall.headingTo(goal), 0.55 * hall.distanceTo(goal)),
                        fixed,
                        Features.Effort.THOROUGH))
                .flatMap(great -> dice.pickAny(content.plans()
                                .where(plan -> plan.is(RoomPlan.Role.IMPOSSIBLE, theme) && Features.hasPort(plan)))
                        .flatMap(plan -> features.place(
                                great.layout(),
                                plan,
                                wing.wing().exits().stream()
                                        .map(exit -> exit.cells().centre())
                                        .min(Comparator.comparingDouble(goal::distanceTo))
                                        .orElseThrow(),
                                fixed,
                                Features.Effort.THOROUGH))
                        .map(closet -> closet.linkedTo(great)))
                .orElse(layout);
    }

    /** The first floor is just the root sector, built once. */
    private Optional<FloorLayout> buildRound(List<LaidPlan> landmarks, @Nullable WingPlan wing, Leads leads) {
        List<LeafSector> reserved = new ArrayList<>(wing == null ? List.of() : wing.leaves(theme, leads, dice));
        List<Doorway> promised = new ArrayList<>(wing == null ? List.of() : wing.doorways());
        for (LaidPlan room : landmarks) {
            reserved.add(room.leaf(theme));
            promised.addAll(room.doorways());
        }
        return builder.rebuild(
                new FloorLayout(LeafSector.solid(ground, theme), List.of()),
                new Brief(ground, theme, loops, leads, reserved, promised, Optional.empty()));
    }

    /** Of many random places for the rooms, the one whose distances come nearest to those wanted. */
    private List<LaidPlan> farRooms(List<RoomPlan> plans, Rect avoid, List<Point> from) {
        List<LaidPlan> best = List.of();
        double bestError = Double.MAX_VALUE;
        for (int candidate = 0; candidate < CANDIDATES; candidate++) {
            List<LaidPlan> rooms = new ArrayList<>();
            List<Point> others = new ArrayList<>(from);
            double error = 0;
            for (RoomPlan plan : plans) {
                Orientation way = dice.pick(Orientation.ALL);
                LaidPlan room =
                        new LaidPlan(plan, cornerFor(way.cover(ground.corner(), plan.width(), plan.height())), way);
                Rect surroundings = room.area().grown(MARGIN + 1);
                Point centre = room.area().centre();
                if (!surroundings.overlaps(avoid)
                        && rooms.stream().noneMatch(other -> surroundings.overlaps(other.area()))) {
                    for (int i = 0; i < others.size(); i++) {
                        // The first distance is the way home, which matters most and is wanted a little longer.
                        double miss =
                                centre.distanceTo(others.get(i)) - (i == 0 ? FROM_HOME : KEYS_APART) * ground.width();
                        error += (i == 0 ? 3 : miss < 0 ? 2 : 1) * miss * miss;
                    }
                    others.add(centre);
                    rooms.add(room);
                }
            }
            if (rooms.size() == plans.size() && error < bestError) {
                best = rooms;
                bestError = error;
            }
        }
        return best.stream().map(room -> turnedAway(room, from.get(0))).toList();
    }

    /** With its door on the far side, a room is heard through its wall before the way in is found. */
    private static LaidPlan turnedAway(LaidPlan room, Point from) {
        return Orientation.ALL.stream()
                .map(way -> new LaidPlan(room.plan(), room.corner(), way))
                .filter(turned -> turned.area().equals(room.area()))
                .max(Comparator.comparingDouble(
                        turned -> turned.doorways().get(0).cells().distanceTo(from)))
                .orElseThrow();
    }

    private Cell cornerFor(Rect size) {
        return new Cell(
                dice.between(ground.x() + MARGIN, ground.right() - MARGIN - size.width()),
                dice.between(ground.y() + MARGIN, ground.bottom() - MARGIN - size.height()));
    }
}
