package roguemind.desktop;

import java.awt.KeyboardFocusManager;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import roguemind.core.Background;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.desktop.display.FrameThread;
import roguemind.desktop.display.GameWindow;
import roguemind.desktop.display.Images;
import roguemind.desktop.input.Keyboard;
import roguemind.desktop.input.LayoutWatch;
import roguemind.desktop.input.MouseButtons;
import roguemind.desktop.input.PointerLock;
import roguemind.desktop.input.SystemClipboard;
import roguemind.desktop.pad.PadWatch;
import roguemind.desktop.sound.Speaker;
import roguemind.front.App;
import roguemind.front.platform.Frames;
import roguemind.front.platform.Platform;
import roguemind.front.platform.Samples;
import roguemind.front.platform.Screen;
import roguemind.front.platform.Worker;
import roguemind.front.session.InitialRun;
import roguemind.game.Game;
import roguemind.render.pixel.Picture;
import roguemind.save.files.Disk;
import roguemind.save.replay.CommandLog;
import roguemind.save.replay.Recorder;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;

/** Runs the front end in a window, on Swing's thread. */
final class DesktopPlatform implements Platform {
    private final WindowOptions options;
    private final Worker writer = new WriterThread();
    private final Speaker speaker = new Speaker();
    private final GameWindow window;
    private final App app;
    private final LayoutWatch layouts;
    private final Keyboard keyboard;
    private final PadWatch padWatch;
    private final FocusWatch focus;
    private @Nullable FrameThread frames;
    private @Nullable PointerLock pointer;
    private boolean opened;
    private int runsBegun;

    /** {@code newApp} is called as soon as there is a window to give it. */
    DesktopPlatform(GameWindow window, WindowOptions options, Settings settings, Function<Platform, App> newApp) {
        this.options = options;
        boolean fullScreen =
                options.fullScreen() || (options.size() == null && settings.get(Setting.Switch.FULL_SCREEN));
        this.window = window;
        window.appear(fullScreen, this::whileStopped);
        app = newApp.apply(this);
        window.frame.setTitle(app.say("menu.window"));
        layouts = new LayoutWatch(app::useLayout);
        keyboard = new Keyboard(app.keys(), app.pages(), layouts);
        padWatch = new PadWatch(options.home(), app.pad(), app::playing);
        focus = new FocusWatch(window, () -> {
            keyboard.releaseAll();
            app.pause();
        });
    }

    /** Puts the first picture up. Run what it returns once {@code first} is ready. */
    Runnable open(Supplier<InitialRun> first) {
        listen();
        Runnable finish = app.start(first);

        // The picture goes up first: the keyboard's layout and the gamepads take a moment to load.
        opened = true;
        layouts.askSystem();
        focus.awaitFocus();
        use(app.preferences().now());
        return finish;
    }

    private void listen() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keyboard);
        MouseButtons mouse = new MouseButtons(app, keyboard);
        window.panel.addMouseListener(mouse);
        window.panel.addMouseMotionListener(mouse);
        window.panel.addMouseWheelListener(mouse);
        window.onAttention(this::attentionChanged);
        window.panel.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                app.resized();
                if (frames != null) {
                    pointer().hold();
                }
            }
        });
        Runtime.getRuntime().addShutdownHook(new Thread(this::beforeExit));
    }

    /** After a crash: stops the game, and takes its window away. */
    void close() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keyboard);
        app.abandon();
        window.close();
    }

    private void attentionChanged() {
        if (window.inFront()) {
            layouts.askSystem();
        } else if (!focus.reopening()) {
            keyboard.releaseAll();
        }
        app.attentionChanged();
        focus.focusChanged();
    }

    private void whileStopped(Runnable change) {
        app.whileStopped(() -> {
            focus.reopen(change);
            keyboard.releaseScreenKeys();
        });
    }

    private void beforeExit() {
        app.beforeExit();
        try {
            if (options.size() == null) {
                window.place().write(options.home());
            }
        } catch (BadInput e) {
            // A folder that cannot be written has been reported for things that matter more.
        }
    }

    /** Made when it is first asked for, because it may load a library. */
    private PointerLock pointer() {
        pointer = pointer == null ? new PointerLock(window.panel, app.controls(), options.home(), app::tell) : pointer;
        return pointer;
    }

    @Override
    public void later(int millis, Runnable work) {
        if (millis == 0) {
            SwingUtilities.invokeLater(work);
            return;
        }
        Timer timer = new Timer(millis, event -> work.run());
        timer.setRepeats(false);
        timer.start();
    }

    @Override
    public Screen screen() {
        return window;
    }

    @Override
    public Worker writer() {
        return writer;
    }

    @Override
    public void use(Settings settings) {
        if (opened) {
            padWatch.use(settings);
        }
    }

    @Override
    public void playBegins() {
        // Loading the pointer's library must not use up the window's time to get the focus.
        pointer();
        focus.awaitFocus();
    }

    @Override
    public void whenIdle(Runnable work) {
        Background.start("warming up", work);
    }

    @Override
    public void startFrames(Frames play) {
        frames = new FrameThread(play, window.panel);
        pointer().hold();
    }

    @Override
    public void stopFrames() {
        Objects.requireNonNull(frames).stop();
        frames = null;
        pointer().free();
    }

    @Override
    public void sound(Samples samples, boolean on) {
        speaker.turn(samples, on && !options.mute());
    }

    @Override
    public void copy(String text, Consumer<Boolean> done) {
        done.accept(SystemClipboard.copy(text));
    }

    @Override
    public void keepScreenshot(Picture picture) {
        BufferedImage copy = Images.copyOf(picture);
        Background.start(
                "screenshot",
                () -> app.attempt(() -> {
                    Path file = options.home().newFile("screenshot.png");
                    Images.writePng(copy, file);
                    app.mention(Message.of("notice.saved", file));
                }));
    }

    @Override
    public String localTime(long millis) {
        return Instant.ofEpochMilli(millis)
                .atZone(ZoneId.systemDefault())
                .toLocalDateTime()
                .truncatedTo(ChronoUnit.MINUTES)
                .toString()
                .replace('T', ' ');
    }

    @Override
    public Optional<CommandLog> recorder(Game game) {
        return Optional.ofNullable(options.record())
                .map(file -> new Recorder(runsBegun++ == 0 ? file : Disk.unused(file), game));
    }

    @Override
    public Optional<Runnable> quit() {
        return Optional.of(() -> System.exit(0));
    }

    @Override
    public Optional<String> packsFolder() {
        return Optional.of(
                options.home().usable()
                        ? options.home().packs().toAbsolutePath().toString()
                        : "packs");
    }

    @Override
    public void openWorkshop() {
        if (window.fullScreen()) {
            window.setFullScreen(false);
        }
        Relaunch.with(List.of("workshop", "--home", options.home().name()), line -> app.tell(Message.plain(line)));
    }
}
