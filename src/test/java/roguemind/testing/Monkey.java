package roguemind.testing;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import roguemind.autoplay.Explorer;
import roguemind.autoplay.Style;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.core.Dice;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.setup.Setup;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Outcome;

/** The explorer, seized every few seconds by the urge to do something at random: any action, any item, anywhere. */
public final class Monkey {
    private final Game game;
    private final Explorer explorer;
    private final Dice dice;
    private Command urge = Command.WAIT;
    private int urgeUntil;
    private int ticks;

    /** The seed also picks the size, the floors, the difficulty and any conditions, and whether it starts with every item. */
    public Monkey(int seed) {
        this(seed, Math.floorMod(seed, 2) == 0 ? 64 : 96);
    }

    public Monkey(int seed, int floorSize) {
        this(anyRun(seed, floorSize), new Dice(seed));
    }

    private static Game anyRun(int seed, int floorSize) {
        Dice dice = new Dice(~seed);
        Game fresh = new Game(
                Plays.setup(
                                seed,
                                dice.chance(0.7) ? Difficulty.NORMAL : Difficulty.CALM,
                                dice.chance(0.3) ? 2 : 1,
                                floorSize)
                        .withConditions(
                                dice.shuffled(List.of(Condition.values())).subList(0, dice.chance(0.6) ? 0 : 2)),
                Plays.CONTENT);
        return dice.chance(0.6) ? Plays.equipped(fresh) : fresh;
    }

    /** With no keys it starts on waking. With some it starts after the opening, as if it had found them already. */
    public static Monkey withKeys(int keys, int floorSize) {
        Setup setup = Plays.setup(keys, Difficulty.NORMAL, 1, floorSize);
        if (keys == 0) {
            return new Monkey(new Game(setup, Plays.CONTENT), new Dice(keys));
        }
        Game opened = Plays.until(setup, game -> game.world().opening().over());
        // With every key it would be out of the door in seconds, unless it started far from home.
        Game begun = keys == DoorKeys.COUNT
                ? Plays.placed(opened, opened.world().keys().left().get(0).stance())
                : opened;
        return new Monkey(Plays.equipped(Plays.withKeys(begun, keys)), new Dice(keys));
    }

    public static Monkey on(Setup setup) {
        return new Monkey(new Game(setup, Plays.CONTENT), setup.dice("monkey"));
    }

    public static Monkey on(Game game, Dice dice) {
        return new Monkey(game, dice);
    }

    private Monkey(Game game, Dice dice) {
        this.game = game;
        this.dice = dice;
        explorer = new Explorer(game.world(), game.story(), dice.chance(0.5) ? Style.SPRINTER : Style.EXPLORER, true);
    }

    public Game game() {
        return game;
    }

    /** The seconds are its own, whatever was played before it took over. */
    public boolean playing(double mostSeconds) {
        return game.world().outcome() == Outcome.PLAYING && ticks < Ticks.of(mostSeconds);
    }

    public Command next() {
        Command sensible = explorer.next();
        if (++ticks >= urgeUntil && dice.chance(1 / 400.0)) {
            int moves = dice.chance(0.7) ? 1 : 0;
            urge = new Command(
                    dice.between(-1, 1) * moves,
                    dice.between(-1, 1) * moves,
                    dice.range(-4, 4),
                    dice.range(-1, 1),
                    dice.chance(0.35)
                            ? Set.of(Action.CLOSE_EYES)
                            : dice.chance(0.5)
                                    ? Set.of(dice.pick(
                                            List.of(Action.SPRINT, Action.SPRINT, Action.CROUCH, Action.LOOK_BACK)))
                                    : Set.of());
            urgeUntil = ticks + dice.between(30, 200);
        }
        if (ticks >= urgeUntil) {
            return sensible;
        }
        Set<Action> actions = new HashSet<>(urge.actions());
        if (dice.chance(0.12)) {
            actions.add(dice.chance(0.5) ? dice.pick(List.of(Action.USE, Action.INTERACT)) : dice.pick(Action.PRESSED));
        }
        return new Command(urge.forward(), urge.strafe(), urge.turn(), urge.pitch(), actions);
    }

    public List<Event> step() {
        return game.tick(next());
    }
}
