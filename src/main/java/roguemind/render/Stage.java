package roguemind.render;

import roguemind.content.Content;
import roguemind.core.Rect;
import roguemind.maze.Grid;
import roguemind.world.Player;
import roguemind.world.WorldView;

/** What every painter of one frame shares. */
final class Stage {
    /** What is added to every other pixel, in a chequer. */
    static final int DITHER = 0x040404;

    final Picture picture;
    final Camera camera;
    final Air air = new Air();
    final Occlusion occlusion;
    final Textures textures;
    final Content content;
    LightMap light;

    Stage(Picture picture, Content content, Textures textures) {
        this.picture = picture;
        this.content = content;
        this.textures = textures;
        camera = new Camera(picture.width, picture.height);
        occlusion = new Occlusion(picture.width, picture.height);
        light = new LightMap(new Grid(new Rect(0, 0, 1, 1)), 1);
    }

    void set(WorldView world, Look look, double turn) {
        if (!light.grid.equals(world.grid()) || light.brightness != look.brightness()) {
            light = new LightMap(world.grid(), look.brightness());
        }
        Player player = world.player();
        double bob = look.headBob() ? 0.035 * Math.sin(player.walked() / Player.STRIDE * 2 * Math.PI) : 0;
        camera.place(
                player.pose().at(),
                player.pose().heading() + turn,
                Player.EYE_HEIGHT + bob,
                player.pitch(),
                look.fieldOfView());
        air.follow(world, look);
        occlusion.beginFrame();
    }

    static int dither(int x, int y) {
        return ((x ^ y) & 1) * DITHER;
    }
}
