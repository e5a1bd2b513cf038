package roguemind.creature;

import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.SavedAs;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;

/** The moods in which an item or a scene controls the creature. */
public sealed interface Diverted extends Mood {
    /** Rushes at something that has made a sound or a ripple, and rubs it out. */
    @SavedAs("pouncing")
    record Pouncing(Cell goal, int until) implements Diverted {
        @Override
        public Mood next(Senses senses) {
            return senses.feelsPlayer()
                    ? Chasing.Staring.now(senses)
                    : senses.tick() >= until ? Roaming.Wandering.losingInterest(senses) : this;
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(goal);
        }

        @Override
        public double speed(Senses senses) {
            return senses.difficulty().huntingSpeed();
        }

        @Override
        public Optional<Point> attention(Senses senses) {
            return Optional.of(goal.centre());
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.SCRATCHING);
        }
    }

    /** The creature goes to the music box, and ignores everything else while it plays. */
    @SavedAs("charmed")
    record Charmed(Cell goal, int until) implements Diverted {
        @Override
        public Mood next(Senses senses) {
            return senses.tick() >= until ? Roaming.Wandering.losingInterest(senses) : this;
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(goal);
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.BREATHING);
        }
    }

    /** The creature stands for a while at a chalk door, before it can pass. */
    @SavedAs("baffled")
    record Baffled(int until) implements Diverted {
        @Override
        public Mood next(Senses senses) {
            return senses.tick() >= until ? new Roaming.Drawn(senses.self().cell()) : this;
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.SCRATCHING);
        }
    }

    /** The creature runs away, driven off by the extinguisher, a key being taken or a knot's shelter. */
    @SavedAs("fleeing")
    record Fleeing(Cell goal, int until) implements Diverted {
        public static Fleeing from(Cell self, WanderGoals goals, int tick) {
            return new Fleeing(goals.away(self), tick + Temper.FLIGHT_TICKS);
        }

        @Override
        public Mood next(Senses senses) {
            return senses.tick() >= until ? Roaming.Wandering.losingInterest(senses) : this;
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(goal);
        }

        @Override
        public double speed(Senses senses) {
            return Temper.FLEEING_SPEED;
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.SHUFFLING);
        }

        @Override
        public Priority interruptedBy() {
            return Priority.FORCED;
        }
    }

    /** The creature has been forgotten where it {@code was}, and is nowhere until it forms again. Its body waits out of the way. */
    @SavedAs("forgotten")
    record Forgotten(Pose was, int since) implements Diverted {
        @Override
        public Mood next(Senses senses) {
            return this;
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.empty();
        }

        @Override
        public Priority interruptedBy() {
            return Priority.FORMING;
        }
    }

    /** The creature beats on the start room's door at the end of a run, and cannot open it. */
    @SavedAs("pounding")
    record Pounding(Cell doorstep) implements Diverted {
        @Override
        public Mood next(Senses senses) {
            return senses.notices() ? Chasing.Noticing.now(senses) : this;
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(doorstep);
        }

        @Override
        public double speed(Senses senses) {
            return senses.difficulty().huntingSpeed();
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.POUNDING);
        }
    }
}
