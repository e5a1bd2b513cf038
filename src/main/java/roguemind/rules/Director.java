package roguemind.rules;

import java.util.Map;
import roguemind.core.Dice;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.creature.Creature;
import roguemind.creature.Mood;
import roguemind.creature.Urge;
import roguemind.creature.WanderGoals;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.SavedParts;
import roguemind.world.World;

/**
 * Paces the creature: quiet after a hunt, never too long without one, and no hiding place for a player who lingers. It moves
 * the creature only between places that cannot be seen.
 */
public final class Director implements Rule {
    /** It is never moved to fewer steps from the player than this, except in a scene. */
    public static final int NEAREST_REAPPEARANCE = 16;

    private static final String NAME = "director";
    private static final double LINGER_METRES = 6;
    private static final int LINGER_TICKS = Ticks.of(45);
    private static final int LINGER_STEPS = 60;
    private static final int DOZES_TICKS = Ticks.of(40);
    private static final int RESTLESS_TICKS = Ticks.of(32);
    private static final int OVERDUE_TICKS = Ticks.of(47);
    private static final int OVERDUE_STEPS = 28;
    private static final int FOLLOWS_TICKS = Ticks.of(35);

    /**
     * The pacing so far.
     *
     * @param anchor the spot that the player has stayed near since {@code anchoredAt}
     * @param quietSince when the last hunt ended
     */
    public record State(long dice, Place anchor, int anchoredAt, int quietSince, boolean hunting) {}

    private final World world;
    private final Rules rules;
    private final Dice dice;
    private Place anchor;
    private int anchoredAt;
    private int quietSince;
    private boolean hunting;

    public Director(World world, Rules rules, SavedParts saved) {
        this.world = world;
        this.rules = rules;
        State state = saved.get(
                NAME,
                State.class,
                new State(world.setup().dice("creature").state(), world.player().place(), 0, 0, false));
        dice = new Dice(state.dice());
        anchor = state.anchor();
        anchoredAt = state.anchoredAt();
        quietSince = state.quietSince();
        hunting = state.hunting();
    }

    @Override
    public void save(Map<String, Object> parts) {
        parts.put(NAME, new State(dice.state(), anchor, anchoredAt, quietSince, hunting));
    }

    @Override
    public void tick(Command command) {
        // The lift stands in one place on every floor, so riding it is still lingering.
        if (world.player().pose().at().distanceTo(anchor.at()) > LINGER_METRES
                || !world.opening().over()) {
            anchorHere();
        }
        boolean steered = rules.each().map(Rule::steer).reduce(false, Boolean::logicalOr);
        if (!steered && world.creatureHere() && world.tick() % Ticks.PER_SECOND == 0) {
            pace(world.creature());
        }
    }

    private void pace(Creature creature) {
        if (creature.mood() instanceof Mood.Sleeping && world.opening().over() && quietTicks() > DOZES_TICKS) {
            creature.ask(Urge.SUMMONS, Mood.Wandering.from(creature.pose().cell()));
        } else if (lingered(0)) {
            summon(Urge.SUMMONS, LINGER_STEPS);
        } else if (quietTicks() > OVERDUE_TICKS) {
            summon(Urge.WHIM, OVERDUE_STEPS);
        }
    }

    /** Sends it to the player, from no more than some steps away. */
    private void summon(Urge urge, int steps) {
        if (world.creature().heeds(urge) && world.stepsToCreature() > steps) {
            offstage().bringWithin(NEAREST_REAPPEARANCE, steps - 4);
        }
        world.creature().ask(urge, new Mood.Drawn(world.player().pose().cell()));
    }

    /** From wherever it is, and with no wandering on the way. */
    void bringAtOnce() {
        if (world.stepsToCreature() > NEAREST_REAPPEARANCE) {
            offstage().bringBehindShutEyes(NEAREST_REAPPEARANCE / 2, NEAREST_REAPPEARANCE);
        }
        Cell player = world.player().pose().cell();
        if (world.creatureHere()) {
            world.creature()
                    .ask(
                            Urge.SUMMONS,
                            world.stepsToCreature() <= NEAREST_REAPPEARANCE
                                    ? new Mood.Noticing(player, world.tick())
                                    : new Mood.Drawn(player));
        }
    }

    /** For a creature on another floor, which comes after the player in its own time. */
    void follow() {
        if (world.tick() - world.lift().arrivedAt() > FOLLOWS_TICKS && world.tick() % Ticks.PER_SECOND == 0) {
            offstage().bringWithin(OVERDUE_STEPS, LINGER_STEPS);
        }
    }

    /** Keeps track of hunts, once the creature has thought. */
    void review() {
        Mood mood = world.creature().mood();
        if (!hunting && mood instanceof Mood.Hunting) {
            hunting = true;
            world.emit(new Event.HuntBegan());
        } else if (hunting && !mood.afterPlayer()) {
            hunting = false;
            world.emit(new Event.HuntEnded());
            if (!world.lift().riding()) {
                anchorHere();
            }
        }
        if (hunting || !world.opening().over()) {
            giveQuiet();
        } else if (world.player().sprinting()) {
            // Even out of earshot, running uses up the quiet twice as fast.
            quietSince--;
        }
    }

    @Override
    public void hear(Event event) {
        Creature creature = world.creature();
        if (event instanceof Event.EyesShut
                && world.creatureHere()
                && world.opening().over()) {
            creature.ask(Urge.SUMMONS, new Mood.Drawn(world.player().pose().cell()));
        } else if (event instanceof Event.Woke) {
            // It goes far away, whether or not the place that it left can be seen from where the player wakes.
            offstage().sendFar(NEAREST_REAPPEARANCE);
            creature.ask(
                    Urge.FORCE,
                    new Mood.Wandering(
                            creature.pose().cell(),
                            world.tick() + RESTLESS_TICKS / 4,
                            world.tick() + RESTLESS_TICKS / 2));
            giveQuiet();
        }
    }

    private void anchorHere() {
        anchor = world.player().place();
        anchoredAt = world.tick();
    }

    /** Whether the player has stayed in one place for longer than is safe, by some ticks. */
    public boolean lingered(int ticks) {
        return world.tick() - anchoredAt >= LINGER_TICKS + ticks;
    }

    public int quietTicks() {
        return world.tick() - quietSince;
    }

    /** Starts the wait for the next hunt afresh. */
    public void giveQuiet() {
        quietSince = world.tick();
    }

    public void driveOff() {
        world.creature()
                .ask(Urge.FORCE, Mood.Fleeing.from(world.creature().pose().cell(), goals(), world.tick()));
    }

    public Offstage offstage() {
        return new Offstage(world, dice);
    }

    WanderGoals goals() {
        return new WanderGoals(world.distances(), quietTicks() > RESTLESS_TICKS ? 0.8 : 0.3, dice);
    }
}
