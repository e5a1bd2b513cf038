package roguemind.core.geometry;

/** A place on a floor, in metres. */
public record Point(double x, double y) {
    public Cell cell() {
        return new Cell((int) Math.floor(x), (int) Math.floor(y));
    }

    public double distanceTo(Point other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }

    public double headingTo(Point other) {
        return Angles.of(other.x - x, other.y - y);
    }

    public Point moved(double heading, double metres) {
        return new Point(x + Angles.cos(heading) * metres, y + Angles.sin(heading) * metres);
    }
}
