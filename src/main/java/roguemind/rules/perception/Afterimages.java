package roguemind.rules.perception;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.maze.Room;
import roguemind.memory.RememberedRoom;
import roguemind.memory.RoomMemory;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.Afterimage;

/** Remembers the rooms that are seen, and hangs one in the air when the player looks into where it used to be. */
public final class Afterimages implements Rule {

    // Shares of the screen.
    /** An afterimage appears when it would cover this share of the screen. */
    private static final double SMALL = 0.07;
    /** At this share an afterimage counts as seen, and soon starts to burn. */
    private static final double LARGE = 0.25;

    /** A small afterimage waits this long to burn, so that it is not spent before the player has come near. */
    private static final int WAITS_TICKS = Ticks.of(2.5);

    private static final int WHOLE_TICKS = Ticks.of(0.6);
    private static final int REST_TICKS = Ticks.of(7);
    /** A remembered wall nearer than this is not counted, because few of its lines would be on the screen. */
    private static final double NEAREST_WALL_METRES = 1.2;

    private static final int TICKS_BETWEEN_LOOKS = 4;
    private static final double FARTHEST_METRES = 16;
    /** A room has been seen once this many cells of its floor are in view at once, or half of a small one. */
    private static final int SEEN_CELLS = 14;

    public record State(int restsUntil) {}

    private final WorldView world;
    private final Events events;
    private Optional<Afterimage> afterimage;
    private int restsUntil;

    public Afterimages(WorldView world, Events events, WorldState state, SaveRegistry saved) {
        this.world = world;
        this.events = events;
        afterimage = state.afterimage();
        restsUntil = saved.keep("afterimages", new State(0), () -> new State(restsUntil))
                .restsUntil();
    }

    public Optional<Afterimage> showing() {
        return afterimage;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    /** An opening that the player makes in a wall shows an afterimage: the room that they saw behind it, or else the wall that has gone. */
    @Override
    public void hear(Event event) {
        RoomMemory rooms = world.floor().rooms();
        if (event instanceof Event.MemoryLost && world.opening().ticksSince(world.tick()) > REST_TICKS) {
            // What has just been forgotten must be seen to be gone, with nothing drawn over it.
            restsUntil = world.tick() + REST_TICKS;
            afterimage = Optional.empty();
        } else if (event instanceof Event.WayMade made) {
            restsUntil = 0;
            afterimage = Optional.empty();
            if (!rooms.goneAt(made.way().beyond())) {
                rooms.standingAt(made.way().face().front().corner()).ifPresent(this::show);
            } else {
                showLargestInView();
            }
        } else if (event instanceof Event.KeyTaken) {
            restsUntil = 0;
        } else if (event instanceof Event.LiftRidden) {
            afterimage = Optional.empty();
        }
    }

    @Override
    public void tick(Command command) {
        if (afterimage.isPresent()
                && (world.tick() - afterimage.get().burnsFrom() >= Afterimage.BURNS_TICKS || world.playerCaught())) {
            afterimage = Optional.empty();
        }
        if (world.eyes().closure() > 0) {
            // The burning waits for the eyes to open.
            afterimage = afterimage.map(image -> world.tick() < image.burnsFrom()
                    ? new Afterimage(
                            image.room(), image.since(), image.burnsFrom() + 1, image.heading(), image.counted())
                    : image);
        } else if (world.tick() % TICKS_BETWEEN_LOOKS == 0 && !world.playerCaught()) {
            rememberRoomsInView();
            afterimage.ifPresentOrElse(this::updateShowing, this::showLargestInView);
        }
    }

    private void rememberRoomsInView() {
        Grid grid = world.grid();
        Point player = world.player().pose().at();
        Map<Rect, Integer> cellsSeen = new HashMap<>();
        for (int index = world.vision().next(0);
                index >= 0;
                index = world.vision().next(index + 1)) {
            Room room = grid.room(index);
            if (room != null
                    && player.distanceTo(
                                    grid.bounds().x(index) + 0.5, grid.bounds().y(index) + 0.5)
                            < FARTHEST_METRES
                    && cellsSeen.getOrDefault(room.bounds(), 0) < cellsToSee(room)
                    && cellsSeen.merge(room.bounds(), 1, Integer::sum) == cellsToSee(room)) {
                world.floor().rooms().glimpse(grid, grid.cell(index));
            }
        }
    }

    private static int cellsToSee(Room room) {
        return Math.min(SEEN_CELLS, (room.cells() + 1) / 2);
    }

    private void showLargestInView() {
        // Nothing may be drawn over the creature, or over an exit in a hunt.
        if (world.tick() >= restsUntil
                && !world.creatureInSight()
                && !world.playerHidden()
                && !world.creature().mood().afterPlayer()) {
            Point player = world.player().pose().at();
            List<RememberedRoom> near = world.floor().rooms().goneWithin(player, FARTHEST_METRES);
            if (!near.isEmpty()) {
                ScreenShare screen = screen();
                RememberedRoom largest =
                        Collections.max(near, Comparator.comparingDouble(room -> screen.of(room, NEAREST_WALL_METRES)));
                if (screen.of(largest, NEAREST_WALL_METRES) >= SMALL) {
                    show(largest);
                }
            }
        }
    }

    private void show(RememberedRoom room) {
        afterimage = Optional.of(new Afterimage(
                room, world.tick(), world.tick() + WAITS_TICKS, world.player().gaze(), false));
    }

    /** Updates the afterimage that is showing. If the player looks away before it counts as seen, it is kept for another time. */
    private void updateShowing(Afterimage image) {
        int left = image.burnsFrom() - world.tick();
        if (left <= 0 || world.tick() - image.since() < Afterimage.FADES_IN_TICKS) {
            return;
        }
        double share = screen().of(image.room(), 0);
        if (share == 0 && !image.counted()) {
            afterimage = Optional.empty();
            restsUntil = world.tick() + WHOLE_TICKS;
            return;
        }
        boolean counts = share >= LARGE && !image.counted() && screen().of(image.room(), NEAREST_WALL_METRES) >= SMALL;
        int burnsFrom = counts ? world.tick() + Math.min(left, WHOLE_TICKS) : image.burnsFrom();
        afterimage = Optional.of(new Afterimage(
                image.room(), image.since(), burnsFrom, world.player().gaze(), counts || image.counted()));
        if (counts) {
            events.emit(new Event.Afterimage());
        }
        if (burnsFrom - world.tick() <= TICKS_BETWEEN_LOOKS) {
            world.floor().rooms().drop(image.room());
            events.sound(Sound.BURNING);
            restsUntil = burnsFrom + Afterimage.BURNS_TICKS + REST_TICKS;
        }
    }

    private ScreenShare screen() {
        return new ScreenShare(world.grid(), world.player(), FARTHEST_METRES);
    }
}
