package roguemind.game;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import roguemind.content.Sound;
import roguemind.core.Cell;
import roguemind.core.Dice;
import roguemind.core.Place;
import roguemind.core.Point;
import roguemind.core.Pose;
import roguemind.core.Rect;
import roguemind.core.Side;
import roguemind.core.Ticks;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Leaf;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.memory.MentalMap;

/** Inks what the player sees onto their map, lets the old ink drift, and stages the map's first plain lie. */
public final class Cartographer {
    private static final int LIES_FROM_TICK = Ticks.of(100);
    private static final int LIE_MUST_STAND_TICKS = Ticks.of(1.5);
    private static final int LIE_GIVEN_UP_TICKS = Ticks.of(8);
    private static final int PEN_RESTS_TICKS = Ticks.of(4);
    private static final int STROKES_TO_HEAR = 2;

    /** A doorway that has been inked where there is none, and when. */
    public record Lie(Place place, int inkedAt) {}

    public record State(long dice, Optional<Lie> lie, boolean lied, int penAt) {}

    private final Dice dice;
    private final BitSet seen = new BitSet();
    private Optional<Lie> lie;
    private boolean lied;
    private int penAt;

    Cartographer(State state) {
        dice = new Dice(state.dice());
        lie = state.lie();
        lied = state.lied();
        penAt = state.penAt();
    }

    State state() {
        return new State(dice.state(), lie, lied, penAt);
    }

    /** Whether the player sees a cell of their floor in this tick. */
    public boolean sees(Cell cell, Grid grid) {
        return grid.bounds().contains(cell) && seen.get(grid.index(cell));
    }

    public void forEachSeen(IntConsumer action) {
        for (int index = seen.nextSetBit(0); index >= 0; index = seen.nextSetBit(index + 1)) {
            action.accept(index);
        }
    }

    void look(Game game) {
        seen.clear();
        if (!game.eyes().shut() && !game.capture().holds(game.tick())) {
            Grid grid = game.grid();
            Sight.look(grid, game.player().pose(), seen::set);
            // What is at the player's elbow needs no looking at.
            Rect.of(game.player().pose().cell()).grown(1).cells().forEach(cell -> seen.set(grid.index(cell)));
        }
    }

    void tick(Game game) {
        Floor floor = game.floor();
        List<Rect> kept = game.kept();
        floor.drift.tick(game.tick(), kept, dice);
        if (!lied) {
            stageLie(game, kept);
        }
        if (ink(game, kept) >= STROKES_TO_HEAR && game.tick() - penAt > PEN_RESTS_TICKS) {
            penAt = game.tick();
            game.sound(Sound.PEN);
        }
    }

    /** Returns how many cells were struck out. */
    int ink(Game game, List<Rect> kept) {
        Floor floor = game.floor();
        Grid grid = floor.grid();
        int struck = 0;
        Leaf last = null;
        for (int index = seen.nextSetBit(0); index >= 0; index = seen.nextSetBit(index + 1)) {
            struck += floor.map().see(index, grid.tile(index), game.tick()) ? 1 : 0;
            Leaf leaf = grid.leaf(index);
            if (leaf != null && !leaf.equals(last)) {
                floor.memory.saw(leaf);
                last = leaf;
            }
        }
        kept.forEach(area -> floor.map().keepTrue(grid, area.grown(1), game.tick()));
        Room room = game.room();
        if (room != null) {
            floor.drift.remember(room.bounds());
        }
        return struck;
    }

    private void stageLie(Game game, List<Rect> kept) {
        if (lie.isPresent()) {
            Point where = lie.get().place().at();
            int stood = game.tick() - lie.get().inkedAt();
            boolean here = lie.get().place().floor() == game.player().floor();
            boolean found = here && sees(where.cell(), game.grid());
            if (found
                    && stood >= LIE_MUST_STAND_TICKS
                    && game.grid().tile(where.cell()) == Tile.WALL
                    && game.floor().map().shown(where.cell()) == Tile.FLOOR
                    && !game.creature().mood().afterPlayer()) {
                lied = true;
                game.happen(Event.Type.MAP_LIED);
                game.narrator().say(game, "map.lied");
                game.narrator()
                        .point(
                                game,
                                "caption.false-doorway",
                                game.player().pose().at().headingTo(where));
            }
            lie = lie.filter(standing -> !found && stood < LIE_GIVEN_UP_TICKS);
        } else if (game.tick() >= LIES_FROM_TICK
                && game.tick() % Ticks.PER_SECOND == 0
                && !game.opening().staging()) {
            falseDoorway(game, kept).ifPresent(site -> inkLie(game, site));
        }
    }

    /** A stretch of wall on the player's way: ahead, a little way off, and not yet in sight. */
    private Optional<Doorway> falseDoorway(Game game, List<Rect> kept) {
        Grid grid = game.grid();
        Pose pose = game.player().pose();
        List<Doorway> sites = new ArrayList<>();
        for (Cell floor : game.distances().between(8, 16)) {
            for (Side side : Side.ALL) {
                if (grid.tile(floor.step(side)) == Tile.WALL) {
                    Doorway site = Doorway.at(floor.step(side), side, Doorway.Kind.OPEN);
                    Rect around = site.cells().grown(2);
                    if (grid.takesDoorway(site)
                            && grid.bounds().contains(around)
                            && around.all(cell -> !sees(cell, grid))
                            && kept.stream().noneMatch(around::touches)) {
                        sites.add(site);
                    }
                }
            }
        }
        return sites.stream()
                .min(Comparator.comparingDouble(
                        site -> Math.abs(pose.turnTo(site.cells().centre()))));
    }

    private void inkLie(Game game, Doorway site) {
        MentalMap map = game.floor().map();
        Side along = site.through().right();
        Rect wall = site.cells()
                .shifted(2 * along.dx(), 2 * along.dy())
                .union(site.cells().shifted(-2 * along.dx(), -2 * along.dy()));
        for (Cell cell : wall.grown(1).intersection(site.cells().grown(2)).cells()) {
            if (wall.contains(cell) || map.shown(cell) == null) {
                map.invent(
                        cell,
                        wall.contains(cell) && !site.cells().contains(cell) ? Tile.WALL : Tile.FLOOR,
                        game.tick());
            }
        }
        lie = Optional.of(
                new Lie(new Place(game.player().floor(), site.cells().corner().centre()), game.tick()));
    }
}
