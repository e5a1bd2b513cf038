package roguemind.desktop;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the heap near the size of what is in it. A double-clicked jar cannot choose its own, and after any burst of work, such
 * as a save, the usual collector would spread a few live megabytes over hundreds.
 */
final class Heap {
    /** Room for a usual run. It is doubled for one that needs more. */
    private static final long USUAL = 32 << 20;
    /** Longer than a frame, so that in play it looks only when it is told to. */
    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    private static final long NATIVE_TRIM_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    /** Past this, collecting the heap would be a long stutter, so it is left to Java. */
    private static final long LARGEST = 64 << 20;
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
        // With nothing free, each trim would be followed at once by another collection.
        HotSpot.ask("VM.set_flag MinHeapFreeRatio 5");
        HotSpot.ask("VM.set_flag MaxHeapFreeRatio 5");
        Runtime runtime = Runtime.getRuntime();
        long allowed = USUAL;
        int failures = 0;
        long nativeTrimAt = System.nanoTime();
        for (; allowed <= LARGEST; LockSupport.parkNanos(LOOK_NANOS)) {
            if (runtime.totalMemory() > allowed) {
                System.gc();
                failures = runtime.totalMemory() <= allowed ? 0 : failures + 1;
            }
            if (failures == MOST_FAILURES) {
                allowed *= 2;
                failures = 0;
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
