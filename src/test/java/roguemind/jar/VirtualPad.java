package roguemind.jar;

import java.awt.Frame;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import roguemind.cli.Main;

/** Starts the game, and works a gamepad that SDL makes up from lines of input: plug, unplug, button N 0|1, and axis N VALUE.
 * After plug, "odd" makes one that SDL has no mapping for, and "pedals" one whose sticks rest at an end. It answers each line with one, which for "hint NAME" has SDL's hint and for "words" has the menu's. */
final class VirtualPad {
    private VirtualPad() {}

    public static void main(String[] args) throws Exception {
        Main.main(args);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        int id = 0;
        long pad = 0;
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] words = line.split(" ", -1);
            switch (words[0]) {
                case "plug" -> {
                    awaitGame();
                    // So that the game never sees it half made.
                    SDLJoystick.SDL_LockJoysticks();
                    id = plug(line.endsWith("odd"));
                    pad = SDLJoystick.SDL_OpenJoystick(id);
                    if (line.endsWith("pedals")) {
                        SDLJoystick.SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, Short.MIN_VALUE);
                        SDLJoystick.SDL_SetJoystickVirtualAxis(
                                pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, Short.MAX_VALUE);
                    }
                    SDLJoystick.SDL_UnlockJoysticks();
                }
                case "hint" -> System.out.print(SDLHints.SDL_GetHint(words[1]));
                case "words" ->
                    SwingUtilities.invokeAndWait(() -> System.out.print(Stream.of(Frame.getFrames())
                            .map(frame -> ((JFrame) frame)
                                    .getContentPane()
                                    .getAccessibleContext()
                                    .getAccessibleDescription()
                                    .replace('\n', ' '))
                            .toList()));
                case "unplug" -> SDLJoystick.SDL_DetachVirtualJoystick(id);
                case "button" ->
                    SDLJoystick.SDL_SetJoystickVirtualButton(pad, Integer.parseInt(words[1]), words[2].equals("1"));
                default ->
                    SDLJoystick.SDL_SetJoystickVirtualAxis(pad, Integer.parseInt(words[1]), Short.parseShort(words[2]));
            }
            System.out.println();
        }
    }

    /** The game has SDL to itself until it is waiting for a pad. */
    private static void awaitGame() throws InterruptedException {
        while (Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread ->
                        thread.getName().equals("gamepads") && thread.getState() == Thread.State.TIMED_WAITING)) {
            Thread.sleep(20);
        }
    }

    private static int plug(boolean odd) {
        SDL_VirtualJoystickDesc kind = SDL_VirtualJoystickDesc.calloc()
                .version(SDL_VirtualJoystickDesc.SIZEOF)
                .type((short)
                        (odd ? SDLJoystick.SDL_JOYSTICK_TYPE_ARCADE_STICK : SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD))
                .name(MemoryUtil.memUTF8(odd ? "Odd Stick" : "Virtual Pad"))
                .naxes((short) 6)
                .nbuttons((short) 15);
        // LWJGL's own method refuses a pad with no callbacks.
        return JNI.invokePI(kind.address(), SDLJoystick.Functions.AttachVirtualJoystick);
    }
}
