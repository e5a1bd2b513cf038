package roguemind.autoplay;

/** When a built-in player gives a memory by choice. Any of them pays to leave the first rooms, or if it is shut in. */
public enum Pays {
    NEVER,
    /** When a way saves enough, for as long as it has memories to spare. */
    WISELY,
    /** For any way that saves a step, down to the last memory, and it takes none back. */
    ALWAYS
}
