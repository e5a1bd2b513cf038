package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.files.HomeFolder;
import roguemind.story.Past;

/** Starts a copy of the packaged jar in a folder of its own, as a player would, and stops whatever was started. */
final class Jar implements AutoCloseable {
    static final String THIS_JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    final Path folder;
    final Map<String, String> environment = new HashMap<>();

    private final List<Process> started = Collections.synchronizedList(new ArrayList<>());

    record Result(int status, String out, String err) {}

    Jar(Path folder) throws IOException {
        this.folder = folder;
        Files.copy(Path.of("target/rogue-mind.jar"), folder.resolve("game.jar"));
    }

    void passFirstRunPage() {
        RecordsFile.add(
                new HomeFolder(folder.resolve("home")),
                new PlayerRecords(Map.of(), new Past(List.of("first-run"), false)));
    }

    /** Skips the test on a machine that lacks a program, except in CI, where nothing may be skipped. */
    static void need(String... programs) {
        for (String program : programs) {
            require(
                    Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                            .anyMatch(place -> new File(place, program).canExecute()),
                    program + " is not installed");
        }
    }

    static void require(boolean present, String otherwise) {
        assertThat(present || System.getenv("CI") == null).as(otherwise).isTrue();
        Assumptions.assumeTrue(present, otherwise);
    }

    /** Waits for something that should happen soon. The limit only keeps a broken test from hanging. */
    static void await(String what, Callable<Boolean> happened) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(Integer.getInteger("patience", 120));
        while (!happened.call()) {
            assertThat(System.nanoTime() - deadline)
                    .as("gave up waiting for %s", what)
                    .isNegative();
            Thread.sleep(25);
        }
    }

    static List<String> command(String java, String options, String arguments) {
        return Stream.of(
                        Stream.of(java),
                        Stream.of(options.split(" ", -1)),
                        Stream.of("-jar", "game.jar"),
                        Stream.of(arguments.split(" ", -1)))
                .flatMap(words -> words)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Runs a test's own main class, which starts the game and then does something to it. */
    static List<String> around(Class<?> main, String arguments) {
        return Stream.concat(
                        Stream.of(
                                THIS_JAVA,
                                "-cp",
                                "game.jar" + File.pathSeparator
                                        + Path.of("target/test-classes").toAbsolutePath(),
                                main.getName()),
                        Stream.of(arguments.split(" ", -1)))
                .toList();
    }

    ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        // In Git Bash, picocli takes any output for a terminal and colours it.
        builder.environment().put("NO_COLOR", "1");
        builder.environment().putAll(environment);
        return builder;
    }

    Process start(ProcessBuilder builder) throws IOException {
        Process process = builder.start();
        started.add(process);
        return process;
    }

    /** Starts something whose output goes to a log in the folder. */
    Process start(String log, List<String> command) throws IOException {
        return start(builder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(log).toFile()));
    }

    Result run(List<String> command, String input) throws IOException, InterruptedException {
        Path in = Files.writeString(Files.createTempFile(folder, "in", ""), input);
        Path err = Files.createTempFile(folder, "err", "");
        Path out = Files.createTempFile(folder, "out", "");
        Process process = start(builder(command)
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile()));
        assertThat(process.waitFor(180, TimeUnit.SECONDS))
                .as("%s finished", command)
                .isTrue();
        return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    Result run(String arguments) throws IOException, InterruptedException {
        return run(command(THIS_JAVA, "", arguments), "");
    }

    /** Sends SIGTERM, and waits. */
    static void stop(Process process) throws InterruptedException {
        process.toHandle().destroy();
        assertThat(process.waitFor(60, TimeUnit.SECONDS))
                .as("it stopped when asked")
                .isTrue();
    }

    @Override
    public void close() {
        for (int i = started.size() - 1; i >= 0; i--) {
            started.get(i).toHandle().destroy();
            started.get(i)
                    .onExit()
                    .completeOnTimeout(null, 10, TimeUnit.SECONDS)
                    .join();
            started.get(i).destroyForcibly();
        }
    }
}
