package roguemind.front.session;

import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.game.FreshSeeds;
import roguemind.game.Game;
import roguemind.packs.RoomVisit;
import roguemind.save.RecordsFile;
import roguemind.save.files.Store;
import roguemind.world.setup.Setup;

/**
 * What the command line, or a link, asked for.
 *
 * @param seedChosen whether the setup's seed was typed, and so is the run that the player wants
 * @param openingChosen whether its opening was, and so does not go by the player's past
 * @param room one of a pack's, to start in
 * @param shared a line from a last screen
 */
public record Launch(
        Setup setup,
        boolean seedChosen,
        boolean openingChosen,
        boolean startAtOnce,
        Store store,
        @Nullable String language,
        @Nullable String room,
        @Nullable String shared) {
    /** With the opening, knots and themes that the player should have now, whatever some earlier run had. */
    public Setup suggest(Setup run) {
        return run.withKnots(setup.knots())
                .withThemes(setup.themes())
                .withOpening(
                        openingChosen
                                ? setup.opening()
                                : RecordsFile.pastIn(store).opening());
    }

    public Game newGame(Setup run, Content content) {
        return exactly(run.withPacks(content.packs()), content);
    }

    /** With the packs that the setup names, whichever are on. */
    public Game exactly(Setup run, Content content) {
        return recalled(new Game(run, content));
    }

    /** What a line with no code leaves open. */
    public Setup usual(Content content) {
        return suggest(setup).withPacks(content.packs());
    }

    private Game recalled(Game game) {
        game.recall(RecordsFile.pastIn(store));
        return game;
    }

    /** Like another run, with a seed that brings something new. */
    public Setup fresh(Setup like, Content content) {
        return FreshSeeds.next(like, RecordsFile.pastIn(store), content, System.nanoTime());
    }

    public Game newGame(Content content) {
        return room != null
                ? recalled(RoomVisit.of(room, setup, content))
                : newGame(suggest(seedChosen ? setup : fresh(setup, content)), content);
    }
}
