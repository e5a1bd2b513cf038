package roguemind.render.text;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Puts an accent on a letter, so that the font need not draw every pair. */
final class Accents {
    private static final int ROWS = 3;

    private Accents() {}

    static boolean goesAbove(Glyph.Drawn accent) {
        return topOf(accent.rows) < Glyph.ABOVE + ROWS;
    }

    static Glyph.Drawn on(Glyph.Drawn base, Glyph.Drawn accent) {
        boolean above = goesAbove(accent);
        int[] letter = above && topOf(base.rows) < ROWS ? shortened(base.rows) : base.rows;
        int raised = above ? Glyph.ABOVE + ROWS - topOf(letter) : 0;
        int width = Math.max(base.width, accent.width);
        int[] rows = new int[Glyph.HEIGHT];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = letter[row] << ((width - base.width + 1) / 2);
            if (row + raised >= 0 && row + raised < rows.length) {
                rows[row] |= accent.rows[row + raised] << ((width - accent.width + 1) / 2);
            }
        }
        return new Glyph.Drawn(width, rows);
    }

    /** A Greek capital wears its accent on the left. */
    static Glyph.Drawn beside(Glyph.Drawn base) {
        int[] rows = Arrays.stream(base.rows).map(row -> row << 2).toArray();
        rows[Glyph.ABOVE] |= 1;
        rows[Glyph.ABOVE + 1] |= 1;
        return new Glyph.Drawn(base.width + 2, rows);
    }

    private static int topOf(int[] rows) {
        int top = 0;
        while (rows[top] == 0) {
            top++;
        }
        return top;
    }

    /** A tall letter makes room by losing a row that the next one repeats, or else its second. */
    private static int[] shortened(int[] rows) {
        int top = topOf(rows);
        int lost = IntStream.range(top, Glyph.ABOVE + 6)
                .filter(row -> rows[row] != 0 && rows[row] == rows[row + 1])
                .findFirst()
                .orElse(top + 1);
        int[] shorter = rows.clone();
        System.arraycopy(rows, 0, shorter, 1, lost);
        return shorter;
    }
}
