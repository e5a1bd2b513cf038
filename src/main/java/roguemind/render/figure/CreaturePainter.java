package roguemind.render.figure;

import roguemind.core.Numbers;
import roguemind.core.geometry.Pose;
import roguemind.creature.Chasing;
import roguemind.creature.Creature;
import roguemind.creature.Mood;
import roguemind.creature.Temper;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.maze.Room;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;

/** Poses and paints the creature: too tall, stooping under whatever is above it and toward whoever is near, and never quite in focus. */
public final class CreaturePainter {
    static final int FLESH = 0x060508;
    static final int FACE = 0xD8D2BC;

    private static final double FULL_HEIGHT = 2.75;
    private static final double STRIDE_METRES = 2.6;
    private static final double FACE_METRES = 0.135;
    // It starts to stoop at the first distance, and at the second its face is level with the player's.
    private static final double STOOPS_FROM = 5;
    private static final double STOOPED_AT = 2;
    private static final double DETAILED_METRES = 9;
    private static final int STRANDS = 8;

    private final Frame frame;
    private final LimbPainter limbs;
    private final FacePainter face;
    private final WakePainter wake;

    // Its pose. The last four are from 0 to 1.
    private double height;
    private double lean;
    private double cry;
    private double lunge;
    private double stoop;
    private double inDoorway;
    private double lowestHand;

    public CreaturePainter(Frame frame) {
        this.frame = frame;
        limbs = new LimbPainter(frame);
        face = new FacePainter(limbs.brush);
        wake = new WakePainter(frame);
    }

    /** Paints it as a camera sees it, between two columns. */
    public void paint(Creature creature, int tick, Camera camera, int left, int right) {
        double x = creature.pose().at().x() + frame.shift.creatureX();
        double y = creature.pose().at().y() + frame.shift.creatureY();
        double depth = camera.depth(x, y);
        double ground = Ground.at(frame.light.grid, x, y);
        double surface = frame.waterLevel == Frame.DRY ? ground : Math.max(ground, frame.waterLevel * 0.01);
        double sunk = creature.head().sunk();
        if (sunk > 0) {
            wake.paint(camera, left, right, x, y, creature.pose().heading(), surface, sunk);
        }
        if (sunk == 1 || depth < -1 || depth > Fog.FAR || hidden(camera, x, y, left, right)) {
            return;
        }
        limbs.stand(x, y, creature.pose().heading());
        pose(creature.mood(), tick, camera, ground);
        limbs.base = ground - sunk * (height + ground - surface);
        limbs.begin(camera, left, right, surface);
        int clarity = frame.fog.clarity(Math.max(0, depth));
        int haze = frame.fog.haze(clarity);
        double stride = creature.walked() / STRIDE_METRES * 2 * Math.PI;

        // First a faint, torn double of it, as if it had not quite finished being somewhere else. It shows in the dark
        // too.
        limbs.drag(0.35 - 0.25 * stoop, 0.3 + 0.3 * stoop);
        limbs.brush.load(Brush.CONTRARY, clarity * 3 / 8, 0.35);
        body(stride - 0.7, false);
        limbs.drag(0.05 - 0.04 * stoop, 0);
        limbs.brush.load(FLESH + haze, 256, 0.35 - 0.25 * stoop);
        body(stride, depth < DETAILED_METRES);
        tatters();
        if (depth < STOOPS_FROM) {
            ribs(haze);
        }
        head(creature.head().heading(), camera, clarity, haze);
    }

    /** Paints its shape alone, in one colour, whatever is in the way. Rows are dragged by up to some metres, and a share of them is left out. */
    public void paintShape(Pose pose, double walked, int colour, int opacity, double drag, double torn) {
        Camera camera = frame.camera;
        double depth = camera.depth(pose.at().x(), pose.at().y());
        if (depth > 0.5 && depth < Fog.FAR) {
            limbs.stand(pose.at().x(), pose.at().y(), pose.heading());
            limbs.base = Ground.under(frame.light.grid, pose.at());
            limbs.beginThroughWalls(camera, limbs.base);
            height = FULL_HEIGHT - 0.3;
            lean = 0.2;
            cry = 0;
            lunge = 0;
            stoop = 0;
            inDoorway = 0;
            lowestHand = 0;
            limbs.drag(drag, torn);
            limbs.brush.load(colour, opacity, 0.6);
            body(walked / STRIDE_METRES * 2 * Math.PI, depth < DETAILED_METRES);
            limbs.moveTo(lean + 0.1, 0, height - 0.1, 0.13);
            limbs.lineTo(lean + 0.2, 0, height - 0.32, 0.08);
        }
    }

    private void pose(Mood mood, int tick, Camera camera, double ground) {
        cry = mood instanceof Chasing.Noticing noticing
                ? Math.sin(Math.PI * Numbers.ramp(tick - noticing.since(), 0, Temper.WARNING_TICKS))
                : 0;
        lunge = mood instanceof Chasing.Hunting hunting ? Numbers.ramp(tick - hunting.since(), 0, 20) : 0;
        double metres = Math.hypot(camera.x - limbs.x, camera.y - limbs.y);
        stoop = Numbers.ramp(metres, STOOPS_FROM, STOOPED_AT);
        // Fingers that swept past a low eye would flicker.
        lowestHand = camera.z - ground < 1 ? 0.35 + stoop : 0.35;
        double upright = FULL_HEIGHT - 0.3 * lunge;
        double level = Math.max(1.35, camera.z - ground + 0.24);
        height = Math.min(upright + stoop * (level - upright), headroom(frame.light.grid));
        // It leans no further than a wall lets it, or than the player's own face.
        double wanted = Math.min(0.06 + 0.6 * (FULL_HEIGHT - height) + 0.1 * lunge, Math.max(0.05, metres - 0.85));
        lean = Math.min(wanted, (wanted + 0.35) * limbs.clear(wanted + 0.35, 0) - 0.35);
    }

    /** It starts to duck a little before each lintel, and to reach for the jambs. */
    private double headroom(Grid grid) {
        double room = FULL_HEIGHT;
        inDoorway = 0;
        for (int row = Math.max(0, (int) limbs.y - 2); row <= Math.min(grid.width() - 1, limbs.y + 2); row++) {
            for (int column = Math.max(0, (int) limbs.x - 2);
                    column <= Math.min(grid.width() - 1, limbs.x + 2);
                    column++) {
                int index = grid.index(column, row);
                Room inside = grid.room(index);
                boolean lintel = grid.doorway(index) != null || grid.linked(index);
                double ceiling = lintel ? Doorway.HEIGHT : inside != null ? inside.height() : 9;
                double away = Math.max(Math.abs(column + 0.5 - limbs.x), Math.abs(row + 0.5 - limbs.y));
                room = Math.min(room, ceiling - 0.08 + 0.7 * Math.max(0, away - 1));
                inDoorway = lintel ? Math.max(inDoorway, Numbers.ramp(away, 1.4, 0.7)) : inDoorway;
            }
        }
        return room;
    }

    private boolean hidden(Camera camera, double x, double y, int left, int right) {
        double depth = camera.depth(x, y);
        if (depth < 2) {
            return false;
        }
        double scale = camera.focal / (depth - 1);
        int middle = (int) (camera.width / 2.0 + camera.aside(x, y) * camera.focal / depth);
        for (int column = Math.max(left, middle - (int) (1.5 * scale));
                column < Math.min(right, middle + 1.5 * scale);
                column++) {
            if (frame.occlusion.wall[column] < 1 / (depth - 1.5)) {
                return false;
            }
        }
        return true;
    }

    /** Stooping, it lets its head hang below its shoulders. */
    private double shoulder() {
        return height - 0.42 + 0.36 * stoop;
    }

    private double hip() {
        return Math.max(0.5 * height, 1.05 * stoop);
    }

    private void body(double stride, boolean fingered) {
        double hip = hip() + 0.03 * Math.cos(2 * stride);
        double shoulder = shoulder();
        double sway = 0.03 * Math.sin(frame.fog.seconds * 1.7);
        limbs.moveTo(0, 0, hip, 0.085);
        limbs.lineTo(lean * 0.2, sway / 2, hip + 0.3 * (shoulder - hip), 0.07);
        limbs.lineTo(lean * 0.7, sway, shoulder - 0.14, 0.18);
        limbs.moveTo(lean * 0.85, sway, shoulder, 0.06);
        limbs.lineTo(lean + 0.16, 0, height - 0.26, 0.045);

        for (int side = -1; side <= 1; side += 2) {
            double swing = side * Math.sin(stride);
            double lifted = Math.max(0, side * Math.cos(stride));
            limbs.moveTo(0, side * 0.06, hip, 0.058);
            // Its knees bend the wrong way, and its feet barely leave the floor.
            limbs.lineTo(0.3 * swing + 0.2, side * 0.09, hip * 0.68, 0.04);
            limbs.lineTo(0.42 * swing - 0.22, side * 0.1, hip * 0.3 + 0.08 * lifted, 0.026);
            limbs.lineTo(0.5 * swing + 0.06, side * 0.1, 0.02 + 0.07 * lifted, 0.012);
            arm(side, swing, shoulder, sway, fingered);
        }
    }

    /** The arms hang to the knees, reach as it runs, and spread as it cries out or takes hold of a doorway. One is always the higher. */
    private void arm(int side, double swing, double shoulder, double sway, boolean fingered) {
        double spread = Math.max(cry, inDoorway);
        double reach = lunge * (1 - spread);
        double handAhead = lean * 0.8 - 0.25 * swing * (1 - spread) + 0.45 * reach + 0.3 * inDoorway;
        double handAside = side * (0.36 + 0.65 * spread + 0.12 * reach);
        double handUp =
                Math.max(lowestHand, shoulder - 1.35 + (0.85 + 0.2 * side) * spread + (0.6 + 0.15 * side) * reach);
        limbs.moveTo(lean * 0.8, sway, shoulder - 0.04, 0.06);
        limbs.lineTo(lean * 0.8, sway + side * 0.27, shoulder + 0.04 * side + 0.06 * stoop, 0.05);
        limbs.lineTo(
                lean * 0.6 - 0.1 * swing,
                side * (0.37 + 0.3 * spread + 0.14 * reach + 0.1 * stoop),
                shoulder - 0.68 + 0.1 * spread + 0.1 * reach,
                0.028);
        limbs.lineTo(handAhead, handAside, handUp, 0.022);
        for (int finger = 0; finger < 4 && fingered; finger++) {
            double fan = finger - 1.5;
            double twitch = 0.025 * Noise.smooth((float) frame.fog.seconds * 3, finger + 2f * side + 4, 0);
            limbs.moveTo(handAhead, handAside, handUp, 0.016);
            limbs.lineTo(
                    handAhead + 0.16 * reach + 0.02 * fan,
                    handAside + 0.045 * fan + side * 0.08 * spread,
                    handUp - 0.19 + spread * (0.24 + 0.05 * fan) + 0.14 * reach,
                    0.011);
            limbs.lineTo(
                    handAhead + 0.24 * reach + 0.03 * fan + 0.1 * spread,
                    handAside + 0.06 * fan + side * 0.12 * spread + twitch,
                    handUp - 0.42 + spread * (0.4 + 0.1 * fan) + 0.12 * reach + twitch,
                    0.003);
        }
    }

    /** Ink that has run from its shoulders and its back, and trails behind it. */
    private void tatters() {
        for (int strand = 0; strand < STRANDS; strand++) {
            double across = 2.0 * strand / (STRANDS - 1) - 1;
            double stirred = 0.07 * Noise.smooth((float) frame.fog.seconds * 2, strand, 5);
            double top = shoulder() - 0.04;
            double end = top * (0.3 + 0.22 * Noise.at(strand, 1) + 0.25 * across * across);
            limbs.moveTo(lean * 0.75, 0.24 * across, top, 0.035);
            limbs.lineTo(lean * 0.3, 0.2 * across + stirred / 2, (top + end) / 2, 0.022);
            limbs.lineTo(-0.1 - 0.35 * lunge, 0.25 * across + stirred, end, 0.002);
        }
    }

    /** Close to, there are lines in the black. */
    private void ribs(int haze) {
        limbs.brush.load(RgbMath.dim(FACE, 110) + haze / 2, (int) (110 * stoop), 1);
        for (int rib = 0; rib < 6; rib++) {
            double share = 0.92 - 0.085 * rib;
            double up = hip() + (shoulder() - 0.14 - hip()) * share;
            double wide = 0.16 - 0.017 * rib;
            for (int side = -1; side <= 1; side += 2) {
                limbs.moveTo(lean * 0.7 * share + 0.06, side * 0.015, up, 0.002);
                limbs.lineTo(lean * 0.7 * share + 0.03, side * wide, up - 0.05 + 0.015 * Noise.at(rib, side), 0.004);
            }
        }
    }

    /** It is long and juts forward, so that the way it is turned can be read from any side. */
    private void head(double heading, Camera camera, int clarity, int haze) {
        limbs.stand(limbs.x + (lean + 0.16) * limbs.forwardX, limbs.y + (lean + 0.16) * limbs.forwardY, heading);
        limbs.brush.load(FLESH + haze, 256, 0.3);
        limbs.moveTo(-0.06, 0, height - 0.12, 0.125);
        limbs.lineTo(0.05, 0, height - 0.14, 0.135);
        limbs.lineTo(0.1, 0, height - 0.32, 0.075);
        double towardEye = ((camera.x - limbs.x) * limbs.forwardX + (camera.y - limbs.y) * limbs.forwardY)
                / Math.max(0.1, Math.hypot(camera.x - limbs.x, camera.y - limbs.y));
        limbs.moveTo(0.1, 0, height - 0.19, 0);
        if (towardEye > -0.2 && limbs.penNearness > 0) {
            face.roll = 14 * stoop + 7 * Noise.smooth((float) frame.fog.seconds * 0.9f);
            face.gape = Math.max(cry, 0.55 * lunge);
            face.narrowed = 0.45 + 0.55 * Math.max(0, towardEye);
            face.colour = RgbMath.dim(FACE, clarity) + haze;
            face.opacity = RgbMath.amount((towardEye + 0.2) * 2.5);
            face.paint(
                    limbs.penX, limbs.penY, FACE_METRES * camera.focal * limbs.penNearness, frame.fog.seconds, (float)
                            Math.min(Occlusion.NEAREST, limbs.penNearness));
        }
    }
}
