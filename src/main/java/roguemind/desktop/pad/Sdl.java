package roguemind.desktop.pad;

import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_BACK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_B;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_CROSS;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_WEST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GamepadConnected;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadAxis;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadButton;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadButtonLabel;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepads;
import static org.lwjgl.sdl.SDLGamepad.SDL_IsGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_SetGamepadEventsEnabled;
import static org.lwjgl.sdl.SDLGamepad.SDL_UpdateGamepads;

import java.nio.IntBuffer;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDLStdinc;
import roguemind.core.geometry.Point;
import roguemind.desktop.input.NativeLibraries;
import roguemind.front.input.PadState;
import roguemind.front.input.PadStyle;
import roguemind.save.files.HomeFolder;
import roguemind.save.settings.PadButton;

/** The gamepads, as SDL gives them. Only the thread that opened it may use it. */
final class Sdl {
    private static final double FULL_RANGE = Short.MAX_VALUE;

    // A trigger that rests near one threshold would chatter.
    private static final double TRIGGER_DOWN = 0.4;
    private static final double TRIGGER_UP = 0.25;

    private record Pad(long handle, RestingPlaces resting) {}

    /** By SDL's number for each. */
    private final Map<Integer, Pad> open = new TreeMap<>();

    private Sdl() {}

    /** Nothing where it cannot be loaded. */
    static Optional<Sdl> open(HomeFolder home) {
        return NativeLibraries.open(home, () -> {
            // SDL has no window of its own to have the focus, and must leave signals to Java, which saves the run on
            // one.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
            // Rumble is never used, and the mode that it needs leaves a PlayStation pad useless to some other programs.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS, "auto");
            SDLHints.SDL_SetHint(
                    SDLHints.SDL_HINT_GAMECONTROLLERCONFIG_FILE,
                    home.folder().resolve("gamecontrollerdb.txt").toString());
            if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD)) {
                return Optional.empty();
            }
            // Their state is asked for, so events would only pile up.
            SDL_SetGamepadEventsEnabled(false);
            SDLJoystick.SDL_SetJoystickEventsEnabled(false);
            return Optional.of(new Sdl());
        });
    }

    PadState read(PadState last, double deadZone, long millis) {
        // On Windows, this is also how a pad that is plugged in is noticed.
        SDLEvents.SDL_PumpEvents();
        SDL_UpdateGamepads();
        openAndClose(millis);
        PadState all = PadState.NONE;
        for (Pad pad : open.values()) {
            all = all.and(pad.resting().filter(read(pad.handle(), last), millis).shaped(deadZone));
        }
        return all;
    }

    /** The names of the joysticks that SDL cannot make a gamepad of. */
    List<String> unmapped() {
        return numbers(SDLJoystick.SDL_GetJoysticks()).stream()
                .filter(id -> !SDL_IsGamepad(id))
                .flatMap(id -> Stream.ofNullable(SDLJoystick.SDL_GetJoystickNameForID(id)))
                .distinct()
                .toList();
    }

    private void openAndClose(long millis) {
        open.values().removeIf(pad -> {
            boolean gone = !SDL_GamepadConnected(pad.handle());
            if (gone) {
                SDL_CloseGamepad(pad.handle());
            }
            return gone;
        });
        for (int id : numbers(SDL_GetGamepads())) {
            long handle = open.containsKey(id) ? 0 : SDL_OpenGamepad(id);
            if (handle != 0) {
                open.put(id, new Pad(handle, new RestingPlaces(millis)));
            }
        }
    }

    /** Copies a list that SDL has made, and frees it. */
    private static List<Integer> numbers(@Nullable IntBuffer list) {
        if (list == null) {
            return List.of();
        }
        List<Integer> numbers =
                IntStream.range(0, list.remaining()).mapToObj(list::get).toList();
        SDLStdinc.SDL_free(list);
        return numbers;
    }

    private static PadState read(long pad, PadState last) {
        Set<PadButton> down = EnumSet.noneOf(PadButton.class);
        for (PadButton button : PadButton.values()) {
            if (isDown(pad, button, last.down().contains(button) ? TRIGGER_UP : TRIGGER_DOWN)) {
                down.add(button);
            }
        }
        return new PadState(
                1,
                styleOf(pad),
                down,
                new Point(axis(pad, SDL_GAMEPAD_AXIS_LEFTX), axis(pad, SDL_GAMEPAD_AXIS_LEFTY)),
                new Point(axis(pad, SDL_GAMEPAD_AXIS_RIGHTX), axis(pad, SDL_GAMEPAD_AXIS_RIGHTY)));
    }

    private static double axis(long pad, int axis) {
        return SDL_GetGamepadAxis(pad, axis) / FULL_RANGE;
    }

    private static boolean isDown(long pad, PadButton button, double threshold) {
        return switch (button) {
            case SOUTH -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_SOUTH);
            case EAST -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_EAST);
            case WEST -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_WEST);
            case NORTH -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_NORTH);
            case BACK -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_BACK);
            case START -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_START);
            case LEFT_STICK -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_LEFT_STICK);
            case RIGHT_STICK -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_RIGHT_STICK);
            case LEFT_SHOULDER -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER);
            case RIGHT_SHOULDER -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
            case UP -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_DPAD_UP);
            case DOWN -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_DPAD_DOWN);
            case LEFT -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_DPAD_LEFT);
            case RIGHT -> SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
            case LEFT_TRIGGER -> axis(pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER) > threshold;
            case RIGHT_TRIGGER -> axis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER) > threshold;
        };
    }

    private static PadStyle styleOf(long pad) {
        return switch (SDL_GetGamepadButtonLabel(pad, SDL_GAMEPAD_BUTTON_SOUTH)) {
            case SDL_GAMEPAD_BUTTON_LABEL_CROSS -> PadStyle.PLAYSTATION;
            case SDL_GAMEPAD_BUTTON_LABEL_B -> PadStyle.NINTENDO;
            default -> PadStyle.XBOX;
        };
    }
}
