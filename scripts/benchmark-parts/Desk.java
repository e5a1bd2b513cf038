import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** An X server of its own, and meters for the programs that are started on it. Linux only. */
final class Desk {

    private static final double CLOCK_TICKS = 100;

    private final int width;
    private final int height;
    private final Process server;
    private final String display;
    private final ByteBuffer screen;

    Desk(int width, int height) throws Exception {
        this.width = width;
        this.height = height;
        Path folder = Files.createDirectories(Path.of("screen-" + width));
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-fbdir",
                        folder.toString(),
                        "-screen",
                        "0",
                        width + "x" + height + "x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + new BufferedReader(new InputStreamReader(server.getInputStream())).readLine();
        try (FileChannel dump = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            screen = dump.map(FileChannel.MapMode.READ_ONLY, dump.size() - 4 * width * height, 4 * width * height);
        }
    }

    private ProcessBuilder builder(String command) {
        ProcessBuilder builder = new ProcessBuilder(command.strip().split(" +"));
        builder.environment().put("DISPLAY", display);
        builder.environment()
                .put("XDG_DATA_HOME", Path.of("data").toAbsolutePath().toString());
        // Without this Crispy Doom runs four times slower under Xvfb, which would flatter the game.
        builder.environment().put("SDL_FRAMEBUFFER_ACCELERATION", "0");
        return builder;
    }

    Process start(String command) throws Exception {
        return builder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    static void stop(Process process) throws Exception {
        process.destroy();
        if (!process.waitFor(20, java.util.concurrent.TimeUnit.SECONDS)) {
            process.destroyForcibly().waitFor();
        }
    }

    String output(String command) throws Exception {
        return output(command, "");
    }

    String output(String command, String input) throws Exception {
        Process process =
                builder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
        process.getOutputStream().write(input.getBytes());
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes());
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + " failed");
        }
        return output;
    }

    /** Runs a program to its end. */
    double cpuSecondsOf(String command) throws Exception {
        Process process = builder(command).redirectErrorStream(true).start();
        double before = cpuSeconds("self", 13);
        process.getInputStream().readAllBytes();
        process.waitFor();
        return cpuSeconds("self", 13) - before;
    }

    /** The share of one core that a program and the X server use together. */
    double coreShare(Process process, int seconds) throws Exception {
        double before = cpuSeconds("" + process.pid(), 11) + cpuSeconds("" + server.pid(), 11);
        Thread.sleep(1000L * seconds);
        return (cpuSeconds("" + process.pid(), 11) + cpuSeconds("" + server.pid(), 11) - before) / seconds;
    }

    double serverSeconds() throws Exception {
        return cpuSeconds("" + server.pid(), 11);
    }

    /** Threads whose names differ only by a number are added together. */
    static Map<String, Double> secondsByThread(Process process) throws Exception {
        Map<String, Double> seconds = new TreeMap<>();
        double ended = cpuSeconds("" + process.pid(), 11);
        for (String task : new File("/proc/" + process.pid() + "/task").list()) {
            String thread = process.pid() + "/task/" + task;
            double used = cpuSeconds(thread, 11);
            seconds.merge(
                    Files.readString(Path.of("/proc", thread, "comm")).strip().replaceFirst("[-#]?\\d+$", ""),
                    used,
                    Double::sum);
            ended -= used;
        }
        seconds.put("threads that have ended", ended);
        return seconds;
    }

    /** User and system time: a process's own from field 11 after its name, and its finished children's from 13. */
    private static double cpuSeconds(String process, int field) throws Exception {
        String[] fields = Files.readString(Path.of("/proc", process, "stat"))
                .split("\\) ")[1]
                .split(" ");
        return (Long.parseLong(fields[field]) + Long.parseLong(fields[field + 1])) / CLOCK_TICKS;
    }

    static double peakMegabytes(Process process) throws Exception {
        return Long.parseLong(Files.readString(Path.of("/proc/" + process.pid() + "/status"))
                        .split("VmHWM:")[1]
                        .split("kB")[0]
                        .strip())
                / 1024.0;
    }

    /** A checksum of part of a row, clear of the pointer, which is 0 while that is black. */
    private long middle() {
        return row(height / 3);
    }

    private long row(int y) {
        long sum = 0;
        for (int x = width / 2 - 200; x < width / 2 + 200; x++) {
            sum = 31 * sum + (screen.getInt(4 * (y * width + x)) & 0xFFFFFF00);
        }
        return sum;
    }

    void awaitPicture() throws Exception {
        while (IntStream.range(0, 20).allMatch(i -> row(height / 4 + 7 * i) == 0)) {
            Thread.sleep(2);
        }
    }

    double secondsToPicture(String command) throws Exception {
        Thread.sleep(300);
        long start = System.nanoTime();
        Process process = start(command);
        awaitPicture();
        double seconds = (System.nanoTime() - start) / 1e9;
        Thread.sleep(500);
        stop(process);
        return seconds;
    }

    /** The milliseconds from each change of the picture to the next, shortest first. */
    double[] frameGaps(int seconds) throws Exception {
        DoubleStream.Builder gaps = DoubleStream.builder();
        long last = middle();
        long changedAt = System.nanoTime();
        for (long end = changedAt + seconds * 1_000_000_000L; System.nanoTime() < end; Thread.sleep(1)) {
            long picture = middle();
            if (picture != last) {
                long now = System.nanoTime();
                gaps.add((now - changedAt) / 1e6);
                changedAt = now;
                last = picture;
            }
        }
        return gaps.build().sorted().toArray();
    }

    void close() throws Exception {
        stop(server);
    }
}
