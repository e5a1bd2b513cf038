package roguemind.knots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import roguemind.autoplay.Explorer;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.content.Sound;
import roguemind.content.Thing;
import roguemind.core.Dice;
import roguemind.core.EnumNames;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Chasing;
import roguemind.creature.Creature;
import roguemind.creature.Roaming;
import roguemind.game.FreshSeeds;
import roguemind.game.Game;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.KnotSite;
import roguemind.maze.Tile;
import roguemind.save.SaveText;
import roguemind.story.Past;
import roguemind.testing.Knots;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Heard;
import roguemind.world.setup.KnotChoice;
import roguemind.world.state.Capture;
import roguemind.world.state.Knot;

/** What holds of every kind. */
class KnotsTest {
    private static final Command SHUT = Command.of(Action.CLOSE_EYES);

    private static boolean keyCanBeReached(Game game) {
        Distances steps = new Distances(game.world().grid());
        steps.measure(Knots.last(game).site().porch().corner(), Distances.FAR, Tile::passable);
        return steps.to(game.world().grid().foothold(Knots.last(game).key().cell())) < Distances.FAR;
    }

    @Test
    void aSeedHasTwoDifferentKindsAndEveryKindTurnsUp() {
        List<List<KnotKind>> pairs = IntStream.range(0, 100)
                .mapToObj(seed ->
                        Plays.setup(seed).withKnots(KnotChoice.FROM_SEED).knotKinds())
                .toList();
        assertThat(pairs)
                .allSatisfy(pair ->
                        assertThat(pair).hasSize(2).doesNotHaveDuplicates().anyMatch(kind -> !kind.backwards()));
        assertThat(pairs.stream().flatMap(List::stream)).contains(KnotKind.values());
        assertThat(FreshSeeds.next(Plays.setup(1), Past.NONE, Plays.CONTENT, 1).knotKinds())
                .containsExactlyInAnyOrderElementsOf(KnotChoice.FIRST);
    }

    @ParameterizedTest
    @EnumSource
    void itsHallDiffersFromSeedToSeedAndItHasItsHints(KnotKind kind) {
        assertThat(IntStream.range(0, 8)
                        .mapToObj(seed -> Puzzles.halls(
                                        Plays.setup(seed).withKnots(new KnotChoice(false, List.of(kind))),
                                        Plays.CONTENT)
                                .get(0))
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(4);
        assertThat(Stream.of("oblique", "plain", "again.oblique", "again.plain"))
                .allMatch(hint -> Plays.CONTENT.words().has("knot." + EnumNames.of(kind) + "." + hint));
    }

    /** It knows more than the maze: where the gate is, and where the door is now. */
    @ParameterizedTest
    @MethodSource("kindsAndBeats")
    void walkingForwardAndInteractingDoesNoBeat(KnotKind kind, int done) {
        int seeds = Integer.getInteger("seeds", 3);
        int solved = 0;
        for (int seed = 0; seed < seeds; seed++) {
            Game game = Knots.after(done, Knots.at(kind, Plays.setup("walk-" + seed, Difficulty.CALM, 1, 96)));
            KnotSite site = Knots.last(game).site();
            Grid grid = game.world().grid();
            Cell nearest = site.hall().cells().stream()
                    .filter(grid::bareFloor)
                    .min(Comparator.comparingDouble(
                            cell -> cell.centre().distanceTo(site.gate().middle())))
                    .orElseThrow();
            for (int tick = 0; tick < Ticks.of(60) && Knots.last(game).beatsDone() == done; tick++) {
                Pose pose = game.world().player().pose();
                game.tick(new Command(
                        1,
                        0,
                        pose.at().distanceTo(nearest.centre()) < 0.8
                                ? pose.turnTo(site.gate().cells().centre())
                                : Plays.toward(game, nearest).turn(),
                        0,
                        Set.of(Action.INTERACT)));
            }
            assertThat(Knots.last(game).progress().metAt()).isPresent();
            solved += Knots.last(game).beatsDone() - done;
        }
        assertThat(solved).as("of %d", seeds).isLessThanOrEqualTo(seeds / 20);
        if (seeds > 3) {
            System.out.printf(">> %s, beat %d: %d of %d%n", kind, done + 1, solved, seeds);
        }
    }

    @ParameterizedTest
    @EnumSource
    void chalkPrintsAndShutEyesDoNotForceItFromAnySide(KnotKind kind) {
        Game start = Plays.equipped(Knots.at(kind, Plays.setup("force", Difficulty.CALM, 1, 64)));
        Grid grid = start.world().grid();
        Rect home = grid.leaf(Knots.last(start).key().cell()).area();
        int tried = 0;
        for (Side side : Side.ALL) {
            Optional<Cell> before = home.grown(1).beside(side).cells().stream()
                    .filter(grid::bareFloor)
                    // Nobody can get behind the end of the long corridor.
                    .filter(cell -> kind != KnotKind.LONG_CORRIDOR || !grid.unyielding(cell))
                    .min(Comparator.comparingDouble(cell -> cell.centre().distanceTo(home.centre())));
            if (before.isPresent()) {
                tried++;
                Game game = Plays.placed(start, new Pose(before.get().centre(), side.heading()));
                // With its back turned at first, so as not to have crept up on a shy door.
                Plays.repeat(game, Command.WAIT, 1);
                game.tick(new Command(0, 0, 180, 0, Set.of()));
                for (Action slot : List.of(Action.ITEM_1, Action.ITEM_2, Action.ITEM_2)) {
                    game.tick(new Command(0, 0, 0, 0, Set.of(slot, Action.USE)));
                    Plays.repeat(game, new Command(0, 0, 6, 0, Set.of()), 1);
                }
                Plays.repeat(game, SHUT, 2.5);
                assertThat(keyCanBeReached(game)).as("from the %s", side).isFalse();
            }
        }
        assertThat(tried).isGreaterThanOrEqualTo(2);
    }

    static Stream<Arguments> kindsAndBeats() {
        return Stream.of(KnotKind.values()).flatMap(kind -> Stream.of(0, 1).map(done -> Arguments.of(kind, done)));
    }

    static Stream<Arguments> kindsBeatsAndSizes() {
        return Stream.of(KnotKind.values())
                .flatMap(kind ->
                        Stream.of(Arguments.of(kind, 0, 64), Arguments.of(kind, 1, 96), Arguments.of(kind, 1, 320)));
    }

    /** Some of it in the knot, with every action and item, and up to four things forgotten. Then the player is caught, rides the lift twice, and comes back. */
    @ParameterizedTest
    @MethodSource("kindsBeatsAndSizes")
    void randomPlayACaptureSavesAndTheLiftNeverLeaveABeatUnsolvable(KnotKind kind, int done, int size) {
        for (int seed = 0; seed < Integer.getInteger("seeds", 1); seed++) {
            Dice dice = Plays.setup(kind + " " + size + " " + seed).dice("play");
            Game game = Plays.equipped(Knots.at(kind, Plays.setup(dice.below(1000), Difficulty.NORMAL, 2, size)));
            game = Plays.without(
                    game,
                    dice.shuffled(List.of(Thing.values()))
                            .subList(0, dice.between(0, 4))
                            .toArray(Thing[]::new));
            Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 1);
            Knots.after(done, game);
            fidget(game, dice, 30);
            Game reopened = SaveText.open(SaveText.of(game));
            long same = dice.state();
            fidget(game, new Dice(same), 5);
            fidget(reopened, new Dice(same), 5);
            assertThat(SaveText.of(reopened)).isEqualTo(SaveText.of(game));
            game = Plays.with(game, "capture", new Capture(1, game.world().tick(), false, Capture.Kind.IN_THE_OPEN));
            assertThat(Plays.repeat(game, Command.WAIT, 3.1)).contains(new Event.Woke());
            game = Plays.placed(game, new Pose(game.world().lift().button().orElseThrow(), 0));
            for (int ride = 0; ride < 3; ride++) {
                game.tick(Command.of(Action.INTERACT));
                assertThat(Plays.repeat(game, Command.WAIT, 5)).contains(new Event.LiftRidden());
            }
            assertThat(Knots.last(game).beatsDone()).isGreaterThanOrEqualTo(done);
            game = Knots.inDoorway(game);
            Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 0.4);
            Knots.win(game, Style.EXPLORER, command -> command);
            assertThat(keyCanBeReached(game)).isTrue();
        }
    }

    private static void fidget(Game game, Dice dice, int seconds) {
        for (int second = 0; second < seconds; second++) {
            Command command = new Command(
                    dice.between(-1, 1),
                    dice.between(-1, 1),
                    dice.range(-3, 3),
                    dice.range(-0.5, 0.5),
                    dice.chance(0.4) ? Set.of(dice.pick(Action.HELD)) : Set.of());
            game.tick(Command.of(dice.pick(Action.PRESSED)));
            Plays.repeat(game, command, 1);
        }
    }

    /** Keys give whole steps and steady turns, and no rule knows of the sound or the field of view. */
    @ParameterizedTest
    @EnumSource
    void itCanBeSolvedByKeysAloneEveryStepIsAnsweredAndTheWayStaysOpen(KnotKind kind) {
        Game game = Knots.inside(kind, "keys");
        List<Event> events = Knots.win(
                game,
                Style.EXPLORER,
                command -> new Command(
                        key(command.forward()),
                        key(command.strafe()),
                        Numbers.clamp(command.turn(), -2.5, 2.5),
                        Math.signum(command.pitch()),
                        command.actions()));
        assertThat(events)
                .containsSubsequence(
                        new Event.Sounded(Heard.within(Sound.KNOT_GIVES)),
                        new Event.KnotBeat(kind),
                        new Event.KnotBeat(kind),
                        new Event.KnotSolved(kind))
                .containsOnlyOnce(new Event.KnotSolved(kind));
        Plays.repeat(game, SHUT, 2.5);
        assertThat(keyCanBeReached(game)).isTrue();
        Explorer explorer = new Explorer(game.world(), game.story(), Style.EXPLORER, false);
        for (int ticks = 0;
                game.world().grid().unyielding(game.world().player().pose().cell());
                ticks++) {
            assertThat(ticks).as("ticks to get out").isLessThan(Ticks.of(90));
            game.tick(explorer.next());
        }
    }

    private static double key(double amount) {
        return Math.abs(amount) < 0.38 ? 0 : Math.signum(amount);
    }

    @ParameterizedTest
    @EnumSource
    void anyThingMayBeForgottenAndItIsStillSolved(KnotKind kind) {
        List<Thing> things = List.of(Thing.values());
        for (List<Thing> gone : List.of(things.subList(0, 5), things.subList(4, things.size()))) {
            Game game = Plays.without(
                    Knots.at(kind, Plays.setup("walk-0", Difficulty.CALM, 1, 96)), gone.toArray(Thing[]::new));
            Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 0.6);
            assertThat(Knots.win(game, Style.EXPLORER, command -> command)).contains(new Event.KnotSolved(kind));
        }
    }

    @ParameterizedTest
    @MethodSource("kindsAndBeats")
    void eachBeatHasItsHintsInTurn(KnotKind kind, int done) {
        Game game = Knots.after(done, Knots.inside(kind, "hints"));
        String name = "knot." + EnumNames.of(kind) + (done == 0 ? "" : ".again");
        // Waiting with open eyes would finish the corridor.
        Command idle = done == 1 && kind == KnotKind.LONG_CORRIDOR ? new Command(1, 0, 0, 0, Set.of()) : Command.WAIT;
        Plays.repeat(game, idle, 12);
        int pieces = pieces(game);
        Plays.repeat(game, idle, 1.5);
        assertThat(pieces(game)).isEqualTo(pieces);
        Plays.repeat(game, idle, 2);
        assertThat(pieces(game)).isGreaterThan(pieces);
        assertThat(game.story().text().prompt()).isNull();
        Plays.repeat(game, idle, 15);
        assertThat(game.story().text().prompt()).isEqualTo(name + ".oblique");
        Plays.repeat(game, idle, 20);
        assertThat(game.story().text().prompt()).isEqualTo(name + ".plain");
    }

    @ParameterizedTest
    @EnumSource
    void theCreatureKeepsOutUntilLongAfterTheLastHint(KnotKind kind) {
        Game game = Knots.inside(kind, "hints");
        while (Knots.last(game).progress().stalled() < Knot.GRACE_TICKS - 1) {
            game.tick(Command.WAIT);
            assertThat(Knots.last(game)
                            .site()
                            .hall()
                            .contains(game.world().creature().pose().cell()))
                    .isFalse();
        }
        assertThat(game.world().capture().count()).isZero();
        assertThat(Plays.repeat(game, Command.WAIT, 90)).contains(new Event.Caught());
    }

    private static int pieces(Game game) {
        return game.world().knotScenes().get(1).pieces().size();
    }

    @Test
    void aHuntStopsAtTheThreshold() {
        Game start = Knots.at(KnotKind.SMALL_DOOR, "hunt");
        KnotSite site = Knots.last(start).site();
        Game game = Plays.with(
                start,
                "creature",
                Creature.State.at(
                        0,
                        new Pose(
                                start.world()
                                        .grid()
                                        .foothold(site.porch()
                                                .centre()
                                                .moved(site.forward().heading(), -1))
                                        .centre(),
                                site.forward().heading()),
                        new Chasing.Hunting(site.porch().corner(), start.world().tick())));
        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of(Action.SPRINT)), 1);
        assertThat(Plays.repeat(game, Command.WAIT, 3)).doesNotContain(new Event.Caught());
        assertThat(game.world().creature().mood()).isInstanceOf(Roaming.Lurking.class);
        assertThat(site.hall().contains(game.world().creature().pose().cell())).isFalse();
    }

    @Test
    void oneThatHasNotBeenMetTakesOnTheNewTheme() {
        Game game = Plays.withKeys(
                Plays.until(
                        Plays.setup(1).withKnots(KnotChoice.parse("chairs")),
                        playing -> playing.world().opening().over()),
                2);
        Plays.repeat(game, Command.WAIT, 2);
        assertThat(game.world()
                        .grid()
                        .room(Knots.last(game).site().hall().centre().cell())
                        .decor())
                .isEqualTo(game.world().theme().decor());
    }
}
