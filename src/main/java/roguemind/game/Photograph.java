package roguemind.game;

import java.util.Comparator;
import java.util.Objects;
import roguemind.content.Sound;
import roguemind.core.Place;
import roguemind.core.Point;
import roguemind.maze.Leaf;
import roguemind.memory.Keepsakes;

/** What the camera does: it keeps a room as it is, and hints at a key. */
public final class Photograph {
    /** The name of the caption that points to a key's room after a photograph. */
    public static final String GLOW = "caption.glow";

    private static final double GLOW_METRES = 37;

    private Photograph() {}

    /** Says whether there was anything to photograph. */
    static boolean take(Game game) {
        Point spot = game.player().floorAhead(game);
        Leaf leaf = game.grid().leaf(spot.cell());
        if (leaf == null || game.kept().contains(leaf.area())) {
            game.narrator().say(game, "camera.needless");
            return false;
        }
        game.narrator()
                .say(
                        game,
                        game.keepsakes().photographs().size() == Keepsakes.MOST_PHOTOGRAPHS
                                ? "camera.oldest"
                                : "camera.kept");
        game.keep(game.keepsakes().withPhotograph(new Place(game.player().floor(), spot)));
        game.floor()
                .map()
                .trace(
                        game.grid(),
                        Objects.requireNonNull(game.grid().room(spot.cell())).bounds(),
                        game.tick());
        game.sound(Sound.SHUTTER);
        game.haunting.hear(game, spot.cell(), Haunting.DOOR_CARRIES);
        showGlow(game, spot);
        return true;
    }

    /** A photograph remembers more than the player does: the glow of a key's room, through any number of walls. */
    private static void showGlow(Game game, Point spot) {
        game.keys().left().stream()
                .map(Keys.Key::place)
                .filter(key -> key.floor() == game.player().floor()
                        && key.at().distanceTo(spot)
                                < GLOW_METRES * game.setup().difficulty().hints())
                .min(Comparator.comparingDouble(key -> key.at().distanceTo(spot)))
                .ifPresent(key -> game.narrator().point(game, GLOW, 45 * Math.rint(spot.headingTo(key.at()) / 45)));
    }
}
