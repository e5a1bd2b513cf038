package roguemind.front.input;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import roguemind.core.Numbers;
import roguemind.core.geometry.Point;
import roguemind.save.settings.Input;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Settings;
import roguemind.world.Action;
import roguemind.world.Command;

/** Turns keys, buttons, sticks and mouse motion into one command a tick. One thread may feed it while another drains it. */
public final class Controls {
    private static final double DEGREES_A_PIXEL = 0.12;
    private static final double KEY_TURN_PER_TICK = 2.4;
    private static final double KEY_PITCH_PER_TICK = 1.2;
    private static final double STICK_TURN_PER_TICK = 3.2;
    private static final double STICK_PITCH_PER_TICK = 1.6;
    private static final Point CENTRED = new Point(0, 0);

    private static final Map<Control, Action> PRESSES = Map.of(
            Control.INTERACT,
            Action.INTERACT,
            Control.USE,
            Action.USE,
            Control.NEXT_ITEM,
            Action.NEXT_ITEM,
            Control.MAP,
            Action.MAP,
            Control.ITEM_1,
            Action.ITEM_1,
            Control.ITEM_2,
            Action.ITEM_2,
            Control.ITEM_3,
            Action.ITEM_3,
            Control.ITEM_4,
            Action.ITEM_4);

    private static final List<Hold> HOLDS = List.of(
            new Hold(Control.SPRINT, Setting.Switch.TOGGLE_SPRINT, Action.SPRINT),
            new Hold(Control.CLOSE_EYES, Setting.Switch.TOGGLE_EYES, Action.CLOSE_EYES),
            new Hold(Control.CROUCH, Setting.Switch.TOGGLE_CROUCH, Action.CROUCH),
            new Hold(Control.LOOK_BACK, Setting.Switch.TOGGLE_LOOK_BACK, Action.LOOK_BACK));

    /** An action that lasts while its key is down, or with a setting from one press to the next. */
    private record Hold(Control control, Setting.Switch toggle, Action action) {}

    private final Map<Input, List<Control>> held = new HashMap<>();

    /** Pressed since the last tick, so that the quickest tap still counts. */
    private final Set<Control> tapped = EnumSet.noneOf(Control.class);

    private final Set<Control> latched = EnumSet.noneOf(Control.class);
    private final Set<Action> clicked = EnumSet.noneOf(Action.class);
    private Settings settings = Settings.USUAL;
    private double turn;
    private double pitch;
    private double steadyTurn;
    private Point walkStick = CENTRED;
    private Point lookStick = CENTRED;

    public synchronized void use(Settings chosen) {
        settings = chosen;
        latched.retainAll(toggles());
    }

    private List<Control> toggles() {
        return HOLDS.stream()
                .filter(hold -> settings.get(hold.toggle()))
                .map(Hold::control)
                .toList();
    }

    /** A key that repeats while it is held is one press. */
    public synchronized void press(Input key, List<Control> meaning) {
        if (held.put(key, meaning) == null) {
            tapped.addAll(meaning);
            for (Control control : toggles()) {
                if (meaning.contains(control) && !latched.remove(control)) {
                    latched.add(control);
                }
            }
        }
    }

    /** For a key that went down in a menu: it is held when play goes on, but has pressed and toggled nothing. */
    public synchronized void hold(Input key, List<Control> meaning) {
        held.put(key, meaning);
    }

    public synchronized void release(Input key) {
        held.remove(key);
    }

    public synchronized void click(Action action) {
        clicked.add(action);
    }

    /** Fractions of a degree carry over, so slow motion is never rounded away. */
    public synchronized void look(double pixelsRight, double pixelsDown) {
        double degrees = DEGREES_A_PIXEL * settings.get(Setting.Dial.SENSITIVITY);
        turn += pixelsRight * degrees;
        pitch += pixelsDown * (settings.get(Setting.Switch.INVERT_MOUSE) ? degrees : -degrees);
    }

    /** From -1 to 1, as if a turning key were held. */
    public synchronized void turnSteadily(double rate) {
        steadyTurn = rate;
    }

    /** Each from -1 to 1, to the right and toward the player. */
    public synchronized void sticks(Point walk, Point look) {
        walkStick = walk;
        lookStick = look;
    }

    /** For a new run. */
    public synchronized void clearToggles() {
        latched.clear();
    }

    /** Drops what was done while the game stood still. Whatever is held or toggled stays so. */
    public synchronized void dropPending() {
        tapped.clear();
        clicked.clear();
        turn = 0;
        pitch = 0;
        steadyTurn = 0;
    }

    private Set<Control> down() {
        Set<Control> down = EnumSet.copyOf(tapped);
        held.values().forEach(down::addAll);
        return down;
    }

    /** The turning that the next command will have, as far as it has got after a share of the tick. It takes nothing away. */
    public synchronized Command looking(double share) {
        return looking(share, down());
    }

    private Command looking(double share, Set<Control> down) {
        double lookSpeed = settings.get(Setting.Dial.PAD_LOOK_SPEED);
        double turning = (steadyTurn + axis(down, Control.TURN_RIGHT, Control.TURN_LEFT)) * KEY_TURN_PER_TICK
                + lookStick.x() * lookSpeed * STICK_TURN_PER_TICK;
        double pitching = axis(down, Control.LOOK_UP, Control.LOOK_DOWN) * KEY_PITCH_PER_TICK
                + lookStick.y()
                        * lookSpeed
                        * (settings.get(Setting.Switch.INVERT_PAD) ? STICK_PITCH_PER_TICK : -STICK_PITCH_PER_TICK);
        return new Command(0, 0, turn + share * turning, pitch + share * pitching, Set.of());
    }

    public synchronized Command next() {
        Set<Control> down = down();
        Set<Action> actions = EnumSet.copyOf(clicked);
        tapped.forEach(control -> Stream.ofNullable(PRESSES.get(control)).forEach(actions::add));
        HOLDS.stream()
                .filter(hold -> (settings.get(hold.toggle()) ? latched : down).contains(hold.control()))
                .forEach(hold -> actions.add(hold.action()));
        Command looking = looking(1, down);
        Command command = new Command(
                Numbers.clamp(axis(down, Control.FORWARD, Control.BACK) - walkStick.y(), -1, 1),
                Numbers.clamp(axis(down, Control.RIGHT, Control.LEFT) + walkStick.x(), -1, 1),
                looking.turn(),
                looking.pitch(),
                actions);
        tapped.clear();
        clicked.clear();
        turn = 0;
        pitch = 0;
        return command;
    }

    private static int axis(Set<Control> down, Control plus, Control minus) {
        return (down.contains(plus) ? 1 : 0) - (down.contains(minus) ? 1 : 0);
    }
}
