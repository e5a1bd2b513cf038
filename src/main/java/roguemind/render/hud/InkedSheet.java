package roguemind.render.hud;

import org.jspecify.annotations.Nullable;
import roguemind.core.geometry.Point;
import roguemind.memory.MentalMap;
import roguemind.render.pixel.Picture;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** The ink of the map in the corner, on a sheet that is a little larger. It is slid under the frame, and inked again only now and then. */
final class InkedSheet {
    private static final int FRESH_TICKS = 4;

    /** In cells, all round. Nobody walks this far while it is fresh. */
    private static final int MARGIN = 1;

    private final Picture sheet;
    private final Minimap pen;
    private final int side;
    private final int pixelsACell;

    // What it shows, when it was inked, and the pixel of the floor that is in its middle.
    private @Nullable MentalMap map;
    private int inkedAt;
    private int middleX;
    private int middleY;

    InkedSheet(int side, int pixelsACell, int unit) {
        this.side = side;
        this.pixelsACell = pixelsACell;
        sheet = new Picture(side + 2 * MARGIN * pixelsACell, side + 2 * MARGIN * pixelsACell);
        pen = new Minimap(sheet, unit);
    }

    /** Copies the part round a point to a square of a picture. */
    void show(WorldView world, Point middle, double lifting, Picture picture, int left, int top) {
        int x = (int) (middle.x() * pixelsACell);
        int y = (int) (middle.y() * pixelsACell);
        int margin = MARGIN * pixelsACell;
        boolean stale = world.tick() < inkedAt || world.tick() >= inkedAt + FRESH_TICKS;
        boolean moved = Math.max(Math.abs(x - middleX), Math.abs(y - middleY)) > margin;
        if (stale || moved || !world.floor().map().equals(map)) {
            map = world.floor().map();
            inkedAt = world.tick();
            middleX = x;
            middleY = y;
            pen.frame(0, 0, sheet.width, sheet.height, pixelsACell, middle.x(), middle.y());
            pen.crawl(world.law(Law.MAP_STEADY) ? null : middle);
            pen.ink(map, inkedAt, lifting);
        }
        for (int row = 0; row < side; row++) {
            int from = (row + margin + y - middleY) * sheet.width + margin + x - middleX;
            System.arraycopy(sheet.pixels, from, picture.pixels, (top + row) * picture.width + left, side);
        }
    }
}
