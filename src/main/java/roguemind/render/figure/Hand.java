package roguemind.render.figure;

import roguemind.render.pixel.Noise;

/** The shape of a hand, flat on the picture. */
public enum Hand {
    HUMAN(0.95, 0.115, 0.09, 0.17, 1.05),
    CREATURE(2.7, 0.1, 0.045, 0.24, 1.35);

    private static final int JOINTS = 3;

    // In lengths of the palm, but for the spread, which is radians from one finger to the next.
    private final double finger;
    private final double atKnuckle;
    private final double atTip;
    private final double spread;
    /** How much they stand out. */
    private final double knuckles;

    Hand(double finger, double atKnuckle, double atTip, double spread, double knuckles) {
        this.knuckles = knuckles;
        this.finger = finger;
        this.atKnuckle = atKnuckle;
        this.atTip = atTip;
        this.spread = spread;
    }

    /**
     * Paints an arm, and the hand beyond its wrist.
     *
     * @param palm its length in pixels
     * @param curl radians by which each joint bends; the thumb is on the side that they bend toward
     * @param fatter pixels added all round, for an outline
     */
    public void paint(
            Brush brush,
            double fromX,
            double fromY,
            double wristX,
            double wristY,
            double palm,
            double curl,
            double fatter) {
        double angle = Math.atan2(wristY - fromY, wristX - fromX);
        double thumbward = curl < 0 ? -1 : 1;
        brush.stroke(fromX, fromY, 3.4 * atKnuckle * palm + fatter, wristX, wristY, 1.9 * atKnuckle * palm + fatter);
        for (int digit = 0; digit < 5; digit++) {
            boolean thumb = digit == 4;
            double fan = thumbward * (thumb ? 3.4 : digit - 1.5);
            double out = palm * (thumb ? 0.6 : 1 - 0.03 * fan * fan);
            double x = wristX + out * Math.cos(angle + 0.29 * fan);
            double y = wristY + out * Math.sin(angle + 0.29 * fan);
            brush.stroke(wristX, wristY, 1.7 * atKnuckle * palm + fatter, x, y, 1.15 * atKnuckle * palm + fatter);
            double way = angle + spread * fan;
            double length = finger * palm * (thumb ? 0.6 : 1 - 0.06 * fan * fan) / JOINTS;
            for (int joint = 0; joint < JOINTS; joint++) {
                way += curl * (thumb ? -0.6 : joint + 0.9 * Noise.at(digit, joint));
                double nextX = x + length * Math.cos(way);
                double nextY = y + length * Math.sin(way);
                // Each bone is thickest at its knuckle.
                double waistX = x + 0.3 * (nextX - x);
                double waistY = y + 0.3 * (nextY - y);
                double waist = (2 - knuckles) * radius(joint) * palm + fatter;
                brush.stroke(x, y, knuckles * radius(joint) * palm + fatter, waistX, waistY, waist);
                brush.stroke(waistX, waistY, waist, nextX, nextY, radius(joint + 1) * palm + fatter);
                x = nextX;
                y = nextY;
            }
        }
    }

    private double radius(int joint) {
        return atKnuckle + (atTip - atKnuckle) * joint * joint / (JOINTS * JOINTS);
    }
}
