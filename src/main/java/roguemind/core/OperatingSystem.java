package roguemind.core;

/** The kinds of desktop that differ in ways the game must know about. */
public enum OperatingSystem {
    WINDOWS,
    MAC,
    /** Linux and the BSDs, where Java also uses X11 under Wayland. */
    X11;

    public static final OperatingSystem CURRENT = named(System.getProperty("os.name"));

    public static OperatingSystem named(String system) {
        return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MAC : X11;
    }
}
