package roguemind.desktop;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps the heap near the size of what is in it. A double-clicked jar cannot choose its own, and after any burst of work, such
 * as a save, the usual collector would spread a few live megabytes over hundreds.
 */
final class Heap {
    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(40);
    private static final int LOOKS_A_NATIVE_TRIM = 12;
    /** A heap that stays larger than this is really in use, or was asked for, and collecting it would be a long stutter. */
    private static final long LARGEST_TRIMMED = 64 << 20;

    private Heap() {}

    static void keepTrim() {
        // The other collectors answer a tight heap with one full collection after another.
        if (HotSpot.ask("VM.flags").orElse("").contains("+UseG1GC")) {
            Background.start("heap", Heap::watch);
        }
    }

    /** Trims it now and whenever it has swollen, which stops the game for most of a frame. */
    private static void watch() {
        HotSpot.ask("VM.set_flag MinHeapFreeRatio 0");
        HotSpot.ask("VM.set_flag MaxHeapFreeRatio 0");
        Runtime runtime = Runtime.getRuntime();
        long trimmed = 0;
        for (long look = 0; trimmed <= LARGEST_TRIMMED; look++) {
            if (runtime.totalMemory() >= 2 * trimmed) {
                System.gc();
                trimmed = runtime.totalMemory();
            }
            if (look % LOOKS_A_NATIVE_TRIM == 0) {
                // What the compilers and the collector have freed, and the C library would keep.
                HotSpot.ask("System.trim_native_heap");
            }
            LockSupport.parkNanos(LOOK_NANOS);
        }
        // Java's own values.
        HotSpot.ask("VM.set_flag MaxHeapFreeRatio 70");
        HotSpot.ask("VM.set_flag MinHeapFreeRatio 40");
    }
}
