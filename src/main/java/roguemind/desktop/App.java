package roguemind.desktop;

import java.awt.KeyboardFocusManager;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Seed;
import roguemind.game.Game;
import roguemind.render.Picture;
import roguemind.save.Disk;
import roguemind.save.Setting;
import roguemind.save.Settings;
import roguemind.save.SettingsFile;
import roguemind.save.Slot;

/** The program in its window: it goes between menus and play, and owns what both need. It runs on Swing's thread. */
final class App {
    final Launch launch;
    final Preferences preferences;
    final Keyboard keyboard;
    final Speaker speaker;

    private final CrashReport crashReport;
    private final GameWindow window;
    private final Controls controls = new Controls();
    private final Projector projector = new Projector();
    private final List<String> notices = new ArrayList<>();
    private @Nullable Pointer pointer;
    private @Nullable Game backdrop;
    private @Nullable Supplier<MenuPage> menu;
    private @Nullable GameLoop loop;
    private volatile @Nullable Session session;
    private int runsBegun;
    private int menuScale;

    App(Launch launch, SettingsFile.Reading settings, CrashReport crashReport) {
        this.launch = launch;
        this.crashReport = crashReport;
        window = new GameWindow(
                launch.window(),
                launch.fullScreen()
                        || (launch.window() == null && settings.settings().get(Setting.Switch.FULL_SCREEN)));
        speaker = new Speaker(launch.mute());
        keyboard = new Keyboard(this, controls);
        preferences = new Preferences(launch.home(), settings.settings(), this::apply, this::tell);
        settings.problems().forEach(this::tell);
    }

    void open(CompletableFuture<FirstScene> building) {
        apply(preferences.now());
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keyboard);
        watchWindow();
        Runtime.getRuntime().addShutdownHook(new Thread(this::beforeExit));
        // The first picture through the toolkit is slow, so a blank one goes through while the building is made.
        window.screen.present(
                new BufferedImage(Picture.USUAL.width(), Picture.USUAL.height(), BufferedImage.TYPE_INT_RGB));
        FirstScene scene = building.join();
        scene.refusals().forEach(this::tell);
        backdrop = scene.game();
        crashReport.watch(backdrop, this::halt);
        // The picture goes up first: the menus' look and the pointer take a moment to load.
        window.screen.present(launch.startAtOnce() ? projector.draw(backdrop) : projector.backdrop(backdrop));
        if (launch.startAtOnce()) {
            play(scene.game(), null);
        } else {
            show(new TitleMenu(this, scene.game(), scene.saved())::page);
        }
        Background.start("rehearsing", Rehearsal::laterFrames);
    }

    private void watchWindow() {
        WindowAdapter attention = new WindowAdapter() {
            @Override
            public void windowLostFocus(WindowEvent event) {
                keyboard.releaseAll();
                if (!window.settling()) {
                    pause();
                }
            }

            @Override
            public void windowIconified(WindowEvent event) {
                pause();
            }
        };
        window.frame.addWindowFocusListener(attention);
        window.frame.addWindowListener(attention);
        window.screen.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                if (menu != null && menuScale != scale()) {
                    show(menu);
                } else if (playing()) {
                    pointer().hold();
                }
            }
        });
    }

    private void apply(Settings settings) {
        controls.use(settings);
        projector.use(settings);
        speaker.use(settings);
        if (menu != null && backdrop != null) {
            window.screen.hold(projector.backdrop(backdrop));
        }
    }

    /** Says something now if a run is being played, and on the next menu. Any thread may call it. */
    void tell(String text) {
        System.err.println("rogue-mind: " + text);
        projector.tell(text);
        synchronized (notices) {
            if (!notices.contains(text)) {
                notices.add(text);
            }
        }
    }

    List<String> takeNotices() {
        synchronized (notices) {
            List<String> taken = List.copyOf(notices);
            notices.clear();
            return taken;
        }
    }

    boolean playing() {
        return loop != null;
    }

    /** The pixels to a point of menu lettering. */
    int scale() {
        int fitting = Math.min(window.screen.getHeight() / 270, window.screen.getWidth() / 400);
        return Math.max(1, fitting);
    }

    void show(Supplier<MenuPage> page) {
        Skin.dress(scale());
        keyboard.listen(null);
        menu = page;
        menuScale = scale();
        MenuPage built = page.get();
        window.show(built.component());
        built.focus();
    }

    /** Starts or continues a run, to be saved in a slot, or with null in an empty one. */
    void play(Game game, @Nullable Slot slot) {
        Path record = launch.record();
        session = new Session(
                game,
                new Saver(launch.home(), slot, this::tell),
                record == null || runsBegun++ == 0 ? record : Disk.unused(record),
                this::tell);
        backdrop = game;
        crashReport.watch(game, this::halt);
        resume();
    }

    void resume() {
        menu = null;
        window.show(null);
        controls.releaseAll();
        loop = new GameLoop(
                Objects.requireNonNull(session), controls, projector, window.screen, speaker, this::anotherRun);
        pointer().hold();
        speaker.turn(true);
    }

    private Pointer pointer() {
        pointer = pointer == null ? new Pointer(window.screen, controls, this::tell) : pointer;
        return pointer;
    }

    private void halt() {
        if (loop != null) {
            loop.stop();
            loop = null;
            pointer().free();
        }
        speaker.turn(false);
    }

    void pause() {
        Session paused = session;
        if (playing() && paused != null) {
            halt();
            window.screen.hold(projector.backdrop(paused.game()));
            show(new PauseMenu(this, paused)::page);
        }
    }

    /** Saves the run under way, if there is one. Returns what went wrong, if anything did. */
    Optional<String> saveNow() {
        return Optional.ofNullable(session).flatMap(Session::saveNow);
    }

    /** Closes the session, and hands its slot on. */
    Shelved leaveRun() {
        Session left = Objects.requireNonNull(session);
        halt();
        session = null;
        left.endRecording();
        return new Shelved(left.game(), left.saver().retire());
    }

    private void anotherRun() {
        Shelved ended = leaveRun();
        play(
                new Game(
                        ended.game().setup().withSeed(Seed.readable(System.nanoTime())),
                        ended.game().content()),
                ended.slot());
    }

    boolean fullScreen() {
        return window.fullScreen();
    }

    void switchScreen() {
        window.setFullScreen(!window.fullScreen());
        keyboard.releaseAll();
        preferences.set(Setting.Switch.FULL_SCREEN, window.fullScreen());
        if (menu != null) {
            show(menu);
        }
    }

    void toggleFrameTimes() {
        projector.frameTimes.toggle();
    }

    void screenshot() {
        Session current = session;
        if (current == null) {
            return;
        }
        BufferedImage copy;
        synchronized (current) {
            copy = Images.copyOf(Images.pictureOf(projector.draw(current.game())));
        }
        Background.start("screenshot", () -> {
            try {
                Path file = launch.home().newFile("screenshot.png");
                Images.writePng(copy, file);
                projector.tell("Saved " + file);
            } catch (BadInput e) {
                tell(String.valueOf(e.getMessage()));
            }
        });
    }

    /** However the program ends, by menu, window button or signal, the run is saved and its recording finished. */
    private void beforeExit() {
        Session last = session;
        preferences.write();
        if (last != null) {
            synchronized (last) {
                last.endRecording();
                if (!crashReport.crashed()) {
                    last.saveNow().ifPresent(this::tell);
                }
            }
        }
    }
}
