package roguemind.render;

import roguemind.content.Content;
import roguemind.core.Rect;
import roguemind.game.Game;
import roguemind.game.Player;
import roguemind.maze.Grid;

/** What every painter of one frame shares. */
final class Stage {
    /** One row down, the dither differs in exactly these bits. */
    static final int DITHER_NEXT_ROW = 0x060606;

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

    void set(Game game, Look look, double turn) {
        if (!light.grid.equals(game.grid()) || light.brightness != look.brightness()) {
            light = new LightMap(game.grid(), look.brightness());
        }
        Player player = game.player();
        double bob = look.headBob() ? 0.035 * Math.sin(player.walked() / Player.STRIDE * 2 * Math.PI) : 0;
        camera.place(
                player.pose().at(),
                player.pose().heading() + turn,
                Camera.EYE_HEIGHT + bob,
                player.pitch(),
                look.fieldOfView());
        air.follow(game, look);
        occlusion.beginFrame();
    }

    /** An ordered 2 by 2 dither, as a colour to add. */
    static int dither(int x, int y) {
        return ((0x2640 >> (((x & 1) + 2 * (y & 1)) * 4)) & 15) * 0x010101;
    }
}
