package roguemind.render;

import java.util.List;
import roguemind.core.Resources;

/** The game's own bitmap letters, read from a drawing of them in the content folder. */
public final class Font {
    public static final Font STANDARD = new Font(Resources.text("content/font.txt"));
    public static final int ROWS = 9;

    private static final int SPACE = 3;

    /** For each ASCII character and row, a bit for each column, lowest on the left. */
    private final int[] bits = new int[128 * ROWS];

    private final int[] widths = new int[128];

    /** The drawing is in strips: a line with each character above its first column, then the rows. */
    private Font(String drawing) {
        List<String> lines = drawing.lines().toList();
        widths[' '] = SPACE;
        for (int strip = 0; strip + ROWS < lines.size(); strip += ROWS + 1) {
            String names = lines.get(strip);
            for (int start = 0; start < names.length(); start++) {
                char letter = names.charAt(start);
                for (int row = 0; row < ROWS && letter != ' '; row++) {
                    String line = lines.get(strip + 1 + row) + " ";
                    widths[letter] = line.indexOf(' ', start) - start;
                    for (int column = 0; column < widths[letter]; column++) {
                        bits[letter * ROWS + row] |= line.charAt(start + column) == '#' ? 1 << column : 0;
                    }
                }
            }
        }
    }

    public boolean has(char letter) {
        return letter < widths.length && widths[letter] > 0;
    }

    /** With the gap after it. */
    public int advance(char letter) {
        return widths[has(letter) ? letter : '?'] + 1;
    }

    public int row(char letter, int row) {
        return bits[(has(letter) ? letter : '?') * ROWS + row];
    }
}
