package roguemind.game;

import java.util.Objects;
import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.Point;
import roguemind.core.Ticks;
import roguemind.creature.Mood;

/** The lift, which stands in the same place on every floor. It goes down one, and from the lowest back to the top. */
public final class Lift {
    private static final int RIDE_TICKS = Ticks.of(4);

    /** {@code arrivesAt} is 0 unless it is moving. A building of one floor has no button. */
    public record State(Optional<Point> button, int arrivesAt, int arrivedAt) {}

    private final Optional<Point> button;
    private int arrivesAt;
    private int arrivedAt;

    Lift(State state) {
        button = state.button();
        arrivesAt = state.arrivesAt();
        arrivedAt = state.arrivedAt();
    }

    State state() {
        return new State(button, arrivesAt, arrivedAt);
    }

    public Optional<Point> button() {
        return button;
    }

    public boolean riding() {
        return arrivesAt > 0;
    }

    int arrivedAt() {
        return arrivedAt;
    }

    void press(Game game) {
        Point inside = button.orElseThrow();
        // There is time to ride through every floor twice, but not to live in here.
        if (game.haunting.lingered(game, 2 * game.setup().floors() * RIDE_TICKS)) {
            game.sound(Sound.REFUSED);
            game.narrator().say(game, "lift.stalled");
            return;
        }
        boolean company = game.creatureHere()
                && Objects.equals(
                        game.grid().leaf(game.creature().pose().cell()),
                        game.grid().leaf(inside.cell()));
        if (company || !game.doors().shut(game.floor().doorsOf(inside), Sound.DOOR_SHUTS)) {
            game.sound(Sound.REFUSED);
            game.narrator().say(game, "lift.blocked");
            return;
        }
        game.floor().doorsOf(inside).forEach(game.floor().maze()::lock);
        game.creature()
                .become(new Mood.Wandering(
                        game.creature().pose().cell(), game.tick() + RIDE_TICKS, game.tick() + RIDE_TICKS));
        arrivesAt = game.tick() + RIDE_TICKS;
        game.sound(Sound.LIFT_RIDE);
    }

    void tick(Game game) {
        if (!riding() || game.tick() < arrivesAt) {
            return;
        }
        Point inside = button.orElseThrow();
        Floor left = game.floor();
        left.doorsOf(inside).forEach(left.maze()::shut);
        game.player()
                .moveTo(
                        (left.number() + 1) % game.setup().floors(),
                        game.player().pose());
        arrivesAt = 0;
        arrivedAt = game.tick();
        game.recall.wholeFloor(game, left);
        left.washMap(left.kept(game.keepsakes()));
        game.floor().doorsOf(inside).forEach(door -> game.doors().open(door));
        game.happen(Event.Type.LIFT_RIDDEN);
        game.narrator().say(game, game.guidance().goalElsewhere(game) ? "lift.not-here" : "lift.here");
    }
}
