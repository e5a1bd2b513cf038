package roguemind.desktop;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import roguemind.game.Game;

/**
 * Keeps the heap near the size of what is in it. A double-clicked jar cannot choose its own, and after any burst of work, such
 * as a save, the usual collector would spread a few live megabytes over hundreds.
 */
final class Heap {
    /** Longer than a frame, so that in play it looks only when it is told to. */
    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    private static final double NATIVE_TRIM_SECONDS = 0.5;
    private static final int PERIODIC_MILLIS = 200;

    private static volatile @Nullable Thread watcher;
    private static volatile boolean dark;

    private final long born = System.nanoTime();

    private Heap() {}

    static void keepTrim() {
        // The other collectors answer a tight heap with one full collection after another.
        if (HotSpot.ask("VM.flags").orElse("").contains("+UseG1GC")) {
            watcher = Background.start("heap", new Heap()::watch);
        }
    }

    /** A full collection goes unseen if it starts as soon as a frame has been shown. */
    static void frameShown(Game game) {
        dark = game.eyes().shut() || game.capture().blackout(game.tick());
        LockSupport.unpark(watcher);
    }

    private void watch() {
        set("MinHeapFreeRatio", 0);
        // With nothing free, each trim would be followed at once by another collection.
        set("MaxHeapFreeRatio", 5);
        Runtime runtime = Runtime.getRuntime();
        boolean periodic = false;
        double nativeTrimAt = 0;
        for (HeapRule rule = new HeapRule(); !rule.givenUp(); LockSupport.parkNanos(LOOK_NANOS)) {
            double now = seconds();
            long size = runtime.totalMemory();
            HeapRule.Trim trim = rule.at(now, size, size - runtime.freeMemory(), dark);
            if (trim == HeapRule.Trim.FULL) {
                System.gc();
                rule.collected(seconds() - now, runtime.totalMemory());
            }
            if (periodic != (trim == HeapRule.Trim.BESIDE_THE_GAME)) {
                periodic = !periodic;
                set("G1PeriodicGCInterval", periodic ? PERIODIC_MILLIS : 0);
            }
            if (now >= nativeTrimAt) {
                // What the compilers and the collector have freed, and the C library would keep.
                HotSpot.ask("System.trim_native_heap");
                nativeTrimAt = now + NATIVE_TRIM_SECONDS;
            }
        }
        // Java's own values.
        set("MaxHeapFreeRatio", 70);
        set("MinHeapFreeRatio", 40);
    }

    private double seconds() {
        return (System.nanoTime() - born) / 1e9;
    }

    private static void set(String flag, int value) {
        HotSpot.ask("VM.set_flag " + flag + " " + value);
    }
}
