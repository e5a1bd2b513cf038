package roguemind.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.Place;
import roguemind.core.Point;
import roguemind.core.Pose;
import roguemind.core.Rect;
import roguemind.core.Ticks;
import roguemind.maze.Door;
import roguemind.maze.Doorway;
import roguemind.maze.Feet;
import roguemind.maze.Leaf;
import roguemind.maze.Room;
import roguemind.memory.Forgetting;
import roguemind.memory.Spared;

/** Decides when the building forgets, and what each kind of forgetting spares. */
public final class Recall {
    private static final int SLIP_TICKS = Ticks.of(1);
    private static final int LAST_KEY_SLIP_TICKS = Ticks.of(0.5);
    private static final int TURN_BACK_TICKS = 6;
    private static final int TURN_BACK_TRIES = 120;

    /** The room outside a key's door, which is to be another size by the time that the player turns back. */
    public record TurnBack(Place outside, int tries) {}

    public record State(long dice, List<TurnBack> turnBacks) {}

    private final Dice dice;
    private final Deque<TurnBack> turnBacks;

    Recall(State state) {
        dice = new Dice(state.dice());
        turnBacks = new ArrayDeque<>(state.turnBacks());
    }

    State state() {
        return new State(dice.state(), List.copyOf(turnBacks));
    }

    void tick(Game game) {
        Floor floor = game.floor();
        if (!game.opening().over()) {
            return;
        }
        if (!turnBacks.isEmpty()) {
            if (game.tick() % TURN_BACK_TICKS == 0) {
                changeOutside(game, turnBacks.remove()).ifPresent(turnBacks::add);
            }
        } else if (game.tick() % (game.keys().found() == Keys.COUNT ? LAST_KEY_SLIP_TICKS : SLIP_TICKS) == 0) {
            Spared spared = unseen(game)
                    .and(floor.memory.recent().stream()
                            .flatMap(cell -> Stream.ofNullable(floor.grid().leaf(cell)))
                            .toList());
            forget(
                    game,
                    floor,
                    forgetting -> forgetting.slip(spared, game.player().pose().at()));
        }
    }

    /** The door of a key's room swings shut, so that what lies outside is out of sight. */
    void turnBack(Game game, Point key) {
        List<Door> doors = game.floor().doorsOf(key);
        game.doors().shut(doors, Sound.DOOR_SHUTS);
        doors.stream()
                .flatMap(door -> door.doorway().thresholds().stream())
                .filter(cells -> !Objects.equals(
                        game.grid().leaf(cells.corner()), game.grid().leaf(key.cell())))
                .forEach(outside -> turnBacks.add(new TurnBack(
                        new Place(game.player().floor(), outside.corner().centre()), 0)));
    }

    private Optional<TurnBack> changeOutside(Game game, TurnBack pending) {
        if (pending.outside().floor() != game.player().floor() || pending.tries() >= TURN_BACK_TRIES) {
            return Optional.empty();
        }
        List<Rect> rebuilt = forget(
                game,
                game.floor(),
                forgetting -> forgetting.change(pending.outside().at().cell(), unseen(game)));
        return rebuilt.isEmpty() ? Optional.of(new TurnBack(pending.outside(), pending.tries() + 1)) : Optional.empty();
    }

    void shutEyes(Game game) {
        Floor floor = game.floor();
        List<Leaf> chalked = game.traces().makeReal(floor).stream()
                .flatMap(drawing -> Stream.ofNullable(floor.grid().leaf(drawing.before())))
                .toList();
        Spared spared = always(game, floor).and(chalked);

        Set<Doorway> before = new HashSet<>(floor.maze().layout().doorways());
        // Someone who has drawn a door here wants that door, and not a room full of new ones.
        boolean recut = ownsRoom(game)
                && game.grid().leavesNear(game.player().pose().at(), 0).stream().noneMatch(chalked::contains);
        forget(
                game,
                floor,
                forgetting -> recut
                        ? forgetting.everythingRound(game.player().pose(), spared)
                        : forgetting.everything(spared));
        floor.washMap(game.kept());
        game.narrator().hush();
        // The new way may not be where the player faces, and would then go unnoticed.
        Pose pose = game.player().pose();
        floor.grid().leavesNear(pose.at(), 0).stream()
                .flatMap(leaf -> floor.maze().layout().doorways().stream()
                        .filter(doorway -> leaf.area().touches(doorway.cells())))
                .filter(doorway -> !before.contains(doorway))
                .map(doorway -> doorway.cells().centre())
                .min(Comparator.comparingDouble(way -> Math.abs(pose.turnTo(way))))
                .ifPresent(way ->
                        game.narrator().point(game, "caption.new-way", pose.at().headingTo(way)));
    }

    /** Whether shutting the eyes here would cut a new way out. */
    boolean offersNewWay(Game game) {
        return ownsRoom(game)
                && forgetting(game, game.floor(), new Dice(0))
                        .offersNewWay(game.player().pose(), always(game, game.floor()));
    }

    /** Whether the player is in a room, and it is neither kept nor the creature's. */
    private static boolean ownsRoom(Game game) {
        Room room = game.room();
        Rect nearCreature = Feet.under(game.creature().pose().at()).grown(1);
        return room != null
                && game.kept().stream().noneMatch(area -> area.contains(room.bounds()))
                && (!game.creatureHere()
                        || nearCreature.all(cell -> !room.equals(game.grid().room(cell))));
    }

    /** For a floor that the player cannot see at all: in a blackout, or from another floor. */
    void wholeFloor(Game game, Floor floor) {
        forget(game, floor, forgetting -> forgetting.everything(always(game, floor)));
    }

    /** What is spared while the player's eyes are open. */
    private static Spared unseen(Game game) {
        Spared spared = always(game, game.floor()).and(game.periphery().leaves());
        return game.opening().staging() && game.player().floor() == 0
                ? spared.and(game.opening().rooms(game))
                : spared;
    }

    /** What no forgetting may touch: what is kept, what a body is in, and what an item is at work on. */
    private static Spared always(Game game, Floor floor) {
        List<Place> places = new ArrayList<>(List.of(
                game.player().place(),
                new Place(game.creature().floor(), game.creature().pose().at())));
        game.inventory().tune().ifPresent(tune -> places.add(tune.place()));
        for (Traces.Drawing drawing : game.traces().drawingsOn(floor.number())) {
            drawing.doorway().thresholds().forEach(cells -> places.add(new Place(floor.number(), cells.centre())));
        }
        return new Spared(floor.kept(game.keepsakes()))
                .and(places.stream()
                        .filter(place -> place.floor() == floor.number())
                        .flatMap(place -> floor.grid().leavesNear(place.at(), Feet.RADIUS).stream())
                        .toList());
    }

    private static Forgetting forgetting(Game game, Floor floor, Dice dice) {
        return new Forgetting(
                game.content(),
                floor.maze(),
                floor.memory,
                game.theme(),
                game.setup().difficulty().loops(),
                dice);
    }

    /** Rebuilds some of a floor, and tells all that had a stake in it. Returns the areas rebuilt. */
    private List<Rect> forget(Game game, Floor floor, Function<Forgetting, List<Rect>> rebuild) {
        List<Leaf> before = floor.maze().leaves();
        List<Rect> areas = rebuild.apply(forgetting(game, floor, dice));
        for (Rect area : areas) {
            game.emit(floor.slipped(area, before, game.tick()));
            game.finds().forgotten(game, floor, area);
            game.traces().forgotten(floor, area);
            game.journal().forgotten(floor, area);
            game.creature().planAgain();
        }
        return areas;
    }
}
