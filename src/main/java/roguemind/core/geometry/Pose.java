package roguemind.core.geometry;

/** Where someone stands and which way they face. */
public record Pose(Point at, double heading) {
    public Cell cell() {
        return at.cell();
    }

    /** Degrees to turn to face the target, negative to the left. */
    public double turnTo(Point target) {
        return Angles.turn(heading, at.headingTo(target));
    }
}
