package roguemind.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.Triangulation;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Room;

/** Scatters rooms over a block, and joins the largest of them and the block's doorways with hallways. */
record WardArchitect(Theme.Scattered numbers, List<RoomPlan> plans) implements Architect {
    private static final int MOST_NUDGES = 40;
    private static final double AUTHORED = 0.6;

    @Override
    public void fill(Draft draft, Dice dice, Watcher watcher) {
        Rect area = draft.area();
        RoomPlan plan = dice.chance(AUTHORED)
                ? dice.pickAny(plans)
                        .filter(each -> Math.max(each.width(), each.height()) + 4 <= area.shorterSide())
                        .orElse(null)
                : null;
        List<Rect> rooms = scatter(area, plan, dice);
        watcher.stage(() -> new Watcher.Sketch("scatter rooms", area, List.copyOf(rooms), List.of(), List.of()));

        steerApart(rooms, area, dice);
        watcher.stage(() -> new Watcher.Sketch("steer them apart", area, rooms, List.of(), List.of()));

        List<Rect> hubs = rooms.stream()
                .sorted(Comparator.comparingInt(Rect::area).reversed())
                .limit(Math.max(1, Math.round(rooms.size() * numbers.hubShare())))
                .toList();
        watcher.stage(() -> new Watcher.Sketch("the largest are hubs", area, rooms, hubs, List.of()));

        dropSmallest(rooms, hubs, plan != null);
        Hallways hallways = new Hallways(draft, hubs, dice);
        List<Triangulation.Edge> triangles = Triangulation.of(hallways.junctions());
        watcher.stage(() -> new Watcher.Sketch("Delaunay triangulation", area, rooms, hubs, links(triangles)));

        List<Triangulation.Edge> tree = Triangulation.spanningTree(hallways.junctions(), triangles);
        watcher.stage(() -> new Watcher.Sketch("minimum spanning tree", area, rooms, hubs, links(tree)));

        List<Triangulation.Edge> ways = Stream.concat(
                        tree.stream(),
                        triangles.stream().filter(edge -> !tree.contains(edge) && dice.chance(numbers.loopShare())))
                .toList();
        watcher.stage(() -> new Watcher.Sketch("loops added back", area, rooms, hubs, links(ways)));

        ways.forEach(edge -> hallways.dig(edge.from(), edge.to()));
        List<Rect> crossed = Lists.only(rooms, room -> hubs.contains(room) || hallways.crosses(room));
        for (Rect room : crossed) {
            draft.open(
                    hubs.contains(room) ? Room.Kind.HUB : Room.Kind.PLAIN,
                    room.cells(),
                    room.equals(rooms.get(0)) ? plan : null);
        }
        hallways.finish(crossed, Lists.only(rooms, room -> !crossed.contains(room)));
        watcher.stage(() -> draft.sketch("hallways, and the rooms they cross", hubs));
    }

    /** Takes out the smallest third of the rooms that are not hubs. They are mostly dead ends, with nothing to find in them. */
    private static void dropSmallest(List<Rect> rooms, List<Rect> hubs, boolean firstIsAuthored) {
        List<Rect> small = Lists.without(rooms.subList(firstIsAuthored ? 1 : 0, rooms.size()), hubs::contains);
        rooms.removeAll(small.stream()
                .sorted(Comparator.comparingInt(Rect::area))
                .limit(Math.round(small.size() / 3.0))
                .toList());
    }

    private List<Rect> scatter(Rect area, @Nullable RoomPlan plan, Dice dice) {
        List<Rect> rooms = new ArrayList<>();
        while (rooms.size() < Math.max(2, area.area() / numbers.cellsPerRoom())) {
            Rect size = rooms.isEmpty() && plan != null
                    ? dice.pick(Orientation.ALL).cover(area.corner(), plan.width(), plan.height())
                    : new Rect(area.x(), area.y(), sideLength(area.width(), dice), sideLength(area.height(), dice));
            rooms.add(size.shifted(
                    dice.between(0, area.width() - size.width()), dice.between(0, area.height() - size.height())));
        }
        return rooms;
    }

    private int sideLength(int room, Dice dice) {
        return Numbers.clamp(
                (int) Math.round(numbers.meanSide() + numbers.sideSpread() * dice.gaussian()), 3, room - 3);
    }

    /** Each room steps away from those that it touches. One that never finds a place is dropped. */
    private static void steerApart(List<Rect> rooms, Rect area, Dice dice) {
        boolean crowded = true;
        for (int nudge = 0; nudge < MOST_NUDGES && crowded; nudge++) {
            crowded = false;
            for (int i = 0; i < rooms.size(); i++) {
                Rect room = rooms.get(i);
                for (int j = 0; j < rooms.size(); j++) {
                    if (j != i && room.touches(rooms.get(j))) {
                        crowded = true;
                        // The jitter parts rooms that share a centre.
                        Side away = Side.nearest(
                                rooms.get(j).centre().headingTo(room.centre().moved(dice.range(0, 360), 1)));
                        Rect moved = room.shifted(away.dx(), away.dy());
                        room = area.contains(moved) ? moved : room;
                    }
                }
                rooms.set(i, room);
            }
        }
        for (int i = rooms.size() - 1; i > 0; i--) {
            if (Lists.any(rooms.subList(0, i), rooms.get(i)::touches)) {
                rooms.remove(i);
            }
        }
    }

    private static List<Watcher.Link> links(List<Triangulation.Edge> edges) {
        return Lists.map(
                edges,
                edge -> new Watcher.Link(
                        Hallways.brush(edge.from()).centre(),
                        Hallways.brush(edge.to()).centre()));
    }
}
