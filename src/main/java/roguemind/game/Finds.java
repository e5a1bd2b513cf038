package roguemind.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import roguemind.core.Cell;
import roguemind.core.Dice;
import roguemind.core.Place;
import roguemind.core.Rect;
import roguemind.core.Ticks;
import roguemind.generation.Site;
import roguemind.maze.Distances;
import roguemind.maze.Leaf;
import roguemind.maze.Periphery;

/** The items that lie in the building. One whose room is forgotten moves on, and is never lost. */
public final class Finds {
    /** Metres from the floor to the middle of a key or an item. */
    public static final double HOVER_HEIGHT = 1.02;

    private static final int NUDGE_TICKS = Ticks.of(6);
    private static final int NEAREST_STEPS = 6;
    private static final int ASTRAY_STEPS = 26;

    public record Find(Item item, Place place) {}

    public record State(List<Find> lying, long dice) {
        static State fresh(Setup setup, Site site) {
            Dice dice = setup.dice("finds");
            List<Cell> spots = site.floors().get(0).root().leaves().stream()
                    .flatMap(leaf -> leaf.spots().stream())
                    .toList();
            List<Cell> shuffled = dice.shuffled(spots);
            boolean weapon = dice.chance(setup.difficulty().weaponChance());
            List<Find> lying = new ArrayList<>();
            for (Item item : Item.values()) {
                if (item != Item.WEAPON || weapon) {
                    lying.add(new Find(
                            item, new Place(0, shuffled.get(lying.size()).centre())));
                }
            }
            return new State(lying, dice.state());
        }
    }

    private final List<Find> lying;
    private final Dice dice;

    Finds(State state) {
        lying = new ArrayList<>(state.lying());
        dice = new Dice(state.dice());
    }

    State state() {
        return new State(List.copyOf(lying), dice.state());
    }

    /** Not to be changed; it is handed out as it is so that a frame allocates nothing. */
    public List<Find> lying() {
        return lying;
    }

    void take(Find find) {
        lying.remove(find);
    }

    /** The music box cannot be taken up while it plays. */
    static boolean takeable(Find find, Game game) {
        return find.item() != Item.MUSIC_BOX || game.inventory().tune().isEmpty();
    }

    void put(Find find) {
        lying.add(find);
    }

    /** An item that is due and far away has its room queued to be forgotten, which brings it nearer. */
    void tick(Game game) {
        if (game.tick() % NUDGE_TICKS == 0) {
            for (Find find : lying) {
                Cell cell = find.place().at().cell();
                Leaf leaf = game.grid().leaf(cell);
                if (leaf != null
                        && find.place().floor() == game.player().floor()
                        && game.tick() >= find.item().dueTick()
                        && game.distances().to(cell) > ASTRAY_STEPS) {
                    game.floor().memory.saw(leaf);
                }
            }
        }
    }

    void forgotten(Game game, Floor floor, Rect area) {
        for (int i = 0; i < lying.size(); i++) {
            Find find = lying.get(i);
            if (find.place().floor() == floor.number()
                    && area.contains(find.place().at().cell())) {
                lying.set(
                        i,
                        new Find(
                                find.item(),
                                new Place(
                                        game.player().floor(),
                                        newSpot(game, find.item()).centre())));
            }
        }
    }

    /** An empty spot on the player's floor that cannot be seen: for an item that is due, the nearest one ahead. */
    private Cell newSpot(Game game, Item item) {
        Periphery view = game.periphery();
        List<Cell> all = game.floor().maze().leaves().stream()
                .flatMap(leaf -> leaf.spots().stream())
                .filter(spot -> game.grid().bareFloor(spot)
                        && lying.stream()
                                .noneMatch(other -> other.place().at().cell().equals(spot)))
                .toList();
        List<Cell> hidden = all.stream().filter(spot -> !view.reaches(spot)).toList();
        Distances steps = game.distances();
        Optional<Cell> ahead = hidden.stream()
                .filter(spot -> game.tick() >= item.dueTick()
                        && steps.to(spot) >= NEAREST_STEPS
                        && game.floor().map().shown(spot) == null)
                .min(Comparator.comparingDouble(
                        spot -> steps.to(spot) + Math.abs(game.player().pose().turnTo(spot.centre())) / 10));
        return ahead.orElseGet(() -> dice.pick(hidden.isEmpty() ? all : hidden));
    }
}
