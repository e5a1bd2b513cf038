package roguemind.rules.perception;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.memory.RememberedRoom;
import roguemind.testing.Plays;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.state.Afterimage;

/** When they come, at every look of whole runs. How many a run has follows from this and from the way that it takes. */
class AfterimagesTest {
    private static final int TICKS_BETWEEN_LOOKS = 4;

    private int restsUntil;
    private int appeared;
    private int heldBack;
    private int counted;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void oneAppearsWheneverItIsDueAndCountsAsSoonAsItFillsAQuarter(int seed) {
        Playthrough run = new Playthrough(Plays.CONTENT, Plays.setup(seed), Style.EXPLORER, true);
        while (!run.over()) {
            Optional<Afterimage> before = run.game().world().afterimage();
            run.step();
            if (!run.over()) {
                check(run.game(), before);
            }
        }

        assertThat(List.of(appeared, heldBack, counted)).allMatch(cases -> cases > 0);
        assertThat(run.figures().count(Event.Afterimage.class)).isEqualTo(counted);
    }

    private void check(Game game, Optional<Afterimage> before) {
        WorldView world = game.world();
        if (Plays.happened(game, Event.KeyTaken.class) || Plays.happened(game, Event.WayMade.class)) {
            restsUntil = 0;
        }
        if (Plays.happened(game, Event.MemoryLost.class) && world.opening().ticksSince(world.tick()) > Ticks.of(7)) {
            assertThat(world.afterimage()).as("over what has been forgotten").isEmpty();
            restsUntil = world.tick() + Ticks.of(7);
            return;
        }
        if (Plays.happened(game, Event.WayMade.class)) {
            assertThat(world.afterimage().isPresent()
                            || world.creatureInSight()
                            || world.creature().mood().afterPlayer())
                    .as("behind the way at tick %d, unless it could be taken for the creature's white", world.tick())
                    .isTrue();
        } else if (world.tick() % TICKS_BETWEEN_LOOKS == 0 && world.eyes().closure() == 0 && !world.playerCaught()) {
            before.filter(image -> world.tick() < image.burnsFrom() + Afterimage.BURNS_TICKS)
                    .ifPresentOrElse(image -> checkHanging(game, image), () -> checkAppearing(world));
        }
    }

    private void checkAppearing(WorldView world) {
        List<RememberedRoom> gone =
                world.floor().rooms().goneWithin(world.player().pose().at(), 16);
        ScreenShare screen = screen(world);
        boolean largeEnough = gone.stream().anyMatch(room -> screen.of(room, 1.2) >= 0.07);
        boolean undisturbed = !world.creatureInSight()
                && !world.playerHidden()
                && !world.creature().mood().afterPlayer();
        boolean due = largeEnough && undisturbed && world.tick() >= restsUntil;

        assertThat(world.afterimage().isPresent())
                .as("at tick %d", world.tick())
                .isEqualTo(due);
        appeared += due ? 1 : 0;
        heldBack += largeEnough && !due ? 1 : 0;
        world.afterimage().ifPresent(image -> assertThat(image.burnsFrom()).isEqualTo(world.tick() + Ticks.of(2.5)));
    }

    private void checkHanging(Game game, Afterimage image) {
        WorldView world = game.world();
        if (world.tick() >= image.burnsFrom() || world.tick() < image.since() + Afterimage.FADES_IN_TICKS) {
            return;
        }
        double share = screen(world).of(image.room(), 0);
        boolean counts = share >= 0.25 && !image.counted();
        boolean lookedAway = share == 0 && !image.counted();

        assertThat(Plays.happened(game, Event.Afterimage.class))
                .as("counted at tick %d", world.tick())
                .isEqualTo(counts);
        assertThat(world.afterimage().isEmpty())
                .as("put off at tick %d", world.tick())
                .isEqualTo(lookedAway);
        counted += counts ? 1 : 0;
        if (lookedAway) {
            restsUntil = world.tick() + Ticks.of(0.6);
        } else if (world.afterimage().orElseThrow().burnsFrom() <= world.tick() + TICKS_BETWEEN_LOOKS) {
            restsUntil = world.afterimage().orElseThrow().burnsFrom() + Afterimage.BURNS_TICKS + Ticks.of(7);
        }
    }

    private static ScreenShare screen(WorldView world) {
        return new ScreenShare(world.grid(), world.player(), 16);
    }
}
