package roguemind.desktop.menu;

import java.awt.Color;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import javax.swing.JFrame;

/** A small window with a message and one button. Swing's own dialog would need the system's fonts. */
public final class MessageWindow {
    private static final int SCALE = 2;

    private MessageWindow() {}

    public static void show(String title, String message, String button, Runnable close) {
        MenuPage page = new MenuPage(SCALE, List.of(), title, close);
        page.text(message, Skin.CREAM);
        page.gap();
        page.button(button, close);
        JFrame frame = new JFrame(title);
        frame.getContentPane().setBackground(Color.BLACK);
        frame.add(page.component());
        frame.setSize(page.component().getPreferredSize().width + 20, 200 * SCALE);
        frame.setLocationRelativeTo(null);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                close.run();
            }
        });
        frame.setVisible(true);
        page.focus();
    }
}
