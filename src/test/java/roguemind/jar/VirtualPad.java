package roguemind.jar;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import roguemind.cli.Main;

/** Starts the game, and works a gamepad that SDL makes up from lines of input: plug, unplug, button N 0|1, and axis N VALUE. */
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
                    id = plug();
                    pad = SDLJoystick.SDL_OpenJoystick(id);
                }
                case "unplug" -> SDLJoystick.SDL_DetachVirtualJoystick(id);
                case "button" ->
                    SDLJoystick.SDL_SetJoystickVirtualButton(pad, Integer.parseInt(words[1]), words[2].equals("1"));
                default ->
                    SDLJoystick.SDL_SetJoystickVirtualAxis(pad, Integer.parseInt(words[1]), Short.parseShort(words[2]));
            }
            System.out.println("done");
        }
    }

    private static int plug() throws InterruptedException {
        // The game has SDL to itself until it is waiting for a pad.
        while (Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread ->
                        thread.getName().equals("gamepads") && thread.getState() == Thread.State.TIMED_WAITING)) {
            Thread.sleep(20);
        }
        SDL_VirtualJoystickDesc kind = SDL_VirtualJoystickDesc.calloc()
                .version(SDL_VirtualJoystickDesc.SIZEOF)
                .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                .naxes((short) 6)
                .nbuttons((short) 15);
        // LWJGL's own method refuses a pad with no callbacks.
        return JNI.invokePI(kind.address(), SDLJoystick.Functions.AttachVirtualJoystick);
    }
}
