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

    private final boolean g1 = HotSpot.ask("VM.flags").orElse("").contains("+UseG1GC");
    private final Runtime runtime = Runtime.getRuntime();
    private final long born = System.nanoTime();

    private Heap() {}

    static void keepTrim() {
        watcher = Background.start("heap", () -> new Heap().watch());
    }

    /** A full collection goes unseen if it starts as soon as a frame has been shown. */
    static void frameShown(Game game) {
        dark = game.eyes().shut() || game.capture().blackout(game.tick());
        LockSupport.unpark(watcher);
    }

    private void watch() {
        tellG1("MinHeapFreeRatio", 0);
        // With nothing free, each trim would be followed at once by another collection.
        tellG1("MaxHeapFreeRatio", 5);
        boolean periodic = false;
        double nativeTrimAt = 0;
        for (HeapRule rule = new HeapRule(); !rule.givenUp(); LockSupport.parkNanos(LOOK_NANOS)) {
            double now = seconds();
            HeapRule.Trim trim = rule.at(now, size(), used(), dark);
            if (trim == HeapRule.Trim.FULL) {
                System.gc();
                rule.collected(seconds() - now, size());
            }
            if (periodic != (trim == HeapRule.Trim.BESIDE_THE_GAME)) {
                periodic = !periodic;
                tellG1("G1PeriodicGCInterval", periodic ? PERIODIC_MILLIS : 0);
            }
            if (now >= nativeTrimAt) {
                // What the compilers and the collector have freed, and the C library would keep.
                HotSpot.ask("System.trim_native_heap");
                nativeTrimAt = now + NATIVE_TRIM_SECONDS;
            }
        }
        // Java's own values.
        tellG1("MaxHeapFreeRatio", 70);
        tellG1("MinHeapFreeRatio", 40);
    }

    private double seconds() {
        return (System.nanoTime() - born) / 1e9;
    }

    private long used() {
        return runtime.totalMemory() - runtime.freeMemory();
    }

    /** G1 wanders over all of its heap. The older collectors fill theirs from one end, and the rest takes no memory. */
    private long size() {
        return g1 ? runtime.totalMemory() : used();
    }

    /** The older collectors would answer a tight heap with one full collection after another. */
    private void tellG1(String flag, int value) {
        if (g1) {
            HotSpot.ask("VM.set_flag " + flag + " " + value);
        }
    }
}
