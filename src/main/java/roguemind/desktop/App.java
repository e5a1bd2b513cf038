package roguemind.desktop;

import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Seed;
import roguemind.game.Game;
import roguemind.render.Picture;
import roguemind.save.Disk;
import roguemind.save.Setting;
import roguemind.save.SettingsFile;
import roguemind.save.Slot;
import roguemind.save.WindowPlace;

/** The program in its window: it goes between menus and play, and owns what both need. It runs on Swing's thread. */
final class App {
    /** A window that has just been opened, or has changed its mode, may take this long to get the focus. */
    private static final int SETTLES_MILLIS = 1500;

    final Launch launch;
    final Preferences preferences;
    final Keyboard keyboard;
    final LayoutWatch layouts = new LayoutWatch(this::apply);
    private final Speaker speaker;
    private final CrashReport crashReport;
    private final GameWindow window;
    private final Controls controls = new Controls();
    private final Projector projector = new Projector();
    private final List<String> notices = new ArrayList<>();
    private final Timer settling = new Timer(SETTLES_MILLIS, event -> pauseUnlessInFront());
    private Bindings bindings;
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
        layouts.askSystem();
        window = new GameWindow(
                launch.window(),
                WindowPlace.read(launch.home()),
                launch.fullScreen()
                        || (launch.window() == null && settings.settings().get(Setting.Switch.FULL_SCREEN)),
                this::whileStopped);
        speaker = new Speaker(launch.mute());
        keyboard = new Keyboard(this, controls);
        bindings = new Bindings(settings.settings(), layouts.guess());
        preferences = new Preferences(launch.home(), settings.settings(), this::apply, this::tell);
        settling.setRepeats(false);
        settings.problems().forEach(this::tell);
    }

    void open(CompletableFuture<FirstScene> building) {
        apply();
        listen();
        // The first picture through the toolkit is slow, so a blank one goes through while the building is made.
        window.screen.present(
                new BufferedImage(Picture.USUAL.width(), Picture.USUAL.height(), BufferedImage.TYPE_INT_RGB));
        FirstScene scene = building.join();
        scene.refusals().forEach(this::tell);
        backdrop = scene.game();
        crashReport.watch(backdrop.world().setup());
        // The picture goes up first: the menus and the pointer take a moment to load.
        projector.fit(screenSize());
        window.screen.present(launch.startAtOnce() ? projector.draw(backdrop) : projector.backdrop(backdrop));
        settling.restart();
        if (launch.startAtOnce()) {
            play(scene.game(), null);
        } else {
            show(new TitleMenu(this, scene.game(), scene.saved())::page);
        }
        Background.start("rehearsing", Rehearsal::laterFrames);
    }

    private void listen() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keyboard);
        MouseButtons buttons = new MouseButtons(keyboard, controls);
        window.screen.addMouseListener(buttons);
        window.screen.addMouseWheelListener(buttons);
        window.frame.getGlassPane().addMouseListener(buttons);
        window.onAttention(this::attentionChanged);
        window.screen.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                resized();
            }
        });
        Runtime.getRuntime().addShutdownHook(new Thread(this::beforeExit));
        crashReport.closeWith(() -> {
            KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keyboard);
            session = null;
            speaker.audition(false);
            runOrStop();
            window.close();
        });
    }

    private void attentionChanged() {
        if (window.inFront()) {
            layouts.askSystem();
        } else {
            keyboard.releaseAll();
        }
        runOrStop();
        if (!settling.isRunning()) {
            pauseUnlessInFront();
        }
    }

    private void pauseUnlessInFront() {
        if (!window.inFront()) {
            pause();
        }
    }

    /** The game runs, and makes a sound, only while it is in front. */
    private void runOrStop() {
        Session run = session;
        if (!playing() || !window.inFront()) {
            stop();
        } else if (loop == null && run != null) {
            controls.releaseAll();
            loop = new GameLoop(run, controls, projector, window.screen, speaker, this::anotherRun);
            pointer().hold();
        }
        speaker.turn(window.inFront() && (playing() || speaker.auditioning()));
    }

    private void stop() {
        if (loop != null) {
            loop.stop();
            loop = null;
            pointer().free();
        }
    }

    private void whileStopped(Runnable change) {
        stop();
        settling.restart();
        change.run();
        keyboard.releaseAll();
        if (menu != null) {
            show(menu);
        }
        runOrStop();
    }

    private void resized() {
        projector.fit(screenSize());
        drawBackdrop();
        if (menu != null && menuScale != MenuPage.scaleFor(screenSize())) {
            show(menu);
        } else if (loop != null) {
            pointer().hold();
        }
    }

    private void apply() {
        bindings = new Bindings(preferences.now(), layouts.guess());
        controls.use(preferences.now());
        projector.use(bindings);
        speaker.use(preferences.now());
        drawBackdrop();
    }

    private void drawBackdrop() {
        if (menu != null && backdrop != null) {
            window.screen.hold(projector.backdrop(backdrop));
        }
    }

    Bindings bindings() {
        return bindings;
    }

    /** Says something now if a run is being played, and on the next menu. Any thread may call it. */
    void tell(String text) {
        System.err.println("rogue-mind: " + text.replaceAll("\\p{Cntrl}+", " "));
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

    /** Whether a run is on the screen, with no menu over it. */
    boolean playing() {
        return session != null && menu == null;
    }

    Dimension screenSize() {
        return window.screen.getSize();
    }

    void show(Supplier<MenuPage> page) {
        keyboard.listen(null);
        menu = page;
        menuScale = MenuPage.scaleFor(screenSize());
        MenuPage built = page.get();
        window.show(built.component());
        built.focus();
    }

    /** While this is on, clicks go to {@link Keyboard} and not to the menu. */
    void catchClicks(boolean on) {
        window.frame.getGlassPane().setVisible(on);
    }

    /** Plays a sample of each kind of sound, for setting the volumes by. */
    void audition(boolean on) {
        speaker.audition(on);
        runOrStop();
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
        crashReport.watch(game.world().setup());
        crashReport.protect(session);
        resume();
    }

    void resume() {
        menu = null;
        window.show(null);
        settling.restart();
        runOrStop();
    }

    private Pointer pointer() {
        pointer = pointer == null ? new Pointer(window.screen, controls, this::tell) : pointer;
        return pointer;
    }

    void pause() {
        Session paused = session;
        if (playing() && paused != null) {
            stop();
            show(new PauseMenu(this, paused)::page);
            drawBackdrop();
            runOrStop();
        }
    }

    /** Saves the run under way, if there is one. Returns what went wrong, if anything did. */
    Optional<String> saveNow() {
        return Optional.ofNullable(session).flatMap(Session::saveNow);
    }

    /** Closes the session, and hands its slot on. */
    Shelved leaveRun() {
        Session left = Objects.requireNonNull(session);
        session = null;
        crashReport.protect(null);
        runOrStop();
        left.endRecording();
        return new Shelved(left.game(), left.saver().retire());
    }

    private void anotherRun() {
        Shelved ended = leaveRun();
        play(
                new Game(
                        ended.game().world().setup().withSeed(Seed.readable(System.nanoTime())),
                        ended.game().world().content()),
                ended.slot());
    }

    boolean fullScreen() {
        return window.fullScreen();
    }

    void switchScreen() {
        window.setFullScreen(!window.fullScreen());
        preferences.set(Setting.Switch.FULL_SCREEN, window.fullScreen());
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
        drawBackdrop();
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
        if (last != null && !crashReport.crashed()) {
            synchronized (last) {
                last.endRecording();
                last.saveNow().ifPresent(this::tell);
            }
        }
        if (launch.window() == null) {
            preferences.remember(window.place());
        }
    }
}
