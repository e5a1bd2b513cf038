package roguemind.render.scene;

import roguemind.content.Content;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.render.pixel.Picture;
import roguemind.render.texture.Textures;
import roguemind.world.WorldView;
import roguemind.world.state.Player;

/** What every painter of one frame shares. */
final class Frame {
    /** What is added to every other pixel, in a chequer. */
    static final int DITHER = 0x040404;

    final Picture picture;
    final Camera camera;
    final Fog fog = new Fog();
    final Occlusion occlusion;
    final Textures textures;
    final Content content;
    LightMap light;

    Frame(Picture picture, Content content, Textures textures) {
        this.picture = picture;
        this.content = content;
        this.textures = textures;
        camera = new Camera(picture.width, picture.height);
        occlusion = new Occlusion(picture.width, picture.height);
        light = new LightMap(new Grid(new Rect(0, 0, 1, 1)), 1);
    }

    void set(WorldView world, ViewOptions options, double turn) {
        if (!light.grid.equals(world.grid()) || light.brightness != options.brightness()) {
            light = new LightMap(world.grid(), options.brightness());
        }
        Player player = world.player();
        double bob = options.headBob() ? 0.035 * Math.sin(player.walked() / Player.STRIDE * 2 * Math.PI) : 0;
        camera.place(
                player.pose().at(),
                player.pose().heading() + turn,
                Player.EYE_HEIGHT + bob,
                player.pitch(),
                options.fieldOfView());
        fog.follow(world, options);
        occlusion.beginFrame();
    }

    static int dither(int x, int y) {
        return ((x ^ y) & 1) * DITHER;
    }
}
