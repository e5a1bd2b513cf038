package roguemind.things;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.Sense;
import roguemind.content.Sound;
import roguemind.content.Thing;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.creature.Chasing;
import roguemind.creature.Roaming;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.maze.Placement;
import roguemind.maze.WallFace;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.scenes.Demonstration;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKey;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Law;

/** Each scene is played twice by the same player, with a thing and without it. Those who go by the picture are given only its pixels. */
class ThingsTest {
    private static final Command WALK = new Command(1, 0, 0, 0, Set.of());
    private static final Command RUN = new Command(1, 0, 0, 0, Set.of(Action.SPRINT));
    private static final String FAR = ".".repeat(70);

    private record Scene(Game start, double seconds, Function<Game, Supplier<Command>> player) {
        boolean caughtWithout(Thing... things) {
            Game game = Plays.without(start, things);
            Supplier<Command> commands = player.apply(game);
            while (game.world().tick() < Ticks.of(seconds)
                    && game.world().capture().count() == 0) {
                game.tick(commands.get());
            }
            return game.world().capture().count() > 0;
        }
    }

    private static Game drawn(String theme, String... rows) {
        Game game = Scenario.of(Difficulty.NORMAL, theme, "#\n#" + String.join("\n#", rows));
        Map<String, Object> parts = new HashMap<>(game.snapshot().parts());
        parts.put("demonstration", new Demonstration.State(List.of(Sense.values()), 0, Optional.empty(), 0, 0));
        return new Game(new Snapshot(game.snapshot().world(), parts), Plays.CONTENT);
    }

    private static Game hunted(Game game) {
        return Plays.inMood(
                game, new Chasing.Hunting(game.world().player().pose().cell(), 0));
    }

    private static Game asleep(Game game) {
        return Plays.inMood(game, new Roaming.Sleeping());
    }

    /** It is on its way to a cell. */
    private static Game walkingTo(Game game, int x, int y) {
        return Plays.inMood(game, Roaming.Wandering.from(new Cell(x, y)));
    }

    private static Game furnished(Game game, String prop, double x, double y) {
        return Scenario.with(game, new Placement(Plays.CONTENT.props().get(prop), new Point(x, y), 180));
    }

    private static Function<Game, Supplier<Command>> always(Command command) {
        return game -> () -> command;
    }

    private static Function<Game, Supplier<Command>> forAWhile(Command command, double seconds) {
        return game -> () -> game.world().tick() < Ticks.of(seconds) ? command : Command.WAIT;
    }

    /** Runs by the shortest path, as someone who knows the place. */
    private static Command runTo(Game game, Cell goal) {
        return game.world().player().pose().cell().equals(goal)
                ? Command.WAIT
                : new Command(1, 0, Plays.toward(game, goal).turn(), 0, RUN.actions());
    }

    private static long pixels(Game game, IntPredicate colour) {
        Renderer renderer = new Renderer(new Picture(240, 135), Plays.CONTENT);
        renderer.drawBuilding(game.world(), ViewOptions.DEFAULT, 0);
        return Arrays.stream(renderer.picture().pixels()).filter(colour).count();
    }

    private static boolean seesRed(Game game) {
        return pixels(game, pixel -> RgbMath.red(pixel) > 2 * RgbMath.green(pixel) + 10) > 10;
    }

    private static boolean seesPaper(Game game) {
        return pixels(game, pixel -> RgbMath.blue(pixel) > 150) > 500;
    }

    /** Goes to one place if the first view shows a sign, and otherwise to another. */
    private static Function<Game, Supplier<Command>> byTheSign(Predicate<Game> sign, Cell shown, Cell otherwise) {
        return game -> {
            Cell goal = sign.test(game) ? shown : otherwise;
            return () -> runTo(game, goal);
        };
    }

    /** A room that backs onto the long way to a key. The creature wakes after ten seconds. */
    private static Scene byTheMap(BiFunction<Game, WallFace, Command> atAnImaginedDoorway, String... rows) {
        Game room = drawn("office", rows);
        DoorKey key = new DoorKey(
                new Place(0, new Point(70.5, 1.5)),
                room.world().player().pose(),
                Optional.of(Sound.KETTLE),
                Optional.empty());
        Game game = Plays.with(room, "keys", Copies.with(room.world().keys(), "left", List.of(key, key)));
        int comes = Ticks.of(10);
        return new Scene(asleep(game), 30, run -> () -> {
            WorldView world = run.world();
            if (world.tick() < comes) {
                return Command.WAIT;
            }
            if (world.tick() == comes) {
                world.creature()
                        .setMood(new Chasing.Noticing(world.player().pose().cell(), comes));
            }
            return world.floor().map().falseDoorways().stream()
                    .findFirst()
                    .map(lie -> atAnImaginedDoorway.apply(run, lie.face()))
                    .orElseGet(() -> runTo(run, key.place().at().cell()));
        });
    }

    private static Command into(Game game, WallFace face, Action... held) {
        return new Command(
                1, 0, game.world().player().pose().turnTo(face.cells().centre()), 0, Set.of(held));
    }

    private static Scene survivedWithout(Thing thing) {
        return switch (thing) {
            case FURNITURE -> new Scene(hunted(drawn("office", "C.........@...p" + FAR)), 12, always(RUN));
            case DOORS ->
                new Scene(
                        Plays.inMood(
                                drawn("ward", "@.+....", "..+....", "######.", "######C"),
                                new Roaming.Lurking(new Point(7.5, 9), new Cell(7, 4), Ticks.of(60))),
                        20,
                        game -> () -> game.world().tick() > Ticks.of(1.2)
                                ? Command.WAIT
                                : new Command(
                                        1,
                                        0,
                                        0,
                                        0,
                                        game.world().perceived().target() instanceof Target.Handle handle
                                                        && !handle.door().open()
                                                ? Set.of(Action.CROUCH, Action.INTERACT)
                                                : Set.of(Action.CROUCH)));
            case WATER -> new Scene(Plays.withKeys(drawn("baths", "@..."), DoorKeys.COUNT), 100, always(Command.WAIT));
            case THE_WAY ->
                byTheMap(
                        (game, face) -> into(game, face, Action.CLOSE_EYES, Action.SPRINT),
                        "........@....#" + FAR,
                        ".............#" + FAR,
                        ".#############.",
                        ".#############.",
                        ".#############.",
                        "..........C....");
            case GROWING_UP ->
                new Scene(
                        walkingTo(
                                furnished(
                                        drawn(
                                                "office",
                                                "..@..",
                                                ".....",
                                                ".....",
                                                ".....",
                                                ".....",
                                                "......................C",
                                                ".",
                                                ".",
                                                ".",
                                                ".",
                                                ".",
                                                ".",
                                                ".",
                                                ".",
                                                ".",
                                                "."),
                                        "grey-chair",
                                        4.5,
                                        1.5),
                                1,
                                16),
                        22,
                        forAWhile(WALK, 0.37));
            case FEAR ->
                new Scene(
                        Plays.inMood(
                                drawn("office", "@......C" + FAR),
                                new Roaming.Lurking(new Point(1.5, 1.5), new Cell(60, 1), Ticks.of(3))),
                        12,
                        always(Command.WAIT));
            case SOUND ->
                new Scene(
                        Plays.inMood(
                                drawn("ward", "@..............", "#######.", "#######.", "#######.", "#######C."),
                                new Roaming.Lurking(new Point(20, 5.5), new Cell(8, 5), Ticks.of(60))),
                        15,
                        forAWhile(RUN, 2.5));
            case SHADOWS -> {
                Game ward = drawn("ward", "@" + ".".repeat(16) + "C.");
                yield new Scene(
                        Plays.inMood(
                                Plays.with(ward, "setup", ward.world().setup().withConditions(List.of(Condition.DARK))),
                                new Roaming.Lurking(new Point(30, 1.5), new Cell(19, 1), Ticks.of(60))),
                        10,
                        game -> () -> game.world().creatureInSight() ? Command.WAIT : WALK);
            }
            case COLOUR ->
                new Scene(
                        asleep(drawn("office", "@....#.....", ".###.#.C...", ".###...####", ".")),
                        12,
                        byTheSign(ThingsTest::seesRed, new Cell(1, 4), new Cell(9, 2)));
        };
    }

    private static Scene lostWithout(Thing thing) {
        return switch (thing) {
            case FURNITURE ->
                new Scene(
                        walkingTo(
                                drawn(
                                        "office",
                                        "..@.t",
                                        ".....",
                                        ".....",
                                        ".....",
                                        ".....",
                                        ".....",
                                        "......................C",
                                        ".",
                                        ".",
                                        ".",
                                        ".",
                                        ".",
                                        ".",
                                        ".",
                                        ".",
                                        "."),
                                1,
                                16),
                        22,
                        forAWhile(WALK, 0.7));
            case DOORS -> new Scene(drawn("office", "@..+....C", "...+....."), 5, always(Command.WAIT));
            case WATER -> new Scene(drawn("baths", "@......C"), 5, always(Command.WAIT));
            case THE_WAY ->
                byTheMap(
                        (game, face) -> game.world().law(Law.MAP_STEADY)
                                ? into(game, face, Action.CLOSE_EYES, Action.SPRINT)
                                : into(game, face, Action.SPRINT),
                        "C.......@....#" + FAR,
                        ".............#" + FAR,
                        "#######.######.",
                        "#######.######.",
                        "#######.######.",
                        "#######........");
            case GROWING_UP -> new Scene(hunted(drawn("office", "C...........@" + FAR)), 25, always(RUN));
            case FEAR -> {
                Game corner = asleep(drawn("office", "@.......", "#######.", "#######C", "#######."));
                Plays.repeat(corner, Command.WAIT, 1);
                yield new Scene(corner, 10, game -> {
                    boolean warned = seesPaper(game);
                    return () -> warned
                            ? Command.WAIT
                            : game.world().player().pose().at().y() < 3
                                    ? runTo(game, new Cell(8, 4))
                                    : new Command(1, 0, 20, 0, Set.of());
                });
            }
            case SOUND ->
                new Scene(
                        hunted(drawn(
                                "office",
                                FAR + "@....",
                                "#".repeat(74) + ".",
                                "#".repeat(74) + ".",
                                "#".repeat(70) + "C....")),
                        12,
                        byTheSign(
                                game -> game.story().marks().danger().caption().pointed(),
                                new Cell(1, 1),
                                new Cell(75, 3)));
            case SHADOWS ->
                new Scene(
                        Plays.inMood(
                                drawn("office", "@" + ".".repeat(15) + "C"),
                                new Roaming.Lurking(new Point(1.5, 1.5), new Cell(17, 1), Ticks.of(60))),
                        12,
                        always(Command.WAIT));
            case COLOUR ->
                new Scene(
                        hunted(furnished(
                                drawn("office", "C..........@.......", "##############...#", "###############" + FAR),
                                "red-chair",
                                16.5,
                                2.5)),
                        20,
                        byTheSign(ThingsTest::seesRed, new Cell(80, 3), new Cell(19, 1)));
        };
    }

    @ParameterizedTest
    @EnumSource
    void oneSceneIsSurvivedOnlyBecauseItIsForgotten(Thing thing) {
        Scene scene = survivedWithout(thing);
        assertThat(List.of(scene.caughtWithout(), scene.caughtWithout(thing)))
                .as("caught with it, and without")
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @EnumSource
    void anotherIsLostOnlyBecauseItIs(Thing thing) {
        Scene scene = lostWithout(thing);
        assertThat(List.of(scene.caughtWithout(), scene.caughtWithout(thing)))
                .as("caught with it, and without")
                .containsExactly(false, true);
    }
}
