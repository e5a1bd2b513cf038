package roguemind.audio;

/** How loud the player wants each kind of sound, from 0 to 1. */
public record Volumes(double master, double effects, double ambience, double music) {
    public static final Volumes FULL = new Volumes(1, 1, 1, 1);
}
