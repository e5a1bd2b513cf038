package roguemind.content;

/** Something wrong with a room that is heard and not seen. */
public enum RoomQuirk {
    NONE,
    NO_HUM,
    LATE_FOOTSTEPS
}
