package roguemind.render.hud;

import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.render.pixel.Picture;
import roguemind.story.Caption;
import roguemind.world.WorldView;

/** Shows where home is heard from, as a small house that hangs in that direction, or waits at the side to turn to. */
final class HomeMark {
    static final int AMBER = 0xFFB860;
    static final String[] HOUSE = {
        "....#....", "...###.#.", "..######.", ".#######.", "#########", ".#######.", ".###.###.", ".###.###."
    };
    private static final double TURNS_A_TICK = 2.5;
    /** It outlasts a short silence, as at the edge of hearing, so that it does not blink. */
    private static final int LINGERS_TICKS = Ticks.of(0.7);

    private final Picture picture;
    private final int unit;
    private int lastTick = Ticks.LONG_AGO;
    private int heardAt = Ticks.LONG_AGO;
    private double heading;

    HomeMark(Picture picture) {
        this.picture = picture;
        unit = picture.unit();
    }

    void draw(WorldView world, @Nullable Caption home, double fieldOfView) {
        int tick = world.tick();
        boolean showing = Math.abs(tick - heardAt) < LINGERS_TICKS;
        if (home != null) {
            heading =
                    Angles.approach(heading, home.heading(), showing ? Math.abs(tick - lastTick) * TURNS_A_TICK : 180);
            heardAt = tick;
        }
        lastTick = tick;
        if (home == null && !showing) {
            return;
        }
        double turn = Angles.turn(world.player().gaze(), heading);
        double focal =
                Math.min(picture.width, picture.height * 16 / 9.0) / 2 / Math.tan(Math.toRadians(fieldOfView / 2));
        double edge = picture.width / 2.0 - 17 * unit;
        double aside = Numbers.clamp(focal * Math.tan(Math.toRadians(Numbers.clamp(turn, -85, 85))), -edge, edge);
        int x = (int) (picture.width / 2.0 + aside);
        int y = picture.height * 2 / 5;
        picture.badge(HOUSE, x, y, unit, AMBER, Hud.DARK);
        if (Math.abs(aside) == edge) {
            double tip = x + Math.signum(aside) * 10 * unit;
            picture.arrow(tip, y, aside > 0 ? 0 : 180, 5 * unit, Hud.DARK);
            picture.arrow(tip, y, aside > 0 ? 0 : 180, 3.4 * unit, AMBER);
        }
    }
}
