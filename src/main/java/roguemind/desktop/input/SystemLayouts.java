package roguemind.desktop.input;

import java.awt.im.InputContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import roguemind.core.OperatingSystem;
import roguemind.front.input.KeyboardLayout;
import roguemind.front.input.LayoutTable;

/** Asks the system which keyboard layouts the player has. Java itself tells only what a key types, and not where it is. */
final class SystemLayouts {
    private static final Pattern GROUP = Pattern.compile("(?i)name\\[group\\d+]\\s*=\\s*\"(.*)\"");

    private SystemLayouts() {}

    /** The first is the main one. It may take a moment, and gives none where the system will not say. */
    static List<KeyboardLayout> find() {
        if (OperatingSystem.CURRENT != OperatingSystem.X11) {
            return Stream.ofNullable(InputContext.getInstance().getLocale())
                    .flatMap(locale -> LayoutTable.usualIn(locale).stream())
                    .toList();
        }
        try {
            // An X server cannot run without this program. Unlike setxkbmap, it is right under Wayland too.
            Process xkbcomp = new ProcessBuilder("xkbcomp", "-w", "0", System.getenv("DISPLAY"), "-")
                    .redirectErrorStream(true)
                    .start();
            xkbcomp.getOutputStream().close();
            try (InputStream keymap = xkbcomp.getInputStream()) {
                return GROUP.matcher(new String(keymap.readAllBytes(), StandardCharsets.UTF_8))
                        .results()
                        .flatMap(group -> LayoutTable.named(group.group(1)).stream())
                        .toList();
            }
        } catch (IOException notInstalled) {
            return List.of();
        }
    }
}
