package roguemind.desktop;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import roguemind.render.Font;

/**
 * Text in the game's own letters, as an icon. Swing never sees it as a string, so a seed such as {@code <html>} stays
 * text.
 */
final class Lettering implements Icon {
    private static final int LINE = Font.ROWS + 2;

    private final List<String> lines = new ArrayList<>();
    private final int scale;
    private final Color colour;

    Lettering(String text, int scale, Color colour, int mostWidth) {
        this.scale = scale;
        this.colour = colour;
        text.lines().forEach(paragraph -> wrap(paragraph, mostWidth / scale));
    }

    private void wrap(String paragraph, int mostPoints) {
        int start = 0;
        int used = 0;
        for (int i = 0; i < paragraph.length(); i++) {
            used += advance(paragraph.charAt(i));
            if (used > mostPoints && i > start) {
                int space = paragraph.lastIndexOf(' ', i);
                lines.add(paragraph.substring(start, space > start ? space : i));
                start = space > start ? space + 1 : i;
                used = points(paragraph.substring(start, i + 1));
            }
        }
        lines.add(paragraph.substring(start));
    }

    private static int advance(char letter) {
        return Font.STANDARD.has(letter) ? Font.STANDARD.advance(letter) : Font.ROWS;
    }

    private static int points(String text) {
        return text.chars().map(letter -> advance((char) letter)).sum();
    }

    @Override
    public int getIconWidth() {
        return scale * lines.stream().mapToInt(Lettering::points).max().orElse(0);
    }

    @Override
    public int getIconHeight() {
        return scale * (LINE * Math.max(1, lines.size()) - 1);
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int left, int top) {
        graphics.setColor(colour);
        for (int line = 0; line < lines.size(); line++) {
            int x = left;
            for (char letter : lines.get(line).toCharArray()) {
                paintLetter(graphics, letter, x, top + (line * LINE + 1) * scale);
                x += advance(letter) * scale;
            }
        }
    }

    private void paintLetter(Graphics graphics, char letter, int x, int y) {
        if (!Font.STANDARD.has(letter)) {
            // A seed or a key's name may be in any alphabet.
            graphics.setFont(new java.awt.Font(java.awt.Font.DIALOG, java.awt.Font.PLAIN, Font.ROWS * scale));
            graphics.drawString(String.valueOf(letter), x, y + 7 * scale);
            return;
        }
        for (int row = 0; row < Font.ROWS; row++) {
            for (int bits = Font.STANDARD.row(letter, row); bits != 0; bits &= bits - 1) {
                graphics.fillRect(x + Integer.numberOfTrailingZeros(bits) * scale, y + row * scale, scale, scale);
            }
        }
    }
}
