package roguemind.save;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import roguemind.game.Game;
import roguemind.save.files.RereadableText;
import roguemind.testing.Plays;

/** Saves as strings, for tests that compare or damage them. */
public final class SaveText {
    private SaveText() {}

    public static String of(Game game) {
        StringWriter text = new StringWriter();
        try {
            SavedGame.write(game.snapshot(), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public static Game open(String text) {
        return SavedGame.read(RereadableText.of(text), Plays.CONTENT);
    }
}
