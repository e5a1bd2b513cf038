package roguemind.desktop.display;

import java.awt.image.BufferedImage;

/** The red chair, on the office's wallpaper. */
public final class AppIcon {
    private static final int DOTS = 16;

    private AppIcon() {}

    /** A side that is a multiple of 16 keeps its dots square. */
    public static BufferedImage of(int side) {
        BufferedImage icon = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < side * side; i++) {
            icon.setRGB(i % side, i / side, colourAt(i % side * DOTS / side, i / side * DOTS / side));
        }
        return icon;
    }

    private static int colourAt(int column, int row) {
        int fromMiddle = Math.abs(2 * column - (DOTS - 1));
        if (fromMiddle < 8 && ((row >= 2 && row < 6) || row == 8 || row == 9)) {
            return 0xD8342A;
        }
        return fromMiddle == 7 && row >= 2 && row < 15 ? 0x38342E : 0xC4B062;
    }
}
