package roguemind.render.frame;

import roguemind.content.Theme;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** What lies between the eye and a surface: the fog, and the sag of the lights as the creature nears. */
public final class Fog {
    /** The depth at which there is nothing left but fog, in any theme. */
    public static final double FAR = Theme.CLEAREST_METRES;

    private static final double NEAR_FOG = 0.7;
    private static final double FOG_CHANGE_PER_TICK = 0.02;
    private static final double SAG_CHANGE_PER_TICK = 0.012;
    private static final double DEEPEST_SAG = 0.18;
    private static final double HUNTED_DREAD = 0.9;
    private static final double DARKENS_PER_TICK = 0.02;
    private static final double LIGHTENS_PER_TICK = 0.1;

    private static final double UNDER_WATER_METRES = 11;
    private static final int SHADOWLESS = 0x98A488;
    private static final int UNDER_WATER = 0x0A3440;

    public int fog;

    /** The share of their power that the lights have. */
    public double power = 1;

    /** The strength of things that flicker, from 0 to 256. */
    public int flicker = 256;

    /** From 0 to 1, at which the lights are out. */
    public double darkness;

    public double dread;
    public double seconds;

    private double red;
    private double green;
    private double blue;
    /** One over the depth at which this fog hides everything. */
    private double thickness;

    private boolean drowned;
    private int lastTick = Ticks.LONG_AGO;

    /** Eases toward the game's state, so that neither a new theme nor a turn in the creature's path is a flash. */
    public void follow(WorldView world, ViewOptions options, boolean underWater) {
        drowned = underWater;
        int ticks = Math.abs(world.tick() - lastTick);
        lastTick = world.tick();
        double share = Math.min(1, ticks * FOG_CHANGE_PER_TICK);
        if (world.law(Law.SHADOWS)) {
            ease(world.themeHere(), share);
        } else {
            ease(SHADOWLESS, FAR, Math.min(1, 3 * share));
        }
        // The lights stay low for the whole of a hunt, so that they are seen to come back when it is over.
        double felt =
                Math.max(world.perceived().dread(), world.creature().mood().afterPlayer() ? HUNTED_DREAD : 0);
        dread = Numbers.approach(dread, world.law(Law.FEAR) ? felt : 0, ticks * SAG_CHANGE_PER_TICK);
        seconds = Ticks.seconds(world.tick());
        power = 1 - DEEPEST_SAG * dread * (options.flicker() ? 0.9 + 0.1 * Math.sin(seconds * 5) : 0.9);
        flicker = options.flicker() ? RgbMath.amount(0.78 + 0.3 * Noise.smooth((float) seconds * 2.5f)) : 220;
        darkness = world.law(Law.DARK)
                ? Math.min(1, darkness + ticks * DARKENS_PER_TICK)
                : Math.max(0, darkness - ticks * LIGHTENS_PER_TICK);
        power *= 1 - 0.4 * darkness;
        fog = RgbMath.dim(drowned ? UNDER_WATER : fog, RgbMath.amount(power * (1 - 0.94 * darkness)));
    }

    /** Moves the fog's colour and thickness a share of the way toward a theme's. */
    public void ease(Theme theme, double share) {
        ease(theme.fog(), theme.fogMetres(), share);
    }

    private void ease(int wanted, double metres, double share) {
        red += (RgbMath.red(wanted) - red) * share;
        green += (RgbMath.green(wanted) - green) * share;
        blue += (RgbMath.blue(wanted) - blue) * share;
        thickness += (1 / metres - thickness) * share;
        fog = RgbMath.of(red, green, blue);
    }

    /** How much of a surface shows through the fog, from 0 to 256. */
    public int clarity(double depth) {
        return drowned ? clarity(depth, thickness()) * 5 / 8 : clarity(depth, thickness());
    }

    /** About the depth at which the fog leaves some clarity. */
    double depthAt(int clarity) {
        return Math.sqrt(1 - clarity / 256.0) / thickness();
    }

    private double thickness() {
        return drowned ? 1 / UNDER_WATER_METRES : thickness + darkness * (1 / Theme.DARK_METRES - thickness);
    }

    /** Lamps and signs shine through the thickest fog as through the thinnest. */
    public static int glow(double depth) {
        return clarity(depth, 1 / FAR);
    }

    private static int clarity(double depth, double thickness) {
        // Thick fog leaves what is near as bright as thin fog does, and closes in beyond it.
        double near = depth * (NEAR_FOG / FAR);
        double far = depth * thickness;
        return (int) (256 * Math.max(0, 1 - near - far * (far - near)));
    }

    /** The fog's part of a pixel. */
    public int haze(int clarity) {
        return RgbMath.dim(fog, 256 - clarity);
    }

    /** What to scale a light by. It stops short of 256, to leave room in each channel for the dither. */
    public int strength(int clarity) {
        return (int) (clarity * power * 0.975);
    }
}
