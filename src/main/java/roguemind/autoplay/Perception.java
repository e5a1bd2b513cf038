package roguemind.autoplay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import roguemind.content.Sound;
import roguemind.core.Place;
import roguemind.core.Point;
import roguemind.core.Pose;
import roguemind.core.Rect;
import roguemind.game.Event;
import roguemind.game.Finds;
import roguemind.game.Game;
import roguemind.game.Heard;
import roguemind.game.Inventory;
import roguemind.game.Keys;
import roguemind.game.Narrator;
import roguemind.game.Photograph;
import roguemind.game.Target;
import roguemind.maze.Room;
import roguemind.memory.MentalMap;

/** All that a built-in player may know: the screen, the captions and the minimap. It never gets the maze. */
final class Perception {
    private final Game game;

    Perception(Game game) {
        this.game = game;
    }

    int tick() {
        return game.tick();
    }

    Pose pose() {
        return game.player().pose();
    }

    int floor() {
        return game.player().floor();
    }

    MentalMap map() {
        return game.floor().map();
    }

    int keysFound() {
        return game.keys().found();
    }

    int locksOpen() {
        return game.keys().locksOpen();
    }

    Inventory inventory() {
        return game.inventory();
    }

    boolean helpless() {
        return game.capture().holds(game.tick()) || game.lift().riding();
    }

    boolean happened(Event.Type type) {
        return game.events().stream().anyMatch(event -> event.is(type));
    }

    /** The label on the screen. */
    @Nullable
    Target inReach() {
        return game.target();
    }

    /** The outline of the room that it stands in. */
    Optional<Rect> room() {
        return Optional.ofNullable(game.room()).map(Room::bounds);
    }

    /** The game says so, on arriving and in a prompt. */
    boolean goalElsewhere() {
        return game.guidance().goalElsewhere(game);
    }

    boolean chalkWaiting() {
        return !game.traces().drawingsOn(floor()).isEmpty() && game.eyes().forgetting() < 1;
    }

    /** It woke there. */
    Point doorstep() {
        return game.keys().doorstep();
    }

    Point door() {
        return game.keys().door().at();
    }

    Optional<Point> keyInSight() {
        return game.keys().left().stream()
                .map(Keys.Key::place)
                .filter(this::sees)
                .map(Place::at)
                .findFirst();
    }

    Optional<Finds.Find> itemInSight(Predicate<Finds.Find> wanted) {
        return game.finds().lying().stream()
                .filter(find -> sees(find.place()) && wanted.test(find))
                .findFirst();
    }

    Optional<Point> buttonInSight() {
        return game.lift().button().filter(button -> sees(new Place(floor(), button)));
    }

    Optional<Point> creatureInSight() {
        return game.creatureInSight() ? Optional.of(game.creature().pose().at()) : Optional.empty();
    }

    private boolean sees(Place place) {
        return place.floor() == floor() && game.cartographer().sees(place.at().cell(), game.grid());
    }

    /** The way that the glow lies, while its caption is on the screen. */
    Optional<Double> glow() {
        String words = game.content().words().get(Photograph.GLOW);
        return game.narrator().captions().stream()
                .filter(caption -> caption.text().equals(words))
                .map(Narrator.Caption::heading)
                .findFirst();
    }

    /** The loudest of some sounds, going on or just made. */
    Optional<Heard> hears(Set<Sound> sounds, Heard.Way way) {
        Heard loudest = null;
        List<Heard> all = new ArrayList<>(game.hearing().ongoing());
        for (Event event : game.events()) {
            if (event instanceof Event.Sounded sounded) {
                all.add(sounded.heard());
            }
        }
        for (Heard heard : all) {
            if (heard.way() == way
                    && sounds.contains(heard.sound())
                    && (loudest == null || heard.loudness() > loudest.loudness())) {
                loudest = heard;
            }
        }
        return Optional.ofNullable(loudest);
    }
}
