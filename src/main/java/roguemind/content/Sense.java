package roguemind.content;

/** How the creature hunts in a theme. What it hears or feels is in steps along the way to the player. */
public enum Sense {
    // Sees, and notices creeping, walking and running.
    SIGHT(10, 0, 0, 25),
    /** It is nearly blind, and puts out lamps. */
    HEARING(4, 0, 9, 30),
    /** It goes under the water, where it is blind and deaf but feels every movement. */
    RIPPLES(0, 5, 12, 25);

    private final double sightMetres;
    private final int creeping;
    private final int walking;
    private final int running;

    Sense(double sightMetres, int creeping, int walking, int running) {
        this.sightMetres = sightMetres;
        this.creeping = creeping;
        this.walking = walking;
        this.running = running;
    }

    public double sightMetres() {
        return sightMetres;
    }

    /** From how many steps it notices a pace. */
    public int steps(Pace pace) {
        return switch (pace) {
            case STILL -> 0;
            case CREEPING -> creeping;
            case WALKING -> walking;
            case RUNNING -> running;
        };
    }
}
