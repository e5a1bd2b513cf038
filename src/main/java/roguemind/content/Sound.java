package roguemind.content;

import java.util.Optional;
import roguemind.content.syntax.ContentLine;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Message;

/** Everything that can be heard, and how many cells it carries along a path. */
public enum Sound {
    // What the player does.
    FOOTSTEP(1),
    KEY_TAKEN(4),
    PICKED_UP(4),
    PAPER(4),
    PEN(1),
    SHUTTER(1),
    CHALK(4),
    REFUSED(4),
    EXTINGUISHER(4),
    CAUGHT(1),
    WAKING(1),
    BURNING(1),
    MEMORY_LOST(1),
    MEMORY_FOUND(1),
    SCUFFLE(1),
    AWE(1),
    KNOT_GIVES(1),
    KNOT_TIGHTENS(1),
    KNOT_OPENS(1),
    SURGE(1),
    DROWNING(1),
    STROKE(1),

    // What happens in the building.
    DOOR_OPENS(20),
    DOOR_SHUTS(20),
    DOOR_SLAMS(40),
    RATTLE(6),
    LOCK(20),
    BREAKAGE(20),
    SHOVE(10),
    TRAP_SPRUNG(20),
    LIFT_RIDE(4),
    WALLS_SHIFT(40),
    TELEPHONE(30),
    RUBBED_OUT(14),
    LAMP_DIES(16),
    SPLASH(22),
    SCRAPE(30),
    SCURRY(40),

    // What leaks in from the bedside.
    MONITOR(1),
    VOICE(1),
    CURTAIN(1),

    // The creature's cries.
    HISS(20),
    CRY(30),
    SIGH(40),
    SHRIEK(30),

    // Sounds that go on. First the creature's moods.
    BREATHING(12),
    SHUFFLING(16),
    SNIFFING(20),
    RUNNING(30),
    SCRATCHING(24),
    POUNDING(30),
    GLIDING(18),

    // Then the places that call to the player.
    KETTLE(18),
    RADIO(18),
    RAIN(18),
    CLOCK(18),
    LIFT_BELL(25),
    KNOCKING(25),
    MUSIC_BOX(30),

    // Then the traps' tells.
    SPARKS(8),
    DRIPPING(8),
    DRAIN(8);

    private final int reach;

    Sound(int reach) {
        this.reach = reach;
    }

    public int reach() {
        return reach;
    }

    /** What kind of news it is. A sound with no mark is one that does not matter, such as the player's own feet. */
    public Optional<Mark> mark() {
        return Optional.ofNullable(
                switch (this) {
                    case CRY, RUNNING -> Mark.ALARM;
                    case HISS,
                            POUNDING,
                            RUBBED_OUT,
                            LAMP_DIES,
                            SPLASH,
                            GLIDING,
                            BREATHING,
                            SHUFFLING,
                            SNIFFING,
                            SCRATCHING -> Mark.DANGER;
                    case SIGH, SHRIEK -> Mark.RELIEF;
                    case SPARKS, DRIPPING, DRAIN, BREAKAGE, SHOVE, TRAP_SPRUNG, SURGE -> Mark.HAZARD;
                    case KETTLE, RADIO, RAIN, CLOCK, LIFT_BELL, KNOCKING -> Mark.HOME;
                    case DOOR_OPENS, DOOR_SLAMS, LIFT_RIDE -> Mark.DOOR;
                    case SCRAPE, SCURRY -> Mark.KNOT;
                    case MONITOR, VOICE, CURTAIN, TELEPHONE, MUSIC_BOX -> Mark.VOICE;
                    default -> null;
                });
    }

    /** Whether it goes on for as long as its source is there, rather than happening once. */
    public boolean continuous() {
        return compareTo(BREATHING) >= 0;
    }

    /** For the sound of a thing or a place, which has no moment at which to happen once. */
    static Sound ongoing(ContentLine line) {
        return line.here(line.choice(0, Sound.class)::requireContinuous);
    }

    public Sound requireContinuous() {
        BadInput.unless(continuous(), Message.of("error.heard-once", EnumNames.of(this), EnumNames.of(KETTLE)));
        return this;
    }
}
