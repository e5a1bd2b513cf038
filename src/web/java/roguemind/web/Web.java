package roguemind.web;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.core.EnumNames;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.core.geometry.Point;
import roguemind.front.App;
import roguemind.front.input.KeyPress;
import roguemind.front.session.CrashReport;
import roguemind.front.session.InitialRun;
import roguemind.front.session.Launch;
import roguemind.front.session.LiveContent;
import roguemind.front.view.Assets;
import roguemind.packs.Packs;
import roguemind.save.SavedGame;
import roguemind.save.files.Store;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.SettingsFile;
import roguemind.world.setup.RunCode;
import roguemind.world.setup.Setup;

/** Where the page starts the game, and all that it tells it. */
public final class Web {
    private record Running(App app, BrowserPlatform platform, BrowserInput input, CrashReport crashReport) {}

    private static @Nullable Running running;

    private Web() {}

    @JSBody(script = "return globalThis.rogueMindHost;")
    public static native Host host();

    /** {@code shared} is what follows the address's #, which may be a run's code. */
    @JSExport
    public static void start(String language, String shared, boolean storable) {
        Locale.setDefault(new Locale(language));
        Content content = Content.standard();
        Store store = new BrowserStore(host());
        SettingsFile.Reading settings = SettingsFile.open(store);
        LiveContent live = new LiveContent(Packs.none(content), settings.settings(), null);
        Setup setup = Setup.of(Seed.readable(System.currentTimeMillis()));
        Launch launch =
                new Launch(setup, false, false, false, store, null, null, shared.startsWith("rm") ? shared : null);
        BrowserPlatform platform = new BrowserPlatform(host());
        CrashReport crashReport = new CrashReport(store, setup, live::words);
        App app = new App(platform, launch, new Assets(content), live, settings, crashReport);
        running = new Running(app, platform, new BrowserInput(app), crashReport);
        guard(() -> app.start(() -> InitialRun.of(launch, live)).run());
        if (!storable) {
            app.tell(Message.of("notice.not-saved", Message.of("notice.storage-refused")));
        }
    }

    /** After a failure it saves the run, says so, and does nothing more. */
    static void guard(Runnable work) {
        Running game = Objects.requireNonNull(running);
        try {
            if (!game.crashReport().crashed()) {
                work.run();
            }
        } catch (RuntimeException | Error failure) {
            if (game.crashReport().begin()) {
                host().fail(game.crashReport().handle(failure) + "\n"
                        + game.app().say("notice.reload"));
            }
        }
    }

    private static void with(Consumer<Running> work) {
        guard(() -> work.accept(Objects.requireNonNull(running)));
    }

    @JSExport
    public static void frame() {
        with(game -> game.platform().frame());
    }

    @JSExport
    public static void mix() {
        with(game -> game.platform().mix());
    }

    @JSExport
    public static void learn(String place, String typed) {
        with(game -> game.input().learn(place, typed));
    }

    @JSExport
    public static void keyDown(String place, String typed, int modifiers, boolean repeat) {
        with(game -> game.input().keyDown(place, typed, modifiers, repeat));
    }

    @JSExport
    public static void keyUp(String place) {
        with(game -> game.input().keyUp(place));
    }

    @JSExport
    public static void paste(String text) {
        with(game -> game.app().pages().paste(text));
    }

    /** 1 is the left button. */
    @JSExport
    public static void button(int number, boolean down) {
        with(game -> {
            if (down) {
                game.app().keys().press(KeyPress.of(InputKey.button(number)));
            } else {
                game.app().keys().release(InputKey.button(number));
            }
        });
    }

    @JSExport
    public static void point(double x, double y, boolean pressed) {
        with(game -> game.app().menus().point(x, y, pressed));
    }

    @JSExport
    public static void look(double right, double down) {
        with(game -> game.app().controls().look(right, down));
    }

    @JSExport
    public static void wheel(double notchesDown) {
        with(game -> game.app().wheel(notchesDown));
    }

    @JSExport
    public static void pad(String name, int buttons, double leftX, double leftY, double rightX, double rightY) {
        with(game -> game.input().pad(name, buttons, new Point(leftX, leftY), new Point(rightX, rightY)));
    }

    @JSExport
    public static void padsRead(String[] unmapped) {
        with(game -> game.input().padsRead(List.of(unmapped)));
    }

    @JSExport
    public static void screenChanged() {
        with(game -> {
            game.app().resized();
            game.app().attentionChanged();
        });
    }

    /** The tab is hidden, or has lost the keyboard or the pointer. */
    @JSExport
    public static void playerLeft() {
        with(game -> {
            game.input().releaseAll();
            game.app().pause();
        });
    }

    /** For when the page may be closed with no more warning. */
    @JSExport
    public static void save() {
        with(game -> game.app().beforeExit());
    }

    @JSExport
    public static void otherTab() {
        with(game -> game.app().tell(Message.of("notice.other-tab")));
    }

    @JSExport
    public static void pointerRefused() {
        with(game -> game.app().mention(Message.of("notice.click-to-look")));
    }

    /** Has a built-in player play a run, to its end or to a tick, and gives its save. It is for comparing with the JVM's. */
    @JSExport
    public static String wholeRun(String code, String style, int mostTicks) throws IOException {
        Playthrough run = new Playthrough(
                Content.standard(),
                RunCode.find(code).orElseThrow().setup(),
                EnumNames.parse(Style.class, style),
                true);
        while (!run.over() && run.game().world().tick() < mostTicks) {
            run.step();
        }
        StringWriter save = new StringWriter();
        SavedGame.write(run.game().snapshot(), save);
        return save.toString();
    }
}
