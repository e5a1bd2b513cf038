package roguemind.render.scene;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.maze.Ground;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.world.WorldView;
import roguemind.world.stage.KnotScene;
import roguemind.world.state.Pickup;
import roguemind.world.state.Print;

/** Paints photographs: the newest in the hand as it develops, and afterwards each where it was taken. */
final class PrintPainter {
    private static final int CARD = 0xF4F0E4;
    private static final int BLANK = 0x9CA8A8;
    private static final double METRES_WIDE = 0.42;
    // The card, in the picture's own pixels.
    private static final int BORDER = 7;
    private static final int CARD_WIDTH = Darkroom.WIDTH + 2 * BORDER;
    private static final int CARD_HEIGHT = Darkroom.HEIGHT + 4 * BORDER;

    private final Frame frame;
    private final Camera camera;
    private final Darkroom darkroom;

    PrintPainter(Frame frame, Darkroom darkroom) {
        this.frame = frame;
        this.darkroom = darkroom;
        camera = frame.camera;
    }

    private static int ageOfNewest(WorldView world) {
        return world.prints().isEmpty()
                ? Print.IN_HAND_TICKS
                : world.tick() - world.prints().get(world.prints().size() - 1).takenAt();
    }

    void paintHanging(WorldView world) {
        List<Place> places = world.keepsakes().photographs();
        for (int i = 0; i < places.size() - (ageOfNewest(world) < Print.IN_HAND_TICKS ? 1 : 0); i++) {
            Point at = places.get(i).at();
            double depth = camera.depth(at.x(), at.y());
            if (places.get(i).floor() == world.player().floor() && depth > 0.3 && depth < Fog.FAR / 2) {
                double scale = camera.focal / depth;
                double bob = 0.03 * Math.sin(frame.fog.seconds * 2);
                double up = Ground.under(world.grid(), at) + Pickup.HOVER_HEIGHT + 0.3 + bob;
                double middle = camera.width / 2.0 + camera.aside(at.x(), at.y()) * scale;
                double top = camera.horizon + (camera.z - up) * scale;
                paint(darkroom.at(places.get(i)), middle, top, METRES_WIDE * scale, 256, 256, (float) (1 / depth));
            }
        }
    }

    void paintInHand(WorldView world) {
        int age = ageOfNewest(world);
        if (age < Print.IN_HAND_TICKS) {
            double width = CARD_WIDTH * camera.span / 480;
            double raised = Math.min(
                    Numbers.ramp(age, 0, 24), Numbers.ramp(age, Print.IN_HAND_TICKS, Print.IN_HAND_TICKS - 20));
            Print newest = world.prints().get(world.prints().size() - 1);
            double top = camera.height - raised * (2 - raised) * width * 0.98;
            int developed = RgbMath.amount(Numbers.ramp(age, 20, 90));
            paint(darkroom.at(newest.place()), width * 0.65, top, width, developed, 256, 0);
        }
    }

    /** A knot's print slides from the corner to lie over what it shows, and the room comes through it. */
    void paintOverlay(WorldView world) {
        for (int i = 0; i < world.knotScenes().size(); i++) {
            Optional<KnotScene.Overlay> overlay = world.knotScenes().get(i).overlay();
            if (overlay.isPresent()) {
                double over = Numbers.ramp(overlay.get().linedUp(), 0.3, 1);
                double held = 1.2 * CARD_WIDTH * camera.span / 480;
                double halfView = Math.tan(Math.toRadians(Darkroom.FIELD_OF_VIEW / 2));
                double matching = 2 * camera.focal * halfView * CARD_WIDTH / Darkroom.WIDTH;
                double heldTop = camera.height - 0.9 * held;
                double matchingTop =
                        camera.horizon - (BORDER + Camera.HORIZON * Darkroom.HEIGHT) * matching / CARD_WIDTH;
                double middle = 0.54 * held + over * (camera.width / 2.0 - 0.54 * held);
                double top = heldTop + over * (matchingTop - heldTop);
                int opacity = 256 - (int) (110 * Numbers.ramp(over, 0, 0.4));
                paint(darkroom.ofKnot(), middle, top, held + over * (matching - held), 256, opacity, 0);
            }
        }
    }

    /** Paints one card. With a nearness of 0, it is in front of everything. */
    private void paint(
            @Nullable Picture picture,
            double middle,
            double top,
            double width,
            int developed,
            int opacity,
            float nearness) {
        int[] pixels = frame.picture.pixels;
        double step = CARD_WIDTH / width;
        double left = middle - width / 2;
        for (int y = (int) Math.max(0, top); y < Math.min(camera.height, top + CARD_HEIGHT / step); y++) {
            int v = (int) ((y - top) * step) - BORDER;
            for (int x = (int) Math.max(0, left); x < Math.min(camera.width, left + width); x++) {
                int u = (int) ((x - left) * step) - BORDER;
                if (nearness == 0 || frame.occlusion.shows(x, y, nearness)) {
                    int at = y * camera.width + x;
                    pixels[at] = RgbMath.mix(pixels[at], colourAt(picture, u, v, developed), opacity);
                }
            }
        }
    }

    private static int colourAt(@Nullable Picture picture, int u, int v, int developed) {
        if (u < 0 || v < 0 || u >= Darkroom.WIDTH || v >= Darkroom.HEIGHT) {
            return CARD;
        }
        return picture == null ? BLANK : RgbMath.mix(BLANK, picture.pixels[v * Darkroom.WIDTH + u], developed);
    }
}
