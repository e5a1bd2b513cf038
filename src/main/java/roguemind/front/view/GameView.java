package roguemind.front.view;

import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.core.Size;
import roguemind.front.platform.Screen;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.frame.Shift;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.text.KeyLabel;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.story.CaptionStyle;
import roguemind.world.WorldView;

/** Draws a game at the chosen resolution, with the program's own remarks on top. One thread at a time may use it. */
public final class GameView {

    private static final long NOTICE_NANOS = TimeUnit.SECONDS.toNanos(8);

    public final FrameTimes frameTimes = new FrameTimes();
    private final Screen screen;
    private Assets assets;
    private Words words;
    private final AutoResolution automatic = new AutoResolution();
    private @Nullable Size fixed;
    private OptionalInt mostFrames = OptionalInt.empty();

    private ViewOptions options = ViewOptions.DEFAULT;
    private Picture picture = new Picture(1, 1);
    private volatile Size area;
    private @Nullable Renderer renderer;
    private volatile String notice = "";
    private volatile long noticeUntil = System.nanoTime();
    private double drawMillis;

    public GameView(Assets assets, Screen screen) {
        this.screen = screen;
        area = screen.size();
        this.assets = assets;
        words = assets.content().words();
    }

    public synchronized void use(Settings settings, Words language, List<KeyLabel> keys) {
        words = language;
        String resolution = settings.get(Setting.Choice.RESOLUTION);
        fixed = resolution.equals(Setting.Choice.AUTOMATIC) ? null : Size.parse(resolution);

        String cap = settings.get(Setting.Choice.FRAME_RATE);
        mostFrames = cap.equals(Setting.Choice.AUTOMATIC) ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(cap));
        options = new ViewOptions(
                settings.get(Setting.Dial.FIELD_OF_VIEW),
                settings.get(Setting.Dial.BRIGHTNESS),
                settings.get(Setting.Switch.HEAD_BOB),
                settings.get(Setting.Switch.GRAIN),
                settings.get(Setting.Switch.FLICKER),
                settings.get(Setting.Switch.LARGE_TEXT),
                settings.get(Setting.Switch.LARGE_CAPTIONS),
                settings.get(Setting.Switch.GENTLE_AFTERIMAGE),
                EnumNames.parse(CaptionStyle.class, settings.get(Setting.Choice.CAPTIONS)),
                keys);
    }

    /** For when the screen has changed its size. */
    public void fit() {
        area = screen.size();
    }

    synchronized ViewOptions options() {
        return options;
    }

    /** Those of the run that was drawn last. */
    public synchronized Assets assets() {
        return assets;
    }

    /** Those that a run will be drawn with. */
    public synchronized Assets assetsFor(Game game) {
        Assets before = assets;
        assets = assets.with(game.world().content());
        if (renderer != null && !assets.equals(before)) {
            renderer.close();
            renderer = null;
        }
        return assets;
    }

    /** Shows a line for a few seconds. Any thread may call it. */
    public void tell(String text) {
        notice = text;
        noticeUntil = System.nanoTime() + NOTICE_NANOS;
    }

    /** The player's cap on frames a second, if they have set one. */
    public synchronized OptionalInt mostFrames() {
        return mostFrames;
    }

    public Picture draw(Game game) {
        return draw(game, Shift.NONE);
    }

    public synchronized Picture draw(Game game, Shift shift) {
        long start = System.nanoTime();
        Renderer sized = rendererFor(game);
        sized.draw(game.world(), game.story(), options, shift);
        if (frameTimes.shown()) {
            sized.drawStatusLine(frameTimes.line(), 0);
        }
        if (start - noticeUntil < 0) {
            sized.drawStatusLine(notice, frameTimes.shown() ? 1 : 0);
        }
        drawMillis = (System.nanoTime() - start) / 1e6;
        return picture;
    }

    /** The building with nothing over it, to put behind a menu. */
    public synchronized Picture backdrop(Game game) {
        WorldView world = game.world();
        rendererFor(game).drawBuilding(world, game.story().relics(), options, 0);
        return picture;
    }

    private Renderer rendererFor(Game game) {
        assetsFor(game);
        Size size = Shapes.shaped(fixed == null ? automatic.size() : fixed, area);
        if (renderer == null || picture.width != size.width() || picture.height != size.height()) {

            if (renderer != null) {
                renderer.close();
            }
            picture = new Picture(size.width(), size.height());
            renderer = new Renderer(picture, assets.content(), assets.textures(), screen.font(), screen.cores(size));
        }
        renderer.speak(words);
        return renderer;
    }

    /** Takes how long the frame just drawn took in all. */
    public synchronized void timed(double workMillis) {
        if (fixed == null) {
            automatic.frame(drawMillis, workMillis);
        }
        frameTimes.frame(new Size(picture.width, picture.height), drawMillis, workMillis, words);
    }
}
