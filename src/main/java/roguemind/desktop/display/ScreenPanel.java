package roguemind.desktop.display;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.DisplayMode;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;
import roguemind.core.Numbers;
import roguemind.core.Size;

/** Shows the latest picture as large as fits, with hard-edged pixels. Menus lie on top of it. */
@SuppressWarnings("serial")
public final class ScreenPanel extends JPanel {
    private static final double TALLEST = 9 / 16.0;
    private static final double WIDEST = 32 / 9.0;

    private volatile BufferedImage image = new BufferedImage(16, 9, BufferedImage.TYPE_INT_RGB);

    ScreenPanel() {
        super(new BorderLayout());
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        // On macOS a held letter would otherwise open the accent menu.
        enableInputMethods(false);
    }

    /** A 16:9 resolution, made wider or taller to take the shape of an area, so that no shape sees less. */
    static Size shaped(Size resolution, Dimension area) {
        double shape = Numbers.clamp(Math.max(1, area.width) / (double) Math.max(1, area.height), TALLEST, WIDEST);
        return new Size(
                Math.max(resolution.width(), (int) Math.round(resolution.height() * shape)),
                Math.max(resolution.height(), (int) Math.round(resolution.width() / shape)));
    }

    /** Where a picture goes in an area: all of it, or for a picture of another shape the middle. */
    static Rectangle fit(int width, int height, Dimension area) {
        double scale = Math.min(area.getWidth() / width, area.getHeight() / height);
        int across = (int) Math.round(width * scale);
        int down = (int) Math.round(height * scale);
        return area.width - across <= scale + 1 && area.height - down <= scale + 1
                ? new Rectangle(area)
                : new Rectangle((area.width - across) / 2, (area.height - down) / 2, across, down);
    }

    /** How often its screen is refreshed, or 0 if the system does not say. */
    public int hertz() {
        GraphicsConfiguration place = getGraphicsConfiguration();
        DisplayMode mode = place == null ? null : place.getDevice().getDisplayMode();
        return mode == null ? 0 : mode.getRefreshRate();
    }

    /** For a picture that stands still, under a menu. */
    public void hold(BufferedImage picture) {
        image = picture;
        repaint();
    }

    /** Draws at once, from the game's thread: Swing's own repainting would copy every pixel once more. */
    public void present(BufferedImage picture) {
        image = picture;
        Graphics graphics = getGraphics();
        if (graphics != null) {
            paintComponent(graphics);
            graphics.dispose();
            // Without this, X11 sits on a frame until the mouse moves.
            Toolkit.getDefaultToolkit().sync();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        BufferedImage picture = image;
        Rectangle place = fit(picture.getWidth(), picture.getHeight(), getSize());
        ((Graphics2D) graphics)
                .setRenderingHint(
                        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        graphics.drawImage(picture, place.x, place.y, place.width, place.height, null);
        graphics.setColor(Color.BLACK);
        graphics.fillRect(0, 0, getWidth(), place.y);
        graphics.fillRect(0, place.y + place.height, getWidth(), getHeight() - place.y - place.height);
        graphics.fillRect(0, 0, place.x, getHeight());
        graphics.fillRect(place.x + place.width, 0, getWidth() - place.x - place.width, getHeight());
    }
}
