package roguemind.render.hud;

import java.util.List;
import roguemind.content.words.Words;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Portal;
import roguemind.memory.MentalMap;
import roguemind.render.pixel.Picture;
import roguemind.render.text.TextLayout;
import roguemind.world.Guidance;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Memories;

/** Lays the map out in the corner or unfolded, and puts on it what the player has left about the floor. */
final class MapPanel {
    static final int CORNER_POINTS = 63;

    /** The frame is not dimmed, so that the corner map can be found in the dark. */
    private static final int FRAME = 0x756843;

    private final Picture picture;
    private final TextLayout layout;
    private final Minimap minimap;
    private final int unit;
    private final int side;
    private final InkedSheet corner;
    private final Sketches sketches;

    // The unfolded map's margins.
    private final int beside;
    private final int above;

    private final MapLegend legend;

    MapPanel(Picture picture, TextLayout layout, Words words, Sketches sketches) {
        this.sketches = sketches;
        this.picture = picture;
        this.layout = layout;

        minimap = new Minimap(picture, picture.unit());
        unit = picture.unit();
        side = Math.min(Math.min(CORNER_POINTS * unit, picture.height / 3), picture.width / 2);
        corner = new InkedSheet(side, 3 * unit, unit);
        beside = (picture.width < Picture.USUAL.width() ? 4 : 32) * unit;
        above = (picture.height < Picture.USUAL.height() ? 4 : 8) * unit;
        legend = new MapLegend(picture, layout, words, picture.width - 2 * beside);
    }

    /** The row at which the unfolded map's legend starts. */
    int legendTop() {
        return picture.height - above - legend.height();
    }

    /** In the corner it is under the light of the room. */
    void draw(WorldView world, double dread, int light) {
        Pose pose = world.player().pose();
        int floor = world.player().floor();
        Point at = pose.at();
        MentalMap map = world.floor().map();
        int margin = 4 * unit;
        if (world.largeMap()) {
            int height = legendTop() + MapLegend.ONE_ROW_POINTS * unit - above;
            minimap.frame(beside, above, picture.width - 2 * beside, height, 5 * unit, at.x(), at.y());
            minimap.crawl(world.law(Law.MAP_STEADY) ? null : at);
            minimap.ink(map, world.tick(), dread);
        } else {
            minimap.frame(picture.width - side - margin, margin, side, side, 3 * unit, at.x(), at.y());
            corner.show(world, at, dread, picture, picture.width - side - margin, margin);
        }
        for (int i = 0; i < world.keepsakes().photographs().size(); i++) {
            Place place = world.keepsakes().photographs().get(i);
            if (place.floor() == floor) {
                minimap.markPhotograph(place.at());
            }
        }
        List<Portal> portals = world.grid().portals();
        for (int i = 0; i < portals.size(); i++) {
            Rect cells = portals.get(i).in().cells();
            Side through = portals.get(i).in().through();
            if (map.shown(world.grid().index(cells.x() - through.dx(), cells.y() - through.dy())) != null) {
                minimap.markLink(cells);
            }
        }
        markMemories(world);
        // Until the way out is the goal, a needle that points to it only misleads.
        if (world.largeMap() || world.act().hasAllKeys() || (floor > 0 && Guidance.goalElsewhere(world))) {
            minimap.markNeedle(at, world.perceived().needle());
        }
        minimap.markPlayer(pose);
        minimap.markFloor(floor, world.setup().floors());
        minimap.finish(layout.clear().set(unit, picture.width));
        if (world.largeMap()) {
            legend.draw(minimap, beside, legendTop());
        } else {
            picture.light(picture.width - side - margin, margin, side, side, light);
            picture.outline(picture.width - side - margin, margin, side, side, unit, FRAME);
        }
    }

    /** One sketch stands for the whole nest. */
    private void markMemories(WorldView world) {
        boolean nestMarked = false;
        for (int i = world.memories().lost().size() - 1; i >= 0; i--) {
            Memories.Lost lost = world.memories().lost().get(i);
            boolean inNest = world.memories().holds(lost.id()) != null;
            if (Guidance.onTheMap(world, lost) && !(inNest && nestMarked)) {
                minimap.markMemory(
                        lost.place().at(), sketches.of(world, lost.id()).small(), inNest && world.largeMap());
                nestMarked |= inNest;
            }
        }
    }
}
