package roguemind.generation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import roguemind.core.Dice;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Placement;

/** Obstacles to walk round: fences, pillars and pairs of blocks, all paid for from one budget of cells. */
final class Formations {
    private static final int SMALLEST_ROOM = 36;
    private static final int CLEARANCE = 2;
    private static final int TRIES = 8;

    private final Draft draft;
    private final Draft.Space space;
    private final Dice dice;
    private final List<Rect> raised = new ArrayList<>();
    private double budget;

    Formations(Draft draft, Draft.Space space, Dice dice) {
        this.draft = draft;
        this.space = space;
        this.dice = dice;
    }

    /** Builds the room's obstacles, and returns their cells. Fences and large pillars have first call on the budget. */
    List<Rect> raise() {
        if (draft.theme().pillarsApart() > 0) {
            colonnade(draft.theme().pillarsApart());
        }
        if (space.cells().size() >= SMALLEST_ROOM) {
            budget = space.cells().size() * draft.theme().formations() / 100 * dice.range(0.3, 1.5);
            buildUpTo(dice.between(0, 2), this::tryFence);
            buildUpTo(dice.between(0, 2), () -> tryMirroredPillars(2));
            buildUpTo(dice.between(0, 2), this::tryPair);
            buildUpTo(4, () -> tryMirroredPillars(1));
        }
        return raised;
    }

    /** Pillars in ranks, wherever they fit. */
    void colonnade(int apart) {
        budget = space.cells().size();
        Rect room = space.bounds();
        for (int y = room.y() + 3; y < room.bottom(); y += apart) {
            for (int x = room.x() + 3; x < room.right(); x += apart) {
                tryPillar(new Rect(x, y, 1, 1));
            }
        }
    }

    private void buildUpTo(int most, BooleanSupplier formation) {
        int built = 0;
        for (int tries = 0; tries < most * TRIES && built < most && budget >= 1; tries++) {
            built += formation.getAsBoolean() ? 1 : 0;
        }
    }

    /** Tries to build a fence from a wall to just under halfway across the room. */
    private boolean tryFence() {
        Side outward = dice.pick(Side.ALL);
        Cell foot = dice.pick(space.cells());
        while (draft.within(space, foot.step(outward, -1))) {
            foot = foot.step(outward, -1);
        }
        int across = 0;
        while (draft.within(space, foot.step(outward, across))) {
            across++;
        }
        int length = Math.min((across - 1) / 2, 6);
        if (length < 2 || length > budget) {
            return false;
        }
        Rect cells = Rect.spanning(foot, foot.step(outward, length - 1));
        Rect clearing = Rect.spanning(
                foot.step(outward.right(), CLEARANCE),
                foot.step(outward, length - 1 + CLEARANCE).step(outward.right(), -CLEARANCE));
        if (!draft.isWall(foot.step(outward, -1)) || !tryReserve(cells, clearing)) {
            return false;
        }
        cells.cells()
                .forEach(cell -> draft.add(new Placement(
                        draft.theme().fence(), cell.centre(), outward.right().heading())));
        return true;
    }

    private boolean tryPair() {
        Side facing = dice.pick(Side.ALL);
        Cell first = dice.pick(space.cells());
        Rect cells = Rect.spanning(first, first.step(facing.right()));
        if (!tryReserve(cells, cells.grown(CLEARANCE))) {
            return false;
        }
        cells.cells().forEach(cell -> draft.add(new Placement(draft.theme().block(), cell.centre(), facing.heading())));
        return true;
    }

    /** A pillar, and its reflections across the room where they fit, so that it looks as if someone meant it. */
    private boolean tryMirroredPillars(int side) {
        Cell corner = dice.pick(space.cells());
        Rect first = new Rect(corner.x(), corner.y(), side, side);
        int acrossX = space.bounds().x() + space.bounds().right() - first.right() - first.x();
        int acrossY = space.bounds().y() + space.bounds().bottom() - first.bottom() - first.y();
        if (!tryPillar(first)) {
            return false;
        }
        List.of(first.shifted(acrossX, 0), first.shifted(0, acrossY), first.shifted(acrossX, acrossY))
                .forEach(this::tryPillar);
        return true;
    }

    private boolean tryPillar(Rect cells) {
        boolean affordable = tryReserve(cells, cells.grown(CLEARANCE));
        if (affordable) {
            draft.raiseWall(cells);
        }
        return affordable;
    }

    /** Takes an obstacle's cells from the budget, if they fit it and the clearing is bare floor, so that no nook or diagonal gap is made. */
    private boolean tryReserve(Rect cells, Rect clearing) {
        if (cells.area() > budget
                || !cells.allAt(draft::isVacant)
                || draft.isByADoorway(cells)
                || !clearing.all(cell -> draft.within(space, cell) && draft.isBare(cell))) {
            return false;
        }
        budget -= cells.area();
        raised.add(cells);
        return true;
    }
}
