package roguemind.world.setup;

/** Which rules these are. A recording and a shared line name the rules that they were made under. */
public final class RulesVersion {
    /** Goes up whenever the same seed and commands would give another run. */
    public static final int CURRENT = 20;

    private RulesVersion() {}
}
