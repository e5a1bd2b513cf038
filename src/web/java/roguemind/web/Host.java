package roguemind.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** What page.js does for the game. */
public interface Host extends JSObject {
    @JSFunctor
    interface Task extends JSObject {
        void run();
    }

    @JSFunctor
    interface Answer extends JSObject {
        void take(boolean yes);
    }

    @JSFunctor
    interface FileTaker extends JSObject {
        /** A file that is too large has no text. */
        void take(String name, @Nullable String text);
    }

    int width();

    int height();

    /** Puts rows of RGBA into a picture of some size, from a row down. */
    void paint(Int8Array rows, int width, int height, int top);

    /** How much ink covers each pixel of some text in a system font, row by row. Its width is a multiple of {@code grain}. */
    byte[] letter(String text, int size, int baseline, int height, int grain);

    void describe(String focus, String page);

    boolean visible();

    boolean fullScreen();

    void setFullScreen(boolean wanted);

    /** While this is on, it calls for frames and holds the pointer. */
    void play(boolean on);

    /** While this is on, it calls for samples. */
    void sound(boolean on, int rate);

    void queue(Int8Array samples);

    void later(int millis, Task task);

    void copy(String text, Answer done);

    String localTime(double millis);

    String address();

    void download(String name, String text);

    void downloadPicture();

    void askForFiles(int mostBytes, FileTaker each);

    void fail(String message);

    String[] storedNames();

    @Nullable
    String stored(String name);

    /** 0 for a text that is not there. */
    double storedAt(String name);

    /** Gives nothing, or "full" or "refused". A text that could not be stored is kept until the page closes. */
    String store(String name, String text);

    void unstore(String name);

    String normalize(String text, String form);

    String spell(double number);

    /** NaN for anything but a decimal number. */
    double parse(String number);
}
