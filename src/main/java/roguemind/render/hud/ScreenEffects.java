package roguemind.render.hud;

import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.world.WorldView;
import roguemind.world.state.Capture;
import roguemind.world.state.Player;

/** What comes between the building and the eye: eyelids, blackouts, the camera's flash and film grain. */
public final class ScreenEffects {
    static final int LID = 0x0C0404;
    private static final int DROWNED = 0x062430;
    private static final int DUSK = 0x060818;
    private static final int WARM = 0xFF9830;
    /** The edges go as grey as furniture while the creature takes the player for some. */
    private static final int STILL = 0x8890A8;

    private static final int RINGS = 12;
    private static final int WAKING_TICKS = Ticks.of(0.9);
    private static final int FLASH_TICKS = Ticks.of(0.6);

    private final Picture picture;

    public ScreenEffects(Picture picture) {
        this.picture = picture;
    }

    public void draw(WorldView world, ViewOptions options) {
        int caught = world.capture().ticksSince(world.tick());
        if (world.playerCaught()) {
            cover(DROWNED, world.capture().drowned() ? Numbers.ramp(caught, 0, Capture.CLOSE_UP_TICKS) : 0);
            cover(0, Numbers.ramp(caught, Capture.CLOSE_UP_TICKS - 24, Capture.CLOSE_UP_TICKS));
        } else {
            double waking = Numbers.ramp(caught - Capture.WAKE_TICKS, WAKING_TICKS, 0);
            lids(Math.max(world.eyes().closure(), waking));
        }
        for (int i = 0; i < world.knotScenes().size() && !world.playerCaught(); i++) {
            cover(0, world.knotScenes().get(i).darkness());
            // The light of home comes in as a knot gives.
            tintEdges(WARM, 0.62 * world.knotScenes().get(i).warmth());
        }
        for (int i = 0; i < world.moments().size(); i++) {
            Point at = world.player().pose().at();
            cover(DUSK, world.moments().get(i).darkness(at.x(), at.y(), world.tick()));
        }
        if (world.playerHidden()) {
            tintEdges(LID, 0.85);
            overhang(Numbers.ramp(world.player().posture().eyeHeight(), Player.CROUCHED_EYE_HEIGHT, 0.45));
        }
        tintEdges(STILL, world.unnoticed() == 0 ? 0 : 0.25 + 0.7 * world.unnoticed());
        if (options.flicker()) {
            cover(0xFFFFFF, 0.3 * Numbers.ramp(world.tick() - world.inventory().flashedAt(), FLASH_TICKS, 0));
        }
        if (options.grain()) {
            grain(world.tick() / 4);
        }
    }

    public void cover(int colour, double share) {
        if (share > 0) {
            picture.tint(0, 0, picture.width, picture.height, colour, RgbMath.amount(share));
        }
    }

    /** A colour, widening from the crack of the great door until it is all there is. */
    public void widen(int colour, double progress) {
        int half = (int) (picture.width * 0.6 * progress * progress) + 1;
        for (int ring = 3; ring >= 1; ring--) {
            picture.tint(
                    picture.width / 2 - ring * half, 0, 2 * ring * half, picture.height, colour, ring == 1 ? 256 : 60);
        }
        cover(colour, progress);
    }

    private void tintEdges(int colour, double share) {
        int band = picture.height / 60 + 1;
        for (int ring = 0; ring < RINGS && share > 0; ring++) {
            int in = ring * band;
            double left = 1 - ring / (double) RINGS;
            int amount = RgbMath.amount(share * left * left);
            int across = picture.width - 2 * in;
            int down = picture.height - 2 * in - 2 * band;
            picture.tint(in, in, across, band, colour, amount);
            picture.tint(in, picture.height - in - band, across, band, colour, amount);
            picture.tint(in, in + band, band, down, colour, amount);
            picture.tint(picture.width - in - band, in + band, band, down, colour, amount);
        }
    }

    /** The shadow of what the player lies under, which may itself be out of the picture. */
    private void overhang(double share) {
        for (int y = 0; y < picture.height / 3 && share > 0; y++) {
            picture.tint(0, y, picture.width, 1, LID, RgbMath.amount(0.8 * share * (1 - 3.0 * y / picture.height)));
        }
    }

    /** Two soft curves that meet in the middle. */
    public void lids(double closure) {
        if (closure >= 1) {
            picture.fill(0, 0, picture.width, picture.height, LID);
        } else if (closure > 0) {
            for (int y = 0; y < picture.height; y++) {
                double down = Math.abs(2.0 * y / picture.height - 1);
                for (int x = 0; x < picture.width; x++) {
                    double across = 2.0 * x / picture.width - 1;
                    int at = y * picture.width + x;
                    int amount = RgbMath.amount(3 * (down + 0.4 * across * across - 1.4 + 1.75 * closure));
                    picture.pixels[at] = RgbMath.mix(picture.pixels[at], LID, amount);
                }
            }
        }
    }

    private void grain(int frame) {
        for (int at = 0; at < picture.pixels.length; at++) {
            picture.pixels[at] = RgbMath.dim(picture.pixels[at], 240 + (int) (16 * Noise.at(at, frame)));
        }
    }
}
