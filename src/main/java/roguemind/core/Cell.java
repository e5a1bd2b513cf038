package roguemind.core;

/** One square metre of a floor. */
public record Cell(int x, int y) {
    public Cell step(Side side) {
        return step(side, 1);
    }

    public Cell step(Side side, int count) {
        return new Cell(x + side.dx() * count, y + side.dy() * count);
    }

    public Point centre() {
        return new Point(x + 0.5, y + 0.5);
    }

    public double distanceTo(Cell other) {
        return centre().distanceTo(other.centre());
    }
}
