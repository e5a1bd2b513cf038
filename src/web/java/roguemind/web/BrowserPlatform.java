package roguemind.web;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;
import roguemind.audio.Soundscape;
import roguemind.core.Cores;
import roguemind.core.Size;
import roguemind.front.platform.FileExchange;
import roguemind.front.platform.Frames;
import roguemind.front.platform.Platform;
import roguemind.front.platform.Samples;
import roguemind.front.platform.Screen;
import roguemind.front.platform.TickClock;
import roguemind.front.platform.Worker;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.text.Glyph;
import roguemind.save.files.Store;

/** Pictures, sound and files, through the page. */
final class BrowserPlatform implements Platform, Screen, FileExchange {
    private static final int STRIP_PIXELS = 1 << 17;
    private static final int CHUNK_FRAMES = 512;
    /** A frame that comes this little early is not skipped for the player's cap. */
    private static final long SLACK_NANOS = 3_000_000;

    private final Host host;
    private final Font font = new Font(this::borrow);
    // The page sees these buffers as they are, with no copy.
    private final ByteBuffer strip = ByteBuffer.allocateDirect(4 * STRIP_PIXELS).order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer stripPixels = strip.asIntBuffer();
    private final ByteBuffer chunk = ByteBuffer.allocateDirect(4 * CHUNK_FRAMES);
    private final byte[] mixed = new byte[4 * CHUNK_FRAMES];
    private @Nullable Frames frames;
    private @Nullable TickClock clock;
    private @Nullable Samples samples;
    private long lastFrame;

    BrowserPlatform(Host host) {
        this.host = host;
    }

    /** The screen is ready for another frame. */
    void frame() {
        long now = System.nanoTime();
        if (frames != null
                && now - lastFrame + SLACK_NANOS
                        >= 1_000_000_000 / frames.mostFrames().orElse(Integer.MAX_VALUE)) {
            lastFrame = now;
            clock = clock == null ? new TickClock(TickClock.SYSTEM) : clock;
            // The screen keeps its own time, so a frame is always somewhere between two ticks.
            frames.frame(clock.ticksDue(System.nanoTime()), clock);
        }
    }

    void mix() {
        Samples source = Objects.requireNonNull(samples);
        source.setHeard(true);
        source.fill(mixed, CHUNK_FRAMES);
        chunk.clear();
        chunk.put(mixed);
        host.queue(Int8Array.fromJavaBuffer(chunk));
    }

    private @Nullable Glyph borrow(String text) {
        int samples = Glyph.Borrowed.SAMPLES;
        byte[] cover = host.letter(
                text,
                Glyph.Borrowed.SIZE * samples,
                Glyph.Borrowed.BASELINE * samples,
                Glyph.HEIGHT * samples,
                samples);
        return cover.length == 0 ? null : new Glyph.Borrowed(cover.length / (Glyph.HEIGHT * samples * samples), cover);
    }

    @Override
    public void show(Picture picture) {
        int rows = STRIP_PIXELS / picture.width;
        for (int top = 0; top < picture.height; top += rows) {
            int start = top * picture.width;
            for (int i = 0, count = Math.min(rows, picture.height - top) * picture.width; i < count; i++) {
                int rgb = picture.pixels[start + i];
                stripPixels.put(i, 0xFF000000 | (Integer.reverseBytes(rgb) >>> 8));
            }
            host.paint(Int8Array.fromJavaBuffer(strip), picture.width, picture.height, top);
        }
    }

    @Override
    public Size size() {
        return new Size(host.width(), host.height());
    }

    @Override
    public void describe(String focus, String page) {
        host.describe(focus, page);
    }

    @Override
    public Font font() {
        return font;
    }

    @Override
    public Cores cores(Size picture) {
        return Cores.ONE;
    }

    @Override
    public boolean inFront() {
        return host.visible();
    }

    @Override
    public boolean fullScreen() {
        return host.fullScreen();
    }

    @Override
    public void setFullScreen(boolean wanted) {
        host.setFullScreen(wanted);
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
    public void later(int millis, Runnable work) {
        host.later(millis, () -> Web.guard(work));
    }

    @Override
    public void startFrames(Frames play) {
        frames = play;
        clock = null;
        host.play(true);
    }

    @Override
    public void stopFrames() {
        frames = null;
        host.play(false);
    }

    @Override
    public void sound(Samples source, boolean on) {
        samples = source;
        if (on) {
            source.prepare();
        } else {
            source.setHeard(false);
        }
        host.sound(on, Soundscape.RATE);
    }

    @Override
    public void copy(String text, Consumer<Boolean> done) {
        host.copy(text, yes -> Web.guard(() -> done.accept(yes)));
    }

    @Override
    public void keepScreenshot(Picture picture) {
        show(picture);
        host.downloadPicture();
    }

    @Override
    public String localTime(long millis) {
        return host.localTime((double) millis);
    }

    @Override
    public String linkStart() {
        return host.address() + "#";
    }

    @Override
    public Optional<FileExchange> exchange() {
        return Optional.of(this);
    }

    @Override
    public void give(String name, String text) {
        host.download(name, text);
    }

    @Override
    public void ask(BiConsumer<String, Optional<String>> each) {
        host.askForFiles(
                Store.MOST_BYTES, (name, text) -> Web.guard(() -> each.accept(name, Optional.ofNullable(text))));
    }
}
