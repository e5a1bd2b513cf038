package roguemind.world;

import java.util.List;
import java.util.stream.Stream;

/** Something that the player holds down or presses. */
public enum Action {
    SPRINT,
    CLOSE_EYES,
    CROUCH,
    LOOK_BACK,
    INTERACT,
    USE,
    NEXT_ITEM,
    PREVIOUS_ITEM,
    MAP,
    ITEM_1,
    ITEM_2,
    ITEM_3,
    ITEM_4;

    public static final List<Action> HELD = List.of(SPRINT, CLOSE_EYES, CROUCH, LOOK_BACK);
    public static final List<Action> PRESSED =
            Stream.of(values()).filter(action -> !HELD.contains(action)).toList();
    public static final List<Action> SLOTS = List.of(ITEM_1, ITEM_2, ITEM_3, ITEM_4);
}
