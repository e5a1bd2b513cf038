package roguemind.game;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.Cell;
import roguemind.core.Dice;
import roguemind.core.Numbers;
import roguemind.core.Place;
import roguemind.core.Point;
import roguemind.core.Ticks;
import roguemind.creature.Creature;
import roguemind.creature.Haunts;
import roguemind.creature.Mood;
import roguemind.creature.Senses;
import roguemind.maze.Door;
import roguemind.maze.Leaf;
import roguemind.maze.Room;
import roguemind.maze.Sight;

/**
 * Runs the creature, and paces it: quiet after a hunt, never too long without one, no hiding place for a player who
 * lingers, and a last chase home. It moves the creature only between places that cannot be seen.
 */
public final class Haunting {
    static final int DOOR_CARRIES = 10;
    static final int BREAKAGE_CARRIES = 20;

    private static final double DREAD_FROM_STEPS = 18;
    private static final double LINGER_METRES = 6;
    private static final int LINGER_TICKS = Ticks.of(45);
    private static final int LINGER_STEPS = 60;
    private static final int DOZES_TICKS = Ticks.of(40);
    private static final int RESTLESS_TICKS = Ticks.of(32);
    private static final int OVERDUE_TICKS = Ticks.of(47);
    private static final int OVERDUE_STEPS = 28;
    private static final int LAST_CHASE_TICKS = Ticks.of(15);
    private static final double LAST_CHASE_METRES = 24;
    private static final int LAST_CHASE_STEPS = 8;
    private static final int NEAREST_REAPPEARANCE = 16;
    private static final int FOLLOWS_TICKS = Ticks.of(35);

    /**
     * The pacing so far.
     *
     * @param anchor the spot that the player has stayed near since {@code anchoredAt}
     * @param quietSince when the last hunt ended
     */
    public record State(long dice, Place anchor, int anchoredAt, int quietSince, boolean hunting, boolean slammed) {}

    private final Dice dice;
    private Place anchor;
    private int anchoredAt;
    private int quietSince;
    private boolean hunting;
    private boolean slammed;
    private Optional<Cell> noise = Optional.empty();

    Haunting(State state) {
        dice = new Dice(state.dice());
        anchor = state.anchor();
        anchoredAt = state.anchoredAt();
        quietSince = state.quietSince();
        hunting = state.hunting();
        slammed = state.slammed();
    }

    State state() {
        return new State(dice.state(), anchor, anchoredAt, quietSince, hunting, slammed);
    }

    /** It is felt through a wall too, though less. Asleep it is not felt at all. */
    static double dread(Game game) {
        if (!game.creatureHere() || game.creature().mood() instanceof Mood.Sleeping) {
            return 0;
        }
        double metres =
                game.player().pose().at().distanceTo(game.creature().pose().at());
        return Numbers.ramp(Math.min(game.stepsToCreature(), 2.5 * metres), DREAD_FROM_STEPS, 2);
    }

    /** A noise that the player has just made. */
    void hear(Game game, Cell where, int carries) {
        if (game.stepsToCreature() <= carries * game.setup().difficulty().senses()) {
            noise = Optional.of(where);
        }
    }

    void tick(Game game) {
        Creature creature = game.creature();

        // The lift stands in one place on every floor, so riding it is still lingering.
        if (game.player().pose().at().distanceTo(anchor.at()) > LINGER_METRES
                || !game.opening().over()) {
            anchorHere(game);
        }
        slamDoor(game);
        if (game.creatureHere()) {
            Mood before = creature.mood();
            steer(game);
            think(game, before);
        } else if (game.tick() - game.lift().arrivedAt() > FOLLOWS_TICKS && game.tick() % Ticks.PER_SECOND == 0) {
            new Offstage(game, dice).bringWithin(OVERDUE_STEPS, LINGER_STEPS);
        }
        noise = Optional.empty();
        noteHunt(game);
    }

    private void anchorHere(Game game) {
        anchor = game.player().place();
        anchoredAt = game.tick();
    }

    /** Whether the player has stayed in one place for longer than is safe, by some ticks. */
    boolean lingered(Game game, int ticks) {
        return game.tick() - anchoredAt >= LINGER_TICKS + ticks;
    }

    private void think(Game game, Mood before) {
        Creature creature = game.creature();
        Point self = creature.pose().at();
        Point player = game.player().pose().at();
        Senses senses = new Senses(
                game.tick(),
                game.setup().difficulty(),
                self,
                player,
                game.stepsToCreature(),
                Sight.clear(game.grid(), self, player),
                game.player().sprinting(),
                noise,
                creature.arrived(),
                haunts(game));
        creature.tick(senses, game.floor().maze(), game.floor().pathfinder)
                .ifPresent(door ->
                        game.sound(Sound.DOOR_OPENS, door.doorway().cells().centre()));
        if (creature.mood() instanceof Mood.Noticing && !(before instanceof Mood.Noticing)) {
            game.happen(Event.Type.CREATURE_NOTICED);
            game.narrator().hush();
            game.sound(Sound.CRY, self);
        }
        if (before.afterPlayer() && creature.mood() instanceof Mood.Wandering) {
            game.sound(Sound.SIGH, self);
        }
        if (creature.strikes(senses) && !game.lift().riding()) {
            game.capture().begin(game);
            creature.become(Mood.Wandering.from(self.cell()));
        }
    }

    private Haunts haunts(Game game) {
        return new Haunts(game.distances(), game.tick() - quietSince > RESTLESS_TICKS ? 0.8 : 0.3, dice);
    }

    private void noteHunt(Game game) {
        Mood mood = game.creature().mood();
        if (!hunting && mood instanceof Mood.Hunting) {
            hunting = true;
            game.happen(Event.Type.HUNT_BEGAN);
        } else if (hunting && !mood.afterPlayer()) {
            hunting = false;
            game.happen(Event.Type.HUNT_ENDED);
            if (!game.lift().riding()) {
                anchorHere(game);
            }
        }
        if (hunting || game.opening().staging()) {
            quietSince = game.tick();
        } else if (game.player().sprinting()) {
            // Even out of earshot, running uses up the quiet twice as fast.
            quietSince--;
        }
    }

    private void steer(Game game) {
        Creature creature = game.creature();
        Mood mood = creature.mood();
        Optional<Inventory.Tune> tune =
                game.inventory().tune().filter(playing -> playing.place().floor() == creature.floor());
        if (tune.isPresent() && !(mood instanceof Mood.Fleeing)) {
            creature.become(new Mood.Charmed(tune.get().place().at().cell(), game.tick() + Ticks.of(2)));
        }
        boolean idle = mood instanceof Mood.Wandering || mood instanceof Mood.Drawn;
        if (tune.isPresent() || game.tick() % Ticks.PER_SECOND != 0) {
            return;
        }
        int quiet = game.tick() - quietSince;
        boolean lastChase = game.keys().found() == Keys.COUNT
                && quiet > LAST_CHASE_TICKS
                && game.player().floor() == 0
                && game.player().pose().at().distanceTo(game.keys().doorstep()) < LAST_CHASE_METRES;
        if (mood instanceof Mood.Sleeping && game.opening().over() && quiet > DOZES_TICKS) {
            creature.become(Mood.Wandering.from(creature.pose().cell()));
        } else if (mood.summonable() && lingered(game, 0)) {
            summon(game, LINGER_STEPS);
        } else if (idle && lastChase) {
            beginLastChase(game);
        } else if (idle && quiet > OVERDUE_TICKS) {
            summon(game, OVERDUE_STEPS);
        }
    }

    /** Three keys are too loud to miss: it comes out behind the player, and needs no sight of them to cry out. */
    private void beginLastChase(Game game) {
        Point home = game.keys().doorstep();
        Point player = game.player().pose().at();
        if (game.stepsToCreature() > NEAREST_REAPPEARANCE) {
            new Offstage(game, dice)
                    .bringWithin(
                            LAST_CHASE_STEPS,
                            NEAREST_REAPPEARANCE,
                            cell -> cell.centre().distanceTo(home) > player.distanceTo(home));
        }
        game.creature()
                .become(
                        game.stepsToCreature() <= NEAREST_REAPPEARANCE
                                ? new Mood.Noticing(player.cell(), game.tick())
                                : new Mood.Drawn(player.cell()));
    }

    /** Sends it to the player, from no more than some steps away. */
    private void summon(Game game, int steps) {
        if (game.stepsToCreature() > steps) {
            new Offstage(game, dice).bringWithin(NEAREST_REAPPEARANCE, steps - 4);
        }
        game.creature().become(new Mood.Drawn(game.player().pose().cell()));
    }

    /** The price of shut eyes. */
    void drawNearer(Game game) {
        if (game.creatureHere() && game.creature().mood().summonable()) {
            game.creature().become(new Mood.Drawn(game.player().pose().cell()));
        }
    }

    /** A memory coming back hurts it, so a key's room is never a trap and its words can be read in peace. */
    void recoil(Game game) {
        quietSince = game.tick();
        if (game.creatureHere()) {
            if (game.creature().mood().afterPlayer()) {
                game.sound(Sound.SHRIEK, game.creature().pose().at());
            }
            driveOff(game);
        }
    }

    void driveOff(Game game) {
        game.creature().become(Mood.Fleeing.from(game.creature().pose().cell(), haunts(game), game.tick()));
    }

    /** After a capture it is far away, whether or not the place that it left can be seen from where the player wakes. */
    void withdraw(Game game) {
        new Offstage(game, dice).sendFar(NEAREST_REAPPEARANCE);
        game.creature()
                .become(new Mood.Wandering(
                        game.creature().pose().cell(),
                        game.tick() + RESTLESS_TICKS / 4,
                        game.tick() + RESTLESS_TICKS / 2));
        quietSince = game.tick();
    }

    /** Home with every key, the door slams, and the creature is left outside it. */
    private void slamDoor(Game game) {
        if (slammed || game.keys().found() < Keys.COUNT || !game.playerIn(Room.Kind.START)) {
            return;
        }
        Leaf home = Objects.requireNonNull(game.grid().leaf(game.player().pose().cell()));
        List<Door> doors = game.floor().doorsOf(game.keys().doorstep());
        boolean followedIn = game.creatureHere()
                && home.area().contains(game.creature().pose().cell());
        if (!followedIn && doors.stream().noneMatch(game.doors()::blocked)) {
            game.narrator().hush();
            game.doors().shut(doors, Sound.DOOR_SLAMS);
            slammed = true;
            game.happen(Event.Type.DOOR_SLAMMED);
            Point player = game.player().pose().at();
            Cell doorstep = doors.stream()
                    .flatMap(door -> door.doorway().thresholds().stream())
                    .filter(cells -> !home.area().contains(cells))
                    .min(Comparator.comparingDouble(cells -> cells.distanceTo(player)))
                    .orElseThrow()
                    .corner();
            if (game.stepsToCreature() > NEAREST_REAPPEARANCE) {
                new Offstage(game, dice).bringWithin(4, NEAREST_REAPPEARANCE);
            }
            game.creature().become(new Mood.Pounding(doorstep));
        }
    }

    boolean slammed() {
        return slammed;
    }
}
