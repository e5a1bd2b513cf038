package roguemind.game;

import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.Place;
import roguemind.core.Pose;
import roguemind.core.Ticks;

/** What the music box does: it plays for a while where it is set down, unless the creature gets to it. */
final class MusicBox {
    private static final int TUNE_TICKS = Ticks.of(25);
    private static final double REACHED_METRES = 1;

    /** The head start that a box is worth, even when it is dropped at the creature's feet. */
    private static final int LISTENS_TICKS = Ticks.of(6);

    private MusicBox() {}

    static Inventory.Tune setDown(Game game) {
        Place place = new Place(game.player().floor(), game.player().floorAhead(game));
        game.finds().put(new Finds.Find(Item.MUSIC_BOX, place));
        return new Inventory.Tune(place, game.tick() + TUNE_TICKS);
    }

    /** Plays for a tick, and returns the tune if it goes on. The creature listens for a moment, and then breaks the box. */
    static Optional<Inventory.Tune> playOn(Game game, Inventory.Tune tune) {
        Place place = tune.place();
        boolean reached = game.creatureHere()
                && place.floor() == game.creature().floor()
                && game.creature().pose().at().distanceTo(place.at()) < REACHED_METRES;
        if (game.tick() < tune.until()) {
            return Optional.of(
                    reached ? new Inventory.Tune(place, Math.min(tune.until(), game.tick() + LISTENS_TICKS)) : tune);
        }
        if (reached) {
            game.finds().take(new Finds.Find(Item.MUSIC_BOX, place));
            game.traces().leave(game, "broken-music-box", new Pose(place.at(), 0), Traces.UNTIL_FORGOTTEN);
            game.sound(Sound.BREAKAGE, place.at());
            game.narrator().say(game, "music-box.broken");
        }
        return Optional.empty();
    }
}
