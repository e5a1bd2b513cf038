package roguemind.render.scene;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.creature.Creature;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.render.figure.CreaturePainter;
import roguemind.render.frame.Frame;
import roguemind.render.light.LightMap;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.texture.Textures;
import roguemind.world.WorldView;
import roguemind.world.stage.KnotScene;
import roguemind.world.state.Player;
import roguemind.world.state.Print;

/** Develops each print into a picture, once. Like painting a texture, that allocates, and later frames do not. */
final class Darkroom {
    static final int WIDTH = 128;
    static final int HEIGHT = 96;

    static final double FIELD_OF_VIEW = 72;
    private static final int BLANK = 0xD8D4C8;
    private static final int GLOW = 0xFF9C40;

    private final Content content;
    private final Textures textures;
    private List<Print> prints = List.of();
    private List<Picture> pictures = List.of();
    private @Nullable Print knotPrint;
    private @Nullable Picture knotPicture;

    Darkroom(Content content, Textures textures) {
        this.content = content;
        this.textures = textures;
    }

    @SuppressWarnings("ReferenceEquality") // The list is replaced when it changes, and comparing rooms would be slow.
    void develop(WorldView world) {
        if (world.prints() != prints) {
            pictures = world.prints().stream()
                    .map(print -> prints.contains(print)
                            ? pictures.get(prints.indexOf(print))
                            : develop(print, world.grid().bounds()))
                    .toList();
            prints = world.prints();
        }
        for (int i = 0; i < world.knotScenes().size(); i++) {
            Optional<KnotScene.Overlay> overlay = world.knotScenes().get(i).overlay();
            if (overlay.isPresent() && overlay.get().print() != knotPrint) {
                knotPrint = overlay.get().print();
                knotPicture = develop(knotPrint, world.grid().bounds());
            }
        }
    }

    /** The picture on the print that a knot has put in the player's hand. */
    @Nullable
    Picture ofKnot() {
        return knotPicture;
    }

    /** The picture that hangs at a place. A photograph from a save that kept none has faded to nothing. */
    @Nullable
    Picture at(Place place) {
        for (int i = 0; i < prints.size(); i++) {
            if (prints.get(i).place().floor() == place.floor()
                    && prints.get(i).place().at().distanceTo(place.at()) == 0) {
                return pictures.get(i);
            }
        }
        return null;
    }

    private Picture develop(Print print, Rect floor) {
        if (print.blank()) {
            Picture blank = new Picture(WIDTH, HEIGHT);
            blank.fill(0, 0, WIDTH, HEIGHT, BLANK);
            addGlow(blank, print);
            return blank;
        }
        Grid grid = print.project(floor);
        Frame frame = new Frame(new Picture(WIDTH, HEIGHT), content, textures);
        frame.light = new LightMap(grid, 1.25);
        Point at = print.pose().at();
        double eyeHeight = Ground.at(grid, at.x(), at.y()) + Player.EYE_HEIGHT;
        frame.camera.place(at, print.pose().heading(), eyeHeight, print.pitch(), FIELD_OF_VIEW);
        frame.fog.ease(grid.leavesNear(at, 0).get(0).theme(), 1);
        frame.occlusion.beginFrame();
        Raycaster raycaster = new Raycaster(frame, 0, WIDTH);
        raycaster.paint();
        View view = raycaster.views().beginPass(0);
        new PropPainter(frame).paintFurniture(view, Lists.without(print.doorways(), Doorway::passable));
        print.creature()
                .ifPresent(creature -> new CreaturePainter(frame)
                        .paint(new Creature(creature), print.takenAt(), frame.camera, 0, WIDTH));
        addGlow(frame.picture, print);
        return frame.picture;
    }

    private static void addGlow(Picture picture, Print print) {
        double facing = print.pose().heading();
        print.glow().ifPresent(heading -> glow(picture, Angles.turn(facing, heading)));
    }

    /** Light leaks in where a key's room lies: from the edge if that is out of the picture, and from below if it is behind. */
    private static void glow(Picture picture, double turn) {
        double middleX =
                WIDTH * (0.5 + Numbers.clamp(turn / FIELD_OF_VIEW, -0.5, 0.5) * Numbers.ramp(Math.abs(turn), 180, 110));
        double middleY = HEIGHT * (0.5 + 0.5 * Numbers.ramp(Math.abs(turn), 90, 150));
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                double share = Numbers.ramp(Math.hypot(x - middleX, y - middleY), HEIGHT * 0.4, 0);
                picture.tint(x, y, 1, 1, GLOW, RgbMath.amount(0.9 * share * share));
            }
        }
    }
}
