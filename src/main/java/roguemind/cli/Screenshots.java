package roguemind.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import roguemind.desktop.Images;
import roguemind.desktop.SystemLetters;
import roguemind.game.Game;
import roguemind.render.Look;
import roguemind.render.Picture;
import roguemind.render.Renderer;
import roguemind.render.Textures;

/** Writes what the player sees as PNG files. The renderer is made only if a picture is asked for. */
final class Screenshots {
    private @Nullable Renderer renderer;

    void write(Game game, Path file) {
        if (renderer == null) {
            renderer = new Renderer(
                    new Picture(Picture.USUAL.width(), Picture.USUAL.height()),
                    game.world().content(),
                    new Textures(game.world().content()),
                    SystemLetters.FONT,
                    1);
        }
        renderer.draw(game.world(), game.story(), Look.DEFAULT);
        Images.writePng(renderer.picture(), file);
    }
}
