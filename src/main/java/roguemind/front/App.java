package roguemind.front;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roguemind.content.words.Phrase;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.front.input.Bindings;
import roguemind.front.input.Controls;
import roguemind.front.input.KeyPress;
import roguemind.front.input.KeyRouter;
import roguemind.front.input.KeyboardHost;
import roguemind.front.input.LayoutGuess;
import roguemind.front.input.MenuMove;
import roguemind.front.input.PadHost;
import roguemind.front.input.PadInput;
import roguemind.front.menu.MenuHost;
import roguemind.front.menu.MenuScreen;
import roguemind.front.menu.PauseMenu;
import roguemind.front.menu.TitleMenu;
import roguemind.front.page.Page;
import roguemind.front.page.PageStack;
import roguemind.front.platform.Platform;
import roguemind.front.platform.Screen;
import roguemind.front.session.CrashReport;
import roguemind.front.session.GameLoop;
import roguemind.front.session.InitialRun;
import roguemind.front.session.Launch;
import roguemind.front.session.LiveContent;
import roguemind.front.session.LiveSettings;
import roguemind.front.session.LoadedSave;
import roguemind.front.session.Saver;
import roguemind.front.session.Session;
import roguemind.front.view.Assets;
import roguemind.front.view.GameView;
import roguemind.front.view.WarmUp;
import roguemind.game.Game;
import roguemind.save.SaveSlot;
import roguemind.save.replay.CommandLog;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.save.settings.SettingsFile;
import roguemind.world.setup.Setup;
import roguemind.world.state.Outcome;

/** The program on any platform: it goes between menus and play, and owns what both need. All but {@link #tell} is on one thread. */
public final class App implements MenuHost, KeyboardHost, PadHost {
    private final Platform platform;
    private final Screen screen;
    private final Launch launch;
    private final LiveContent live;
    private final LiveSettings preferences;
    private final Controls controls = new Controls();
    private final KeyRouter keys = new KeyRouter(this, controls);
    private final PadInput pad;
    private final LoopSwitch loop;
    private final GameView view;
    private final Notices notices;
    private final PageStack pages;
    private final MenuScreen menus;
    private final CurrentRun run;
    private final ShortestPause shortestPause;
    private LayoutGuess layout = LayoutGuess.UNKNOWN;
    private Bindings bindings;
    private volatile boolean playing;

    public App(
            Platform platform,
            Launch launch,
            Assets assets,
            LiveContent live,
            SettingsFile.Reading settings,
            CrashReport crashReport) {
        this.platform = platform;
        this.launch = launch;
        this.live = live;
        screen = platform.screen();
        view = new GameView(assets, screen);
        loop = new LoopSwitch(
                platform,
                controls,
                view,
                new GameLoop.LastScreen(
                        () -> platform.later(0, this::anotherRun), line -> platform.later(0, () -> share(line))));
        notices = new Notices(view, live::words);
        pages = new PageStack(notices::take, this::attentionChanged);
        menus = new MenuScreen(platform, view, pages, live::content);
        run = new CurrentRun(crashReport, this::tell);
        pad = new PadInput(this, controls, platform);
        shortestPause = new ShortestPause(platform);
        bindings = new Bindings(settings.settings(), layout, words());
        preferences = new LiveSettings(launch.store(), platform.writer(), settings.settings(), this::apply, this::tell);
        settings.problems().forEach(this::tell);
        live.problems().forEach(this::tell);
    }

    /** Opens on a run that was asked for, or else on the title, which does not wait for {@code first}. Run what it returns once that is ready. */
    public Runnable start(Supplier<InitialRun> first) {
        apply();
        view.fit();
        Supplier<InitialRun> told = () -> {
            InitialRun ready = first.get();
            ready.notices().forEach(this::tell);
            return ready;
        };
        if (launch.startAtOnce()) {
            Game game = Objects.requireNonNull(told.get().atOnce());
            screen.show(view.draw(game));
            play(game, null);
            return menus::showScene;
        }
        TitleMenu title = TitleMenu.awaiting(this, () -> told.get().saved());
        title.openAtLaunch();
        return () -> {
            title.saved();
            menus.showScene();
            pages.refresh();
        };
    }

    // What a platform tells it.

    public Controls controls() {
        return controls;
    }

    public MenuScreen menus() {
        return menus;
    }

    public void useLayout(LayoutGuess guess) {
        layout = guess;
        apply();
        pages.refresh();
    }

    public void wheel(double notchesDown) {
        if (playing) {
            keys.wheel(notchesDown);
        } else {
            pages.scroll(notchesDown);
        }
    }

    public void resized() {
        view.fit();
        pages.refresh();
    }

    /** For when the screen may have come to the front, or left it. The game runs, and makes a sound, only while it is there. */
    public void attentionChanged() {
        runOrStop();
        menus.changed();
    }

    /** Makes a change that takes the screen away for a moment. */
    public void whileStopped(Runnable change) {
        loop.stop();
        change.run();
        attentionChanged();
    }

    /** After a crash, which has saved what it could. */
    public void abandon() {
        run.abandon();
        playing = false;
        pages.closeAll();
        runOrStop();
    }

    public void beforeExit() {
        preferences.write();
        run.beforeExit();
    }

    private void runOrStop() {
        boolean samples = pages.top()
                .filter(top -> top.page().surroundings() == Page.Surroundings.SOUNDS)
                .isPresent();
        loop.set(run.session().filter(session -> playing), samples);
    }

    private void apply() {
        Settings settings = preferences.now();
        live.use(settings);
        bindings = new Bindings(settings, layout, words());
        controls.use(settings);
        pad.use(settings);
        view.use(settings, words(), controlNames().keyNames());
        loop.use(settings);
        menus.use(settings);
        platform.use(settings);
    }

    // Between menus and play.

    @Override
    public boolean playing() {
        return playing;
    }

    @Override
    public void play(Game game, @Nullable SaveSlot slot) {
        CommandLog recorder = null;
        try {
            recorder = platform.recorder(game).orElse(null);
        } catch (BadInput e) {
            tell(e.message());
        }
        run.begin(game, new Saver(store(), platform.writer(), content(), slot, this::tell), recorder);
        Setup setup = game.world().setup();
        Assets assets = view.assetsFor(game);
        platform.whenIdle(() -> WarmUp.textures(setup, assets));
        menus.standOver(game);
        controls.clearToggles();
        closeMenus();
    }

    @Override
    public void resume() {
        shortestPause.end(this::closeMenus);
    }

    private void closeMenus() {
        shortestPause.stayPaused();
        pages.closeAll();
        screen.describe("", "");
        playing = true;
        platform.playBegins();
        runOrStop();
    }

    @Override
    public void pause() {
        if (playing) {
            playing = false;
            loop.stop();
            shortestPause.begin();
            pages.begin(new PauseMenu(this, run.session().orElseThrow().game())::page);
        }
    }

    @Override
    public void open(Supplier<Page> page) {
        shortestPause.stayPaused();
        pages.open(page);
    }

    @Override
    public Optional<Message> saveNow() {
        return run.session().flatMap(Session::saveNow);
    }

    @Override
    public LoadedSave leaveRun() {
        playing = false;
        loop.stop();
        shortestPause.stayPaused();
        return run.leave();
    }

    @Override
    public void quitToTitle() {
        LoadedSave left = leaveRun();
        boolean goesOn =
                left.game().world().outcome() == Outcome.PLAYING && !left.game().preview();
        if (!goesOn) {
            left.putBack();
        }
        menus.standOver(null);
        pages.begin(new TitleMenu(
                this,
                goesOn
                        ? left
                        : LoadedSave.newest(store(), content(), this::tell).orElse(null))::page);
    }

    private void anotherRun() {
        LoadedSave ended = leaveRun();
        play(
                launch.newGame(launch.fresh(launch.suggest(ended.game().world().setup()), content()), content()),
                ended.slot());
    }

    /** The line ends with the run's code, which a browser makes a link of. */
    private void share(Phrase phrase) {
        String line = phrase.in(words());
        int code = line.lastIndexOf(' ') + 1;
        platform.copy(
                line.substring(0, code) + platform.linkStart() + line.substring(code),
                done -> notices.mention(Message.of(done ? "menu.copied" : "menu.clipboard-busy")));
    }

    // What keys and gamepads ask for.

    @Override
    public void menuKey(KeyPress press) {
        pad.listen(null);
        if (press.key().equals(InputKey.button(1))) {
            menus.click();
        } else if (press.isShortcut("C")) {
            pages.editor().ifPresent(editor -> platform.copy(editor.text(), done -> {}));
        } else {
            pages.key(press);
        }
    }

    @Override
    public void move(MenuMove move) {
        keys.listen(null);
        pages.move(move);
    }

    @Override
    public boolean typing() {
        return pages.editor().isPresent();
    }

    @Override
    public void padChanged() {
        apply();
        pages.refresh();
    }

    @Override
    public void keyboardUsed() {
        pad.putDown();
    }

    @Override
    public void switchScreen() {
        boolean wanted = !screen.fullScreen();
        screen.setFullScreen(wanted);
        preferences.set(Setting.Switch.FULL_SCREEN, wanted);
        pages.refresh();
    }

    @Override
    public void toggleFrameTimes() {
        view.frameTimes.toggle();
    }

    @Override
    public void screenshot() {
        run.session()
                .ifPresentOrElse(
                        session -> {
                            synchronized (session) {
                                platform.keepScreenshot(view.draw(session.game()));
                            }
                        },
                        () -> platform.keepScreenshot(menus.behind()));
        menus.changed();
    }

    // What the menus read.

    @Override
    public void tell(Message notice) {
        notices.tell(notice);
        platform.later(0, pages::refresh);
    }

    /** For good news, which is not worth a place on a menu. Any thread may call it. */
    public void mention(Message news) {
        notices.mention(news);
    }

    @Override
    public Platform platform() {
        return platform;
    }

    @Override
    public Launch launch() {
        return launch;
    }

    @Override
    public LiveContent live() {
        return live;
    }

    @Override
    public LiveSettings preferences() {
        return preferences;
    }

    @Override
    public Bindings bindings() {
        return bindings;
    }

    @Override
    public KeyRouter keys() {
        return keys;
    }

    @Override
    public PadInput pad() {
        return pad;
    }

    @Override
    public PageStack pages() {
        return pages;
    }
}
