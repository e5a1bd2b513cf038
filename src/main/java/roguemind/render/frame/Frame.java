package roguemind.render.frame;

import java.util.List;
import roguemind.content.Content;
import roguemind.core.Numbers;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.render.pixel.Picture;
import roguemind.render.texture.Textures;
import roguemind.world.WorldView;
import roguemind.world.state.Player;
import roguemind.world.state.Shove;
import roguemind.world.state.Traces;

/** What every painter of one frame shares. */
public final class Frame {
    /** What is added to every other pixel, in a chequer. */
    public static final int DITHER = 0x040404;

    public final Picture picture;
    public final Camera camera;
    public final Fog fog = new Fog();
    public final Occlusion occlusion;
    public final Surfaces surfaces;
    public final Whiteness white = new Whiteness();
    public final Textures textures;
    public final Content content;
    public LightMap light;

    /** The height of the rising water, or 0 if there is none. */
    public double waterDepth;

    /** The height of the floor under the player, which the water's depth is measured from. */
    public double ground;

    public List<Traces.Trace> relics = List.of();

    public List<Shove> shoves = List.of();
    public Shift shift = Shift.NONE;

    public Frame(Picture picture, Content content, Textures textures) {
        this.picture = picture;
        this.content = content;
        this.textures = textures;
        camera = new Camera(picture.width, picture.height);
        occlusion = new Occlusion(picture.width, picture.height);
        surfaces = new Surfaces(camera);
        light = new LightMap(new Grid(new Rect(0, 0, 1, 1)), 1);
    }

    public void set(WorldView world, ViewOptions options, double turn) {
        if (!light.grid.equals(world.grid()) || light.brightness != options.brightness()) {
            light = light.changedTo(world.grid(), options.brightness());
        }
        Player player = world.player();
        double bob = options.headBob() && !player.crouched()
                ? 0.035 * Math.sin(player.walked() / Player.STRIDE * 2 * Math.PI)
                : 0;
        double x = player.pose().at().x() + shift.x();
        double y = player.pose().at().y() + shift.y();
        ground = Ground.at(world.grid(), x, y);
        waterDepth = world.flood().metres();
        double eyeHeight = ground + player.posture().eyeHeight() + shift.eyeHeight() + bob;
        double pitch = Numbers.clamp(player.pitch() + shift.pitch(), -Player.MOST_PITCH, Player.MOST_PITCH);
        camera.place(x, y, player.gaze() + turn + shift.turn(), eyeHeight, pitch, options.fieldOfView());
        fog.follow(world, options);
        fog.seconds += shift.seconds();
        white.follow(world, camera);
        light.deadLamps = world.creatureHere() ? world.erasure().deadLamps() : List.of();
        shoves = world.shoves();
        occlusion.beginFrame();
    }

    public static int dither(int x, int y) {
        return ((x ^ y) & 1) * DITHER;
    }
}
