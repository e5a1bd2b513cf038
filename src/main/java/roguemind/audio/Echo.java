package roguemind.audio;

import roguemind.core.Numbers;

/** A room's echo. Each ear first hears the wall on its own side, sooner the nearer that is. Then four delay lines feed one another, and lose their highs as they go round. */
final class Echo {
    private static final float GLIDE = 0.00005f;

    // No two lengths share a factor, so the repeats never line up into a ring.
    private final float[][] lines = {new float[887], new float[1289], new float[1723], new float[2311]};
    private final int[] places = new int[lines.length];
    private final float[] dulled = new float[lines.length];
    /** For each ear, the samples after which a wall that is near, middling or far answers. */
    private static final int[][] TAPS = {{173, 587, 1361}, {211, 661, 1499}};

    private static final double[] TAP_METRES = {1, 4, 10};

    private final float[] past = new float[2048];
    private final float[][] answers = new float[2][TAP_METRES.length];
    private final float[][] wantedAnswers = new float[2][TAP_METRES.length];
    private int now;
    private float size;
    private float wantedSize;

    /** From 0, a closet, to 1, a tiled hall. */
    void resize(double roomSize) {
        wantedSize = (float) roomSize;
    }

    /** Says how far off the wall beside one ear is, and how much of a sound it gives back. */
    void setWall(int ear, double metres, double hardness) {
        double toMiddle = Numbers.ramp(metres, TAP_METRES[0], TAP_METRES[1]);
        double toFar = Numbers.ramp(metres, TAP_METRES[1], TAP_METRES[2]);
        wantedAnswers[ear][0] = (float) (hardness * (1 - toMiddle));
        wantedAnswers[ear][1] = (float) (hardness * 0.75 * (toMiddle - toFar));
        wantedAnswers[ear][2] = (float) (hardness * 0.5 * toFar);
    }

    private float answer(int ear) {
        float sum = 0;
        for (int tap = 0; tap < TAP_METRES.length; tap++) {
            answers[ear][tap] += (wantedAnswers[ear][tap] + 1e-9f - answers[ear][tap]) * 8 * GLIDE;
            sum += answers[ear][tap] * past[(now - TAPS[ear][tap]) & (past.length - 1)];
        }
        return sum;
    }

    void addTo(float[] block, int frames) {
        for (int i = 0; i < frames; i++) {
            size += (wantedSize - size) * GLIDE;
            // The offset keeps a dying echo out of the denormal numbers, which are very slow on old processors.
            float input = (block[2 * i] + block[2 * i + 1]) * 0.5f + 1e-12f;
            past[++now & (past.length - 1)] = input;
            float half = 0;
            for (int line = 0; line < lines.length; line++) {
                dulled[line] += (lines[line][places[line]] - dulled[line]) * 0.55f;
                half += dulled[line] / 2;
            }
            for (int line = 0; line < lines.length; line++) {
                lines[line][places[line]] = input + (dulled[line] - half) * (0.25f + 0.58f * size);
                places[line] = places[line] + 1 == lines[line].length ? 0 : places[line] + 1;
            }
            float wet = 0.03f + 0.19f * size;
            block[2 * i] += (dulled[0] - dulled[2]) * wet + answer(0);
            block[2 * i + 1] += (dulled[1] - dulled[3]) * wet + answer(1);
        }
    }
}
