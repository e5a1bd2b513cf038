package roguemind.render.light;

import roguemind.render.pixel.RgbMath;

/** Turns linear light into what a texture is multiplied by. Bright light rolls off toward white, so no pixel needs a clamp. */
final class Tone {
    private static final int STEPS = 4096;
    private static final float BRIGHTEST = 4;
    private static final double EXPOSURE = 1.5;

    /** The sick light that is everywhere when there are no shadows. */
    private static final int FLAT = 0xDCE8C4;

    /** While this is set there are no lamps to measure. */
    boolean flat;

    private final byte[] levels = new byte[STEPS];

    /** Brightness bends the curve, so it lifts the dark far more than the light. */
    void setBrightness(double brightness) {
        double gamma = 0.62 / Math.pow(brightness, 0.85);
        for (int i = 0; i < STEPS; i++) {
            levels[i] = (byte) (255 * Math.pow(1 - Math.exp(-EXPOSURE * i * BRIGHTEST / STEPS), gamma));
        }
    }

    static float linear(int channel) {
        return channel * channel / (255f * 255f);
    }

    static int flat(float shade) {
        return RgbMath.dim(FLAT, (int) (216 + 32 * Math.min(1, shade)));
    }

    int colour(float red, float green, float blue) {
        return (level(red) << 16) | (level(green) << 8) | level(blue);
    }

    private int level(float light) {
        return levels[Math.min(STEPS - 1, (int) (light * (STEPS / BRIGHTEST)))] & 255;
    }
}
