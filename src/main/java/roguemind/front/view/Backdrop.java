package roguemind.front.view;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import roguemind.core.Size;
import roguemind.render.pixel.Picture;
import roguemind.render.title.TitleScene;

/** What stands behind a menu when no run does. */
public final class Backdrop {
    private final GameView view;
    private Picture picture = new Picture(1, 1);
    private @Nullable TitleScene scene;

    public Backdrop(GameView view) {
        this.view = view;
    }

    /** The title's scene at some moment, or with none the dark one that brightness is set by. */
    public Picture draw(Size window, OptionalDouble seconds) {
        Size size = Shapes.shaped(Picture.USUAL, window);
        if (scene == null || picture.width != size.width() || picture.height != size.height()) {
            picture = new Picture(size.width(), size.height());
            scene = new TitleScene(
                    picture, view.assets().content(), view.assets().textures());
        }
        if (seconds.isPresent()) {
            scene.paint(seconds.getAsDouble(), view.options());
        } else {
            scene.paintDark(view.options());
        }
        return picture;
    }
}
