package roguemind.creature;

import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.SavedAs;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;

/** The moods in which the creature has not sensed the player. */
public sealed interface Roaming extends Mood {
    /** The creature stands in its den, until the director wakes it or the player walks right up to it. */
    @SavedAs("sleeping")
    record Sleeping() implements Roaming {
        @Override
        public Mood next(Senses senses) {
            return senses.feelsPlayer() ? Chasing.Noticing.now(senses) : this;
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.empty();
        }

        @Override
        public Priority interruptedBy() {
            return Priority.MEDIUM;
        }
    }

    /** The first meeting: the creature stands at a window, and forgets the player as soon as they are gone. */
    @SavedAs("watching")
    record Watching(Cell post, boolean met, int lastSaw) implements Roaming {
        private static final int FORGETS_AFTER = Ticks.of(2.5);

        @Override
        public Mood next(Senses senses) {
            if (senses.feelsPlayer()) {
                return Chasing.Noticing.now(senses);
            }
            if (met && senses.quarry().exposed()) {
                return new Watching(post, true, senses.tick());
            }
            return met && senses.tick() - lastSaw > FORGETS_AFTER ? new Sleeping() : this;
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(post);
        }

        @Override
        public Optional<Point> attention(Senses senses) {
            return met && senses.quarry().exposed()
                    ? Optional.of(senses.quarry().at())
                    : Optional.empty();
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

    /** Heads for some other room. After a hunt it is deaf for a moment, and keeps away for longer. */
    @SavedAs("wandering")
    record Wandering(Cell goal, int deafUntil, int shyUntil) implements Roaming {
        public static Wandering losingInterest(Senses senses) {
            return new Wandering(
                    senses.goals().away(senses.self().cell()),
                    senses.tick() + Temper.DEAF_TICKS,
                    senses.tick() + senses.goals().shyTicks());
        }

        public static Wandering from(Cell here) {
            return new Wandering(here, 0, 0);
        }

        @Override
        public Mood next(Senses senses) {
            boolean shy = senses.tick() < shyUntil;
            // A creature that never strikes gives up while still close, and must be able to walk away.
            if (shy ? senses.feelsPlayer() && senses.difficulty().creatureStrikes() : senses.notices()) {
                return Chasing.Staring.now(senses);
            }
            if (senses.tick() >= deafUntil
                    && (shy ? senses.hearsSprint() : senses.heard().isPresent())) {
                return new Drawn(senses.heard().orElseThrow());
            }
            Cell self = senses.self().cell();
            return senses.arrived()
                    ? new Wandering(
                            shy ? senses.goals().away(self) : senses.goals().anywhere(self), deafUntil, shyUntil)
                    : this;
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(goal);
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.SHUFFLING);
        }

        @Override
        public Priority interruptedBy() {
            return Priority.LOW;
        }
    }

    /** Goes to see what a noise was. */
    @SavedAs("drawn")
    record Drawn(Cell goal) implements Roaming {
        @Override
        public Mood next(Senses senses) {
            if (senses.notices()) {
                return Chasing.Staring.now(senses);
            }
            return senses.heard().<Mood>map(Drawn::new).orElse(senses.arrived() ? Wandering.from(goal) : this);
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(goal);
        }

        /** The creature speeds up with sprint noise, or a runner would always be gone when it arrived. */
        @Override
        public double speed(Senses senses) {
            return Temper.DRAWN_SPEED
                    + Temper.excess(senses.quarry().sprintNoise())
                            * (Temper.TO_SPRINT_NOISE_SPEED - Temper.DRAWN_SPEED);
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.SNIFFING);
        }

        @Override
        public Priority interruptedBy() {
            return Priority.LOW;
        }
    }

    /** The creature stands facing one spot, for the player to come upon, and then walks off. */
    @SavedAs("lurking")
    record Lurking(Point facing, Cell exit, int until) implements Roaming {
        @Override
        public Mood next(Senses senses) {
            if (senses.notices()) {
                return Chasing.Staring.now(senses);
            }
            return senses.heard().<Mood>map(Drawn::new).orElse(senses.tick() >= until ? Wandering.from(exit) : this);
        }

        @Override
        public Optional<Point> attention(Senses senses) {
            return Optional.of(facing);
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.BREATHING);
        }

        @Override
        public Priority interruptedBy() {
            return Priority.LOW;
        }
    }
}
