package roguemind.render.scene;

import roguemind.content.Content;
import roguemind.content.Theme;
import roguemind.core.Ticks;
import roguemind.core.geometry.Pose;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.render.frame.Frame;
import roguemind.render.frame.ViewOptions;
import roguemind.render.light.LightMap;
import roguemind.render.pixel.Picture;
import roguemind.render.texture.Textures;
import roguemind.world.state.Player;

/** Paints a grid that is no part of a run, just as it would look in one. */
public final class GridPainter {
    private final Frame frame;
    private final Strip strip;

    public GridPainter(Picture picture, Content content, Textures textures, Grid grid, Theme theme) {
        frame = new Frame(picture, content, textures);
        strip = new Strip(frame, 0, picture.width);
        frame.light = new LightMap(grid, 1);
        frame.fog.ease(theme, 1);
    }

    public void paint(Pose pose, double pitch, double seconds) {
        frame.surface = Ground.under(frame.light.grid, pose.at());
        frame.camera.place(
                pose.at(), pose.heading(), frame.surface + Player.EYE_HEIGHT, pitch, ViewOptions.DEFAULT.fieldOfView());
        frame.fog.seconds = seconds;
        frame.light.beginFrame(Ticks.of(seconds), false);
        frame.occlusion.beginFrame();
        strip.paintUnpeopled();
    }
}
