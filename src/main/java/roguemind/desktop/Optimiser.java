package roguemind.desktop;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps the optimising compiler to the loops that paint pixels. The rest of a frame is short enough for the quick compiler,
 * and optimising it would take 20 MB, and a core that start-up needs.
 */
final class Optimiser {
    private Optimiser() {}

    static void confine() {
        // With tiers turned off there is no quick compiler to fall back on.
        if (HotSpot.ask("VM.flags").orElse("-TieredCompilation").contains("-TieredCompilation")) {
            return;
        }
        // The JVM reads directives only from a file. Files.createTempFile would first wake the security providers.
        Path file = Path.of(System.getProperty("java.io.tmpdir"), "rogue-mind-" + System.nanoTime() + ".json");
        try (InputStream directives = Optimiser.class.getResourceAsStream("directives.json")) {
            Files.copy(directives, file);
            HotSpot.ask("Compiler.directives_add \"" + file + "\"");
            Files.delete(file);
        } catch (IOException e) {
            // The game is the same without them, only larger.
        }
    }
}
