package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.junit.jupiter.api.Test;
import roguemind.content.Difficulty;
import roguemind.content.Pace;
import roguemind.content.Sense;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.creature.Chasing;
import roguemind.creature.Mood;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.testing.Views;
import roguemind.world.Act;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.state.Capture;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Law;

class FairnessTest {
    /** The guide's causes, worked out without the creature's own senses. */
    private static boolean hasCause(WorldView world, int stillFor) {
        Point self = world.creature().pose().at();
        Point player = world.player().pose().at();
        double metres = self.distanceTo(player);
        boolean open =
                !world.playerHidden() && Views.allRound(world.grid(), self).contains(player.cell());
        boolean faced = Views.fan(
                        world.grid(), self, world.creature().head().heading(), 60, 12 * world.law(Law.CREATURE_SIGHT))
                .contains(player.cell());
        Pace pace = world.player().pace();
        return (open && (metres < 1.7 || (faced && world.creatureSense() != Sense.RIPPLES)))
                || (metres < 25 && pace == Pace.RUNNING)
                || (metres < 12
                        && ((pace == Pace.WALKING && world.creatureSense() != Sense.SIGHT)
                                || (pace == Pace.CREEPING && world.creatureSense() == Sense.RIPPLES)))
                || world.taking().isPresent()
                || stillFor >= Ticks.of(45)
                || world.events().stream().anyMatch(Event.EyesShut.class::isInstance)
                || world.keys().found() == DoorKeys.COUNT;
    }

    @Test
    void itNeverKnowsWhereThePlayerIsWithoutACauseAndGivesFortySecondsOfPeaceOrSixAtTheDoor() {
        int roused = 0;
        int peaceful = 0;
        for (int seed = 0; seed < 8; seed++) {
            Monkey monkey = Monkey.on(Plays.setup(seed, Difficulty.NORMAL, 1, 64));
            WorldView world = monkey.game().world();
            Deque<Point> lately = new ArrayDeque<>();
            int robbedAt = Ticks.LONG_AGO;
            for (boolean aware = false; monkey.playing(360); ) {
                monkey.step();
                robbedAt = world.taking().isPresent() ? world.tick() : robbedAt;
                Point player = world.player().pose().at();
                lately.addFirst(player);
                Mood mood = world.creature().mood();
                boolean was = aware;
                aware = mood instanceof Chasing.Staring || mood instanceof Chasing.Noticing || mood.afterPlayer();
                if (aware && !was) {
                    roused++;
                    assertThat(hasCause(world, (int) lately.stream()
                                    .takeWhile(at -> at.distanceTo(player) <= 12)
                                    .count()))
                            .as("seed %d, tick %d", seed, world.tick())
                            .isTrue();
                }
                if (world.capture().ticksSince(world.tick())
                                < Capture.WAKE_TICKS + Ticks.of(world.act() == Act.DOOR ? 6 : 40)
                        && robbedAt < world.capture().caughtAt()) {
                    peaceful++;
                    assertThat(aware).as("seed %d, tick %d", seed, world.tick()).isFalse();
                }
            }
        }
        assertThat(roused).isGreaterThan(15);
        assertThat(peaceful).isPositive();
    }

    @Test
    void notEvenRunningRoundItBreaksThePeace() {
        Game game = Plays.with(
                Scenario.of("#\n#.........\n#.C..@....\n#........."),
                "capture",
                new Capture(1, -Capture.WAKE_TICKS, false, Capture.Kind.IN_THE_OPEN));
        assertThat(Plays.repeat(game, new Command(1, 0, 6, 0, Set.of(Action.SPRINT)), 39.9))
                .doesNotContain(new Event.CreatureNoticed());
        assertThat(Plays.repeat(game, new Command(1, 0, 6, 0, Set.of(Action.SPRINT)), 10))
                .contains(new Event.CreatureNoticed());
    }
}
