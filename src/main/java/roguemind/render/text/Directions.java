package roguemind.render.text;

import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Settles which way each letter of a block is read, as Unicode's embedding levels: an odd one is read from the right. */
final class Directions {
    private static final int MOST_REMEMBERED = 32;

    /** It has no direction of its own. */
    private static final char NEUTRAL = '\uFFFC';

    /** For each letter, its own level and its paragraph's. */
    static final class Levels {
        /** For a block that is all read from the left. */
        static final Levels NONE = new Levels(0);

        final byte[] ofLetter;
        final byte[] ofParagraph;

        private Levels(int length) {
            ofLetter = new byte[length];
            ofParagraph = new byte[length];
        }
    }

    private record Remembered(String block, Levels levels) {}

    // So that a frame allocates nothing.
    private final List<Remembered> remembered = new ArrayList<>();
    private final StringBuilder block = new StringBuilder();

    /** {@code keyed} says which letters are part of a key's name. */
    Levels of(char[] letters, boolean[] keyed, int length) {
        block.setLength(0);
        for (int i = 0; i < length; i++) {
            block.append(letters[i]).append(keyed[i] ? 'k' : ' ');
        }
        for (int i = 0; i < remembered.size(); i++) {
            if (remembered.get(i).block().contentEquals(block)) {
                return remembered.get(i).levels();
            }
        }
        Levels levels = new Levels(length);
        for (int start = 0, end; start < length; start = end + 1) {
            end = start;
            while (end < length && letters[end] != '\n') {
                end++;
            }
            settleParagraph(letters, keyed, start, end, levels);
        }
        if (remembered.size() == MOST_REMEMBERED) {
            remembered.remove(0);
        }
        remembered.add(new Remembered(block.toString(), levels));
        return levels;
    }

    /** A key's name is one neutral thing to the words round it, and has a direction of its own. Java 8 has no isolates to say so. */
    private static void settleParagraph(char[] letters, boolean[] keyed, int start, int end, Levels levels) {
        StringBuilder words = new StringBuilder();
        for (int i = start; i < end; i++) {
            words.append(keyed[i] ? NEUTRAL : letters[i]);
        }
        Bidi paragraph = new Bidi(words.toString(), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        Arrays.fill(levels.ofParagraph, start, end, (byte) paragraph.getBaseLevel());
        for (int i = start; i < end; i++) {
            levels.ofLetter[i] = (byte) paragraph.getLevelAt(i - start);
        }
        for (int first = start, after; first < end; first = after + 1) {
            after = first;
            while (after < end && keyed[after]) {
                after++;
            }
            if (after > first) {
                Bidi key = new Bidi(new String(letters, first, after - first), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
                int nextEven = (levels.ofLetter[first] + 2) & ~1;
                for (int i = first; i < after; i++) {
                    levels.ofLetter[i] = (byte) (nextEven + key.getLevelAt(i - first));
                }
            }
        }
    }

    /** Turns a line's letters from the order they are read in to the order they are seen in. {@link Bidi#reorderVisually} makes garbage. */
    static void reorder(int[] order, int count, byte[] levels) {
        int highest = 0;
        for (int i = 0; i < count; i++) {
            highest = Math.max(highest, levels[order[i]]);
        }
        for (int level = highest; level > 0; level--) {
            for (int first = 0, after; first < count; first = after + 1) {
                after = first;
                while (after < count && levels[order[after]] >= level) {
                    after++;
                }
                for (int left = first, right = after - 1; left < right; left++, right--) {
                    int moved = order[left];
                    order[left] = order[right];
                    order[right] = moved;
                }
            }
        }
    }

    static boolean rightToLeft(int letter) {
        byte direction = Character.getDirectionality(letter);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }

    /** One char with a letter's direction, for a letter that may take two. */
    static char standIn(int letter) {
        if (Character.isBmpCodePoint(letter)) {
            return (char) letter;
        }
        return rightToLeft(letter) ? '\u05d0' : Character.isLetter(letter) ? 'a' : NEUTRAL;
    }
}
