package roguemind.story;

/** How the player has chosen to be shown sounds. */
public enum CaptionStyle {
    MARKS,
    WORDS,
    OFF;

    private static final int MOST_IN_WORDS = 3;

    /** How the caption at some place in the list is shown. Those that there is no room to write are still marked. */
    public CaptionStyle of(int index) {
        return this == WORDS && index >= MOST_IN_WORDS ? MARKS : this;
    }
}
