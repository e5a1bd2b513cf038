package roguemind.render.frame;

import java.util.List;
import roguemind.content.Content;
import roguemind.content.RoomStyle;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.render.light.LightMap;
import roguemind.render.pixel.Picture;
import roguemind.render.texture.Textures;
import roguemind.world.WorldView;
import roguemind.world.state.Capture;
import roguemind.world.state.Law;
import roguemind.world.state.Player;
import roguemind.world.state.Shove;
import roguemind.world.state.Traces;

/** What every painter of one frame shares. */
public final class Frame {
    /** What is added to every other pixel, in a chequer. */
    public static final int DITHER = 0x020202;

    public static final int DRY = Integer.MIN_VALUE;

    /** The eye is under water when it is less than this far above it. */
    private static final double AWASH_METRES = 0.04;

    public final Picture picture;
    public final Camera camera;
    public final Fog fog = new Fog();
    public final Occlusion occlusion;

    public final Whiteness white = new Whiteness(fog);
    public final Textures textures;
    public final Content content;
    public LightMap light;

    /** The height of the rising water in centimetres, or {@link #DRY}. With the eye under it, only the fog shows it. */
    public int waterLevel = DRY;
    /** The height of what the player stands in or on: the water, or else the floor. */
    public double surface;
    /** How deep the flood is where the player stands. */
    public double floodMetres;

    public List<Traces.Trace> relics = List.of();

    public List<Shove> shoves = List.of();
    public Shift shift = Shift.NONE;

    // What the building has, of the things that can be forgotten.
    public boolean furniture = true;
    public boolean doors = true;
    public boolean water = true;
    public boolean shadows = true;
    public boolean chairsPoint = true;

    public Frame(Picture picture, Content content, Textures textures) {
        this.picture = picture;
        this.content = content;
        this.textures = textures;
        camera = new Camera(picture.width, picture.height);
        occlusion = new Occlusion(picture.width, picture.height);

        light = new LightMap(new Grid(new Rect(0, 0, 1, 1)), 1);
    }

    public void set(WorldView world, ViewOptions options, double turn) {
        if (!light.grid.equals(world.grid()) || light.brightness != options.brightness()) {
            light = light.changedTo(world.grid(), options.brightness());
        }
        furniture = world.law(Law.FURNITURE);
        doors = world.law(Law.DOORS);
        water = world.law(Law.WATER);
        shadows = world.law(Law.SHADOWS);
        chairsPoint = world.law(Law.CHAIRS_POINT);
        light.setShadows(shadows, furniture);
        Player player = world.player();
        double bob = options.headBob() && !player.crouched()
                ? 0.035 * Math.sin(player.walked() / Player.STRIDE * 2 * Math.PI)
                : 0;
        double x = player.pose().at().x() + shift.x();
        double y = player.pose().at().y() + shift.y();
        // Someone who is caught in cover is dragged out, and in water, down.
        double held = world.playerCaught() && !world.capture().drowned()
                ? Ticks.seconds(world.capture().ticksSince(world.tick()))
                : 0;
        double dragged = world.capture().kind() == Capture.Kind.FROM_COVER ? 0.8 * Numbers.ramp(held, 0.9, 1.4) : 0;
        double sunk = world.capture().kind() == Capture.Kind.FROM_THE_WATER ? 0.8 * Numbers.ramp(held, 0, 0.5) : 0;
        Point creature = world.creature().pose().at();
        if (dragged > 0 && creature.distanceTo(x, y) < 1) {
            x += dragged * (creature.x() - x);
            y += dragged * (creature.y() - y);
        }
        double ground = Ground.at(world.grid(), x, y);
        double eyeHeight = ground + (1 - sunk) * player.posture().eyeHeight() + shift.eyeHeight() + bob;
        double pitch = Numbers.clamp(player.pitch() + shift.pitch(), -Player.MOST_PITCH, Player.MOST_PITCH);
        camera.place(x, y, player.gaze() + turn + shift.turn(), eyeHeight, pitch, options.fieldOfView());
        floodMetres = world.flood().metres();
        surface = ground + floodMetres;
        boolean underWater = eyeHeight < surface + AWASH_METRES;
        waterLevel = floodMetres < 0.01 || underWater ? DRY : (int) Math.floor(100 * surface);
        fog.follow(world, options, underWater);
        fog.seconds += shift.seconds();
        white.follow(world, camera);
        light.outages.follow(world);
        light.beginFrame(world.tick(), world.eyes().closure() > 0.9);
        shoves = world.shoves();
        occlusion.beginFrame();
    }

    public boolean wet(RoomStyle decor) {
        return water && decor.surface() == RoomStyle.Surface.WATER;
    }

    public static int dither(int x, int y) {
        return ((x ^ y) & 1) * DITHER;
    }
}
