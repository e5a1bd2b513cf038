package roguemind.front;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import roguemind.core.Cores;
import roguemind.core.Size;
import roguemind.front.input.KeyPress;
import roguemind.front.page.OpenPage;
import roguemind.front.platform.FileExchange;
import roguemind.front.platform.Frames;
import roguemind.front.platform.Platform;
import roguemind.front.platform.Samples;
import roguemind.front.platform.Screen;
import roguemind.front.platform.Worker;
import roguemind.front.session.CrashReport;
import roguemind.front.session.InitialRun;
import roguemind.front.session.Launch;
import roguemind.front.session.LiveContent;
import roguemind.front.view.Assets;
import roguemind.packs.Packs;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.files.HomeFolder;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.SettingsFile;
import roguemind.story.Past;
import roguemind.testing.Plays;

/** The whole front end on a platform that is only a picture, a list of timers and a clipboard. */
public final class FakePlatform implements Platform, Screen, FileExchange {
    private record Due(long at, Runnable work) {}

    public final App app;
    public final Map<String, String> given = new LinkedHashMap<>();
    public BiConsumer<String, Optional<String>> asking;
    public Size size = new Size(960, 540);
    public Picture shown;
    public String focus = "";
    public String page = "";
    public String clipboard = "";
    public boolean inFront = true;
    public boolean sounding;
    public int quits;
    public int screenshots;
    private final List<Due> timers = new ArrayList<>();
    private Frames frames;
    private boolean fullScreen;
    private long now;

    public FakePlatform(Path home, String language) {
        this(new Launch(Plays.setup(1), false, false, false, new HomeFolder(home), language, null, null));
    }

    public FakePlatform(Launch launch) {
        SettingsFile.Reading settings = SettingsFile.open(launch.store());
        Packs packs = new Packs(Plays.CONTENT, Packs.foldersIn((HomeFolder) launch.store()));
        LiveContent live = new LiveContent(packs, settings.settings(), launch.language());
        app = new App(
                this, launch, ASSETS, live, settings, new CrashReport(launch.store(), launch.setup(), live::words));
        app.start(() -> InitialRun.of(launch, live)).run();
    }

    private static final Assets ASSETS = new Assets(Plays.CONTENT);

    /** For a player who is past the first-run page. */
    public static FakePlatform atTitle(Path home) {
        RecordsFile.add(new HomeFolder(home), new PlayerRecords(Map.of(), new Past(List.of("first-run"), false)));
        return new FakePlatform(home, "en");
    }

    public void tap(String... keys) {
        for (String name : keys) {
            app.keys().press(KeyPress.of(InputKey.parse(name)));
            app.keys().release(InputKey.parse(name));
        }
    }

    public OpenPage top() {
        return app.pages().top().orElseThrow();
    }

    /** Goes down to the row whose name starts so. */
    public void focusOn(String name) {
        for (int row = 0; row < top().page().rows().size() && !focus.startsWith(name); row++) {
            tap("down");
        }
        assertThat(focus).as(page).startsWith(name);
    }

    public void choose(String... names) {
        for (String name : names) {
            focusOn(name);
            tap("enter");
        }
    }

    public void pass(int millis) {
        long end = now + millis;
        for (Optional<Due> next = due(end); next.isPresent(); next = due(end)) {
            timers.remove(next.get());
            now = next.get().at();
            next.get().work().run();
        }
        now = end;
    }

    private Optional<Due> due(long end) {
        return timers.stream().filter(timer -> timer.at() <= end).min(Comparator.comparingLong(Due::at));
    }

    public boolean running() {
        return frames != null;
    }

    public void play(int ticks) {
        frames.frame(ticks, null);
    }

    @Override
    public void later(int millis, Runnable work) {
        timers.add(new Due(now + millis, work));
    }

    @Override
    public Screen screen() {
        return this;
    }

    @Override
    public Worker writer() {
        return Worker.INLINE;
    }

    @Override
    public void startFrames(Frames play) {
        frames = play;
    }

    @Override
    public void stopFrames() {
        frames = null;
    }

    @Override
    public void sound(Samples samples, boolean on) {
        sounding = on;
    }

    @Override
    public void copy(String text, Consumer<Boolean> done) {
        clipboard = text;
        done.accept(true);
    }

    @Override
    public void keepScreenshot(Picture picture) {
        screenshots++;
    }

    @Override
    public String localTime(long millis) {
        return Instant.ofEpochMilli(millis).toString().substring(0, 16).replace('T', ' ');
    }

    @Override
    public Optional<Runnable> quit() {
        return Optional.of(() -> quits++);
    }

    @Override
    public Optional<String> packsFolder() {
        return Optional.of("/home/sam/.local/share/rogue-mind/packs");
    }

    @Override
    public Optional<FileExchange> exchange() {
        return Optional.of(this);
    }

    @Override
    public void give(String name, String text) {
        given.put(name, text);
    }

    @Override
    public void ask(BiConsumer<String, Optional<String>> each) {
        asking = each;
    }

    @Override
    public Size size() {
        return size;
    }

    @Override
    public void show(Picture picture) {
        shown = picture;
    }

    @Override
    public void describe(String row, String whole) {
        focus = row;
        page = whole;
    }

    @Override
    public Font font() {
        return Font.OWN;
    }

    @Override
    public Cores cores(Size picture) {
        return Cores.ONE;
    }

    @Override
    public boolean inFront() {
        return inFront;
    }

    @Override
    public boolean fullScreen() {
        return fullScreen;
    }

    @Override
    public void setFullScreen(boolean wanted) {
        fullScreen = wanted;
    }
}
