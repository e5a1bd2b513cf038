package roguemind.things;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.autoplay.Pays;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.maze.Room;
import roguemind.save.SaveText;
import roguemind.testing.Plays;
import roguemind.world.Act;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;
import roguemind.world.state.Law;
import roguemind.world.state.Memories;
import roguemind.world.state.Offer;
import roguemind.world.state.Outcome;

/** The price of a way, and what a capture takes. */
class BargainTest {
    private static final Command SHUT = Command.of(Action.CLOSE_EYES);
    private static final Snapshot OFFERED = Plays.until(
                    Plays.setup("bargain", Difficulty.NORMAL, 1, 64),
                    game -> game.world().choosing())
            .snapshot();

    /** The opening's way has just been made, and the eyes are still shut. */
    private static Game offered() {
        return new Game(OFFERED, Plays.CONTENT);
    }

    private static Command leaning(double strafe, double turn) {
        return new Command(0, strafe, turn, 0, SHUT.actions());
    }

    @Test
    void aRunHoldsFurnitureDoorsAndFiveOtherThingsAndNeverTheWayWithNoMap() {
        Set<Thing> dealt = EnumSet.noneOf(Thing.class);
        for (int seed = 0; seed < 12; seed++) {
            List<Condition> conditions = seed % 2 == 0 ? List.of() : List.of(Condition.NO_MAP);
            List<Memories.Bond> bonds = new Game(
                            Plays.setup(seed, Difficulty.NORMAL, 1, 64).withConditions(conditions), Plays.CONTENT)
                    .world()
                    .memories()
                    .bonds();
            assertThat(bonds)
                    .extracting(Memories.Bond::holds)
                    .hasSize(7)
                    .doesNotHaveDuplicates()
                    .contains(Thing.FURNITURE, Thing.DOORS)
                    .allMatch(thing -> thing != Thing.THE_WAY || conditions.isEmpty());
            assertThat(bonds)
                    .allMatch(bond ->
                            Plays.CONTENT.memories().get(bond.id()).holds().orElse(bond.holds()) == bond.holds());
            bonds.forEach(bond -> dealt.add(bond.holds()));
        }
        assertThat(dealt).containsExactly(Thing.values());
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, FURNITURE",
        "1, 0, DOORS",
        "-1, 0, FURNITURE",
        "0, 2, DOORS",
        "0, -2, FURNITURE",
        "0, 0.1, FURNITURE"
    })
    void theOneThatIsLeantTowardGoesAsTheEyesOpenAndTheBodyDoesNotMove(double strafe, double turn, Thing gone) {
        Game game = offered();
        Pose pose = game.world().player().pose();

        Plays.repeat(game, leaning(strafe, turn), 0.25);
        Plays.repeat(game, SHUT, 30);
        assertThat(game.world().memories().forgotten()).isEmpty();
        assertThat(game.world().player().pose()).isEqualTo(pose);

        assertThat(game.tick(Command.WAIT))
                .filteredOn(Event.MemoryLost.class::isInstance)
                .singleElement()
                .extracting("holds", "cause")
                .containsExactly(Optional.of(gone), Memories.Cause.WAY);
        assertThat(game.world().memories().forgotten()).containsExactly(gone);
        assertThat(game.world().offer()).isNull();
    }

    @Test
    void aSaveKeepsTheOfferAndTheLean() {
        Game game = offered();
        game.tick(leaning(1, 0));
        Game resumed = SaveText.open(SaveText.of(game));
        resumed.tick(Command.WAIT);
        assertThat(resumed.world().memories().forgotten()).containsExactly(Thing.DOORS);
    }

    @Test
    void waterIsOfferedOnlyBesideWaterAndTheLastMemoryNever() {
        int offers = 0;
        for (int seed = 0; seed < 6; seed++) {
            Playthrough run = new Playthrough(
                    Plays.CONTENT, Plays.setup(seed, Difficulty.CALM, 1, 64), Style.SPRINTER, false, Pays.ALWAYS);
            WorldView world = run.game().world();
            for (; !run.over(); run.step()) {
                Offer offer = world.offer();
                assertThat(world.memories().held()).isNotEmpty();
                if (offer != null
                        && world.memories().held().size() > 2
                        && world.keys().found() == 1
                        && world.room() != null
                        && !world.wet(world.room())) {
                    offers++;
                    assertThat(Stream.of(offer.left(), offer.right()).map(world.memories()::holds))
                            .doesNotContain(Thing.WATER);
                }
            }
        }
        assertThat(offers).isPositive();
    }

    /** The things that the next capture takes. */
    private static List<Thing> nextCapture(Game game) {
        List<Thing> taken = new ArrayList<>();
        for (int count = game.world().capture().count();
                game.world().capture().count() == count || game.world().playerCaught(); ) {
            assertThat(game.world().tick()).isLessThan(Ticks.of(900));
            game.tick(Command.WAIT).forEach(event -> {
                if (event instanceof Event.MemoryLost lost) {
                    assertThat(lost.cause()).isEqualTo(Memories.Cause.CAPTURE);
                    taken.add(lost.holds().orElseThrow());
                }
            });
        }
        game.tick(Command.WAIT);
        return taken;
    }

    private static Game idle(Difficulty difficulty) {
        return Plays.until(
                Plays.setup("captures", difficulty, 1, 64).withOpening(Setup.Opening.SHORT),
                game -> game.world().opening().over());
    }

    @Test
    void aCaptureTakesTwoTheLookOfTheGameLastAndTheRunIsLostWithTheLast() {
        Game game = idle(Difficulty.NORMAL);
        List<Thing> taken = new ArrayList<>();
        for (int size : List.of(2, 2, 2, 1)) {
            assertThat(game.world().outcome()).isEqualTo(Outcome.PLAYING);
            List<Thing> now = nextCapture(game);
            assertThat(now).hasSize(size);
            taken.addAll(now);
        }
        assertThat(game.world().outcome()).isEqualTo(Outcome.LOST);
        assertThat(taken)
                .map(thing -> Set.of(Thing.COLOUR, Thing.SHADOWS, Thing.FEAR, Thing.SOUND)
                        .contains(thing))
                .isSorted()
                .contains(true);
    }

    @Test
    void onHardItTakesAll() {
        Game game = idle(Difficulty.HARD);
        assertThat(nextCapture(game)).hasSize(7);
        assertThat(game.world().outcome()).isEqualTo(Outcome.LOST);
    }

    @Test
    void brickRemembersUntilTheLastLocks() {
        List<Thing> gone = List.of(Thing.FURNITURE, Thing.DOORS, Thing.COLOUR, Thing.SHADOWS, Thing.SOUND, Thing.FEAR);
        Playthrough run = new Playthrough(
                Plays.CONTENT,
                Plays.setup("brick", Difficulty.CALM, 2, 64).withForgotten(gone),
                Style.SPRINTER,
                true,
                Pays.ALWAYS);
        WorldView world = run.game().world();
        Set<Room.Kind> kinds = EnumSet.noneOf(Room.Kind.class);
        for (; !run.over(); run.step()) {
            if (world.room() != null && !world.playerCaught() && world.act() != Act.DOOR) {
                kinds.add(world.room().kind());
                assertThat(Stream.of(Law.FURNITURE, Law.DOORS, Law.COLOUR, Law.SHADOWS, Law.SOUND, Law.FEAR)
                                .map(world::law))
                        .as("at tick %d", world.tick())
                        .containsOnly(world.room().kind().landmark());
            }
        }
        assertThat(kinds).contains(Room.Kind.START, Room.Kind.LIFT, Room.Kind.KNOT, Room.Kind.KEY, Room.Kind.PLAIN);
    }

    @Test
    void growingUpIsNotOfferedWhileThereIsNoFurnitureToHideUnder() {
        List<Thing> offered = new ArrayList<>();
        for (int seed = 0; seed < 2; seed++) {
            Playthrough run = new Playthrough(
                    Plays.CONTENT,
                    Plays.setup(seed, Difficulty.CALM, 1, 64).withForgotten(List.of(Thing.FURNITURE)),
                    Style.SPRINTER,
                    false,
                    Pays.ALWAYS);
            WorldView world = run.game().world();
            for (; !run.over(); run.step()) {
                Offer offer = world.offer();
                if (offer != null
                        && !offer.open()
                        && !world.law(Law.FURNITURE)
                        && world.memories().held().size() > 3
                        && Lists.map(world.memories().held(), world.memories()::holds)
                                .contains(Thing.GROWING_UP)) {
                    Stream.of(offer.left(), offer.right())
                            .map(world.memories()::holds)
                            .forEach(offered::add);
                }
            }
        }

        assertThat(offered).isNotEmpty().doesNotContain(Thing.GROWING_UP);
    }

    @Test
    void aPriceThatLeavesNoMoreThanACaptureTakesIsWarnedOf() {
        Map<Integer, Boolean> warned = new HashMap<>();
        for (int seed = 0; seed < 10 && !warned.keySet().containsAll(List.of(3, 4)); seed++) {
            Setup setup = Plays.setup(seed, Difficulty.NORMAL, 1, 64)
                    .withThemes(ThemeChoice.RELEASED)
                    .withForgotten(List.of(Thing.FEAR, Thing.SHADOWS));
            Playthrough run = new Playthrough(Plays.CONTENT, setup, Style.SPRINTER, false, Pays.ALWAYS);
            WorldView world = run.game().world();
            for (; !run.over(); run.step()) {
                if (world.choosing()) {
                    warned.put(
                            world.memories().held().size(),
                            "memory.last-spare".equals(run.game().story().text().prompt()));
                }
            }
        }

        assertThat(warned).containsEntry(4, false).containsEntry(3, true);
    }
}
