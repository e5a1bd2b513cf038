package roguemind.render.scene;

import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.world.state.Afterimage;

/** Draws the lines of an afterimage: pale, with no wash between them. They burn outward from where the player looked, and go red before they go. */
final class BurningLines {
    private static final int LINE = 0xB8DCFF;
    /** Under each line, so that it shows on a bright wall too. */
    private static final int SHADOW = 0x141C48;

    private static final int RED = 0xF04028;
    private static final int EMBER = 0xFFC060;

    // Each point has so much fuel, and burns when the fire has used that much. These are amounts of it.
    private static final int BLOTCHES = 120;
    private static final int ACROSS = 130;
    private static final int UP = 40;
    private static final int GLOWING = 22;
    private static final double ACROSS_DEGREES = 50;

    private final Camera camera;
    private final Picture picture;
    private final int thickness;

    // How this frame is drawn.
    private int opacity;
    private int redOpacity;
    private int burnt;
    private float broken;
    private boolean gentle;
    private double burnsFrom;

    BurningLines(Frame frame) {
        camera = frame.camera;
        picture = frame.picture;
        thickness = picture.unit();
    }

    /** It has hung for some ticks, and has burnt for some, outward from a heading. Before it catches, those are below zero. */
    void begin(int hung, int age, double heading, boolean gently) {
        gentle = gently;
        opacity = (int) (Numbers.ramp(hung, 0, (gentle ? 3 : 1) * Afterimage.FADES_IN_TICKS) * (gentle ? 96 : 236));
        redOpacity = gentle ? 0 : RgbMath.amount(Numbers.ramp(age, Afterimage.BURNS_TICKS, Afterimage.CAUGHT_TICKS));
        broken = (float) (2 * Numbers.ramp(age, 0, Afterimage.BURNS_TICKS * 1.3) - 1);
        burnt = (int) ((BLOTCHES + ACROSS + UP + GLOWING) * Numbers.ramp(age, 0, Afterimage.CAUGHT_TICKS));
        burnsFrom = Angles.turn(Math.toDegrees(Math.atan2(camera.forwardY, camera.forwardX)), heading);
    }

    void dot(int x, int y) {
        int fuel = burnt == 0 ? GLOWING : fuel(x, y);
        if (fuel >= GLOWING) {
            tint(x, y + thickness, SHADOW, opacity / 2);
            tint(x, y, LINE, opacity);
        } else if (gentle) {
            tint(x, y, LINE, opacity * Math.max(0, fuel) / GLOWING);
        } else if (fuel > 0) {
            // The flame stands a little above the line.
            picture.tint(x, y - (fuel / 6 + 1) * thickness, thickness, (fuel / 6 + 1) * thickness, RED, 110);
            tint(x, y, EMBER, 256);
        } else if (Noise.at(x / (4 * thickness), y / (4 * thickness)) > broken) {
            tint(x, y, RED, redOpacity);
        }
    }

    private void tint(int x, int y, int colour, int amount) {
        if (thickness > 1) {
            picture.tint(x, y, thickness, thickness, colour, amount);
        } else if (y < camera.height) {
            picture.pixels[y * camera.width + x] = RgbMath.mix(picture.pixels[y * camera.width + x], colour, amount);
        }
    }

    /** It goes by the compass, so that the gaps stay put as the player turns. */
    private int fuel(int x, int y) {
        double aside = (x - camera.width / 2.0) * camera.perFocal;
        double up = (y - camera.horizon) * camera.perFocal;
        float blotch =
                Noise.smooth((float) (100 + 6 * (aside + camera.compass * camera.perFocal)), (float) (100 + 6 * up), 0);
        return GLOWING
                + (int) (BLOTCHES * (0.5 + 0.5 * blotch)
                        + ACROSS * Math.min(1, Math.abs(Math.toDegrees(aside) - burnsFrom) / ACROSS_DEGREES)
                        + UP * Math.min(1, 2 * Math.abs(up)))
                - burnt;
    }
}
