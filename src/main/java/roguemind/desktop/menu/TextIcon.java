package roguemind.desktop.menu;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import roguemind.desktop.display.SystemFonts;
import roguemind.render.pixel.Picture;
import roguemind.render.text.TextBlock;

/** Text in the game's own letters, as an icon. Swing never sees it as a string, so a seed such as {@code <html>} stays text. */
final class TextIcon implements Icon {
    private final BufferedImage image;

    TextIcon(String text, int scale, Color colour, int mostWidth) {
        Picture block = TextBlock.of(SystemFonts.FONT, text, scale, mostWidth);
        int[] pixels = block.pixels();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (pixels[i] << 24) | (colour.getRGB() & 0xFFFFFF);
        }
        image = new BufferedImage(block.width(), block.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, block.width(), block.height(), pixels);
    }

    @Override
    public int getIconWidth() {
        return image.getWidth();
    }

    @Override
    public int getIconHeight() {
        return image.getHeight();
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int left, int top) {
        graphics.drawImage(image, left, top, null);
    }
}
