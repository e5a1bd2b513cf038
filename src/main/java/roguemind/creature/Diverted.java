package roguemind.creature;

import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.BadInput;
import roguemind.core.IfAbsent;
import roguemind.core.Message;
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

    /** In the last knot, the creature is led a step at a time, with its eyes on the player. It casts no gaze, and hunts only what it touches while it is {@code closing}. */
    @SavedAs("creeping")
    record Creeping(Cell goal, double pace, boolean closing, int until) implements Diverted {
        public Creeping {
            BadInput.unless(pace >= 0 && pace <= Temper.FLEEING_SPEED, Message.of("damaged.wrong-kind"));
        }

        @Override
        public Mood next(Senses senses) {
            return closing && senses.feelsPlayer()
                    ? Chasing.Noticing.now(senses)
                    : senses.tick() >= until ? Roaming.Wandering.losingInterest(senses) : this;
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(goal);
        }

        @Override
        public double speed(Senses senses) {
            return pace;
        }

        @Override
        public Optional<Point> attention(Senses senses) {
            return Optional.of(senses.quarry().at());
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.BREATHING);
        }

        @Override
        public Priority interruptedBy() {
            return Priority.MEDIUM;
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

    /** The creature goes home, at first in a {@code race} with the last key, and beats on the sealed door. When it is {@code wary} it turns on anyone whom it could see. */
    @SavedAs("pounding")
    record Pounding(
            Cell doorstep,
            @IfAbsent("false") boolean race,
            @IfAbsent("false") boolean wary) implements Diverted {

        @Override
        public Mood next(Senses senses) {
            return (wary ? senses.notices() : (!race || senses.arrived()) && senses.feelsPlayer())
                    ? Chasing.Staring.now(senses)
                    : this;
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(doorstep);
        }

        @Override
        public double speed(Senses senses) {
            return race ? Temper.FURIOUS_SPEED : Temper.DRAWN_SPEED;
        }

        @Override
        public Optional<Point> attention(Senses senses) {
            return Optional.of(senses.quarry().at())
                    .filter(at -> wary && senses.quarry().exposed());
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.POUNDING);
        }

        @Override
        public Priority interruptedBy() {
            return Priority.MEDIUM;
        }
    }
}
