package roguemind.desktop;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** A double-clicked jar cannot choose its heap, and by default Java spreads a few live megabytes over hundreds. */
final class Heap {
    private Heap() {}

    /** Hands back what is not in use. It stops the game for a frame, so it is only for the end of start-up work. */
    static void trim() {
        try {
            HotSpotDiagnosticMXBean options = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            options.setVMOption("MinHeapFreeRatio", "5");
            options.setVMOption("MaxHeapFreeRatio", "15");
        } catch (RuntimeException | LinkageError e) {
            // Another make of JVM has its own ideas about its heap, and they will do.
        }
        System.gc();
    }
}
