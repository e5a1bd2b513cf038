package roguemind.render.text;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roguemind.core.Resources;

/** Finds the shapes for a text: the game's own letters where it has them, and otherwise borrowed ones. */
public final class Font {
    /** From the top of a capital to the foot of a tail. */
    public static final int ROWS = 9;

    private static final Alphabet ALPHABET = new Alphabet(Resources.text("content/font.txt"));

    /** It borrows nothing, and draws a box for what it lacks. */
    public static final Font OWN = new Font(text -> null);

    private static final int MOST_REMEMBERED = 200;

    /** A borrowed run cannot be broken across lines, so it is kept short. */
    private static final int LONGEST_RUN = 12;

    private static final int LONGEST_RIGHT_TO_LEFT = 40;

    /** Draws a run of text with some other font, or gives null if it cannot. */
    public interface Lender {
        @Nullable
        Glyph draw(String text);
    }

    private final Lender lender;
    private final Map<String, @Nullable Glyph[]> spelt = new HashMap<>();

    public Font(Lender lender) {
        this.lender = lender;
    }

    public static boolean hasOwn(String text) {
        return text.chars().allMatch(letter -> ALPHABET.find((char) letter) != null);
    }

    /** The shape that begins at a place in a text, or null where that is inside an earlier one. */
    @Nullable
    Glyph at(String text, int index) {
        boolean accented = index + 1 < text.length() && joinsPrevious(text.charAt(index + 1));
        Glyph own = accented ? null : ALPHABET.find(text.charAt(index));
        // A space or a digit may be inside a run that is read from the right.
        return own != null && (Character.isLetter(text.charAt(index)) || !followsRightToLeft(text, index))
                ? own
                : spelling(text)[index];
    }

    private static boolean followsRightToLeft(String text, int index) {
        int at = index;
        while (at > 0 && !Character.isLetter(text.charAt(at))) {
            at--;
        }
        return rightToLeft(text.charAt(at));
    }

    /** Remembered, so that a frame allocates nothing. */
    private synchronized @Nullable Glyph[] spelling(String text) {
        @Nullable Glyph[] glyphs = spelt.get(text);
        if (glyphs == null) {
            if (spelt.size() == MOST_REMEMBERED) {
                spelt.clear();
            }
            glyphs = new Glyph[text.length()];
            for (int start = 0, end; start < text.length(); start = end) {
                end = endOfRun(text, start);
                spell(text, start, end, glyphs);
            }
            spelt.put(text, glyphs);
        }
        return glyphs;
    }

    private void spell(String text, int start, int end, @Nullable Glyph[] glyphs) {
        String run = Normalizer.normalize(text.substring(start, end), Normalizer.Form.NFC);
        Glyph own = run.length() == 1 ? ALPHABET.find(run.charAt(0)) : null;
        glyphs[start] = own != null || Character.isISOControl(run.charAt(0)) ? own : lender.draw(run);
        if (glyphs[start] == null) {
            for (int at = start; at < end; at += Character.charCount(text.codePointAt(at))) {
                glyphs[at] = Objects.requireNonNullElse(ALPHABET.find(text.charAt(at)), ALPHABET.box());
            }
        }
    }

    /** Letters that join, or are read from the right, have to be drawn together. */
    private static int endOfRun(String text, int start) {
        boolean foreign = ALPHABET.find(text.charAt(start)) == null && !Character.isISOControl(text.charAt(start));
        boolean fromRight = rightToLeft(text.charAt(start));
        int most = !foreign ? 1 : fromRight ? LONGEST_RIGHT_TO_LEFT : LONGEST_RUN;
        int end = start + 1;
        for (int at = end; at < text.length() && at < start + 2 * LONGEST_RIGHT_TO_LEFT; at++) {
            char letter = text.charAt(at);
            boolean room = at - start < most && !Character.isISOControl(letter);
            if ((at == end && (joinsPrevious(letter) || text.charAt(at - 1) == '\u200d'))
                    || (room && ALPHABET.find(letter) == null && rightToLeft(letter) == fromRight)) {
                end = at + 1;
            } else if (!room || !fromRight || Character.isLetter(letter)) {
                break;
            }
        }
        return end;
    }

    private static boolean joinsPrevious(char letter) {
        if (letter < '\u0300') {
            return false;
        }
        int layout = Character.getType(letter);
        return layout == Character.NON_SPACING_MARK
                || layout == Character.COMBINING_SPACING_MARK
                || Character.isLowSurrogate(letter)
                || letter == '\u200d';
    }

    private static boolean rightToLeft(char letter) {
        byte direction = Character.getDirectionality(letter);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }
}
