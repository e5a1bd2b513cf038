package roguemind.autoplay;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.items.Chalk;
import roguemind.items.Extinguisher;
import roguemind.items.InstantCamera;
import roguemind.items.MusicBox;
import roguemind.maze.Tile;
import roguemind.memory.MentalMap;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.state.Pickup;

/** Uses the items: chalk to go straight where the way round is long, and the rest against the creature. */
final class Hands {
    private static final double CHALK_WITHIN = 26;
    private static final double WORTH_CHALK = 8;
    private static final int PHOTOGRAPH_TICKS = Ticks.of(15);
    private static final int PATIENCE_TICKS = Ticks.of(8);

    private final Perception world;
    private final Legs legs;
    private final Set<Cell> refused = new HashSet<>();
    private @Nullable Cell wall;
    private Cell stand = new Cell(0, 0);
    private int chosenAt;
    private int photographAt = Ticks.LONG_AGO;
    private int musicAt = Ticks.LONG_AGO;

    Hands(Perception world, Legs legs) {
        this.world = world;
        this.legs = legs;
    }

    /** It leaves a music box that it has just set down alone. */
    boolean wants(Pickup pickup) {
        return !pickup.item().equals(MusicBox.NAME) || world.tick() - musicAt > Ticks.of(40);
    }

    private boolean has(String item) {
        return world.inventory().slotOf(item) >= 0;
    }

    private Set<Action> use(String item) {
        return Set.of(Action.SLOTS.get(world.inventory().slotOf(item)), Action.USE);
    }

    Optional<Command> defend(Point threat) {
        double metres = world.pose().at().distanceTo(threat);
        if (has(Extinguisher.NAME) && metres < 5) {
            return Optional.of(legs.face(threat, use(Extinguisher.NAME)));
        }
        if (has(MusicBox.NAME) && metres < 9) {
            musicAt = world.tick();
            return Optional.of(new Command(0, 0, 0, 0, use(MusicBox.NAME)));
        }
        return Optional.empty();
    }

    /** Now and then while it has nothing to go on, to see what the print shows. */
    Optional<Command> photograph() {
        if (!has(InstantCamera.NAME) || world.goalElsewhere() || world.tick() - photographAt < PHOTOGRAPH_TICKS) {
            return Optional.empty();
        }
        photographAt = world.tick();
        return Optional.of(new Command(0, 0, 0, 0, use(InstantCamera.NAME)));
    }

    Optional<Command> finishDoor() {
        return world.chalkWaiting() ? Optional.of(Command.of(Action.CLOSE_EYES)) : Optional.empty();
    }

    /** Draws a door in the wall between it and a goal, if the map shows no better way. */
    Optional<Command> cutThrough(Point goal, boolean sprint) {
        if (!has(Chalk.NAME) || world.pose().at().distanceTo(goal) > CHALK_WITHIN) {
            wall = null;
        } else if (wall == null && world.tick() % 20 == 0) {
            chooseWall(goal);
        }
        Cell chosen = wall;
        if (chosen == null) {
            return Optional.empty();
        }
        boolean there = world.pose().at().distanceTo(stand.centre()) < 0.6;
        boolean facing = Math.abs(world.pose().turnTo(chosen.centre())) < 5;
        if ((there && facing) || world.tick() - chosenAt > PATIENCE_TICKS) {
            Rect.of(chosen).grown(2).cells().forEach(refused::add);
            wall = null;
            return there ? Optional.of(new Command(0, 0, 0, 0, use(Chalk.NAME))) : Optional.empty();
        }
        return there ? Optional.of(legs.face(chosen.centre(), Set.of())) : legs.toward(stand, sprint);
    }

    private void chooseWall(Point goal) {
        MentalMap map = world.map();
        Cell here = world.pose().cell();
        int wayRound = legs.plan(goal.cell()).size();
        double best = wayRound == 0 ? Double.MAX_VALUE : wayRound - WORTH_CHALK;
        List<Cell> near = FloodFill.from(
                Rect.of(here).grown(9).intersection(map.bounds()),
                List.of(here),
                cell -> map.shown(cell) == Tile.FLOOR);
        for (Cell cell : near) {
            for (Side side : Side.ALL) {
                Cell beyond = cell.step(side, 2);
                double steps = apart(here, cell) + 2 + apart(beyond, goal.cell());
                if (steps < best
                        && apart(beyond, goal.cell()) < apart(cell, goal.cell())
                        && map.shown(cell.step(side)) == Tile.WALL
                        && (map.shown(beyond) == null || map.shown(beyond) == Tile.FLOOR)
                        && !refused.contains(cell.step(side))) {
                    best = steps;
                    stand = cell;
                    wall = cell.step(side);
                    chosenAt = world.tick();
                }
            }
        }
    }

    private static int apart(Cell a, Cell b) {
        return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y());
    }
}
