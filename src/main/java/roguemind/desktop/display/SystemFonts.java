package roguemind.desktop.display;

import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import roguemind.render.text.Font;
import roguemind.render.text.Glyph;

/** Lends the system's fonts for the scripts that the game does not draw itself. Nothing else ever touches them. */
public final class SystemFonts {
    public static final Font FONT = new Font(SystemFonts::draw);

    private static final int SAMPLES = Glyph.Borrowed.SAMPLES;

    private SystemFonts() {}

    private static @Nullable Glyph draw(String text) {
        try {
            java.awt.Font font =
                    new java.awt.Font(java.awt.Font.DIALOG, java.awt.Font.PLAIN, Glyph.Borrowed.SIZE * SAMPLES);
            TextLayout layout = new TextLayout(text, font, new FontRenderContext(null, true, true));
            int width = Math.max(1, (int) Math.ceil(layout.getAdvance() / SAMPLES));
            BufferedImage image =
                    new BufferedImage(width * SAMPLES, Glyph.HEIGHT * SAMPLES, BufferedImage.TYPE_BYTE_GRAY);
            Graphics2D graphics = image.createGraphics();
            layout.draw(graphics, 0, Glyph.Borrowed.BASELINE * SAMPLES);
            graphics.dispose();
            byte[] cover = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
            // Java draws a colour emoji as nothing.
            return Arrays.equals(cover, new byte[cover.length]) ? null : new Glyph.Borrowed(width, cover);
        } catch (RuntimeException | InternalError | LinkageError noFonts) {
            return null;
        }
    }
}
