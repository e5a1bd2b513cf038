package roguemind.jar;

import java.io.IOException;
import javax.swing.SwingUtilities;
import roguemind.cli.Main;

/** Starts the game, and then throws a stray exception on Swing's thread as soon as a line arrives. */
final class Saboteur {
    private Saboteur() {}

    public static void main(String[] args) throws IOException {
        Main.main(args);
        System.in.read();
        SwingUtilities.invokeLater(() -> {
            throw new IllegalStateException("a stray exception");
        });
    }
}
