package roguemind.desktop.pad;

import java.awt.AWTException;
import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.PointerInfo;
import java.awt.Robot;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLVideo;
import roguemind.core.OperatingSystem;
import roguemind.front.input.PadState;

/** Keeps the screen saver off while a run is played with a gamepad, which desktops do not count as being at the computer. */
final class ScreenSaver {
    private static final long STIR_MILLIS = 2000;

    /** Wayland takes no notice of a program's moving the pointer, so there the desktop is asked instead. */
    private final boolean wayland =
            OperatingSystem.CURRENT == OperatingSystem.X11 && System.getenv("WAYLAND_DISPLAY") != null;

    private boolean asked;
    private long stirAt = Long.MIN_VALUE;
    private @Nullable Point pointerWas;

    /** For the thread that opened SDL to call, each time that it has read the pads. */
    void follow(PadState pads, boolean playing, long millis) {
        if (wayland) {
            ask(playing && pads.pads() > 0 && (asked || pads.touched()));
        } else if (playing && pads.touched() && millis >= stirAt) {
            stirAt = millis + STIR_MILLIS;
            SwingUtilities.invokeLater(this::stirPointer);
        }
    }

    private void ask(boolean keepOff) {
        if (keepOff && !asked) {
            // SDL asks only from its video part, whose X11 driver would take over the handler of Java's X errors.
            SDLHints.SDL_SetHintWithPriority(SDLHints.SDL_HINT_VIDEO_DRIVER, "wayland", SDLHints.SDL_HINT_OVERRIDE);
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_VIDEO_WAYLAND_ALLOW_LIBDECOR, "0");
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_APP_NAME, "Rogue Mind");
            if (SDLInit.SDL_WasInit(SDLInit.SDL_INIT_VIDEO) == 0) {
                SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_VIDEO);
            }
            SDLVideo.SDL_DisableScreenSaver();
        } else if (asked && !keepOff) {
            SDLVideo.SDL_EnableScreenSaver();
        }
        asked = keepOff;
    }

    /** Moves it to where it is, unless the mouse is in use and would lose some of its motion. */
    private void stirPointer() {
        try {
            PointerInfo pointer = MouseInfo.getPointerInfo();
            Point now = pointer == null ? null : pointer.getLocation();
            if (now != null && now.equals(pointerWas)) {
                new Robot().mouseMove(now.x, now.y);
            }
            pointerWas = now;
        } catch (AWTException | SecurityException | ArrayIndexOutOfBoundsException e) {
            // The pointer may not be moved, of which the player has been told, or the monitors are changing.
        }
    }
}
