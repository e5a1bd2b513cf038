package roguemind.render.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;

/** Sets a block of text in lines, and draws it. It works in buffers of its own, so that a frame allocates nothing. */
public final class TextLayout {
    static final int LINE = Font.ROWS + 2;

    private static final int MOST_LETTERS = 600;
    private static final int MOST_LINES = 40;
    /** Among light letters. It would not show on paper. */
    private static final int KEY_COLOUR = 0xFFC850;

    private final Picture picture;
    private final Font font;
    private final char[] letters = new char[MOST_LETTERS];
    private final Glyph[] glyphs = new Glyph[MOST_LETTERS];
    private final boolean[] keyed = new boolean[MOST_LETTERS];
    private final int[] lineStart = new int[MOST_LINES + 1];
    private final int[] lineWidth = new int[MOST_LINES];
    private List<KeyLabel> keyNames = List.of();
    private int length;
    private int lines;
    private int scale;
    private int width;

    public TextLayout(Picture picture, Font font) {
        this.picture = picture;
        this.font = font;
    }

    public void useKeyNames(List<KeyLabel> names) {
        keyNames = names;
    }

    /** Starts a new block. */
    public TextLayout clear() {
        length = 0;
        return this;
    }

    /** Adds the game's own words, in which {@code {use}} names a key and {@code |} starts a line. Any other brace is a brace. */
    public TextLayout words(String text) {
        for (int i = 0; i < text.length(); i++) {
            KeyLabel key = text.charAt(i) == '{' ? keyNamedAt(text, i + 1) : null;
            if (key != null) {
                add("[", 0, true);
                for (int j = 0; j < key.key().length(); j++) {
                    add(key.key(), j, true);
                }
                add("]", 0, true);
                i += key.action().length() + 1;
            } else if (text.charAt(i) == '|') {
                add("\n", 0, false);
            } else {
                add(text, i, false);
            }
        }
        return this;
    }

    /** Adds someone else's text, such as a seed, as it stands. */
    public TextLayout plain(String text) {
        for (int i = 0; i < text.length() && length < MOST_LETTERS; i++) {
            add(text, i, false);
        }
        return this;
    }

    /** As {@link #plain}, on one line, and ending in dots if it is wider than some points. */
    public TextLayout plain(String text, int mostPoints) {
        int points = 0;
        for (int i = 0; i < text.length(); i++) {
            Glyph glyph = font.at(text, i);
            points += glyph == null ? 0 : glyph.advance();
            if (points > mostPoints && i > 0) {
                return words("...");
            }
            add(text.charAt(i) == '\n' ? " " : text, text.charAt(i) == '\n' ? 0 : i, false);
        }
        return this;
    }

    public TextLayout number(int value, int leastDigits) {
        if (value >= 10 || leastDigits > 1) {
            number(value / 10, leastDigits - 1);
        }
        add("0123456789", value % 10, false);
        return this;
    }

    private @Nullable KeyLabel keyNamedAt(String text, int start) {
        for (int i = 0; i < keyNames.size(); i++) {
            String action = keyNames.get(i).action();
            if (text.startsWith(action, start) && text.startsWith("}", start + action.length())) {
                return keyNames.get(i);
            }
        }
        return null;
    }

    private void add(String text, int index, boolean key) {
        Glyph glyph = font.at(text, index);
        if (glyph != null && length < MOST_LETTERS) {
            keyed[length] = key;
            glyphs[length] = glyph;
            letters[length++] = text.charAt(index);
        }
    }

    /** Breaks the block into lines no wider than some pixels, at spaces where it can. */
    public TextLayout set(int pixelsAPoint, int mostWidth) {
        scale = pixelsAPoint;
        lines = 0;
        width = 0;
        int start = 0;
        while (start < length && lines < MOST_LINES) {
            int end = start;
            int used = 0;
            int lastSpace = -1;
            int usedAtSpace = 0;
            for (;
                    end < length
                            && letters[end] != '\n'
                            && (end == start || (used + glyphs[end].advance()) * scale <= mostWidth);
                    end++) {
                if (letters[end] == ' ' && !keyed[end]) {
                    lastSpace = end;
                    usedAtSpace = used;
                }
                used += glyphs[end].advance();
            }
            if (end < length && letters[end] != '\n' && letters[end] != ' ' && lastSpace > start) {
                end = lastSpace;
                used = usedAtSpace;
            }
            lineStart[lines] = start;
            lineWidth[lines] = Math.max(0, used - 1) * scale;
            width = Math.max(width, lineWidth[lines++]);
            start = end < length && letters[end] <= ' ' ? end + 1 : end;
        }
        lineStart[lines] = start;
        return this;
    }

    /** As {@link #set}, in no more lines, but with no word left alone on the last. */
    public TextLayout setEvenly(int pixelsAPoint, int mostWidth) {
        int fewest = set(pixelsAPoint, mostWidth).lines;
        if (fewest == 1) {
            return this;
        }
        int enough = mostWidth;
        for (int step = mostWidth / 4; step >= 4; step /= 2) {
            enough -= set(pixelsAPoint, enough - step).lines == fewest ? step : 0;
        }
        return set(pixelsAPoint, enough);
    }

    public int width() {
        return width;
    }

    public int height() {
        return (lines * LINE - 2) * scale;
    }

    public void draw(int left, int top, int colour) {
        for (int line = 0; line < lines; line++) {
            drawLine(line, left, top + line * LINE * scale, colour);
        }
    }

    public void drawCentred(int middle, int top, int colour) {
        for (int line = 0; line < lines; line++) {
            drawLine(line, middle - lineWidth[line] / 2, top + line * LINE * scale, colour);
        }
    }

    private void drawLine(int line, int left, int top, int colour) {
        int x = left;
        for (int i = lineStart[line]; i < lineStart[line + 1] && letters[i] != '\n'; i++) {
            glyphs[i].draw(picture, x, top, scale, keyed[i] && RgbMath.green(colour) > 128 ? KEY_COLOUR : colour);
            x += glyphs[i].advance() * scale;
        }
    }
}
