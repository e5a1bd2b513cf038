package roguemind.game;

import java.util.List;
import roguemind.content.Sound;
import roguemind.core.Angles;
import roguemind.core.Numbers;
import roguemind.core.Pose;
import roguemind.core.Ticks;

/** Being caught: a close-up, a blackout, and waking where the last key was taken. */
public final class Capture {
    public static final int CLOSE_UP_TICKS = Ticks.of(1.4);
    public static final int WAKE_TICKS = Ticks.of(3);

    private static final double TURN_PER_TICK = 9;

    public record State(int count, int caughtAt) {
        static final State NEVER = new State(0, Ticks.LONG_AGO);
    }

    private int count;
    private int caughtAt;

    Capture(State state) {
        count = state.count();
        caughtAt = state.caughtAt();
    }

    State state() {
        return new State(count, caughtAt);
    }

    public int count() {
        return count;
    }

    /** Ticks since the last capture began. */
    public int ticksSince(int tick) {
        return tick - caughtAt;
    }

    public boolean holds(int tick) {
        return ticksSince(tick) < WAKE_TICKS;
    }

    void begin(Game game) {
        count++;
        caughtAt = game.tick();
        game.happen(Event.Type.CAUGHT);
        game.sound(Sound.CAUGHT);
        game.narrator().hush();
    }

    void tick(Game game) {
        Player player = game.player();
        if (ticksSince(game.tick()) < WAKE_TICKS) {
            // It turns the player round to look at it.
            double turn =
                    Numbers.clamp(player.pose().turnTo(game.creature().pose().at()), -TURN_PER_TICK, TURN_PER_TICK);
            player.moveTo(
                    player.floor(),
                    new Pose(player.pose().at(), Angles.wrap(player.pose().heading() + turn)));
            player.tilt(player.pitch() * 0.85);
        } else if (count >= game.setup().difficulty().capturesToLose()) {
            game.end(Outcome.LOST);
        } else {
            wake(game);
        }
    }

    private void wake(Game game) {
        Floor caughtOn = game.floor();
        Keys.Key key = game.keys().last();
        game.player().moveTo(key.place().floor(), key.stance());
        for (Floor floor : caughtOn.equals(game.floor()) ? List.of(caughtOn) : List.of(caughtOn, game.floor())) {
            game.recall.wholeFloor(game, floor);
            floor.washMap(List.of());
        }
        game.haunting.withdraw(game);
        game.happen(Event.Type.WOKE);
        game.sound(Sound.WAKING);
        game.narrator().say(game, count + 1 == game.setup().difficulty().capturesToLose() ? "woke.last" : "woke");
    }
}
