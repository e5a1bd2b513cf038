package roguemind.front.view;

import roguemind.core.Numbers;
import roguemind.core.Size;
import roguemind.core.geometry.Rect;

/** Fits pictures and lettering to a window of any shape. */
public final class Shapes {
    private static final double TALLEST = 9 / 16.0;
    private static final double WIDEST = 32 / 9.0;
    /** A menu's picture is at least this tall before each of its pixels is shown as several. */
    private static final int MENU_ROWS = 540;
    /** The narrowest that a menu may be, in points. */
    private static final int MENU_POINTS = 230;

    private Shapes() {}

    /** A 16:9 resolution, made wider or taller to take the shape of an area, so that no shape sees less. */
    public static Size shaped(Size resolution, Size area) {
        double shape = Numbers.clamp(Math.max(1, area.width()) / (double) Math.max(1, area.height()), TALLEST, WIDEST);
        return new Size(
                Math.max(resolution.width(), (int) Math.round(resolution.height() * shape)),
                Math.max(resolution.height(), (int) Math.round(resolution.width() / shape)));
    }

    /** Where a picture goes in an area: all of it, or for a picture of another shape the middle. */
    public static Rect fit(int width, int height, Size area) {
        double scale = Math.min(area.width() / (double) width, area.height() / (double) height);
        int across = (int) Math.round(width * scale);
        int down = (int) Math.round(height * scale);
        return area.width() - across <= scale + 1 && area.height() - down <= scale + 1
                ? new Rect(0, 0, area.width(), area.height())
                : new Rect((area.width() - across) / 2, (area.height() - down) / 2, across, down);
    }

    /** The size of a menu's picture: the window's, or a whole fraction of that, so that letters stay even. */
    public static Size menu(Size window) {
        int times = Math.max(1, Math.min(window.height(), window.width()) / MENU_ROWS);
        return new Size(Math.max(1, window.width() / times), Math.max(1, window.height() / times));
    }

    /** The pixels to a point of a menu's lettering. One is too small to read, so it is kept for tiny windows. */
    public static int menuScale(Size picture, boolean largeText) {
        int usual = Math.max(1, Math.min((picture.height() + 140) / 270, picture.width() / (MENU_POINTS + 70)));
        int wanted = Math.max(picture.height() >= 400 ? 2 : 1, usual);
        return Math.max(1, Math.min(largeText ? (3 * wanted + 1) / 2 : wanted, picture.width() / MENU_POINTS));
    }
}
