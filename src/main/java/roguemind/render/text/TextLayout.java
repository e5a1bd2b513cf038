package roguemind.render.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;

/** Sets a block of text in lines, and draws it. It works in buffers of its own, so that a frame allocates nothing. */
public final class TextLayout {
    static final int LINE = Font.ROWS + 2;

    private static final int MOST_LETTERS = 600;

    /** For a key's name among light letters. It would not show on paper. */
    private static final int KEY_COLOUR = 0xFFC850;

    private final Picture picture;
    private final Font font;
    private final char[] letters;
    private final Glyph[] glyphs;
    private final boolean[] keyed;
    private final int[] lineStart;
    private final int[] lineEnd;
    private final int[] lineWidth;

    /** The letters of the line that is being drawn, from left to right. */
    private final int[] order;

    private final Directions directions = new Directions();
    private boolean anyFromRight;
    private List<KeyLabel> keyNames = List.of();
    private int length;
    private int lines;
    private int scale;
    private int width;

    public TextLayout(Picture picture, Font font) {
        this(picture, font, MOST_LETTERS);
    }

    public TextLayout(Picture picture, Font font, int mostLetters) {
        this.picture = picture;
        this.font = font;
        letters = new char[mostLetters];
        glyphs = new Glyph[mostLetters];
        keyed = new boolean[mostLetters];
        lineStart = new int[mostLetters];
        lineEnd = new int[mostLetters];
        lineWidth = new int[mostLetters];
        order = new int[mostLetters];
    }

    public void useKeyNames(List<KeyLabel> names) {
        keyNames = names;
    }

    /** Starts a new block. */
    public TextLayout clear() {
        length = 0;
        anyFromRight = false;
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
        for (int i = 0; i < text.length() && length < letters.length; i++) {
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
        if (glyph != null && length < letters.length) {
            keyed[length] = key;
            glyphs[length] = glyph;
            int letter = text.codePointAt(index);
            letters[length++] = Directions.standIn(letter);
            anyFromRight |= Directions.rightToLeft(letter);
        }
    }

    /** Breaks the block into lines no wider than some pixels, at spaces where it can. A gap of three is used first, to keep figures whole. */
    public TextLayout set(int pixelsAPoint, int mostWidth) {
        scale = pixelsAPoint;
        lines = 0;
        width = 0;
        int start = 0;
        while (start < length) {
            int end = start;
            int used = 0;
            int lastSpace = -1;
            int usedAtSpace = 0;
            boolean gapMet = false;
            for (; end < length && letters[end] != '\n'; end++) {
                if (end > start && (used + glyphs[end].advance()) * scale > mostWidth) {
                    break;
                }
                boolean firstSpace = letters[end] == ' ' && (end == start || letters[end - 1] != ' ');
                if (firstSpace && !keyed[end] && (!gapMet || gapAt(end))) {
                    gapMet = gapAt(end);
                    lastSpace = end;
                    usedAtSpace = used;
                }
                used += glyphs[end].advance();
            }
            boolean goodPlace = end == length || letters[end] == '\n' || (gapMet ? gapAt(end) : letters[end] == ' ');
            if (!goodPlace && lastSpace > start) {
                end = lastSpace;
                used = usedAtSpace;
            }
            lineStart[lines] = start;
            lineEnd[lines] = end;
            lineWidth[lines] = Math.max(0, used - 1) * scale;
            width = Math.max(width, lineWidth[lines++]);
            start = end < length && letters[end] == '\n' ? end + 1 : afterSpaces(end);
        }
        return this;
    }

    private boolean gapAt(int index) {
        return afterSpaces(index) - index >= 3;
    }

    private int afterSpaces(int index) {
        int after = index;
        while (after < length && letters[after] == ' ') {
            after++;
        }
        return after;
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

    /** A line that is read from the right starts at the block's right edge. */
    public void draw(int left, int top, int colour) {
        Directions.Levels levels = levels();
        for (int line = 0; line < lines; line++) {
            boolean fromRight = anyFromRight && levels.ofParagraph[lineStart[line]] == 1;
            drawLine(line, levels, left + (fromRight ? width - lineWidth[line] : 0), top + line * LINE * scale, colour);
        }
    }

    public void drawCentred(int middle, int top, int colour) {
        Directions.Levels levels = levels();
        for (int line = 0; line < lines; line++) {
            drawLine(line, levels, middle - lineWidth[line] / 2, top + line * LINE * scale, colour);
        }
    }

    private Directions.Levels levels() {
        return anyFromRight ? directions.of(letters, keyed, length) : Directions.Levels.NONE;
    }

    private void drawLine(int line, Directions.Levels levels, int left, int top, int colour) {
        int count = lineEnd[line] - lineStart[line];
        for (int place = 0; place < count; place++) {
            order[place] = lineStart[line] + place;
        }
        if (anyFromRight) {
            Directions.reorder(order, count, levels.ofLetter);
        }
        int x = left;
        for (int place = 0; place < count; place++) {
            int i = order[place];
            Glyph glyph =
                    anyFromRight && levels.ofLetter[i] % 2 == 1 ? Font.mirrored(letters[i], glyphs[i]) : glyphs[i];
            glyph.draw(picture, x, top, scale, keyed[i] && RgbMath.green(colour) > 128 ? KEY_COLOUR : colour);
            x += glyphs[i].advance() * scale;
        }
    }
}
