package roguemind.desktop;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.awt.Dimension;
import java.util.Map;
import javax.swing.UIManager;

/** Dresses FlatLaf in the game's colours. */
final class Skin {
    static final Color CREAM = new Color(0xF8F0D0);
    static final Color FAINT = new Color(0xC4BA98);
    static final Color GOLD = new Color(0xFFC850);
    static final Color ALARM = new Color(0xFF9880);
    static final Color SHADE = new Color(0xE214120C, true);

    private Skin() {}

    static void dress(int scale) {
        if (!(UIManager.getLookAndFeel() instanceof FlatLaf)) {
            // The window has its frame already, and the native library would be unpacked to a temporary folder.
            System.setProperty("flatlaf.useNativeLibrary", "false");
            System.setProperty("flatlaf.useWindowDecorations", "false");
            FlatDarkLaf look = new FlatDarkLaf();
            look.setExtraDefaults(Map.of(
                    "@background",
                    "#14120c",
                    "@foreground",
                    "#f8f0d0",
                    "@accentColor",
                    "#ffc850",
                    "@componentBackground",
                    "#2c2818",
                    "Component.arc",
                    "0",
                    // With a colour for links, FlatLaf would load all of Swing's HTML.
                    "Component.linkColor",
                    "null",
                    "Button.arc",
                    "0",
                    "Slider.trackColor",
                    "#6c6448",
                    "ScrollBar.thumb",
                    "#8c8468"));
            FlatLaf.setup(look);
        }
        UIManager.put("Slider.thumbSize", new Dimension(7 * scale, 7 * scale));
        UIManager.put("Slider.trackWidth", 2 * scale);
    }
}
