package roguemind.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.creature.Mood;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.items.Chalk;
import roguemind.items.Extinguisher;
import roguemind.items.InstantCamera;
import roguemind.items.MusicBox;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Pathfinder;
import roguemind.maze.Tile;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Target;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Inventory;
import roguemind.world.state.Journal;
import roguemind.world.state.Memories;

/** Whole runs, and the ways that tests play them. */
public final class Plays {
    public static final Content CONTENT = Content.standard();

    private static final Moments<Setup> OPENED =
            new Moments<>(setup -> until(setup, game -> game.world().opening().over()));

    private Plays() {}

    public static Setup setup(Object seed) {
        return Setup.of(new Seed("test-" + seed));
    }

    public static Setup setup(Object seed, Difficulty difficulty, int floors, int floorSize) {
        return new Setup(new Seed("test-" + seed), difficulty, floors, floorSize);
    }

    /** The same setup, with some things chosen at random gone from the start. */
    public static Setup forgetting(Setup setup, int things, Dice dice) {
        return setup.withForgotten(dice.shuffled(List.of(Thing.values())).stream()
                .filter(thing -> Lists.all(setup.conditions(), condition -> condition.allows(thing)))
                .limit(things)
                .toList());
    }

    /** The explorer's run, stopped as soon as something is true of it. */
    public static Game until(Setup setup, Predicate<Game> reached) {
        return until(new Playthrough(Plays.CONTENT, setup, Style.EXPLORER, true), reached);
    }

    public static Game until(Playthrough run, Predicate<Game> reached) {
        while (!reached.test(run.game())) {
            if (run.over()) {
                throw new AssertionError(run.game().world().setup() + " ended first");
            }
            run.step();
        }
        return run.game();
    }

    /** As {@link #until}, in the first of some numbered runs in which it comes true. */
    public static Game inAnyRun(IntFunction<Setup> runs, Predicate<Game> reached) {
        for (int number = 0; number < 12; number++) {
            Playthrough run = new Playthrough(CONTENT, runs.apply(number), Style.EXPLORER, true);
            for (; !run.over(); run.step()) {
                if (reached.test(run.game())) {
                    return run.game();
                }
            }
        }
        throw new AssertionError("every run ended first");
    }

    /** The explorer's run, resumed from the tick in which the opening ended. */
    public static Game afterOpening(Setup setup) {
        return OPENED.get(setup);
    }

    /** On calm, once the whole floor has been rebuilt in the theme of some number of keys. */
    public static Game inTheme(Object seed, int keys) {
        Game game = withKeys(afterOpening(setup(seed, Difficulty.CALM, 1, 96).withOpening(Setup.Opening.SHORT)), keys);
        repeat(game, Command.of(Action.CLOSE_EYES), 2);
        repeat(game, Command.WAIT, 0.5);
        return game;
    }

    public static boolean happened(Game game, Class<? extends Event> type) {
        return game.story().events().stream().anyMatch(type::isInstance);
    }

    public static List<Rect> forgotten(List<Event> events, int floor) {
        return events.stream()
                .flatMap(event -> event instanceof Event.Rebuilt sector && sector.floor() == floor
                        ? Stream.of(sector.area())
                        : Stream.empty())
                .toList();
    }

    public static List<Event> repeat(Game game, Command command, double seconds) {
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < Ticks.of(seconds); i++) {
            events.addAll(game.tick(command));
        }
        return events;
    }

    /** The same run, with every item in hand and more chalk than any run has. */
    public static Game equipped(Game game) {
        List<Inventory.Carried> slots = List.of(
                new Inventory.Carried(Chalk.NAME, 40),
                new Inventory.Carried(InstantCamera.NAME, Inventory.ENDLESS),
                new Inventory.Carried(MusicBox.NAME, Inventory.ENDLESS),
                new Inventory.Carried(Extinguisher.NAME, 2));
        return with(
                with(game, "inventory", new Inventory(slots, 0, Ticks.LONG_AGO, Ticks.LONG_AGO, Ticks.LONG_AGO)),
                "pickups",
                List.of());
    }

    /** The same run, as if more keys had been found, though their rooms are unvisited. */
    public static Game withKeys(Game game, int keys) {
        DoorKeys all = game.world().keys();
        return with(game, "keys", Copies.with(all, "left", all.left().subList(0, DoorKeys.COUNT - keys)));
    }

    /** The same run, holding its first few memories as if there had been no more. */
    public static Game holding(Game game, int memories) {
        Memories all = game.world().memories();
        return with(
                game,
                "memories",
                Copies.with(
                        Copies.with(all.withLost(List.of()), "held", all.held().subList(0, memories)),
                        "latest",
                        Optional.empty()));
    }

    /** The same run, dealt its memories again, with those that hold some things lost. */
    public static Game without(Game game, Thing... things) {
        Snapshot state = game.snapshot();
        WorldState world = Copies.with(
                Copies.with(state.world(), "memories", Memories.NONE),
                "setup",
                game.world().setup().withForgotten(List.of(things)));
        return new Game(new Snapshot(world, state.parts()), game.world().content());
    }

    /** The same run, with the player somewhere else on their floor. */
    public static Game placed(Game game, Pose pose) {
        return with(game, "player", Copies.with(game.world().player(), "pose", pose));
    }

    /** The same run, with one part of its world changed. */
    public static Game with(Game game, String name, Object value) {
        Snapshot state = game.snapshot();
        return new Game(
                new Snapshot(Copies.with(state.world(), name, value), state.parts()),
                game.world().content());
    }

    /** The leaves of a floor that have been seen and may be rebuilt, other than the one that the player is in. */
    public static List<Rect> seenAndNotKept(WorldView world) {
        List<Rect> bodies = Stream.of(
                        world.player().pose().at(), world.creature().pose().at())
                .flatMap(at -> world.grid().leavesNear(at, 1).stream())
                .map(LeafSector::area)
                .toList();
        return Lists.without(
                world.floor().memory().state().seen(), area -> world.kept().contains(area) || bodies.contains(area));
    }

    /** The same run, with what one rule keeps for itself changed. */
    public static Game withPart(Game game, String name, Object part) {
        Snapshot state = game.snapshot();
        Map<String, Object> parts = new HashMap<>(state.parts());
        parts.put(name, part);
        return new Game(new Snapshot(state.world(), parts), game.world().content());
    }

    /** The same run, as if the creature had been out of sight and hearing for long enough to have got anywhere. */
    public static Game longUnseen(Game game) {
        Map<String, Object> parts = new HashMap<>(game.snapshot().parts());
        parts.remove("offstage");
        return new Game(
                new Snapshot(game.snapshot().world(), parts), game.world().content());
    }

    /** The words of the prompt on the screen, or the empty string. */
    public static String prompt(Game game) {
        return game.story().text().prompt() == null
                ? ""
                : CONTENT.words().get(game.story().text().prompt());
    }

    public static Optional<String> page(Game game) {
        Journal journal = game.world().journal();
        return journal.page().map(page -> journal.words(page, CONTENT, CONTENT.words()));
    }

    public static Command turnTo(Game game, Point target) {
        return new Command(0, 0, game.world().player().pose().turnTo(target), 0, Set.of());
    }

    /** A step along the true path, opening doors on the way. It cheats, and so is no use for judging fairness. */
    public static Command toward(Game game, Cell goal) {
        Grid grid = game.world().grid();
        List<Cell> path = new Pathfinder(grid.bounds())
                .find(
                        game.world().player().pose().cell(),
                        goal,
                        1,
                        index -> grid.tile(index).free() || index == grid.index(goal) ? 1 : 0);
        Cell next = path.size() > 1 ? path.get(1) : goal;
        return new Command(
                1,
                0,
                game.world().player().pose().turnTo(next.centre()),
                0,
                grid.tile(next) == Tile.SHUT_DOOR && game.world().perceived().target() instanceof Target.Handle
                        ? Set.of(Action.INTERACT)
                        : Set.of());
    }

    public static void walkTo(Game game, Cell goal) {
        for (int ticks = 0; !game.world().player().pose().cell().equals(goal); ticks++) {
            assertThat(ticks).as("ticks spent walking to %s", goal).isLessThan(Ticks.of(120));
            game.tick(toward(game, goal));
        }
    }

    public static String say(Message message) {
        return CONTENT.words().say(message);
    }

    /** The words in which something is refused. */
    public static String refusal(ThrowableAssert.ThrowingCallable attempt) {
        return say(assertThatExceptionOfType(BadInput.class)
                .isThrownBy(attempt)
                .actual()
                .message());
    }

    /** The same run, with the creature in another mood where it stands. */
    public static Game inMood(Game game, Mood mood) {
        return with(game, "creature", Copies.with(game.world().creature().state(), "mood", mood));
    }
}
