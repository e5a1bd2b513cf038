package roguemind.render.scene;

import java.util.List;
import roguemind.core.Numbers;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Ground;
import roguemind.maze.WallFace;
import roguemind.memory.Aim;
import roguemind.memory.FalseDoorway;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.world.WorldView;

/** Draws on the eyelids what the wall behind them is going to do: a doorway that fills in, or a cross. It also points out cover. */
final class PencilPainter {
    private static final int GRAPHITE = 0x1C2444;
    private static final int LIGHT = 0xF8F0D0;
    private static final int BRICK = 0xD06040;
    private static final int FAINT_BRICK = RgbMath.dim(BRICK, 170);
    private static final int IMAGINED = 0xD078F0;
    private static final double HATCH_METRES = 0.16;

    /** From here, the whole of a doorway is in the picture. */
    private static final double WHOLE_METRES = 3.2;

    /** From here, it fits between the two memories that are offered for it. */
    private static final double BETWEEN_OFFERS_METRES = 4.8;

    private static final int CROSS_POINTS = 30;
    private static final double IMAGINED_METRES = 9;

    private static final String[] DUCK = {
        "#.....#", "##...##", ".##.##.", "..###..", "#..#..#", "##...##", ".##.##.", "..###..", "...#..."
    };

    private final Camera camera;
    private final Fog fog;
    private final Picture picture;
    private final int unit;

    // Where the ray of one column meets the wall: metres along it from the middle of the drawing, and the nearness.
    private double along;
    private double nearness;

    PencilPainter(Frame frame) {
        camera = frame.camera;
        fog = frame.fog;
        picture = frame.picture;
        unit = picture.unit();
    }

    void paint(WorldView world, boolean pointsOutCover) {
        double closure = world.eyes().closure();
        List<FalseDoorway> falseDoorways = world.floor().map().falseDoorways();
        for (int i = 0; i < falseDoorways.size() && world.eyes().shut(); i++) {
            WallFace face = falseDoorways.get(i).face();
            if (face.cells().distanceTo(world.player().pose().at()) < IMAGINED_METRES) {
                drawDoorway(middleX(face), middleY(face), face.through(), IMAGINED, 1, 0);
            }
        }
        if (pointsOutCover && closure == 0 && world.perceived().cover().isPresent()) {
            Point at = world.perceived().cover().get();
            markCover(at, Ground.under(world.grid(), at));
        }
        Aim aim = world.aim();
        if (aim != null && aim.way().isPresent()) {
            WallFace face = aim.way().get().face();
            // From inside a doorway the way is edge on, so it is drawn on the jamb.
            Side through = face.through();
            double facing = camera.forwardX * through.dx() + camera.forwardY * through.dy();
            boolean edgeOn = ahead(middleX(face), middleY(face), through) < 0.1 || facing < 0.2;
            double x = edgeOn ? aim.spot().x() : middleX(face);
            double y = edgeOn ? aim.spot().y() : middleY(face);
            int colour = RgbMath.mix(GRAPHITE, LIGHT, RgbMath.amount(Numbers.ramp(closure, 0.45, 0.75)));
            double progress = world.eyes().forgetting();
            drawDoorway(
                    x,
                    y,
                    edgeOn ? aim.through() : through,
                    colour,
                    progress,
                    (aim.costsMemory() ? BETWEEN_OFFERS_METRES : WHOLE_METRES) * closure);
        } else if (aim != null && !aim.creature()) {
            drawCross(aim);
        }
    }

    /** A small arrow that bobs at the way into somewhere to hide. */
    private void markCover(Point at, double ground) {
        double depth = camera.depth(at.x(), at.y());
        if (depth > 0.8) {
            double x = camera.width / 2.0 + camera.aside(at.x(), at.y()) * camera.focal / depth;
            // Lower down, a line of words would hide it.
            double y =
                    Math.min(0.66 * camera.height, camera.horizon + (camera.z - ground - 0.5) * camera.focal / depth);
            picture.badge(DUCK, (int) x, (int) (y + 2 * unit * Math.sin(4 * fog.seconds)), unit, LIGHT, GRAPHITE);
        }
    }

    /** The hatching rises with {@code progress}. A doorway nearer than {@code nearest} is pushed back, so that its shape shows. */
    private void drawDoorway(double atX, double atY, Side through, int colour, double progress, double nearest) {
        double back = Math.max(0, nearest - Math.max(ahead(atX, atY, through), camera.depth(atX, atY)));
        double middleX = atX + back * camera.forwardX;
        double middleY = atY + back * camera.forwardY;
        int faint = RgbMath.dim(colour, progress < 1 ? 130 : 210);
        boolean within = false;
        for (int x = 0; x < camera.width; x++) {
            boolean was = within;
            within = meets(x, middleX, middleY, through) && Math.abs(along) <= 1;
            if (x > 0 && was != within && Math.abs(along) < 1.5) {
                drawJamb(x, colour);
            }
            if (within) {
                picture.fill(x, row(Doorway.HEIGHT + 0.012 * Math.sin(9 * along)), 1, 2 * unit, colour);
                picture.fill(x, row(0), 1, unit, faint);
                double gap = progress < 1 ? HATCH_METRES : HATCH_METRES / 2;
                for (double up = (along + 2) % gap; up < Doorway.HEIGHT * progress; up += gap) {
                    picture.fill(x, row(up), 1, unit, faint);
                }
            }
        }
    }

    // As WallFace.middle, which allocates.
    static double middleX(WallFace face) {
        return face.cells().x() + (face.cells().width() - face.through().dx()) / 2.0;
    }

    static double middleY(WallFace face) {
        return face.cells().y() + (face.cells().height() - face.through().dy()) / 2.0;
    }

    private void drawJamb(int x, int colour) {
        for (int y = camera.row(Doorway.HEIGHT + 0.1, nearness); y < camera.row(0, nearness); y++) {
            int waver = Math.round(1.4f * unit * Noise.smooth(y * 0.05f / unit));
            picture.fill(x - unit + waver, y, 2 * unit, 1, colour);
        }
    }

    /** A cross, over a few courses of brick if that is the reason. It is as large on the screen however near the wall is. */
    private void drawCross(Aim aim) {
        int size = CROSS_POINTS * unit;
        int x = camera.width / 2;
        int y = camera.height / 2 - size / 3;
        int course = size / 2;
        for (int row = -3; row < 3 && aim.brick(); row++) {
            int bricks = 3 + (row & 1);
            for (int brick = 0; brick < bricks; brick++) {
                int left = x + (2 * brick - bricks) * course;
                picture.outline(left, y + row * course, 2 * course + unit, course + unit, unit, FAINT_BRICK);
            }
        }
        picture.line(x - size, y - size, x + size, y + size, 3 * unit, BRICK);
        picture.line(x + size, y - size, x - size, y + size, 3 * unit, BRICK);
    }

    private boolean meets(int x, double middleX, double middleY, Side through) {
        double dx = camera.rayX(x);
        double dy = camera.rayY(x);
        double ahead = ahead(middleX, middleY, through);
        nearness = (dx * through.dx() + dy * through.dy()) / ahead;
        along = through.dx() != 0 ? camera.y + dy / nearness - middleY : camera.x + dx / nearness - middleX;
        return ahead > 0 && nearness > 0;
    }

    private double ahead(double x, double y, Side through) {
        return (x - camera.x) * through.dx() + (y - camera.y) * through.dy();
    }

    /** Unlike {@link Camera#row}, this may be off the picture, so that a line there is clipped. */
    private int row(double metresUp) {
        return (int) (camera.horizon + (camera.z - metresUp) * camera.focal * nearness);
    }
}
