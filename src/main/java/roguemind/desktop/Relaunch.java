package roguemind.desktop;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import roguemind.core.Background;

/** Starts another copy of the program, from the jar or the app that this one came from. */
public final class Relaunch {
    private static final int REFUSED = 2;

    private Relaunch() {}

    /** {@code refused} is given the line that it stops with, if it will not start. */
    public static void with(List<String> arguments, Consumer<String> refused) {
        String app = System.getProperty("jpackage.app-path");
        List<String> command = new ArrayList<>(
                app != null
                        ? List.of(app)
                        : List.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-jar",
                                System.getProperty("java.class.path")));
        command.addAll(arguments);
        Background.start("another copy", () -> {
            try {
                Process process = new ProcessBuilder(command)
                        .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                        .start();
                String said = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
                if (process.waitFor() == REFUSED) {
                    refused.accept(said.strip().replaceFirst("(?s).*rogue-mind: ", ""));
                }
            } catch (IOException | InterruptedException e) {
                refused.accept(String.valueOf(e.getMessage()));
            }
        });
    }
}
