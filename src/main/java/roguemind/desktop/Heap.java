package roguemind.desktop;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import java.util.concurrent.TimeUnit;

/**
 * Keeps the heap near the size of what is in it. A double-clicked jar cannot choose its own, and after any burst of work, such
 * as a save, the usual collector would spread a few live megabytes over hundreds.
 */
final class Heap {
    /** Room for a usual run. One that needs more may double before it is trimmed. */
private static final long USUAL = 32 << 20;
    /** Longer than a frame, so that in play it looks only when it is told to. */
    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    private static final long NATIVE_TRIM_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    /** A heap that stays larger than this is really in use, or was asked for, and collecting it would be a long stutter. */
    private static final long LARGEST_TRIMMED = 64 << 20;
    /** One proves nothing: the JVM skips a collection that comes while a picture is being copied to the screen. */
    private static final int MOST_FAILURES = 5;

    private static volatile @Nullable Thread watcher;

    private Heap() {}

    static void keepTrim() {
        // The other collectors answer a tight heap with one full collection after another.
        if (HotSpot.ask("VM.flags").orElse("").contains("+UseG1GC")) {
            watcher = Background.start("heap", Heap::watch);
        }
    }

    /** Trimming stops every thread for most of a frame, which goes unseen if it starts as soon as one has been shown. */
    static void frameShown() {
        LockSupport.unpark(watcher);
    }

    private static void watch() {
        HotSpot.ask("VM.set_flag MinHeapFreeRatio 0");
        HotSpot.ask("VM.set_flag MaxHeapFreeRatio 0");
        Runtime runtime = Runtime.getRuntime();
        long allowed = 0;
        long nativeTrimAt = System.nanoTime();
        for (int failures = 0; failures < MOST_FAILURES; LockSupport.parkNanos(LOOK_NANOS)) {
            if (runtime.totalMemory() > allowed) {
                System.gc();
                long size = runtime.totalMemory();
                failures = size > LARGEST_TRIMMED ? failures + 1 : 0;
                allowed = failures > 0 ? 0 : size < USUAL ? USUAL : 2 * size;
            }
            if (System.nanoTime() - nativeTrimAt >= 0) {
                // What the compilers and the collector have freed, and the C library would keep.
                HotSpot.ask("System.trim_native_heap");
                nativeTrimAt = System.nanoTime() + NATIVE_TRIM_NANOS;
            }
        }
        // Java's own values.
        HotSpot.ask("VM.set_flag MaxHeapFreeRatio 70");
        HotSpot.ask("VM.set_flag MinHeapFreeRatio 40");
    }
}
