package roguemind.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Doorway;
import roguemind.maze.Pathfinder;
import roguemind.maze.Room;

/** Carves a cave out of a block by a random walk with a round brush, then joins every doorway to the cave. */
record BathsArchitect(Theme.Eroded numbers, List<RoomPlan> plans) implements Architect {
    private static final double AUTHORED = 0.4;
    private static final double CHANNEL_BRUSH = 1.7;
    private static final int STAGES_OF_WALK = 3;

    @Override
    public void fill(Draft draft, Dice dice, Watcher watcher) {
        Rect area = draft.area();
        RoomPlan plan = dice.chance(AUTHORED) ? dice.pickAny(plans).orElse(null) : null;
        Rect annex = plan == null ? null : annexFor(plan, draft, dice);
        Erosion erosion = new Erosion(area, annex);
        List<Rect> mouths = new ArrayList<>(draft.thresholds());
        Doorway annexDoor = annex == null ? null : doorOf(annex, area, dice);
        if (annex != null && annexDoor != null) {
            mouths.addAll(Lists.only(annexDoor.thresholds(), cells -> !annex.contains(cells)));
        }

        if (numbers.streetsApart() > 0) {
            carveStreets(erosion, dice, watcher);
            mouths.forEach(mouth -> carveLane(erosion, mouth, dice));
        } else {
            carveByRandomWalk(erosion, dice, watcher);
            mouths.forEach(mouth -> carveChannel(erosion, mouth, dice));
        }
        draft.open(Room.Kind.HUB, erosion.cave(), null);
        if (annex != null && annexDoor != null) {
            draft.open(Room.Kind.PLAIN, annex.cells(), plan);
            draft.cut(annexDoor);
        }
        watcher.stage(() -> draft.sketch("channels to the doorways", mouths));

        pickSpots(draft, mouths);
        watcher.stage(() -> draft.sketch("points of interest", Lists.map(draft.spots(), Rect::of)));
    }

    /** A corner of the block for an authored room, well clear of the doorways and the middle. */
    private static @Nullable Rect annexFor(RoomPlan plan, Draft draft, Dice dice) {
        Rect area = draft.area();
        Rect size = dice.pick(Orientation.ALL).cover(area.corner(), plan.width(), plan.height());
        Rect annex = size.shifted(
                dice.below(2) * (area.width() - size.width()), dice.below(2) * (area.height() - size.height()));
        boolean fits = size.width() + 6 <= area.width() && size.height() + 6 <= area.height();
        return fits
                        && !annex.grown(2).contains(area.centre().cell())
                        && Lists.none(draft.thresholds(), annex.grown(2)::overlaps)
                ? annex
                : null;
    }

    private static Doorway doorOf(Rect annex, Rect area, Dice dice) {
        Side side = dice.pick(Lists.only(Side.ALL, each -> area.contains(annex.beside(each))));
        List<Cell> wall = annex.beside(side).cells();
        return Doorway.at(wall.get((wall.size() - 1) / 2), side, Doorway.Kind.OPEN);
    }

    private void carveByRandomWalk(Erosion erosion, Dice dice, Watcher watcher) {
        Rect area = erosion.area;
        Point walker = area.centre();
        double heading = dice.range(0, 360);
        double brush = numbers.largeBrush();
        for (int stage = 0; stage < STAGES_OF_WALK; stage++) {
            for (int step = 0; step < area.area() * numbers.stepsPerCell() / STAGES_OF_WALK; step++) {
                // Near the block's edge the brush shrinks, so that the edge does not flatten the curve.
                double room = Math.min(
                        Math.min(walker.x() - area.x(), area.right() - walker.x()),
                        Math.min(walker.y() - area.y(), area.bottom() - walker.y()));
                erosion.wear(walker, Math.min(brush, room - 0.4));
                if (dice.chance(numbers.turnChance())) {
                    heading += dice.range(-100, 100);
                    brush = dice.range(numbers.smallBrush(), numbers.largeBrush());
                }
                Point next = walker.moved(heading, 1);
                if (area.grown(-2).contains(next.cell()) && erosion.mayWear(next.cell())) {
                    walker = next;
                } else {
                    heading += dice.range(100, 260);
                }
            }
            show(erosion, walker.cell(), watcher);
        }
    }

    /** The same walk, from one crossing of a grid to the next. */
    private void carveStreets(Erosion erosion, Dice dice, Watcher watcher) {
        Rect area = erosion.area;
        Cell walker = area.centre().cell();
        Side way = dice.pick(Side.ALL);
        erosion.pave(Rect.of(walker).grown((int) numbers.largeBrush()));
        for (int stage = 0; stage < STAGES_OF_WALK; stage++) {
            for (int step = 0;
                    step < area.area() * numbers.stepsPerCell() / STAGES_OF_WALK;
                    step += numbers.streetsApart()) {
                way = dice.chance(numbers.turnChance())
                        ? dice.pick(List.of(way.right(), way.right().opposite()))
                        : way;
                Cell next = walker.step(way, numbers.streetsApart());
                Rect street = Rect.spanning(walker, next);
                if (street.grown(1).all(erosion::mayWear)) {
                    erosion.pave(street.grown((int) dice.range(numbers.smallBrush(), numbers.largeBrush())));
                    walker = next;
                } else {
                    way = dice.pick(Side.ALL);
                }
            }
            show(erosion, walker, watcher);
        }
    }

    private static void show(Erosion erosion, Cell walker, Watcher watcher) {
        watcher.stage(() -> new Watcher.Sketch(
                "the walker", erosion.area, Lists.map(erosion.cave(), Rect::of), List.of(Rect.of(walker)), List.of()));
    }

    /** Joins a doorway to the nearest street with one bend, or by a channel if an annex is in the way. */
    private static void carveLane(Erosion erosion, Rect mouth, Dice dice) {
        Cell door = mouth.corner();
        Cell street = erosion.nearest(door);
        Cell bend = mouth.width() == 1 ? new Cell(street.x(), door.y()) : new Cell(door.x(), street.y());
        List<Rect> legs = List.of(Rect.spanning(door, bend), Rect.spanning(bend, street));
        if (Lists.all(legs, leg -> leg.all(erosion::mayWear))) {
            legs.forEach(leg -> erosion.pave(leg.grown(1)));
            erosion.pave(mouth.grown(1));
        } else {
            carveChannel(erosion, mouth, dice);
        }
    }

    /** Carves a winding channel from a doorway to the nearest cell of the cave. */
    private static void carveChannel(Erosion erosion, Rect mouth, Dice dice) {
        Rect area = erosion.area;
        Cell water = erosion.nearest(mouth.corner());
        int[] hardness = IntStream.range(0, area.area())
                .map(i -> erosion.mayWear(new Cell(area.x() + i % area.width(), area.y() + i / area.width()))
                        ? dice.between(1, 4)
                        : 0)
                .toArray();
        mouth.cells().forEach(cell -> erosion.wear(cell.centre(), CHANNEL_BRUSH));
        new Pathfinder(area)
                .find(mouth.corner(), water, 1, i -> hardness[i])
                .forEach(cell -> erosion.wear(cell.centre(), CHANNEL_BRUSH));
    }

    /** The places farthest from any doorway, taken farthest first and never near one another. */
    private void pickSpots(Draft draft, List<Rect> mouths) {
        Draft.Space cave = draft.spaces().get(0);
        List<Cell> starts = mouths.isEmpty() ? cave.cells().subList(0, 1) : Lists.map(mouths, Rect::corner);
        List<Cell> cells = FloodFill.from(draft.area(), starts, cell -> draft.within(cave, cell));
        for (int i = cells.size() - 1; i >= cells.size() / 3; i--) {
            Cell cell = cells.get(i);
            if (Lists.all(draft.spots(), spot -> spot.distanceTo(cell) >= numbers.spotsApart())
                    && Rect.of(cell).grown(1).allAt(draft::isVacant)) {
                draft.addSpot(cell);
            }
        }
    }

    /** The ground that has been worn away, which never includes the annex or its walls. */
    private static final class Erosion {
        final Rect area;
        private final @Nullable Rect spared;
        private final boolean[] worn;

        Erosion(Rect area, @Nullable Rect annex) {
            this.area = area;
            spared = annex == null ? null : annex.grown(1);
            worn = new boolean[area.area()];
        }

        boolean mayWear(Cell cell) {
            return mayWear(cell.x(), cell.y());
        }

        private boolean mayWear(int x, int y) {
            return area.contains(x, y) && (spared == null || !spared.contains(x, y));
        }

        void wear(Point centre, double radius) {
            for (int y = Cell.floor(centre.y() - radius); y <= centre.y() + radius; y++) {
                for (int x = Cell.floor(centre.x() - radius); x <= centre.x() + radius; x++) {
                    if (mayWear(x, y) && centre.distanceTo(x + 0.5, y + 0.5) <= radius) {
                        worn[area.indexOf(x, y)] = true;
                    }
                }
            }
        }

        void pave(Rect cells) {
            cells.cells().stream().filter(this::mayWear).forEach(cell -> worn[area.indexOf(cell)] = true);
        }

        Cell nearest(Cell to) {
            return cave().stream()
                    .min(Comparator.comparingDouble(to::distanceTo))
                    .orElseThrow();
        }

        /** What is worn and joined to where the walker began. */
        List<Cell> cave() {
            return FloodFill.from(area, List.of(area.centre().cell()), cell -> worn[area.indexOf(cell)]);
        }
    }
}
