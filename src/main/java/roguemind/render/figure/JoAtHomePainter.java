package roguemind.render.figure;

import roguemind.content.KeyScene;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.world.stage.JoMoment;

/** Poses Jo in a key's room. She keeps her face from the player until the scene is over, and is only pencil once its key is taken. */
public final class JoAtHomePainter {
    private static final int TURNS_TICKS = Ticks.of(1.2);
    private static final int FADES_TICKS = Ticks.of(3);
    private static final double AVERTED_DEGREES = 115;

    /** She turns no further than this on a chair or a ladder, and her head does the rest. */
    private static final double TWISTS_DEGREES = 110;

    private final Frame frame;
    private final JoInk ink;
    private final LimbPainter limbs;

    public JoAtHomePainter(Frame frame) {
        this.frame = frame;
        ink = new JoInk(frame);
        limbs = ink.limbs;
    }

    public void paint(JoMoment moment, int tick, Camera camera, int left, int right) {
        if (tick - FADES_TICKS > moment.leftAt()) {
            return;
        }
        Point at = moment.jo().at();
        KeyScene.Stance stance = moment.scene().stance();
        boolean seated = stance == KeyScene.Stance.SEATED;
        double turned = tick < moment.endedAt() ? 0 : Numbers.ramp(tick - moment.endedAt(), 0, TURNS_TICKS);
        turned = turned * turned * (3 - 2 * turned);
        double toEye =
                Angles.turn(moment.jo().heading(), Math.toDegrees(Math.atan2(camera.y - at.y(), camera.x - at.x())));
        double twist = turned
                * (seated || moment.scene().standsOn() > 0
                        ? Numbers.clamp(toEye, -TWISTS_DEGREES, TWISTS_DEGREES)
                        : toEye);
        double averted = Math.abs(toEye) < AVERTED_DEGREES ? toEye - Math.copySign(AVERTED_DEGREES, toEye) : 0;
        double look = averted + turned * (toEye - averted);
        double hip = seated ? 0.56 : 0.9;
        double shoulder = hip + (seated ? 0.4 : 0.45) + 0.004 * Math.sin(frame.fog.seconds * 1.6);
        boolean fromBehind = Math.abs(toEye - twist) > 90;

        ink.begin(camera, left, right, tick >= moment.leftAt());
        limbs.base = moment.scene().standsOn();
        limbs.stand(at.x(), at.y(), moment.jo().heading() + (seated ? twist / 2 : twist));
        legs(seated, hip);
        limbs.stand(at.x(), at.y(), moment.jo().heading() + twist);
        if (fromBehind) {
            arms(stance, shoulder, turned);
        }
        trunk(hip, shoulder, fromBehind);
        if (!fromBehind) {
            arms(stance, shoulder, turned);
            // A sleeve's line must not go round the shoulder, or she is a puppet.
            for (int side = -1; side <= 1; side += 2) {
                ink.add(0.01, side * 0.085, shoulder - 0.045, 0.052, 0.01, side * 0.125, shoulder - 0.035, 0.046);
            }
            ink.wash(JoInk.CARDIGAN);
        }
        limbs.stand(at.x(), at.y(), moment.jo().heading() + look);
        if (Math.abs(toEye - look) < 70) {
            ink.head(shoulder + 0.19, 1);
        } else {
            backOfHead(shoulder + 0.19);
        }
    }

    private void legs(boolean seated, double hip) {
        double knee = seated ? 0.38 : 0.02;
        double foot = seated ? 0.36 : 0;
        for (int side = -1; side <= 1; side += 2) {
            ink.add(foot - 0.02, side * 0.08, 0.04, 0.036, foot + 0.11, side * 0.1, 0.03, 0.028);
        }
        ink.lay(JoInk.SHOES);
        for (int side = -1; side <= 1; side += 2) {
            ink.add(0, side * 0.07, hip - 0.02, 0.085, knee, side * 0.075, 0.5, 0.058);
            ink.add(knee, side * 0.075, 0.5, 0.058, foot, side * 0.08, 0.1, 0.04);
        }
        ink.lay(JoInk.JEANS);
    }

    private void trunk(double hip, double shoulder, boolean fromBehind) {
        ink.add(0.01, 0, shoulder, 0.032, 0.02, 0, shoulder + 0.12, 0.028);
        ink.lay(JoInk.SKIN);
        for (int side = -1; side <= 1; side += 2) {
            ink.add(0, side * 0.02, shoulder + 0.02, 0.035, 0, side * 0.125, shoulder - 0.03, 0.048);
            ink.add(0, side * 0.045, shoulder - 0.09, 0.1, 0, side * 0.03, hip + 0.17, 0.095);
            ink.add(0, side * 0.03, hip + 0.17, 0.095, 0, side * 0.07, hip + 0.02, 0.095);
        }
        ink.add(0, -0.075, hip + 0.015, 0.095, 0, 0.075, hip + 0.015, 0.095);
        ink.lay(JoInk.CARDIGAN);
        double near = fromBehind ? -0.09 : 0.09;
        ink.mark(JoInk.INK, 120, near, -0.14, hip - 0.01, near, 0.14, hip - 0.01, 0.003);
        if (fromBehind) {
            ink.mark(JoInk.INK, 110, near, -0.07, shoulder - 0.14, near, -0.03, hip + 0.14, 0.002);
            ink.mark(JoInk.INK, 110, near, 0.08, shoulder - 0.2, near, 0.05, hip + 0.1, 0.002);
        } else {
            ink.mark(JoInk.INK, 150, near, 0, shoulder - 0.1, near, 0.005, hip, 0.002);
            ink.add(0.08, 0, shoulder - 0.09, 0.004, 0.06, 0, shoulder + 0.02, 0.03);
            ink.lay(JoInk.BLOUSE);
        }
    }

    /** They are at work until she turns, and then they rest. */
    private void arms(KeyScene.Stance stance, double shoulder, double rest) {
        boolean up = stance == KeyScene.Stance.REACHING;
        for (int side = -1; side <= 1; side += 2) {
            double work = 0.035 * Math.sin(frame.fog.seconds * 3.1 + side);
            double elbowUp = between(up ? 0.16 : -0.27, -0.29, rest);
            double elbowAhead = between(up ? 0.1 : 0.07, 0.01, rest);
            double handUp = between(up ? 0.45 + work : -0.3 + work, -0.44, rest);
            double handAhead = between(up ? 0.15 : 0.33 + work, 0.17, rest);
            double handAside = side * between(up ? 0.08 : 0.12, 0.06, rest);
            ink.add(0, side * 0.135, shoulder - 0.03, 0.046, elbowAhead, side * 0.22, shoulder + elbowUp, 0.04);
            ink.add(elbowAhead, side * 0.22, shoulder + elbowUp, 0.04, handAhead, handAside, shoulder + handUp, 0.028);
            ink.lay(JoInk.CARDIGAN);
            ink.hand(handAhead + 0.02, handAside, shoulder + handUp + (up ? 0.03 * (1 - rest) : 0));
        }
    }

    private static double between(double from, double to, double share) {
        return from + (to - from) * share;
    }

    private void backOfHead(double up) {
        ink.add(0.04, 0, up, 0.058, 0.055, 0, up - 0.04, 0.04);
        ink.lay(JoInk.SKIN);
        ink.add(-0.01, 0, up + 0.03, 0.088, -0.02, 0, up, 0.088);
        for (int side = -1; side <= 1; side += 2) {
            ink.add(-0.02, side * 0.04, up, 0.055, -0.03, side * 0.06, up - 0.1, 0.035);
        }
        ink.lay(JoInk.HAIR);
        for (int strand = -2; strand <= 2; strand++) {
            ink.mark(JoInk.INK, 120, -0.05, 0.012 * strand, up + 0.09, -0.07, 0.034 * strand, up - 0.1, 0.002);
        }
    }
}
