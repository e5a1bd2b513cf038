package roguemind.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.KnotSite;
import roguemind.maze.LeafSector;
import roguemind.maze.Link;
import roguemind.maze.WallFace;

/** Decides where a new building's landmarks go, and has each floor built round them. */
public final class LandmarkPlanner {
    // Shares of the floor's side.
    private static final double KEYS_APART = 0.6;
    private static final double FROM_HOME = 0.76;
    /** Knots, bars, Jo and the door take time of their own, so the search for them is shorter by this much. */
    private static final double WITH_KNOTS = 0.54;

    private static final int PLACES = 12;

    private static final int CANDIDATES = 200;
    private static final int WINGS = 8;
    private static final int MOST_SITES = 200;
    private static final int WIDE_ENOUGH_FOR_A_GREAT_ROOM = 90;
    private static final int SITES_FOR_A_GREAT_ROOM = 12;

    /** Landmarks keep this far from each other and the outer wall, so that a room always fits between. */
    private static final int MARGIN = 4;

    private final Content content;
    private final IntFunction<Theme> themes;
    private final double loops;
    private final Rect ground;
    private final Dice dice;
    private final Builder builder;

    public LandmarkPlanner(
            Content content, IntFunction<Theme> themes, int floorSize, double loops, Dice dice, Watcher watcher) {
        this.content = content;
        this.themes = themes;
        this.loops = loops;
        this.dice = dice;
        ground = new Rect(1, 1, floorSize - 2, floorSize - 2);
        builder = new Builder(content, dice.fork(), watcher);
    }

    /** Places the landmarks and builds every floor. {@code homes} are the two keys' rooms, and {@code great} is the first great room. */
    public NewBuilding generateBuilding(
            int floors, List<RoomPlan> homes, List<RoomPlan> halls, Optional<RoomPlan> great) {
        for (int tries = 0; tries < MOST_SITES; tries++) {
            boolean needsGreatRoom = tries < SITES_FOR_A_GREAT_ROOM
                    && ground.width() >= WIDE_ENOUGH_FOR_A_GREAT_ROOM
                    && great.isPresent();
            Optional<NewBuilding> site = trySite(floors, homes, halls, great, needsGreatRoom);
            if (site.isPresent()) {
                return site.get();
            }
        }
        throw new IllegalStateException("the landmarks do not fit on a floor of " + ground);
    }

    private Optional<NewBuilding> trySite(
            int floors, List<RoomPlan> homes, List<RoomPlan> halls, Optional<RoomPlan> great, boolean needsGreatRoom) {
        // The keys can be far from the start only if the start is far from the middle.

        WingPlan wing = Stream.generate(() -> new WingPlan(content, dice, this::cornerFor))
                .limit(WINGS)
                .max(Comparator.comparingDouble(
                        each -> each.start().area().centre().distanceTo(ground.centre())))
                .orElseThrow();

        // Alone on one floor, the keys keep away from the start. Downstairs they keep away from the lift.

        Rect origin = wing.area();
        List<Point> from =
                List.of(wing.start().area().centre(), wing.wing().hall().centre());
        Landmark lift = floors == 1
                ? null
                : farRooms(List.of(content.plans().get("lift")), List.of(), origin, from).stream()
                        .findFirst()
                        .orElse(null);
        if (lift != null) {
            origin = lift.area();
            from = List.of(origin.centre());
        }
        List<Landmark> rooms = farRooms(homes, halls, origin, from);
        if (rooms.isEmpty() || (floors > 1 && lift == null)) {
            return Optional.empty();
        }
        List<NewBuilding.KeyRoom> keyRooms = List.of(
                new NewBuilding.KeyRoom(floors <= 2 ? floors - 1 : dice.between(1, floors - 2), rooms.get(0)),
                new NewBuilding.KeyRoom(floors - 1, rooms.get(1)));
        List<FloorLayout> layouts = new ArrayList<>();
        for (int floor = 0; floor < floors; floor++) {
            List<Landmark> landmarks = new ArrayList<>();
            for (NewBuilding.KeyRoom keyRoom : keyRooms) {
                if (keyRoom.floor() == floor) {
                    landmarks.add(keyRoom.landmark());
                }
            }
            List<Leads.Goal> keyGoals = Lists.map(
                    landmarks,
                    each -> new Leads.Goal(
                            each.goal(), Optional.ofNullable(each.room().plan().decor()), each.knot()));
            Leads leads = Leads.to(keyGoals, Optional.ofNullable(lift).map(Landmark::goal));
            if (lift != null) {
                landmarks.add(lift);
            }
            Plot plot = plot(themes.apply(floor), landmarks, floor == 0 ? wing : null, leads);
            List<LaidPlan> features =
                    floor == 0 && great.isPresent() ? placeGreatRoom(great.get(), wing, landmarks, plot) : List.of();
            Optional<FloorLayout> layout =
                    floor == 0 && features.isEmpty() && needsGreatRoom ? Optional.empty() : build(plot, features);
            if (layout.isEmpty()) {
                return Optional.empty();
            }
            layouts.add(layout.get());
        }
        FloorLayout sealed = wing.sealed(layouts.get(0), themes.apply(0), dice);
        LaidPlan liftRoom = lift == null ? null : lift.room();
        return Optional.of(new NewBuilding(layouts, sealed, wing.wing(), wing.start(), keyRooms, liftRoom));
    }

    /**
     * The first great room: outside the nearest knot, or else half way to the first goal. If it has a port, a closet just outside the
     * opening comes with it. A small floor may have no space for them.
     */
    private List<LaidPlan> placeGreatRoom(RoomPlan plan, WingPlan wing, List<Landmark> landmarks, Plot plot) {
        Point hall = wing.wing().hall().centre();
        Leads.Goal nearest = plot.brief().leads().nearest(hall).orElseThrow();
        Point goal = nearest.at();
        Point exit = wing.wing().exits().stream()
                .map(each -> each.cells().centre())
                .min(Comparator.comparingDouble(goal::distanceTo))
                .orElseThrow();
        List<Rect> taken = Lists.plus(Lists.map(landmarks, Landmark::area), wing.area());
        Point midway = hall.moved(hall.headingTo(goal), 0.55 * hall.distanceTo(goal));
        Optional<LaidPlan> great = nearest.knot()
                .map(knot -> Stream.generate(() -> LaidPlan.outside(knot, plan, dice))
                        .limit(Features.SITES)
                        .filter(room -> ground.contains(room.area()))
                        .sorted(Comparator.comparingDouble(room ->
                                room.area().centre().distanceTo(knot.porch().centre()))))
                .orElseGet(() -> sitesNear(midway, plan, taken))
                .filter(room -> plot.takes(List.of(room), dice))
                .findFirst();
        if (great.isEmpty() || great.get().port().isEmpty()) {
            return great.stream().toList();
        }
        return dice.pickAny(closets())
                .flatMap(small -> sitesNear(
                                exit, small, Lists.plus(taken, great.get().area()))
                        .map(closet -> List.of(great.get(), closet))
                        .filter(both -> plot.takes(both, dice))
                        .findFirst())
                .orElse(List.of(great.get()));
    }

    /** Places for a room, the nearest first. */
    private Stream<LaidPlan> sitesNear(Point wanted, RoomPlan plan, List<Rect> taken) {
        return Stream.generate(() -> placeClearOf(taken, Landmark.of(plan, Optional.empty(), dice)))
                .limit(CANDIDATES)
                .flatMap(Optional::stream)
                .map(Landmark::room)
                .sorted(Comparator.comparingDouble(room -> room.area().centre().distanceTo(wanted)));
    }

    private List<RoomPlan> closets() {
        return content.plans()
                .where(plan -> plan.is(RoomPlan.Role.IMPOSSIBLE, themes.apply(0)) && Features.hasPort(plan));
    }

    /** A floor's landmarks and their links, before anything is built round them. */
    private record Plot(Brief brief, List<Link> links) {
        boolean takes(List<LaidPlan> features, Dice dice) {
            return Lists.none(
                            brief.reserved(),
                            leaf -> Lists.any(features, room -> room.area().touches(leaf.area())))
                    && brief.with(features).feasible(brief.promised(), dice);
        }
    }

    private Plot plot(Theme theme, List<Landmark> landmarks, @Nullable WingPlan wing, Leads leads) {
        List<LeafSector> reserved = new ArrayList<>(wing == null ? List.of() : wing.leaves(theme, leads, dice));
        List<Doorway> promised = new ArrayList<>(wing == null ? List.of() : wing.doorways());
        List<Link> links = new ArrayList<>();
        for (Landmark landmark : landmarks) {
            landmark.rooms().forEach(room -> {
                reserved.add(room.leaf(theme));
                links.addAll(room.links());
            });
            promised.add(landmark.doorway());
        }
        return new Plot(new Brief(ground, theme, loops, leads, reserved, promised, List.of()), links);
    }

    /** Builds a whole floor round its landmarks, as one rebuild of the root sector. A great room and its closet are joined by their ports. */
    private Optional<FloorLayout> build(Plot plot, List<LaidPlan> features) {
        List<Link> links = new ArrayList<>(plot.links());
        features.forEach(room -> links.addAll(room.links()));
        List<WallFace> ports =
                features.stream().flatMap(room -> room.port().stream()).toList();
        if (ports.size() == 2) {
            links.add(new Link(ports.get(1), ports.get(0), Link.Kind.BUILT));
        }
        return builder.rebuild(
                        new FloorLayout(LeafSector.solid(ground, plot.brief().theme()), List.of()),
                        plot.brief().with(features))
                .map(layout -> layout.withLinks(List.copyOf(links)));
    }

    /** Of many random places for the rooms, the one whose distances come nearest to those wanted. */
    private List<Landmark> farRooms(List<RoomPlan> plans, List<RoomPlan> halls, Rect avoid, List<Point> from) {
        List<Landmark> best = List.of();
        double bestError = Double.MAX_VALUE;
        double side = ground.width() * (halls.isEmpty() ? 1 : WITH_KNOTS);
        for (int candidate = 0; candidate < CANDIDATES; candidate++) {
            List<Landmark> rooms = new ArrayList<>();
            List<Rect> taken = new ArrayList<>(List.of(avoid));
            List<Point> others = new ArrayList<>(from);
            double error = 0;
            for (int number = 0; number < plans.size(); number++) {
                Optional<Landmark> placed = placeClearOf(
                        taken,
                        Landmark.of(
                                plans.get(number), halls.stream().skip(number).findFirst(), dice));
                if (placed.isEmpty()) {
                    break;
                }
                Point goal = placed.get().goal();
                for (int i = 0; i < others.size(); i++) {
                    // The first distance is the way home, which matters most and is wanted a little longer.

                    double miss = goal.distanceTo(others.get(i)) - (i == 0 ? FROM_HOME : KEYS_APART) * side;
                    error += (i == 0 ? 3 : miss < 0 ? 2 : 1) * miss * miss;
                }

                others.add(goal);
                rooms.add(placed.get());
                taken.add(placed.get().area());
            }
            error += crampedKnots(rooms, taken) * side * side;
            if (rooms.size() == plans.size() && error < bestError) {
                best = rooms;
                bestError = error;
            }
        }
        return Lists.map(best, room -> room.turnedAway(from.get(0)));
    }

    /** How many knots have no room outside them for a great room. */
    private long crampedKnots(List<Landmark> landmarks, List<Rect> taken) {
        return landmarks.stream()
                .flatMap(landmark -> landmark.knot().stream())
                .map(KnotSite::forecourt)
                .filter(court -> !ground.contains(court) || Lists.any(taken, court::overlaps))
                .count();
    }

    private Optional<Landmark> placeClearOf(List<Rect> taken, Landmark landmark) {
        Rect size = landmark.area();
        return Stream.generate(() -> cornerFor(size))
                .limit(PLACES)
                .filter(corner ->
                        Lists.none(taken, size.shifted(corner.x(), corner.y()).grown(MARGIN + 1)::overlaps))
                .findFirst()
                .map(corner -> landmark.shifted(corner.x(), corner.y()));
    }

    private Cell cornerFor(Rect size) {
        return new Cell(
                dice.between(ground.x() + MARGIN, ground.right() - MARGIN - size.width()),
                dice.between(ground.y() + MARGIN, ground.bottom() - MARGIN - size.height()));
    }
}
