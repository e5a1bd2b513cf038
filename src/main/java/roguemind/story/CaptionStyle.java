package roguemind.story;

/** How the player has chosen to be shown sounds. */
public enum CaptionStyle {
    MARKS,
    WORDS,
    OFF
}
