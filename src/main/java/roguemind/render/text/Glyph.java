package roguemind.render.text;

import roguemind.render.pixel.Picture;

/** The shape of a letter, or of a word in a script whose letters join. It is measured in points, the pixels of the game's font. */
public sealed interface Glyph {
    /** The rows above a capital, for accents. */
    int ABOVE = 2;

    /** All its rows: those above, the font's own, and one below. */
    int HEIGHT = ABOVE + Font.ROWS + 1;

    /** The width, with the gap after it. */
    int advance();

    /** {@code top} is the top of a capital. */
    void draw(Picture picture, int left, int top, int scale, int colour);

    /** One of the game's own letters. Each row has a bit for each column, lowest on the left. */
    final class Drawn implements Glyph {
        final int width;
        final int[] rows;

        Drawn(int width, int[] rows) {
            this.width = width;
            this.rows = rows;
        }

        @Override
        public int advance() {
            return width + 1;
        }

        @Override
        public void draw(Picture picture, int left, int top, int scale, int colour) {
            for (int row = 0; row < HEIGHT; row++) {
                for (int bits = rows[row]; bits != 0; bits &= bits - 1) {
                    int column = Integer.numberOfTrailingZeros(bits);
                    picture.dot(left + column * scale, top + (row - ABOVE) * scale, scale, colour);
                }
            }
        }
    }

    /** Text in one of the system's fonts, as how much ink covers each of some samples to a point. */
    final class Borrowed implements Glyph {
        public static final int SAMPLES = 6;
        // In points: the size of a borrowed font, and the row that it stands on.
        public static final int SIZE = 10;
        public static final int BASELINE = ABOVE + 7;

        private final int width;
        private final byte[] cover;

        public Borrowed(int width, byte[] cover) {
            this.width = width;
            this.cover = cover;
        }

        @Override
        public int advance() {
            return width + 1;
        }

        @Override
        public void draw(Picture picture, int left, int top, int scale, int colour) {
            int side = Math.max(1, SAMPLES / scale);
            for (int y = 0; y < HEIGHT * scale; y++) {
                for (int x = 0; x < width * scale; x++) {
                    int ink = 0;
                    for (int i = 0; i < side * side; i++) {
                        int row = y * SAMPLES / scale + i / side;
                        ink += cover[row * width * SAMPLES + x * SAMPLES / scale + i % side] & 255;
                    }
                    // Thin strokes are made darker, to stand beside the game's solid ones.
                    int amount = Math.min(256, 3 * ink / (2 * side * side));
                    picture.tint(left + x, top + y - ABOVE * scale, 1, 1, colour, amount);
                }
            }
        }
    }
}
