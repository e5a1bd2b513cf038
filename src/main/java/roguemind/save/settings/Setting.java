package roguemind.save.settings;

import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Message;
import roguemind.core.OperatingSystem;
import roguemind.save.files.Json;
import roguemind.story.CaptionStyle;

/** Something that a player can choose, and how its value is spelt in settings.json. */
public sealed interface Setting<T> {
    String name();

    T usual();

    Class<T> type();

    /** Takes the value as someone may have typed it, in quotes or not, and in any letter case. */
    T parse(String typed);

    JsonPrimitive spell(T value);

    default String tag() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static List<Setting<?>> all() {
        return Stream.<Setting<?>[]>of(
                        Dial.values(),
                        Switch.values(),
                        Choice.values(),
                        Text.values(),
                        Control.values(),
                        PadControl.values())
                .flatMap(Stream::of)
                .toList();
    }

    /** A number in a range. */
    enum Dial implements Setting<Double> {
        SENSITIVITY(1, 0.02, 10),
        FIELD_OF_VIEW(86, 60, 110),
        BRIGHTNESS(1, 0.6, 2),
        MASTER_VOLUME(0.8, 0, 1),
        EFFECTS_VOLUME(1, 0, 1),
        AMBIENCE_VOLUME(1, 0, 1),
        MUSIC_VOLUME(1, 0, 1),
        PAD_LOOK_SPEED(1, 0.25, 2.75),
        PAD_DEAD_ZONE(0.2, 0.05, 0.45);

        private final double usual;
        private final double least;
        private final double most;

        Dial(double usual, double least, double most) {
            this.usual = usual;
            this.least = least;
            this.most = most;
        }

        public double least() {
            return least;
        }

        public double most() {
            return most;
        }

        @Override
        public Double usual() {
            return usual;
        }

        @Override
        public Class<Double> type() {
            return Double.class;
        }

        @Override
        public Double parse(String typed) {
            try {
                return Json.number(new JsonPrimitive(Double.valueOf(typed.replace(',', '.'))), tag(), least, most);
            } catch (NumberFormatException e) {
                throw new BadInput(
                        Message.of("error.not-a-number", typed, Json.plain(most == 1 ? 0.5 : usual + 0.5)), e);
            }
        }

        @Override
        public JsonPrimitive spell(Double value) {
            return new JsonPrimitive(value);
        }
    }

    enum Switch implements Setting<Boolean> {
        INVERT_MOUSE,
        TOGGLE_SPRINT,
        TOGGLE_EYES,
        TOGGLE_CROUCH,
        TOGGLE_LOOK_BACK,
        FULL_SCREEN,
        HEAD_BOB,
        GRAIN,
        FLICKER,
        LARGE_TEXT,
        LARGE_CAPTIONS,
        GENTLE_AFTERIMAGE,
        GAMEPADS,
        INVERT_PAD;

        @Override
        public Boolean usual() {
            // SDL beside AWT has not been tried on macOS, where it could stop the game.
            return this == FLICKER || (this == GAMEPADS && OperatingSystem.CURRENT != OperatingSystem.MAC);
        }

        @Override
        public Class<Boolean> type() {
            return Boolean.class;
        }

        @Override
        public Boolean parse(String typed) {
            return switch (typed.strip().toLowerCase(Locale.ROOT)) {
                case "true", "on", "yes", "1" -> true;
                case "false", "off", "no", "0" -> false;
                default -> throw new BadInput(Message.of("error.not-a-switch", typed));
            };
        }

        @Override
        public JsonPrimitive spell(Boolean value) {
            return new JsonPrimitive(value);
        }
    }

    /** One of a few words. */
    enum Choice implements Setting<String> {
        RESOLUTION,
        FRAME_RATE,
        CAPTIONS;
        public static final String AUTOMATIC = "auto";

        /** The first is the usual one. */
        public List<String> options() {
            return switch (this) {
                case RESOLUTION ->
                    List.of(AUTOMATIC, "240x135", "320x180", "480x270", "640x360", "960x540", "1280x720", "1920x1080");
                case FRAME_RATE -> List.of(AUTOMATIC, "30", "60", "90", "120", "144", "240");
                case CAPTIONS ->
                    Stream.of(CaptionStyle.values()).map(EnumNames::of).toList();
            };
        }

        @Override
        public String usual() {
            return options().get(0);
        }

        @Override
        public Class<String> type() {
            return String.class;
        }

        @Override
        public String parse(String typed) {
            String option = typed.replace(" ", "").replace('\u00d7', 'x').toLowerCase(Locale.ROOT);
            BadInput.unless(
                    options().contains(option), Message.of("error.not-one-of", typed, String.join(", ", options())));
            return option;
        }

        @Override
        public JsonPrimitive spell(String value) {
            return new JsonPrimitive(value);
        }
    }

    /** Any text, whose meaning depends on what is installed. */
    enum Text implements Setting<String> {
        LANGUAGE,
        /** The names of the packs that are switched off, with a slash between, which no folder's name can hold. */
        PACKS_OFF;

        @Override
        public String usual() {
            return this == LANGUAGE ? Choice.AUTOMATIC : "";
        }

        @Override
        public Class<String> type() {
            return String.class;
        }

        @Override
        public String parse(String typed) {
            return this == LANGUAGE ? typed.strip().toLowerCase(Locale.ROOT) : typed;
        }

        @Override
        public JsonPrimitive spell(String value) {
            return new JsonPrimitive(value);
        }
    }

    /** Something that a gamepad's button does. */
    enum PadControl implements Setting<PadButton> {
        INTERACT(PadButton.SOUTH),
        CLOSE_EYES(PadButton.LEFT_TRIGGER),
        SPRINT(PadButton.RIGHT_TRIGGER),
        CROUCH(PadButton.EAST),
        LOOK_BACK(PadButton.LEFT_SHOULDER),
        USE(PadButton.WEST),
        NEXT_ITEM(PadButton.RIGHT_SHOULDER),
        MAP(PadButton.NORTH),
        PAUSE(PadButton.START);

        private final PadButton usual;

        PadControl(PadButton usual) {
            this.usual = usual;
        }

        public Control control() {
            return Control.valueOf(name());
        }

        @Override
        public String tag() {
            return "pad-" + EnumNames.of(this);
        }

        @Override
        public PadButton usual() {
            return usual;
        }

        @Override
        public Class<PadButton> type() {
            return PadButton.class;
        }

        @Override
        public PadButton parse(String typed) {
            return EnumNames.parse(
                    PadButton.class, typed.strip().replace(' ', '-').replace('_', '-'));
        }

        @Override
        public JsonPrimitive spell(PadButton value) {
            return new JsonPrimitive(EnumNames.of(value));
        }
    }

    /** Something that a key does. */
    enum Control implements Setting<InputKey> {
        FORWARD("W"),
        LEFT("A"),
        BACK("S"),
        RIGHT("D"),
        TURN_LEFT("Left"),
        TURN_RIGHT("Right"),
        LOOK_UP("Page up"),
        LOOK_DOWN("Page down"),
        SPRINT("Shift"),
        CROUCH("C"),
        LOOK_BACK("Q"),
        INTERACT("E"),
        CLOSE_EYES("Space"),
        USE("F"),
        NEXT_ITEM("R"),
        ITEM_1("1"),
        ITEM_2("2"),
        ITEM_3("3"),
        ITEM_4("4"),
        MAP("Tab"),
        PAUSE("Escape"),
        FRAME_TIMES("F3"),
        SWITCH_SCREEN("F11"),
        SCREENSHOT("F12");

        private final String usual;

        Control(String usual) {
            this.usual = usual;
        }

        @Override
        public String tag() {
            return "key-" + EnumNames.of(this);
        }

        @Override
        public InputKey usual() {
            return new InputKey(usual);
        }

        @Override
        public Class<InputKey> type() {
            return InputKey.class;
        }

        @Override
        public InputKey parse(String typed) {
            return InputKey.parse(typed);
        }

        @Override
        public JsonPrimitive spell(InputKey value) {
            return new JsonPrimitive(value.name());
        }
    }
}
