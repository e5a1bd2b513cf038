package roguemind.jar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import roguemind.core.Seed;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.testing.Plays;
import roguemind.world.setup.Setup;

/** Gives each test a copy of the jar and an X server of its own. */
@Tag("linux")
abstract class OnADisplay {
    @TempDir
    Path folder;

    Jar jar;
    Display display;

    @BeforeEach
    void start() throws IOException {
        jar = new Jar(folder);
        display = new Display(jar);

        jar.passFirstRunPage();
    }

    @AfterEach
    void stop() {
        jar.close();
    }

    static Pose waking() {
        return new Game(Setup.of(new Seed("window")), Plays.CONTENT)
                .world()
                .player()
                .pose();
    }

    void settings(String json) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("home")).resolve("settings.json"), json);
    }
}
