package roguemind.front.menu;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.Size;
import roguemind.core.geometry.Cell;
import roguemind.front.page.OpenPage;
import roguemind.front.page.Page;
import roguemind.front.page.PagePainter;
import roguemind.front.page.PageStack;
import roguemind.front.page.Row;
import roguemind.front.platform.Platform;
import roguemind.front.view.Backdrop;
import roguemind.front.view.GameView;
import roguemind.front.view.Illustration;
import roguemind.front.view.JournalPictures;
import roguemind.front.view.Shapes;
import roguemind.game.Game;
import roguemind.render.pixel.Picture;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;

/** Shows the open page over its backdrop, keeps the title's scene moving, and tells a screen reader what is there. */
public final class MenuScreen {
    private static final int FRAME_MILLIS = 40;
    /** The journal's picture changes only once the focus has rested, so that a held key can neither flash it nor wait for it. */
    private static final int REST_MILLIS = 340;

    private final Platform platform;
    private final GameView view;
    private final Backdrop backdrop;
    private final JournalPictures journal = new JournalPictures();
    private final PageStack pages;
    private final Supplier<Content> content;
    private final long began = System.nanoTime();
    private Picture picture = new Picture(1, 1);
    private @Nullable PagePainter painter;
    private @Nullable Game paused;
    private @Nullable Illustration wanted;
    private @Nullable Picture card;
    private int changesOfCard;
    private boolean largeText;
    private boolean frameDue;
    private boolean sceneShown;
    private Cell pointer = new Cell(-1, -1);

    public MenuScreen(Platform platform, GameView view, PageStack pages, Supplier<Content> content) {
        this.platform = platform;
        this.view = view;
        this.pages = pages;
        this.content = content;
        backdrop = new Backdrop(view);
    }

    public void use(Settings settings) {
        largeText = settings.get(Setting.Switch.LARGE_TEXT);
    }

    /** Until this is called the title stands over black, so that it need not wait for its scene's textures and light. */
    public void showScene() {
        sceneShown = true;
    }

    /** With null, the menus stand over the title's scene. */
    public void standOver(@Nullable Game game) {
        paused = game;
    }

    /** The pointer's place on the screen, and whether its left button is down. */
    public void point(double x, double y, boolean pressed) {
        Size screen = platform.screen().size();
        pointer = new Cell((int) (x * picture.width / Math.max(1, screen.width())), (int)
                (y * picture.height / Math.max(1, screen.height())));
        if (!pressed) {
            pages.release();
        }
        pages.point(pointer);
    }

    public void click() {
        pages.press(pointer);
    }

    /** For when the page, or the screen, may have changed. */
    public void changed() {
        pages.top().ifPresent(page -> {
            Row.Stop row = page.focused();
            platform.screen().describe(row.spoken() + ". " + row.help(), page.spoken());
            follow(row instanceof Row.Passage passage ? passage.picture() : null);
            draw();
        });
    }

    private void follow(@Nullable Illustration subject) {
        if (!Objects.equals(subject, wanted)) {
            wanted = subject;
            int change = ++changesOfCard;
            platform.later(REST_MILLIS, () -> {
                if (change == changesOfCard) {
                    card = subject == null
                            ? null
                            : journal.of(subject, view.assets().with(content.get()));
                    draw();
                }
            });
        }
    }

    /** What is behind the menu, at its own resolution. */
    public Picture behind() {
        return paused != null
                ? view.backdrop(paused)
                : backdrop.draw(
                        platform.screen().size(), moving() ? OptionalDouble.of(seconds()) : OptionalDouble.empty());
    }

    private boolean moving() {
        return paused == null
                && pages.top()
                        .filter(top -> top.page().surroundings() != Page.Surroundings.DARK)
                        .isPresent();
    }

    private double seconds() {
        return (System.nanoTime() - began) / 1e9;
    }

    private void draw() {
        OpenPage page = pages.top().orElse(null);
        if (page == null) {
            return;
        }
        Size size = Shapes.menu(platform.screen().size());
        if (painter == null || picture.width != size.width() || picture.height != size.height()) {
            picture = new Picture(size.width(), size.height());
            painter = new PagePainter(picture, platform.screen().font());
        }
        if (sceneShown || paused != null) {
            picture.stretch(behind(), 0, 0, picture.width, picture.height);
        } else {
            picture.fill(0, 0, picture.width, picture.height, 0);
        }
        painter.paint(page, Shapes.menuScale(size, largeText), seconds(), card);
        platform.screen().show(picture);
        if (sceneShown && moving() && platform.screen().inFront() && !frameDue) {
            frameDue = true;
            platform.later(FRAME_MILLIS, () -> {
                frameDue = false;
                if (moving()) {
                    draw();
                }
            });
        }
    }
}
