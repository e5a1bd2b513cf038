package roguemind.desktop.input;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;

/** The clipboard, which another program may be holding. */
public final class SystemClipboard {
    private SystemClipboard() {}

    /** Says whether it could. */
    public static boolean copy(String text) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
            return true;
        } catch (IllegalStateException busy) {
            return false;
        }
    }

    /** Empty if it holds no text. */
    static String paste() {
        try {
            return String.valueOf(
                    Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor));
        } catch (IllegalStateException | UnsupportedFlavorException | IOException e) {
            return "";
        }
    }
}
