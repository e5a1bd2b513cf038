package roguemind.desktop.display;

import java.awt.Color;
import java.awt.DisplayMode;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.RenderingHints;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import roguemind.core.Size;
import roguemind.core.geometry.Rect;
import roguemind.front.view.Shapes;
import roguemind.render.pixel.Picture;

/** Shows the latest picture as large as fits, with hard-edged pixels. */
@SuppressWarnings("serial")
public final class ScreenPanel extends JPanel {

    private @Nullable Picture shown;
    private volatile BufferedImage image = new BufferedImage(16, 9, BufferedImage.TYPE_INT_RGB);

    public ScreenPanel() {

        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        // On macOS a held letter would otherwise open the accent menu.
        enableInputMethods(false);
    }

    /** How often its screen is refreshed, or 0 if the system does not say. */
    public int hertz() {
        GraphicsConfiguration place = getGraphicsConfiguration();
        DisplayMode mode = place == null ? null : place.getDevice().getDisplayMode();
        return mode == null ? 0 : mode.getRefreshRate();
    }

    /** Draws at once, from whichever thread has the picture: Swing's own repainting would copy every pixel once more. */
    public void present(Picture picture) {
        if (!picture.equals(shown)) {
            shown = picture;
            image = Images.over(picture);
        }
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
        Rect place = Shapes.fit(picture.getWidth(), picture.getHeight(), area());
        ((Graphics2D) graphics)
                .setRenderingHint(
                        RenderingHints.KEY_INTERPOLATION,
                        place.width() < picture.getWidth()
                                ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                                : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        graphics.drawImage(picture, place.x(), place.y(), place.width(), place.height(), null);
        graphics.setColor(Color.BLACK);
        graphics.fillRect(0, 0, getWidth(), place.y());
        graphics.fillRect(0, place.y() + place.height(), getWidth(), getHeight() - place.y() - place.height());
        graphics.fillRect(0, 0, place.x(), getHeight());
        graphics.fillRect(place.x() + place.width(), 0, getWidth() - place.x() - place.width(), getHeight());
    }

    public Size area() {
        return new Size(getWidth(), getHeight());
    }

    /** A screen reader says the name whenever it changes. */
    public void describe(String focus, String page) {
        getAccessibleContext().setAccessibleDescription(page);
        getAccessibleContext().setAccessibleName(focus);
    }
}
