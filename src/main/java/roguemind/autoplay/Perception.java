package roguemind.autoplay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import roguemind.content.Sound;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.items.InstantCamera;
import roguemind.maze.Room;
import roguemind.memory.MentalMap;
import roguemind.story.Caption;
import roguemind.story.Story;
import roguemind.world.Event;
import roguemind.world.Guidance;
import roguemind.world.Heard;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Inventory;
import roguemind.world.state.Pickup;

/** All that a built-in player may know: the screen, the captions and the minimap. It never gets the maze. */
final class Perception {
    private final WorldView world;
    private final Story story;

    Perception(WorldView world, Story story) {
        this.world = world;
        this.story = story;
    }

    int tick() {
        return world.tick();
    }

    Pose pose() {
        return world.player().pose();
    }

    int floor() {
        return world.player().floor();
    }

    MentalMap map() {
        return world.floor().map();
    }

    int keysFound() {
        return world.keys().found();
    }

    int locksOpen() {
        return world.keys().locksOpen();
    }

    Inventory inventory() {
        return world.inventory();
    }

    boolean helpless() {
        return world.playerCaught() || world.lift().riding();
    }

    boolean happened(Class<? extends Event> type) {
        return story.events().stream().anyMatch(type::isInstance);
    }

    /** The label on the screen. */
    @Nullable
    Target inReach() {
        return world.perceived().target();
    }

    /** The outline of the room that it stands in. */
    Optional<Rect> room() {
        return Optional.ofNullable(world.room()).map(Room::bounds);
    }

    /** The game says so, on arriving and in a prompt. */
    boolean goalElsewhere() {
        return Guidance.goalElsewhere(world);
    }

    boolean chalkWaiting() {
        return !world.traces().drawingsOn(floor()).isEmpty() && world.eyes().forgetting() < 1;
    }

    /** It woke there. */
    Point doorstep() {
        return world.keys().doorstep();
    }

    Point door() {
        return world.keys().door().at();
    }

    Optional<Point> keyInSight() {
        return world.keys().left().stream()
                .map(DoorKey::place)
                .filter(this::sees)
                .map(Place::at)
                .findFirst();
    }

    Optional<Pickup> itemInSight(Predicate<Pickup> wanted) {
        return world.pickups().stream()
                .filter(pickup -> sees(pickup.place()) && wanted.test(pickup))
                .findFirst();
    }

    Optional<Point> buttonInSight() {
        return world.lift().button().filter(button -> sees(new Place(floor(), button)));
    }

    Optional<Point> creatureInSight() {
        return world.creatureInSight() ? Optional.of(world.creature().pose().at()) : Optional.empty();
    }

    private boolean sees(Place place) {
        return place.floor() == floor() && world.vision().sees(place.at().cell(), world.grid());
    }

    /** The way that the glow lies, while its caption is on the screen. */
    Optional<Double> glow() {

        return story.captions().stream()
                .filter(caption -> caption.name().equals(InstantCamera.GLOW))
                .map(Caption::heading)
                .findFirst();
    }

    /** The loudest of some sounds, going on or just made. */
    Optional<Heard> hears(Set<Sound> sounds, Heard.Way way) {
        Heard loudest = null;
        List<Heard> all = new ArrayList<>(world.perceived().sounds());
        for (Event event : story.events()) {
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
