package roguemind.render.light;

/** Turns linear light into what a texture is multiplied by. Bright light rolls off toward white, so no pixel needs a clamp. */
final class Tone {
    private static final int STEPS = 4096;
    private static final float BRIGHTEST = 4;
    private static final double EXPOSURE = 1.5;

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

    int colour(float red, float green, float blue) {
        return (level(red) << 16) | (level(green) << 8) | level(blue);
    }

    private int level(float light) {
        return levels[Math.min(STEPS - 1, (int) (light * (STEPS / BRIGHTEST)))] & 255;
    }
}
