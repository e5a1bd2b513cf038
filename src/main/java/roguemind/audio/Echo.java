package roguemind.audio;

/** A room's echo: four delay lines that feed one another, and lose their highs as they go round. */
final class Echo {
    private static final float GLIDE = 0.00005f;

    // No two lengths share a factor, so the repeats never line up into a ring.
    private final float[][] lines = {new float[887], new float[1289], new float[1723], new float[2311]};
    private final int[] places = new int[lines.length];
    private final float[] dulled = new float[lines.length];
    private float size;
    private float wantedSize;

    /** From 0, a closet, to 1, a tiled hall. */
    void resize(double roomSize) {
        wantedSize = (float) roomSize;
    }

    void addTo(float[] block, int frames) {
        for (int i = 0; i < frames; i++) {
            size += (wantedSize - size) * GLIDE;
            // The offset keeps a dying echo out of the denormal numbers, which are very slow on old processors.
            float input = (block[2 * i] + block[2 * i + 1]) * 0.5f + 1e-12f;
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
            block[2 * i] += (dulled[0] - dulled[2]) * wet;
            block[2 * i + 1] += (dulled[1] - dulled[3]) * wet;
        }
    }
}
