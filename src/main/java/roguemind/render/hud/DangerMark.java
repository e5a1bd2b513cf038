package roguemind.render.hud;

import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Side;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.story.Marks;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** Shows where the creature is heard from, as paper that frays in from that side of the picture. Behind is the bottom. */
final class DangerMark {
    private static final int PENCIL = 0x9890A0;
    // In points, at the side: while it is about, while it hunts from afar, and when it is at the player's heels.
    private static final double FAINTEST = 10;
    private static final double NEAR = 26;
    private static final double HUNTING = 30;
    private static final double AT_THE_HEELS = 70;

    private static final double GROWS_A_TICK = 1.6;
    private static final double SHRINKS_A_TICK = 0.7;
    private static final double TURNS_A_TICK = 5;

    private final Picture picture;
    private final int unit;
    private int lastTick = Ticks.LONG_AGO;
    private double points;
    private double heading;

    // The way that it lies, on the picture, and how far the tear has crawled.
    private double right;
    private double up;
    private float crawl;
    private int paper;
    /** With no sound it has no side, and is all round. */
    private boolean sided = true;

    DangerMark(Picture picture) {
        this.picture = picture;
        unit = picture.unit();
    }

    void draw(WorldView world, Marks.@Nullable Danger danger, int light) {
        // Not creatureInSight, which allocates.
        follow(
                world.tick(),
                danger,
                world.creatureHere()
                        && world.vision()
                                .sees(world.grid().index(world.creature().pose().at())));
        if (points < 1) {
            return;
        }
        double turn = Math.toRadians(heading - world.player().gaze());
        right = Math.sin(turn);
        up = Math.cos(turn);
        sided = world.law(Law.SOUND);
        crawl = (float) Ticks.seconds(world.tick() % Ticks.of(3600)) * 0.6f;
        paper = RgbMath.lit(Minimap.PAPER, RgbMath.mix(light, 0xFFFFFF, 128));
        for (int i = 0; i < Side.ALL.size(); i++) {
            Side inward = Side.ALL.get(i);
            int x = inward.dx() < 0 ? picture.width - unit : 0;
            int y = inward.dy() < 0 ? picture.height - unit : 0;
            while (x < picture.width && y < picture.height) {
                fray(x, y, inward.dx(), inward.dy());
                x += Math.abs(inward.dy()) * unit;
                y += Math.abs(inward.dx()) * unit;
            }
        }
    }

    /** Eases toward what is heard, so that it is never a flash, and is seen to draw back when the creature gives up. */
    private void follow(int tick, Marks.@Nullable Danger danger, boolean inSight) {
        int ticks = Math.abs(tick - lastTick);
        lastTick = tick;
        double wanted = 0;
        if (danger != null) {
            heading = Angles.approach(heading, danger.heading(), points < 1 ? 180 : ticks * TURNS_A_TICK);
            wanted = danger.hunting()
                    ? HUNTING + (AT_THE_HEELS - HUNTING) * danger.nearness()
                    : FAINTEST + (NEAR - FAINTEST) * danger.nearness();
        }
        // A large one would cover its face.
        wanted = inSight ? Math.min(wanted, FAINTEST) : wanted;
        points = Numbers.approach(points, wanted, ticks * (wanted > points ? GROWS_A_TICK : SHRINKS_A_TICK));
    }

    /** One strand, from a point on the picture's edge inward: paper, hatched toward its end, and a line of ink where it is torn. */
    private void fray(int x, int y, int inX, int inY) {
        double across = 2.0 * x / picture.width - 1;
        double above = 1 - 2.0 * y / picture.height;
        double facing = !sided
                ? 0.75
                : Numbers.ramp((across * right + above * up) / Math.sqrt(across * across + above * above), 0.5, 1);
        if (facing == 0) {
            return;
        }
        float along = (x + y) / (float) unit;
        double tear = 0.8
                + 0.22 * Noise.smooth(along / 23, crawl, 3)
                + 0.13 * Noise.smooth(along / 5, crawl, 7)
                + 0.05 * Noise.at((int) along, 0);
        int length = (int) (points * facing * facing * tear * (inX == 0 ? 0.7 : 1));
        for (int i = 0; i < length; i++) {
            int atX = x + inX * i * unit;
            int atY = y + inY * i * unit;
            boolean hatched = i > length / 2 && (atX + atY) / unit % 4 == 0;
            picture.dot(atX, atY, unit, i >= length - 2 ? Minimap.INK : hatched ? PENCIL : paper);
        }
    }
}
