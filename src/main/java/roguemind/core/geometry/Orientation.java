package roguemind.core.geometry;

import java.util.List;
import java.util.stream.IntStream;

/** One of the eight ways to lay a drawing on the grid: mirrored left to right or not, then turned clockwise. */
public record Orientation(int quarterTurns, boolean mirrored) {
    public static final List<Orientation> ALL =
            IntStream.range(0, 8).mapToObj(i -> new Orientation(i % 4, i >= 4)).toList();

    /** The cells that a drawing of this size covers, laid with its top left at the corner. */
    public Rect cover(Cell corner, int width, int height) {
        return quarterTurns % 2 == 0
                ? new Rect(corner.x(), corner.y(), width, height)
                : new Rect(corner.x(), corner.y(), height, width);
    }

    /** Where a point of a drawing lands, when the drawing is laid to cover {@code onto}. */
    public Point lay(Point point, Rect onto) {
        int width = quarterTurns % 2 == 0 ? onto.width() : onto.height();
        double x = mirrored ? width - point.x() : point.x();
        double y = point.y();
        return switch (quarterTurns) {
            case 0 -> new Point(onto.x() + x, onto.y() + y);
            case 1 -> new Point(onto.right() - y, onto.y() + x);
            case 2 -> new Point(onto.right() - x, onto.bottom() - y);
            default -> new Point(onto.x() + y, onto.bottom() - x);
        };
    }

    public Cell lay(Cell cell, Rect onto) {
        return lay(cell.centre(), onto).cell();
    }

    public Rect lay(Rect rect, Rect onto) {
        return Rect.spanning(lay(rect.corner(), onto), lay(new Cell(rect.right() - 1, rect.bottom() - 1), onto));
    }

    public double lay(double heading) {
        return Angles.wrap((mirrored ? 180 - heading : heading) + 90.0 * quarterTurns);
    }
}
