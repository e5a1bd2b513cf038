package roguemind.render.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's own letters, read from a drawing of them in the content folder: Latin, Greek and Cyrillic. */
final class Alphabet {
    private static final int LAST = 0x2200;
    private static final Glyph.Drawn SPACE = new Glyph.Drawn(3, new int[Glyph.HEIGHT]);

    private final Map<Character, Glyph.Drawn> drawn = new HashMap<>();

    /** Each is made when it is first asked for. Two threads may both make one, and get the same. */
    private final Glyph.@Nullable Drawn[] made = new Glyph.Drawn[LAST];

    private final boolean[] lacking = new boolean[LAST];

    Alphabet(String drawing) {
        drawn.put(' ', SPACE);
        drawn.put('\u00a0', SPACE);
        Iterator<String> lines = drawing.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("// "))
                .iterator();
        while (lines.hasNext()) {
            List<String> names = wordsOf(lines.next());
            if (names.get(0).equals("like")) {
                names.subList(1, names.size()).forEach(pair -> drawn.put(pair.charAt(0), drawnAs(pair.charAt(1))));
            } else {
                readStrip(names, lines);
            }
        }
        drawn.put('\u00ad', drawnAs('-'));
    }

    private static List<String> wordsOf(String line) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(line); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }

    private void readStrip(List<String> names, Iterator<String> lines) {
        List<List<String>> strip = Stream.generate(lines::next)
                .limit(Font.ROWS)
                .map(Alphabet::wordsOf)
                .toList();
        for (int i = 0; i < names.size(); i++) {
            int[] rows = new int[Glyph.HEIGHT];
            for (int row = 0; row < Font.ROWS; row++) {
                String cells = strip.get(row).get(i);
                for (int column = cells.indexOf('#'); column >= 0; column = cells.indexOf('#', column + 1)) {
                    rows[Glyph.ABOVE + row] |= 1 << column;
                }
            }
            String name = names.get(i);
            drawn.put(
                    name.length() == 1 ? name.charAt(0) : (char) Integer.parseInt(name.substring("U+".length()), 16),
                    new Glyph.Drawn(strip.get(0).get(i).length(), rows));
        }
    }

    private Glyph.Drawn drawnAs(char letter) {
        return Objects.requireNonNull(drawn.get(letter));
    }

    /** What stands for a character that no font has. */
    Glyph box() {
        return drawnAs('\uFFFD');
    }

    @Nullable
    Glyph find(char letter) {
        if (letter == '\uFFFD') {
            return box();
        }
        if (letter >= LAST || lacking[letter]) {
            return null;
        }
        if (made[letter] == null) {
            made[letter] = make(letter);
            lacking[letter] = made[letter] == null;
        }
        return made[letter];
    }

    private Glyph.@Nullable Drawn make(char letter) {
        if (Character.getType(letter) == Character.NON_SPACING_MARK) {
            return null;
        }
        if (drawn.containsKey(letter)) {
            return drawnAs(letter);
        }
        String parts = Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD);
        if (!parts.chars().allMatch(part -> drawn.containsKey((char) part))) {
            return null;
        }
        char base = parts.charAt(0);
        // A Greek capital has its accent beside it.
        if (parts.endsWith("\u0301") && base >= '\u0391' && base <= '\u03a9') {

            return Accents.beside(drawnAs(base));
        }
        boolean losesDot = parts.length() > 1 && Accents.goesAbove(drawnAs(parts.charAt(1)));
        Glyph.Drawn glyph =
                drawnAs(!losesDot ? base : base == 'i' || base == '\u0456' ? '\u0131' : base == 'j' ? '\u0237' : base);
        for (char accent : parts.substring(1).toCharArray()) {
            glyph = Accents.on(glyph, drawnAs(accent));
        }
        return glyph;
    }
}
