package roguemind.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.words.Words;
import roguemind.core.Cores;
import roguemind.desktop.display.Images;
import roguemind.desktop.display.SystemFonts;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.texture.Textures;
import roguemind.story.CaptionStyle;

/** Writes what the player sees as PNG files. The renderer is made only if a picture is asked for. */
final class Screenshots {
    private @Nullable Renderer renderer;

    void write(Game game, CaptionStyle captions, Words words, Path file) {
        if (renderer == null) {
            Content content = game.world().content();
            Picture picture = new Picture(Picture.USUAL.width(), Picture.USUAL.height());
            renderer = new Renderer(picture, content, new Textures(content), SystemFonts.FONT, Cores.ONE);
        }
        renderer.speak(words);
        renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT.withCaptions(captions));
        Images.writePng(renderer.picture(), file);
    }
}
