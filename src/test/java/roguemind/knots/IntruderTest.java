package roguemind.knots;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import roguemind.autoplay.Style;
import roguemind.content.KnotKind;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.testing.Copies;
import roguemind.testing.Knots;
import roguemind.testing.Moments;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.state.DoorKeys;

/** The creature in the second beat of the last knot. */
class IntruderTest {
    private static final Moments<KnotKind> ARRIVED = new Moments<>(kind -> {
        Game game = Knots.after(1, lastKeyOnly(Knots.inside(kind, "hints")));
        for (int ticks = 0; !inTheHall(game); ticks++) {
            assertThat(ticks).as("ticks before it came in").isLessThan(Ticks.of(20));
            game.tick(Command.of(Action.CLOSE_EYES));
        }
        return game;
    });

    private static Game lastKeyOnly(Game game) {
        DoorKeys keys = game.world().keys();
        return Plays.with(game, "keys", Copies.with(keys, "left", Lists.only(keys.left(), Knots.last(game)::guards)));
    }

    private static boolean inTheHall(Game game) {
        return Knots.last(game)
                .site()
                .hall()
                .contains(game.world().creature().pose().cell());
    }

    @ParameterizedTest
    @EnumSource
    void itComesInAndTheBeatIsSolvedWithNoCapture(KnotKind kind) {
        assertThat(Knots.win(ARRIVED.get(kind), Style.EXPLORER, command -> command))
                .doesNotContain(new Event.Caught());
    }

    @Test
    void itNeverClosesOnAPlayerWhoWatchesIt() {
        Game game = ARRIVED.get(KnotKind.SMALL_DOOR);
        for (int tick = 0; tick < Ticks.of(60); tick++) {
            game.tick(Plays.turnTo(game, game.world().creature().pose().at()));
            assertThat(game.world().creature().mood().afterPlayer()).isFalse();
        }
        assertThat(game.world().stepsToCreature()).isGreaterThan(3);
    }

    @Test
    void itCreepsUpOnOneWhoDoesNotAndCriesOutBeforeItStrikes() {
        assertThat(Plays.repeat(ARRIVED.get(KnotKind.SMALL_DOOR), Command.of(Action.CLOSE_EYES), 45))
                .containsSubsequence(new Event.CreatureNoticed(), new Event.Caught());
    }
}
