package roguemind.desktop.menu;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.desktop.session.Saver;
import roguemind.desktop.session.Session;
import roguemind.game.Game;
import roguemind.testing.Plays;
import roguemind.world.Command;
import roguemind.world.setup.Setup;

class PauseMenuTest {
    private static Stream<String> wordsIn(Component part) {
        return part instanceof JLabel label
                ? Stream.ofNullable(label.getAccessibleContext().getAccessibleName())
                : part instanceof Container box
                        ? Stream.of(box.getComponents()).flatMap(PauseMenuTest::wordsIn)
                        : Stream.empty();
    }

    @Test
    void itsClockLeavesOutTheOpening(@TempDir Path home) {
        FakeHost app = new FakeHost(home, "en");
        Game game = new Game(Setup.of(new Seed("clock")), Plays.CONTENT);
        for (int tick = 0; tick < Ticks.of(2); tick++) {
            game.tick(Command.WAIT);
        }
        Saver saver = new Saver(app.launch().home(), Plays.CONTENT, null, app::tell);
        MenuPage page = new PauseMenu(app, new Session(game, saver, null, app::tell)).page();

        assertThat(wordsIn(page.component())).anyMatch(words -> words.contains("keys, 0:00,"));
    }
}
