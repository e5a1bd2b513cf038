package roguemind.creature;

import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.IfAbsent;
import roguemind.core.Numbers;
import roguemind.core.SavedAs;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;

/** A state of the creature's mind: where it is going, how fast, how it sounds, and what it becomes next. */
public sealed interface Mood {
    Mood next(Senses senses);

    /** Where it wants to be, or nothing to stand still. */
    default Optional<Cell> destination() {
        return Optional.empty();
    }

    default double speed(Senses senses) {
        return Temper.WANDERING_SPEED;
    }

    /** What its head is turned to, or nothing to look about. */
    default Optional<Point> attention(Senses senses) {
        return Optional.empty();
    }

    Optional<Sound> voice();

    /** The name that saves and {@code drive} use. */
    default String tag() {
        return getClass().getAnnotation(SavedAs.class).value();
    }

    /** The weakest urge that ends it. */
    default Urge givesWayTo() {
        return Urge.LURE;
    }

    /** From its warning cry until it loses interest. */
    default boolean afterPlayer() {
        return this instanceof Noticing || this instanceof Hunting || this instanceof Searching;
    }

    /** Stands in its den, until the pacing wakes it or the player walks right up to it. */
    @SavedAs("sleeping")
    record Sleeping() implements Mood {
        @Override
        public Mood next(Senses senses) {
            return senses.feelsPlayer() ? Noticing.now(senses) : this;
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.empty();
        }

        @Override
        public Urge givesWayTo() {
            return Urge.SUMMONS;
        }
    }

    /** The first meeting: it stands at a window, and forgets the player as soon as they are gone. */
    @SavedAs("watching")
    record Watching(Cell post, boolean met, int lastSaw) implements Mood {
        private static final int FORGETS_AFTER = Ticks.of(2.5);

        @Override
        public Mood next(Senses senses) {
            if (senses.feelsPlayer()) {
                return Noticing.now(senses);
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
        public Urge givesWayTo() {
            return Urge.SUMMONS;
        }
    }

    /** Heads for some other room. After a hunt it is deaf for a moment, and keeps away for longer. */
    @SavedAs("wandering")
    record Wandering(Cell goal, int deafUntil, int shyUntil) implements Mood {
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
            // One that only stalks gives up while it is still close, and must be able to walk away.
            if (shy ? senses.feelsPlayer() && senses.difficulty().creatureStrikes() : senses.notices()) {
                return Staring.now(senses);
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
        public Urge givesWayTo() {
            return Urge.WHIM;
        }
    }

    /** Goes to see what a noise was. */
    @SavedAs("drawn")
    record Drawn(Cell goal) implements Mood {
        @Override
        public Mood next(Senses senses) {
            if (senses.notices()) {
                return Staring.now(senses);
            }
            return senses.heard().<Mood>map(Drawn::new).orElse(senses.arrived() ? Wandering.from(goal) : this);
        }

        @Override
        public Optional<Cell> destination() {
            return Optional.of(goal);
        }

        /** It comes to a din at a run, or a runner would never be there when it arrived. */
        @Override
        public double speed(Senses senses) {
            return Temper.DRAWN_SPEED + senses.uproar() * (Temper.TO_A_DIN_SPEED - Temper.DRAWN_SPEED);
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.SNIFFING);
        }

        @Override
        public Urge givesWayTo() {
            return Urge.WHIM;
        }
    }

    /** Stands with its mind on one spot, for the player to come upon, and then walks off. */
    @SavedAs("lurking")
    record Lurking(Point facing, Cell exit, int until) implements Mood {
        @Override
        public Mood next(Senses senses) {
            if (senses.notices()) {
                return Staring.now(senses);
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
        public Urge givesWayTo() {
            return Urge.WHIM;
        }
    }

    /** Rushes at something that has made a sound or a ripple, and rubs it out. */
    @SavedAs("pouncing")
    record Pouncing(Cell goal, int until) implements Mood {
        @Override
        public Mood next(Senses senses) {
            return senses.feelsPlayer()
                    ? Staring.now(senses)
                    : senses.tick() >= until ? Wandering.losingInterest(senses) : this;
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

    /** Has sensed something, and turns its white on it. A player who is gone or still by the end of that is only looked for. */
    @SavedAs("staring")
    record Staring(Cell at, int since) implements Mood {
        static Staring now(Senses senses) {
            return new Staring(senses.placed(), senses.tick());
        }

        @Override
        public Mood next(Senses senses) {
            if (senses.tick() - since < Temper.STARE_TICKS) {
                return senses.tracksPlayer() ? new Staring(senses.placed(), since) : this;
            }
            return senses.tracksPlayer() && !senses.pathTooLong() ? Noticing.now(senses) : new Drawn(at);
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

    /** Stops and cries out. Every hunt starts here, so it never strikes without warning. */
    @SavedAs("noticing")
    record Noticing(Cell lastSensed, int since) implements Mood {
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

    /** Follows the player by the shortest path, until that path is too long to hold in mind. */
    @SavedAs("hunting")
    record Hunting(Cell lastSensed, int since) implements Mood {
        @Override
        public Mood next(Senses senses) {
            int pursuit = senses.tick() - since;
            boolean bored = !senses.difficulty().creatureStrikes() && pursuit > Temper.LONGEST_STALK_TICKS;
            if (bored || (pursuit >= Temper.SHORTEST_PURSUIT_TICKS && senses.pathTooLong())) {
                return Wandering.losingInterest(senses);
            }
            if (senses.tracksPlayer()) {
                return new Hunting(senses.placed(), since);
            }
            return senses.arrived()
                    ? new Searching(
                            since,
                            senses.tick() + Temper.SEARCH_TICKS,
                            Optional.empty(),
                            senses.tick() + Temper.LOOKS_ABOUT_TICKS)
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

        /** It gathers pace in a long hunt, so that running round and round is no escape. A din has it roused already. */
        @Override
        public double speed(Senses senses) {
            double usual = senses.difficulty().huntingSpeed();
            double fury = Math.max(
                    Temper.FURY_OF_A_DIN * senses.quarry().din(),
                    Numbers.ramp(senses.tick() - since, Temper.FURY_FROM_TICKS, Temper.FULL_FURY_TICKS));
            return usual + fury * (Temper.FURIOUS_SPEED - usual);
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.RUNNING);
        }
    }

    /** Has lost the player. It looks about until {@code movesOnAt}, walks to another {@code spot} nearby, and looks about again. */
    @SavedAs("searching")
    record Searching(
            int since,
            int until,
            @IfAbsent("[]") Optional<Cell> spot,
            @IfAbsent("0") int movesOnAt) implements Mood {
        @Override
        public Mood next(Senses senses) {
            if (senses.notices()) {
                return Noticing.now(senses);
            }
            if (senses.sensesMovement() && !senses.pathTooLong()) {
                return new Hunting(senses.placed(), since);
            }
            if (senses.tick() >= until) {
                return Wandering.losingInterest(senses);
            }
            if (spot.isPresent()) {
                return senses.arrived()
                        ? new Searching(since, until, Optional.empty(), senses.tick() + Temper.LOOKS_ABOUT_TICKS)
                        : this;
            }
            return senses.tick() >= movesOnAt
                    ? new Searching(
                            since,
                            until,
                            Optional.of(senses.goals().nearby(senses.self().cell())),
                            movesOnAt)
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

    /** Goes to the music box, and has no mind for anything else while it plays. */
    @SavedAs("charmed")
    record Charmed(Cell goal, int until) implements Mood {
        @Override
        public Mood next(Senses senses) {
            return senses.tick() >= until ? Wandering.losingInterest(senses) : this;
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

    /** Stands before a door of chalk, which it does not believe in. */
    @SavedAs("baffled")
    record Baffled(int until) implements Mood {
        @Override
        public Mood next(Senses senses) {
            return senses.tick() >= until ? new Drawn(senses.self().cell()) : this;
        }

        @Override
        public Optional<Sound> voice() {
            return Optional.of(Sound.SCRATCHING);
        }
    }

    /** Driven off by the weapon. */
    @SavedAs("fleeing")
    record Fleeing(Cell goal, int until) implements Mood {
        public static Fleeing from(Cell self, WanderGoals goals, int tick) {
            return new Fleeing(goals.away(self), tick + Temper.FLIGHT_TICKS);
        }

        @Override
        public Mood next(Senses senses) {
            return senses.tick() >= until ? Wandering.losingInterest(senses) : this;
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
        public Urge givesWayTo() {
            return Urge.FORCE;
        }
    }

    /** Beats on the start room's door at the end. It has forgotten how that one works. */
    @SavedAs("pounding")
    record Pounding(Cell doorstep) implements Mood {
        @Override
        public Mood next(Senses senses) {
            return senses.notices() ? Noticing.now(senses) : this;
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
