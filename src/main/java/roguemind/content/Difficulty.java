package roguemind.content;

/** The one table of all that difficulty changes. */
public enum Difficulty {
    // memories that a capture takes, senses, speed, loops, hints, weapon
    CALM(0, 0.8, 3.4, 1.12, 1.5, 0.2),
    NORMAL(2, 1.0, 4.3, 1.0, 1.0, 0.2),
    HARD(7, 1.15, 4.5, 0.94, 0.75, 0.12);

    private final int memoriesTaken;
    private final double senses;
    private final double huntingSpeed;
    private final double loops;
    private final double hints;

    private final double weaponChance;

    Difficulty(int memoriesTaken, double senses, double huntingSpeed, double loops, double hints, double weaponChance) {
        this.memoriesTaken = memoriesTaken;
        this.senses = senses;
        this.huntingSpeed = huntingSpeed;
        this.loops = loops;
        this.hints = hints;

        this.weaponChance = weaponChance;
    }

    public boolean creatureStrikes() {
        return memoriesTaken > 0;
    }

    public int memoriesTaken() {
        return memoriesTaken;
    }

    /** Scales how far the creature sees, hears and remembers. */
    public double senses() {
        return senses;
    }

    /** Metres a second. */
    public double huntingSpeed() {
        return huntingSpeed;
    }

    /** Scales the doorways wanted for each room. */
    public double loops() {
        return loops;
    }

    /** Scales how soon and how fast hints grow. */
    public double hints() {
        return hints;
    }

    public double weaponChance() {
        return weaponChance;
    }
}
