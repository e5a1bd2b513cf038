package roguemind.render.figure;

import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.Noise;

/** Poses Jo for the endings. */
public final class JoPainter {
    private final Frame frame;
    private final JoInk ink;
    private final LimbPainter limbs;

    public JoPainter(Frame frame) {
        this.frame = frame;
        ink = new JoInk(frame);
        limbs = ink.limbs;
    }

    /**
     * Paints her on her chair.
     *
     * @param noticed from 0, with her eyes on the crossword, to 1, with them on the player and a hand held out
     * @param pencil whether she has been forgotten, and so has no wash and no face
     */
    public void sitting(Point seat, double heading, double noticed, boolean pencil) {
        begin(seat, heading, pencil);
        double breath = 0.004 * Math.sin(frame.fog.seconds * 1.6);
        double lean = 0.03 + 0.06 * noticed;
        for (int side = -1; side <= 1; side += 2) {
            ink.add(0.34 + 0.03 * side, side * 0.05, 0.04, 0.036, 0.47 + 0.03 * side, side * 0.07, 0.03, 0.028);
        }
        ink.lay(JoInk.SHOES);
        for (int side = -1; side <= 1; side += 2) {
            ink.add(0.36, side * 0.055, 0.53, 0.058, 0.34 + 0.03 * side, side * 0.05, 0.08, 0.038);
            ink.add(0.02, side * 0.07, 0.55, 0.08, 0.36, side * 0.055, 0.54, 0.06);
        }
        ink.lay(JoInk.JEANS);
        ink.add(lean + 0.02, 0, 0.98 + breath, 0.03, lean + 0.03, 0, 1.08, 0.028);
        ink.lay(JoInk.SKIN);
        double reach = 0.27 + 0.2 * noticed;
        double reachUp = 0.74 - 0.03 * noticed;
        ink.add(-0.04, 0, 0.69, 0.125, lean - 0.03, 0, 0.88 + breath, 0.112);
        sleeve(-1, lean, breath, 0.25, -0.09, 0.72 - 0.07 * noticed);
        sleeve(1, lean, breath, reach, 0.09 - 0.05 * noticed, reachUp);
        ink.lay(JoInk.CARDIGAN);
        ink.mark(JoInk.INK, 170, lean + 0.02, -0.105, 0.86, 0.06, -0.125, 0.75, 0.002);
        ink.mark(JoInk.INK, 170, 0.06, -0.125, 0.75, 0.21, -0.075, 0.75 - 0.07 * noticed, 0.002);
        ink.mark(JoInk.INK, 150, 0.085, 0, 0.88, 0.09, 0.005, 0.66, 0.002);
        ink.add(lean + 0.07, 0, 0.9, 0.004, lean + 0.06, 0, 0.975 + breath, 0.026);
        ink.lay(JoInk.BLOUSE);
        crossword(noticed);
        ink.hand(0.25, -0.09, 0.72 - 0.07 * noticed);
        ink.hand(reach, 0.09 - 0.05 * noticed, reachUp);
        double turn =
                Angles.turn(heading, Math.toDegrees(Math.atan2(frame.camera.y - seat.y(), frame.camera.x - seat.x())));
        limbs.stand(
                limbs.x + (lean + 0.03) * limbs.forwardX,
                limbs.y + (lean + 0.03) * limbs.forwardY,
                heading + noticed * turn);
        ink.head(1.115 + 0.025 * noticed + breath, noticed);
    }

    /** Paints her with her coat on, and her back to a heading. */
    public void leaving(Point at, double heading) {
        begin(at, heading, false);
        for (int side = -1; side <= 1; side += 2) {
            ink.add(0, side * 0.07, 0.7, 0.062, 0.1 * side, side * 0.065, 0.08, 0.04);
        }
        ink.lay(JoInk.JEANS);
        for (int side = -1; side <= 1; side += 2) {
            ink.add(0, side * 0.21, 0.84, 0.026, 0, side * 0.2, 0.77, 0.022);
        }
        ink.lay(JoInk.SKIN);
        for (int side = -1; side <= 1; side += 2) {
            ink.add(0, 0, 1.35, 0.05, 0, side * 0.13, 1.27, 0.055);
            ink.add(0, side * 0.13, 1.27, 0.055, 0, side * 0.21, 0.88, 0.04);
            ink.add(0, side * 0.03, 1.2, 0.1, 0, side * 0.14, 0.62, 0.05);
        }
        ink.add(0, -0.13, 0.62, 0.05, 0, 0.13, 0.63, 0.05);
        ink.add(0, 0, 1.1, 0.1, 0, 0, 0.7, 0.11);
        ink.lay(JoInk.COAT);
        for (int side = -1; side <= 1; side++) {
            ink.mark(
                    JoInk.INK,
                    130,
                    0.02,
                    side * 0.15,
                    side == 0 ? 0.6 : 0.86,
                    0.02,
                    side * 0.115,
                    side == 0 ? 0.9 : 1.18,
                    0.003);
        }
        ink.add(0.03, -0.04, 1.375, 0.035, 0.03, 0.04, 1.375, 0.035);
        ink.lay(JoInk.CARDIGAN);
        ink.add(0.03, 0, 1.44, 0.095, 0.01, 0.015, 1.5, 0.088);
        ink.lay(JoInk.HAIR);
        for (int strand = -2; strand <= 2; strand++) {
            ink.mark(JoInk.INK, 120, 0.1, 0.012 * strand, 1.57, 0.1, 0.034 * strand, 1.38, 0.002);
        }
    }

    private void begin(Point at, double heading, boolean pencil) {
        ink.begin(frame.camera, 0, frame.camera.width, pencil);
        limbs.stand(at.x(), at.y(), heading);
        limbs.base = 0;
    }

    private void crossword(double noticed) {
        double up = 0.86 - 0.22 * noticed;
        for (int row = 0; row < 6; row++) {
            double ahead = 0.3 - 0.02 * row * noticed;
            double at = up - 0.022 * row * (1 - noticed);
            ink.add(ahead, -0.1, at, 0.013, ahead, 0.08, at + 0.01, 0.013);
        }
        ink.lay(JoInk.BLOUSE);
        for (int square = 0; square < 6 && noticed < 0.5; square++) {
            double aside = -0.07 + 0.024 * square;
            double at = up - 0.05 + 0.035 * Noise.at(square, 0);
            ink.mark(JoInk.INK, 200, 0.31, aside, at, 0.31, aside + 0.004, at, 0.005);
        }
    }

    private void sleeve(int side, double lean, double breath, double ahead, double aside, double up) {
        double elbow = 0.5 * ahead - 0.08;
        ink.add(lean, side * 0.02, 0.975 + breath, 0.032, lean, side * 0.115, 0.925 + breath, 0.046);
        ink.add(lean, side * 0.115, 0.925 + breath, 0.046, elbow, side * 0.16, 0.73, 0.04);
        ink.add(elbow, side * 0.16, 0.73, 0.04, ahead - 0.04, aside + side * 0.015, up, 0.028);
    }
}
