package roguemind.render.scene;

import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;
import roguemind.world.stage.KnotScene;

/** Paints in the water a lit doorway that is not in the wall above it. */
final class ReflectionPainter {
    private static final int NEAR_LIGHT = 0xFFB450;
    private static final int FAR_LIGHT = 0xE0C078;
    private static final int FRAME = 0x0C1C24;
    private static final double FRAME_METRES = 0.13;
    private final Frame frame;
    private final Camera camera;

    ReflectionPainter(Frame frame) {
        this.frame = frame;
        camera = frame.camera;
    }

    void paint(KnotScene.Reflected doorway) {
        Side through = doorway.face().through();
        double middleX = PencilPainter.middleX(doorway.face())
                + doorway.aside() * through.right().dx();
        double middleY = PencilPainter.middleY(doorway.face())
                + doorway.aside() * through.right().dy();
        double ahead = (middleX - camera.x) * through.dx() + (middleY - camera.y) * through.dy();
        for (int x = 0; x < camera.width && ahead > 0; x++) {
            double dx = camera.rayX(x);
            double dy = camera.rayY(x);
            double nearness = (dx * through.dx() + dy * through.dy()) / ahead;
            double along = through.dx() != 0 ? camera.y + dy / nearness - middleY : camera.x + dx / nearness - middleX;
            if (nearness > 0 && Math.abs(along) < 1.3 + doorway.ripple() && frame.occlusion.wall[x] < nearness * 1.02) {
                paintColumn(x, along, nearness, doorway.ripple());
            }
        }
    }

    private void paintColumn(int x, double along, double nearness, double broken) {
        int[] pixels = frame.picture.pixels;
        int glow = (int) (Fog.glow(1 / nearness) * (1 - 0.75 * broken));
        double metresARow = camera.perFocal / nearness;
        double foot = camera.horizon + camera.z / metresARow;
        int end = camera.row(-Doorway.HEIGHT - FRAME_METRES, nearness);
        for (int y = camera.row(0, nearness); y < end; y++) {
            double down = Math.max(0, (y + 0.5 - foot) * metresARow);
            float ripple = Noise.smooth((float) (down * 9), (float) frame.fog.seconds * 1.3f, 0);
            double aside = Math.abs(along + (0.06 * Math.min(1, down) + 2.2 * broken) * ripple);
            if (aside < 1 + FRAME_METRES && frame.occlusion.shows(x, y, (float) (nearness * 1.03))) {
                int at = y * camera.width + x;
                double far = down / Doorway.HEIGHT;
                pixels[at] = aside > 1 || far > 1
                        ? RgbMath.mix(pixels[at], FRAME, (int) (150 * (1 - broken)))
                        : RgbMath.mix(pixels[at], RgbMath.mix(NEAR_LIGHT, FAR_LIGHT, RgbMath.amount(far)), (int)
                                (glow * (0.9 - 0.5 * far) * (pane(aside, down) ? 1 : 0.62)));
            }
        }
    }

    /** Whether a point of the door is glass, or the crack between its leaves, and so brighter. */
    private static boolean pane(double aside, double up) {
        return aside < 0.03
                || aside > 0.94
                || up < 0.06
                || (aside > 0.2 && aside < 0.78 && up > 0.25 && up < 1.95 && Math.abs(up - 1) > 0.1);
    }
}
