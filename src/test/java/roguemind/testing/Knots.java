package roguemind.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import roguemind.autoplay.Explorer;
import roguemind.autoplay.Style;
import roguemind.content.KnotKind;
import roguemind.core.Ticks;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;
import roguemind.world.state.Knot;

/** Runs that begin at a knot. */
public final class Knots {
    private Knots() {}

    /** Just after the opening, with the player in the doorway of the last knot. */
    public static Game at(KnotKind kind, Setup setup) {
        return inDoorway(Plays.afterOpening(
                setup.withKnots(new KnotChoice(false, List.of(kind))).withOpening(Setup.Opening.SHORT)));
    }

    public static Game at(KnotKind kind, Object seed) {
        return at(kind, Plays.setup(seed));
    }

    public static Game inDoorway(Game game) {
        Knot knot = last(game);
        return Plays.with(
                game,
                "player",
                game.world()
                        .player()
                        .movedTo(
                                knot.floor(),
                                new Pose(
                                        knot.site().entrance().cells().centre(),
                                        knot.site().forward().heading())));
    }

    public static Knot last(Game game) {
        return game.world().knots().get(1);
    }

    public static boolean won(Game game) {
        return game.world().keys().left().stream().noneMatch(last(game)::guards);
    }

    /** A couple of strides in. */
    public static Game inside(KnotKind kind, Object seed) {
        Game game = at(kind, seed);
        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 0.6);
        return game;
    }

    /** The same run, once the explorer has done some beats. */
    public static Game after(int beats, Game game) {
        play(game, Style.EXPLORER, command -> command, () -> last(game).beatsDone() == beats);
        return game;
    }

    /** Lets a built-in player go on until it has the key, and gives what happened. */
    public static List<Event> win(Game game, Style style, UnaryOperator<Command> hands) {
        return play(game, style, hands, () -> won(game));
    }

    private static List<Event> play(Game game, Style style, UnaryOperator<Command> hands, BooleanSupplier done) {
        Explorer explorer = new Explorer(game.world(), game.story(), style, false);
        List<Event> events = new ArrayList<>();
        for (int ticks = 0; !done.getAsBoolean(); ticks++) {
            assertThat(ticks).as("ticks spent on %s", last(game)).isLessThan(Ticks.of(240));
            events.addAll(game.tick(hands.apply(explorer.next())));
        }
        return events;
    }
}
