package roguemind.desktop.menu;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollBar;
import javax.swing.JSlider;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicButtonUI;
import javax.swing.plaf.basic.BasicLabelUI;
import javax.swing.plaf.basic.BasicScrollBarUI;
import javax.swing.plaf.basic.BasicSliderUI;

/** The menus' colours, and Swing's controls drawn in them. None asks for a font, because a system may have none. */
final class Skin {
    static final Color CREAM = new Color(0xF8F0D0);
    static final Color FAINT = new Color(0xC4BA98);
    static final Color GOLD = new Color(0xFFC850);
    static final Color ALARM = new Color(0xFF9880);
    static final Color SHADE = new Color(0xE214120C, true);
    static final Color WELL = new Color(0x2C2818);
    static final Color TRACK = new Color(0x6C6448);

    private Skin() {}

    static JLabel label(Icon lettering) {
        JLabel label = new JLabel(lettering);
        label.setUI(new BasicLabelUI() {
            @Override
            public Dimension getPreferredSize(JComponent unused) {
                return sizeOf(label, label.getIcon());
            }

            @Override
            public void paint(Graphics graphics, JComponent unused) {
                drawIcon(label, label.getIcon(), label.getHorizontalAlignment() == SwingConstants.RIGHT, graphics);
            }
        });
        return label;
    }

    static JButton button(Icon lettering) {
        JButton button = new JButton(lettering);
        button.setUI(new BasicButtonUI() {
            @Override
            public Dimension getPreferredSize(JComponent unused) {
                return sizeOf(button, lettering);
            }

            @Override
            public void paint(Graphics graphics, JComponent unused) {
                drawIcon(button, lettering, false, graphics);
            }
        });
        button.setContentAreaFilled(false);
        return button;
    }

    private static Dimension sizeOf(JComponent owner, Icon icon) {
        Insets border = owner.getInsets();
        return new Dimension(
                icon.getIconWidth() + border.left + border.right, icon.getIconHeight() + border.top + border.bottom);
    }

    private static void drawIcon(JComponent owner, Icon icon, boolean right, Graphics graphics) {
        Rectangle inside = SwingUtilities.calculateInnerArea(owner, null);
        icon.paintIcon(
                owner,
                graphics,
                inside.x + (right ? inside.width - icon.getIconWidth() : 0),
                inside.y + (inside.height - icon.getIconHeight()) / 2);
    }

    static void dress(JSlider slider, int scale) {
        slider.setOpaque(false);
        slider.setUI(new BasicSliderUI(slider) {
            @Override
            protected Dimension getThumbSize() {
                return new Dimension(4 * scale, 9 * scale);
            }

            @Override
            public void paintTrack(Graphics graphics) {
                graphics.setColor(TRACK);
                graphics.fillRect(trackRect.x, trackRect.y + (trackRect.height - scale) / 2, trackRect.width, scale);
            }

            @Override
            public void paintThumb(Graphics graphics) {
                graphics.setColor(GOLD);
                graphics.fillRect(thumbRect.x, thumbRect.y, thumbRect.width, thumbRect.height);
            }

            @Override
            public void paintFocus(Graphics graphics) {}

            /** A click puts the thumb under the pointer, and drags it from there. */
            @Override
            protected TrackListener createTrackListener(JSlider unused) {
                return new TrackListener() {
                    @Override
                    public void mousePressed(MouseEvent event) {
                        slider.setValue(valueForXPosition(event.getX()));
                        super.mousePressed(event);
                    }
                };
            }
        });
    }

    static void dress(JScrollBar bar, int scale) {
        bar.setUI(new BasicScrollBarUI() {
            @Override
            protected JButton createDecreaseButton(int way) {
                JButton none = button(new ImageIcon());
                none.setPreferredSize(new Dimension());
                none.setFocusable(false);
                return none;
            }

            @Override
            protected JButton createIncreaseButton(int way) {
                return createDecreaseButton(way);
            }

            @Override
            protected void paintTrack(Graphics graphics, JComponent unused, Rectangle track) {
                graphics.setColor(WELL);
                graphics.fillRect(track.x, track.y, track.width, track.height);
            }

            @Override
            protected void paintThumb(Graphics graphics, JComponent unused, Rectangle thumb) {
                graphics.setColor(FAINT);
                graphics.fillRect(thumb.x, thumb.y, thumb.width, thumb.height);
            }
        });
        bar.setPreferredSize(new Dimension(4 * scale, 0));
        bar.setUnitIncrement(8 * scale);
    }
}
