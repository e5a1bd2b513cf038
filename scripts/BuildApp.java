import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.commons.io.FileUtils;
import roguemind.core.OperatingSystem;
import roguemind.desktop.display.AppIcon;

/** Builds an app for this machine that brings its own Java. {@code ./mvnw -Papp package} runs it. */
public class BuildApp {
    private static final String NAME = OperatingSystem.CURRENT == OperatingSystem.X11 ? "rogue-mind" : "Rogue Mind";
    private static final Path WORK = Path.of("target", "app-work").toAbsolutePath();
    private static final Path OUT = Path.of("target", "app").toAbsolutePath();
    private static final Path TOOLS = Path.of(System.getProperty("java.home"), "bin");

    /** A screen reader on Windows leaves Java Access Bridge turned on, and a Java without its module then opens no window. */
    private static final String MODULES = "java.desktop,jdk.accessibility,jdk.management,jdk.unsupported,jdk.zipfs";

    private static final List<String> FLAGS = List.of(
            // The heap starts small, and may grow to hold nine of the largest floors.
            "-XX:+UseSerialGC",
            "-Xms16m",
            "-Xmx256m",
            "-Xmn6m",
            "-XX:MinHeapFreeRatio=10",
            "-XX:+UseCompactObjectHeaders",
            // Each method is compiled once, with its rare branches, and little is copied into its callers.
            "-XX:PerMethodTrapLimit=0",
            "-XX:PerBytecodeTrapLimit=0",
            "-XX:InlineSmallCode=1000",
            "-XX:FreqInlineSize=150",
            "--enable-native-access=ALL-UNNAMED",
            // The start-up cache would otherwise hold machine code that only a processor like the builder's can run.
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-AOTAdapterCaching");

    /** The optimising compiler halves the cost of drawing, and saves the rules less than it spends on them. */
    private static final String ONLY_DRAWING_IS_OPTIMISED = """
            [{match: "roguemind/render/*.*", c2: {Exclude: false}}, {match: "*.*", c2: {Exclude: true}}]
            """;

    public static void main(String[] args) throws Exception {
        if (Runtime.version().feature() < 25) {
            fail("the app needs a JDK 25 or later, such as Temurin's. Set JAVA_HOME to one");
        }
        if (OperatingSystem.CURRENT == OperatingSystem.X11 && System.getenv("DISPLAY") == null) {
            fail(
                    "the start-up cache is made by opening the game, which needs a display. Put xvfb-run before the command");
        }
        FileUtils.deleteDirectory(WORK.toFile());
        FileUtils.deleteDirectory(OUT.toFile());
        Files.copy(
                Path.of("target", "rogue-mind.jar"),
                Files.createDirectories(WORK.resolve("input")).resolve("rogue-mind.jar"));

        Files.writeString(WORK.resolve("input").resolve("compilers.json"), ONLY_DRAWING_IS_OPTIMISED);

        run(
                tool("jlink"),
                "--add-modules",
                MODULES,
                "--strip-java-debug-attributes",
                "--no-header-files",
                "--no-man-pages",
                "--output",
                WORK.resolve("runtime"));
        pack(args[0]);
        Path image = OUT.resolve(OperatingSystem.CURRENT == OperatingSystem.MAC ? NAME + ".app" : NAME);
        addStartUpCache(image);
        System.out.println("Built " + archive(image));
    }

    private static void pack(String version) throws Exception {
        List<Object> command = new ArrayList<>(List.of(
                tool("jpackage"),
                "--type",
                "app-image",
                "--name",
                NAME,
                "--icon",
                icon(),
                "--input",
                WORK.resolve("input"),
                "--main-jar",
                "rogue-mind.jar",
                "--runtime-image",
                WORK.resolve("runtime"),
                "--dest",
                OUT));
        // macOS refuses a version that starts with 0.
        command.addAll(List.of(
                "--app-version",
                OperatingSystem.CURRENT == OperatingSystem.MAC ? version.replaceFirst("^0\\.", "") : version));
        FLAGS.forEach(flag -> command.addAll(List.of("--java-options", flag)));
        command.addAll(List.of("--java-options", "-XX:CompilerDirectivesFile=$APPDIR/compilers.json"));
        // Java would announce that file on standard output, which drive's answers go to.
        command.addAll(List.of("--java-options", "-XX:-DisplayVMOutput"));
        if (OperatingSystem.CURRENT != OperatingSystem.WINDOWS) {
            // Here the app holds no such bridge, and one that the player's own Java has been told to load would stop
            // it.
            command.addAll(List.of("--java-options", "-Djavax.accessibility.assistive_technologies="));
        }
        run(command.toArray());
    }

    /** A cache that does not fit, as when unpacking has changed the jar's date, is passed over in silence. */
    private static void addStartUpCache(Path image) throws Exception {
        Path app = image.resolve(
                switch (OperatingSystem.CURRENT) {
                    case X11 -> "lib/app";
                    case MAC -> "Contents/app";
                    case WINDOWS -> "app";
                });
        Path jar = app.resolve("rogue-mind.jar");
        Files.setLastModifiedTime(jar, FileTime.from(Instant.parse("2026-01-01T00:00:00Z")));
        List<Object> command = new ArrayList<>(List.of(app.resolveSibling(
                OperatingSystem.CURRENT == OperatingSystem.MAC
                        ? "runtime/Contents/Home/bin/java"
                        : "runtime/bin/java")));
        command.addAll(FLAGS);
        command.addAll(List.of(
                "-XX:AOTCacheOutput=" + app.resolve("start-up.aot"),
                "-Xlog:disable",
                "-cp",
                jar,
                "roguemind.cli.Rehearsal",
                WORK.resolve("home")));
        run(command.toArray());
        Files.write(
                app.resolve(NAME + ".cfg"),
                List.of("java-options=-XX:AOTCache=$APPDIR/start-up.aot", "java-options=-Xlog:disable"),
                StandardOpenOption.APPEND);
        if (OperatingSystem.CURRENT == OperatingSystem.MAC) {
            // Adding files broke the signature, and macOS calls such an app damaged.
            run("codesign", "--force", "--deep", "--sign", "-", image);
        }
    }

    /** Windows has had tar, which can also write a zip, since 2018. */
    private static Path archive(Path image) throws Exception {
        boolean windows = OperatingSystem.CURRENT == OperatingSystem.WINDOWS;
        String system = windows ? "windows" : OperatingSystem.CURRENT == OperatingSystem.MAC ? "macos" : "linux";
        Path archive = OUT.resolve(
                "rogue-mind-" + system + "-" + System.getProperty("os.arch") + (windows ? ".zip" : ".tar.gz"));
        run(
                windows ? Path.of(System.getenv("SystemRoot"), "System32", "tar.exe") : "tar",
                "-a",
                "-cf",
                archive,
                "-C",
                OUT,
                image.getFileName());
        return archive;
    }

    /** Windows and macOS both take a PNG behind a short header. */
    private static Path icon() throws IOException {
        ByteArrayOutputStream image = new ByteArrayOutputStream();
        ImageIO.write(AppIcon.of(256), "png", image);
        byte[] png = image.toByteArray();
        return switch (OperatingSystem.CURRENT) {
            case X11 -> Files.write(WORK.resolve("icon.png"), png);
            case WINDOWS ->
                Files.write(
                        WORK.resolve("icon.ico"),
                        ByteBuffer.allocate(22 + png.length)
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0})
                                .putInt(png.length)
                                .putInt(22)
                                .put(png)
                                .array());
            case MAC ->
                Files.write(
                        WORK.resolve("icon.icns"),
                        ByteBuffer.allocate(16 + png.length)
                                .put("icns".getBytes(StandardCharsets.US_ASCII))
                                .putInt(16 + png.length)
                                .put("ic08".getBytes(StandardCharsets.US_ASCII))
                                .putInt(8 + png.length)
                                .put(png)
                                .array());
        };
    }

    private static Path tool(String name) {
        return TOOLS.resolve(name);
    }

    private static void run(Object... command) throws Exception {
        List<String> words = List.of(command).stream().map(String::valueOf).toList();
        if (new ProcessBuilder(words).inheritIO().start().waitFor() != 0) {
            fail("this failed: " + String.join(" ", words));
        }
    }

    private static void fail(String cause) {
        System.err.println("Cannot build the app: " + cause);
        System.exit(1);
    }
}
