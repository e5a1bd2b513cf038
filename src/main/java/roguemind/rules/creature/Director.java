package roguemind.rules.creature;

import java.util.Optional;
import roguemind.core.Dice;
import roguemind.core.IfAbsent;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Pose;
import roguemind.creature.Chasing;
import roguemind.creature.Creature;
import roguemind.creature.Diverted;
import roguemind.creature.Mood;
import roguemind.creature.Priority;
import roguemind.creature.Roaming;
import roguemind.creature.Senses;
import roguemind.creature.WanderGoals;
import roguemind.maze.Distances;
import roguemind.maze.Room;
import roguemind.rules.Bodies;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Act;
import roguemind.world.Activity;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Capture;
import roguemind.world.state.Law;

/**
 * Paces the creature by {@link Menace}. When that is low it shows the creature to the player, and then sends it to prowl their part
 * of the floor; when it is high, it draws it off. It gives away where they are only as the price of lingering or of shut eyes.
 */
public final class Director implements Rule {
    /** The creature is never moved to fewer steps from the player than this, except for a sighting, a scene or the price of shut eyes. */
    public static final int NEAREST_REAPPEARANCE = 16;

    public static final int PEACE_TICKS = Ticks.of(40);
    private static final int PEACE_AT_THE_DOOR_TICKS = Ticks.of(6);
    private static final double LINGER_METRES = 6;
    private static final int LINGER_TICKS = Ticks.of(45);
    private static final int LINGER_STEPS = 60;
    private static final int DOZES_TICKS = Ticks.of(12);
    private static final int PROWLS_WITHIN_STEPS = 28;
    private static final int CALLED_FROM_STEPS = 18;
    private static final int FOLLOWS_TICKS = Ticks.of(35);
    /** Once the creature has been seen standing, it stays this long. */
    private static final int STANDS_TICKS = Ticks.of(3.5);
    /** After this long out of sight, the creature is due to be shown again. */
    private static final int MISSED_TICKS = Ticks.of(22);

    private static final int RESTAGES_TICKS = Ticks.of(3);

    /**
     * The pacing so far.
     *
     * @param anchor the spot that the player has stayed near since {@code anchoredAt}
     * @param quietSince when the last hunt ended
     * @param seenAt when the creature was last on the screen
     * @param robbedAt when its nest last was
     */
    public record State(
            long dice,
            Place anchor,
            int anchoredAt,
            int quietSince,
            boolean hunting,
            @IfAbsent("{level: 0, ebbing: false, din: 0}") Menace menace,
            @IfAbsent("0") int seenAt,
            @IfAbsent("-1000000") int robbedAt) {}

    private final WorldView world;
    private final Events events;
    private final Offstage offstage;
    private final CreatureArbiter arbiter;
    private final Dice dice;
    private Place anchor;
    private int anchoredAt;
    private int quietSince;
    private boolean hunting;
    private Menace menace;
    private int seenAt;
    private int robbedAt;

    public Director(WorldView world, Events events, Bodies bodies, CreatureArbiter arbiter, SaveRegistry saved) {
        this.world = world;
        this.events = events;

        this.arbiter = arbiter;
        State state = saved.keep(
                "director",
                new State(
                        world.setup().dice("creature").state(),
                        world.player().place(),
                        0,
                        0,
                        false,
                        Menace.NONE,
                        0,
                        Ticks.LONG_AGO),
                this::state);
        dice = new Dice(state.dice());
        offstage = new Offstage(world, bodies, dice, saved);
        anchor = state.anchor();
        anchoredAt = state.anchoredAt();
        quietSince = state.quietSince();
        hunting = state.hunting();
        menace = state.menace();
        seenAt = state.seenAt();
        robbedAt = state.robbedAt();
    }

    private State state() {
        return new State(dice.state(), anchor, anchoredAt, quietSince, hunting, menace, seenAt, robbedAt);
    }

    /** Times how long the player has stayed near one spot. It comes before the scenes, which ask. */
    public void watchLingering() {
        // The lift stands in one place on every floor, so riding it is still lingering.
        if (world.player().pose().at().distanceTo(anchor.at()) > LINGER_METRES || world.act() == Act.OPENING) {
            anchorHere();
        }
        // Lying low through a hunt is not lingering.
        anchoredAt += world.creature().mood().afterPlayer() && !lingered(0) ? 1 : 0;
    }

    @Override
    public When when() {
        return When.AFTER_OPENING;
    }

    @Override
    public void tick(Command command) {
        if (world.tick() % Ticks.PER_SECOND == 0 && world.creatureHere() && !arbiter.reserved()) {
            adjustPressure(world.creature());
        }
    }

    private void adjustPressure(Creature creature) {
        Mood mood = creature.mood();
        if (mood instanceof Roaming.Sleeping && quietTicks() > DOZES_TICKS) {
            arbiter.request(
                    Priority.MEDIUM, Roaming.Wandering.from(creature.pose().cell()));
        } else if (alertness() != Senses.Alertness.FULL) {
            sendAway();
        } else if (lingered(0)) {
            sendToLingerer();
        } else if (menace.ebbing()) {
            sendAway();
        } else if (mood instanceof Roaming.Wandering || mood instanceof Roaming.Lurking) {
            raisePressure(creature);
        }
    }

    private void sendAway() {
        Creature creature = world.creature();
        if (creature.mood() instanceof Roaming.Wandering wandering
                && world.distances().to(wandering.goal()) < PROWLS_WITHIN_STEPS) {
            arbiter.request(
                    Priority.LOW,
                    new Roaming.Wandering(
                            nest().orElseGet(() -> goals().away(creature.pose().cell())),
                            wandering.deafUntil(),
                            wandering.shyUntil()));
        }
    }

    /** Where it goes between rounds, unless that is near the player. */
    private Optional<Cell> nest() {
        return world.keepsakes()
                .nest()
                .filter(nest -> nest.floor() == world.player().floor())
                .map(nest -> nest.at().cell())
                .filter(cell -> world.distances().to(cell, PROWLS_WITHIN_STEPS) == Distances.FAR);
    }

    /** Brings it to a player who is robbing its nest, from out of sight. That ends any peace. */
    public void callToTheNest() {
        robbedAt = world.tick();
        if (world.creatureHere()) {
            if (world.stepsToCreature() > CALLED_FROM_STEPS) {
                offstage.bringWithin(CALLED_FROM_STEPS * 2 / 3, CALLED_FROM_STEPS);
            }
            Cell player = world.player().pose().cell();
            arbiter.request(
                    Priority.MEDIUM,
                    world.stepsToCreature() <= CALLED_FROM_STEPS
                            ? new Chasing.Noticing(player, world.tick())
                            : new Roaming.Drawn(player));
        }
    }

    /** Shows the creature or sends it near. A sighting comes first, so that the player has a decision before a hunt. A loud runner gets none. */
    private void raisePressure(Creature creature) {
        if (menace.loud()) {
            wanderNearPlayer();
        } else if (world.tick() - seenAt > MISSED_TICKS) {
            if (world.tick() % RESTAGES_TICKS == 0 && !world.playerIn(Room.Kind.KEY)) {
                stageSighting();
            }
        } else if (creature.mood() instanceof Roaming.Wandering wandering
                && !world.creatureInSight()
                && world.tick() - seenAt > STANDS_TICKS
                && world.distances().to(wandering.goal()) > NEAREST_REAPPEARANCE) {
            wanderNearPlayer();
        }
    }

    private void stageSighting() {
        Sightings sightings = sightings();
        if (!sightings.cross()) {
            sightings
                    .find(cell -> true)
                    .ifPresent(post -> sightings.stand(post, post.awayFromPlayer() + dice.range(-60, 60)));
        }
    }

    private void wanderNearPlayer() {
        if (world.stepsToCreature() > PROWLS_WITHIN_STEPS) {
            offstage.bringWithin(
                    NEAREST_REAPPEARANCE,
                    PROWLS_WITHIN_STEPS,
                    cell -> Math.abs(world.player().pose().turnTo(cell.centre())) < 60);
        }
        dice.pickAny(world.distances().between(4, 12))
                .ifPresent(goal -> arbiter.request(Priority.LOW, Roaming.Wandering.from(goal)));
    }

    /** Sends the creature to a player who has stayed too long in one place. It stays until it has erased their cover. */
    private void sendToLingerer() {
        if (arbiter.wouldGrant(Priority.MEDIUM) && world.stepsToCreature() > LINGER_STEPS) {
            offstage.bringWithin(NEAREST_REAPPEARANCE, LINGER_STEPS - 4);
        }
        Cell player = world.player().pose().cell();
        arbiter.request(
                Priority.MEDIUM,
                world.stepsToCreature() <= 3 ? new Chasing.Noticing(player, world.tick()) : new Roaming.Drawn(player));
    }

    /** Brings the creature straight to a player who has opened a wall with no memory left to pay. Says whether it is coming. */
    public boolean bringAtOnce() {
        if (alertness() == Senses.Alertness.OBLIVIOUS || world.creature().mood() instanceof Diverted.Forgotten) {
            return false;
        }
        if (world.stepsToCreature() > NEAREST_REAPPEARANCE) {
            offstage.bringBehindShutEyes(NEAREST_REAPPEARANCE / 2, NEAREST_REAPPEARANCE);
        }
        Cell player = world.player().pose().cell();
        if (world.creatureHere()) {
            arbiter.request(
                    Priority.MEDIUM,
                    world.stepsToCreature() <= NEAREST_REAPPEARANCE
                            ? new Chasing.Noticing(player, world.tick())
                            : new Roaming.Drawn(player));
        }
        return world.creatureHere()
                && (world.creature().mood() instanceof Chasing
                        || world.creature().mood() instanceof Roaming.Drawn);
    }

    /** Moves the creature from another floor to the player's, some time after they have arrived. */
    void followToThisFloor() {
        if (!(world.creature().mood() instanceof Diverted.Forgotten)
                && world.tick() - world.lift().arrivedAt() > FOLLOWS_TICKS
                && world.tick() % Ticks.PER_SECOND == 0) {
            offstage.bringWithin(PROWLS_WITHIN_STEPS, LINGER_STEPS);
        }
    }

    /** Keeps track of hunts and of menace, once the creature has thought. */
    void trackHunt() {
        offstage.keepTime(menace.sprintNoise());
        Mood mood = world.creature().mood();
        if (!hunting && mood instanceof Chasing.Hunting) {
            hunting = true;
            events.emit(new Event.HuntBegan());
        } else if (hunting && !mood.afterPlayer()) {
            hunting = false;
            events.emit(new Event.HuntEnded());
            if (world.activity() != Activity.RIDING) {
                anchorHere();
            }
        }
        if (hunting || world.act() == Act.OPENING) {
            quietSince = world.tick();
        }
        boolean loud = menace.loud();
        menace = world.act() != Act.OPENING ? menace.next(world) : Menace.NONE;
        if (menace.loud() && !loud) {
            events.emit(new Event.Cue("din", true));
        }
        if (world.creatureInSight()) {
            seenAt = world.tick();
            if (mood instanceof Roaming.Lurking lurking && lurking.until() > world.tick() + STANDS_TICKS) {
                arbiter.request(
                        Priority.LOW,
                        new Roaming.Lurking(lurking.facing(), lurking.exit(), world.tick() + STANDS_TICKS));
            }
        }
    }

    @Override
    public void hear(Event event) {
        Creature creature = world.creature();
        if (event instanceof Event.EyesShut
                && world.creatureHere()
                && world.law(Law.CREATURE_HEARS)
                && world.act() != Act.OPENING
                && alertness() == Senses.Alertness.FULL) {
            arbiter.request(
                    Priority.MEDIUM, new Roaming.Drawn(world.player().pose().cell()));
        } else if (event instanceof Event.Woke && world.act() == Act.DOOR) {
            Pose door = world.keys().door();
            offstage.moveTo(new Pose(world.keys().doorstep(), door.heading() + 180));
            arbiter.request(
                    Priority.FORCED,
                    new Diverted.Pounding(world.keys().doorstep().cell(), false, false));
        } else if (event instanceof Event.Woke) {
            // The creature goes far away, even if the place that it leaves can be seen from where the player wakes.
            offstage.sendFar(NEAREST_REAPPEARANCE);
            arbiter.request(
                    Priority.FORCED, Roaming.Wandering.from(creature.pose().cell()));
            startCooldown();
        }
    }

    /** How much the creature can sense now. For a while after a capture, only robbing its nest can rouse it. */
    public Senses.Alertness alertness() {
        if (robbedAt > world.capture().caughtAt() && world.tick() - robbedAt < PEACE_TICKS) {
            return Senses.Alertness.FULL;
        }
        return world.capture().ticksSince(world.tick())
                        < Capture.WAKE_TICKS + (world.act() == Act.DOOR ? PEACE_AT_THE_DOOR_TICKS : PEACE_TICKS)
                ? Senses.Alertness.OBLIVIOUS
                : world.law(Law.CREATURE_ALERT) ? Senses.Alertness.FULL : Senses.Alertness.ONLY_TOUCH;
    }

    private void anchorHere() {
        anchor = world.player().place();
        anchoredAt = world.tick();
    }

    /** Whether the player has stayed in one place for longer than is safe, by some ticks. */
    public boolean lingered(int ticks) {
        return world.tick() - anchoredAt >= LINGER_TICKS + ticks;
    }

    /** Whether the player has been running for so long that they have been warned. */
    public boolean playerLoud() {
        return menace.loud();
    }

    double sprintNoise() {
        return menace.sprintNoise();
    }

    public int quietTicks() {
        return world.tick() - quietSince;
    }

    /** Starts the cooldown that follows a hunt. */
    public void startCooldown() {
        quietSince = world.tick();
        menace = menace.peaked();
    }

    public void driveOff() {
        arbiter.request(
                Priority.FORCED, Diverted.Fleeing.from(world.creature().pose().cell(), goals(), world.tick()));
    }

    public Offstage offstage() {
        return offstage;
    }

    public Sightings sightings() {
        return new Sightings(world, offstage, arbiter, dice);
    }

    public WanderGoals goals() {
        return new WanderGoals(world.grid(), world.distances(), menace.ebbing() ? 0 : 0.8, dice);
    }
}
