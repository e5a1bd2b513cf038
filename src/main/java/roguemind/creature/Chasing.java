package roguemind.creature;

import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.IfAbsent;
import roguemind.core.SavedAs;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;

/** The moods of a hunt, in order, from the first stare to the last search. */
public sealed interface Chasing extends Mood {
    /** The creature has sensed something, and turns its gaze there. It then hunts if it can still track the player, or else goes to look. */
    @SavedAs("staring")
    record Staring(Cell at, int since) implements Chasing {
        static Staring now(Senses senses) {
            return new Staring(senses.placed(), senses.tick());
        }

        @Override
        public Mood next(Senses senses) {
            if (senses.tick() - since < Temper.STARE_TICKS) {
                return senses.tracksPlayer() ? new Staring(senses.placed(), since) : this;
            }
            return senses.tracksPlayer() && !senses.pathTooLong() ? Noticing.now(senses) : new Roaming.Drawn(at);
        }

        @Override
        public Optional<Point> attention(Senses senses) {
            return Optional.of(at.centre());
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.empty();
        }
    }

    /** The creature stops and cries out. Every hunt starts here, so it never strikes without warning. */
    @SavedAs("noticing")
    record Noticing(Cell lastSensed, int since) implements Chasing {
        static Noticing now(Senses senses) {
            return new Noticing(senses.placed(), senses.tick());
        }

        @Override
        public Mood next(Senses senses) {
            Cell sensed = senses.tracksPlayer() ? senses.placed() : lastSensed;
            return senses.tick() - since >= Temper.WARNING_TICKS
                    ? new Hunting(sensed, senses.tick())
                    : new Noticing(sensed, since);
        }

        @Override
        public Optional<Point> attention(Senses senses) {
            return Optional.of(lastSensed.centre());
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.empty();
        }
    }

    /** The creature follows the player by the shortest path, and gives up when that path is too long. */
    @SavedAs("hunting")
    record Hunting(Cell lastSensed, int since) implements Chasing {
        @Override
        public Mood next(Senses senses) {
            int pursuit = senses.tick() - since;
            boolean bored = !senses.difficulty().creatureStrikes() && pursuit > Temper.LONGEST_STALK_TICKS;
            if (bored || (pursuit >= Temper.SHORTEST_PURSUIT_TICKS && senses.outrun())) {
                return Roaming.Wandering.losingInterest(senses);
            }
            if (senses.tracksPlayer()) {
                return new Hunting(senses.placed(), since);
            }
            int now = senses.tick();
            return senses.arrived()
                    ? new Searching(since, now + Temper.SEARCH_TICKS, Optional.empty(), now + Temper.LOOKS_ABOUT_TICKS)
                    : this;
        }

        @Override
        public Optional<Point> attention(Senses senses) {
            return Optional.of(lastSensed.centre());
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(lastSensed);
        }

        /** The creature speeds up in a long hunt, so that running in circles is no escape. Sprint noise makes it faster from the start. */
        @Override
        public double speed(Senses senses) {
            return Temper.huntingSpeed(senses.difficulty(), senses.quarry().sprintNoise(), senses.tick() - since);
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.RUNNING);
        }
    }

    /** The creature has lost the player. It looks about until {@code movesOnAt}, walks to another {@code spot} nearby, and looks about again. */
    @SavedAs("searching")
    record Searching(
            int since,
            int until,
            @IfAbsent("[]") Optional<Cell> spot,
            @IfAbsent("0") int movesOnAt) implements Chasing {
        @Override
        public Mood next(Senses senses) {
            if (senses.notices()) {
                return Noticing.now(senses);
            }
            if (senses.sensesMovement() && !senses.outrun()) {
                return new Hunting(senses.placed(), since);
            }
            if (senses.tick() >= until) {
                return Roaming.Wandering.losingInterest(senses);
            }
            if (spot.isPresent()) {
                return senses.arrived()
                        ? new Searching(since, until, Optional.empty(), senses.tick() + Temper.LOOKS_ABOUT_TICKS)
                        : this;
            }
            Cell here = senses.self().cell();
            return senses.tick() >= movesOnAt
                    ? new Searching(since, until, Optional.of(senses.goals().nearby(here)), movesOnAt)
                    : this;
        }

        @Override
        public Optional<Cell> destination() {
            return spot;
        }

        @Override
        public double speed(Senses senses) {
            return Temper.SEARCHING_SPEED;
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.SCRATCHING);
        }
    }
}
