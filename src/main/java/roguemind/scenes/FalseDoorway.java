package roguemind.scenes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Tile;
import roguemind.memory.MentalMap;
import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.SavedParts;
import roguemind.world.World;

/** Stages the map's first plain lie: a doorway just ahead, inked where there is only wall. */
public final class FalseDoorway implements Rule {
    private static final String NAME = "false-doorway";
    private static final int LIES_FROM_TICK = Ticks.of(100);
    private static final int LIE_MUST_STAND_TICKS = Ticks.of(1.5);
    private static final int LIE_GIVEN_UP_TICKS = Ticks.of(8);

    /** A doorway that has been inked where there is none, and when. */
    public record Lie(Place place, int inkedAt) {}

    /** {@code lied} is whether the player has caught it out, which ends the scene. */
    public record State(Optional<Lie> lie, boolean lied) {}

    private final World world;
    private Optional<Lie> lie;
    private boolean lied;

    public FalseDoorway(World world, SavedParts saved) {
        this.world = world;
        State state = saved.get(NAME, State.class, new State(Optional.empty(), false));
        lie = state.lie();
        lied = state.lied();
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void save(Map<String, Object> parts) {
        parts.put(NAME, new State(lie, lied));
    }

    @Override
    public void tick(Command command) {
        if (!lied) {
            stageLie();
        }
    }

    private void stageLie() {
        if (lie.isPresent()) {
            Point where = lie.get().place().at();
            int stood = world.tick() - lie.get().inkedAt();
            boolean here = lie.get().place().floor() == world.player().floor();
            boolean found = here && world.vision().sees(where.cell(), world.grid());
            if (found
                    && stood >= LIE_MUST_STAND_TICKS
                    && world.grid().tile(where.cell()) == Tile.WALL
                    && world.floor().map().shown(where.cell()) == Tile.FLOOR
                    && !world.creature().mood().afterPlayer()) {
                lied = true;
                world.emit(new Event.MapLied(world.player().pose().at().headingTo(where)));
            }
            lie = lie.filter(standing -> !found && stood < LIE_GIVEN_UP_TICKS);
        } else if (world.tick() >= LIES_FROM_TICK
                && world.tick() % Ticks.PER_SECOND == 0
                && !world.opening().staging()) {
            site().ifPresent(this::inkLie);
        }
    }

    /** A stretch of wall on the player's way: ahead, a little way off, and not yet in sight. */
    private Optional<Doorway> site() {
        List<Rect> kept = world.kept();
        Grid grid = world.grid();
        Pose pose = world.player().pose();
        List<Doorway> sites = new ArrayList<>();
        for (Cell floor : world.distances().between(8, 16)) {
            for (Side side : Side.ALL) {
                if (grid.tile(floor.step(side)) == Tile.WALL) {
                    Doorway site = Doorway.at(floor.step(side), side, Doorway.Kind.OPEN);
                    Rect around = site.cells().grown(2);
                    if (grid.takesDoorway(site)
                            && grid.bounds().contains(around)
                            && around.all(cell -> !world.vision().sees(cell, grid))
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

    private void inkLie(Doorway site) {
        MentalMap map = world.floor().map();
        Side along = site.through().right();
        Rect wall = site.cells()
                .shifted(2 * along.dx(), 2 * along.dy())
                .union(site.cells().shifted(-2 * along.dx(), -2 * along.dy()));
        for (Cell cell : wall.grown(1).intersection(site.cells().grown(2)).cells()) {
            if (wall.contains(cell) || map.shown(cell) == null) {
                map.invent(
                        cell,
                        wall.contains(cell) && !site.cells().contains(cell) ? Tile.WALL : Tile.FLOOR,
                        world.tick());
            }
        }
        lie = Optional.of(
                new Lie(new Place(world.player().floor(), site.cells().corner().centre()), world.tick()));
    }
}
