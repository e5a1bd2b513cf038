package roguemind.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.maze.Tile;

/** Finds where a new way could leave a room: straight through its wall, and through any solid ground behind that. */
final class PassageFinder {
    private static final int LONGEST = 12;

    /**
     * A possible way out.
     *
     * @param mouth the two cells of the room's floor in front of it
     * @param passage the mouth, and the ground to dig from there to the doorway
     * @param beyond the two cells on the far side of the doorway
     */
    record Way(Rect mouth, Rect passage, Doorway doorway, Rect beyond) {}

    private final Grid grid;
    private final LeafSector leaf;
    private final Room room;

    private PassageFinder(Grid grid, LeafSector leaf, Room room) {
        this.grid = grid;
        this.leaf = leaf;
        this.room = room;
    }

    /** The ways from each room of a leaf, to its border or to another of its rooms. */
    static List<Way> of(Grid grid, LeafSector leaf) {
        return leaf.rooms().stream()
                .flatMap(room -> new PassageFinder(grid, leaf, room).all().stream())
                .toList();
    }

    private List<Way> all() {
        List<Way> ways = new ArrayList<>();
        for (Cell cell : room.bounds().cells()) {
            for (Side side : Side.ALL) {
                Rect mouth = Doorway.at(cell, side, Doorway.Kind.OPEN).cells();
                if (mouth.all(this::ownFloor) && !mouth.beside(side).all(this::own)) {
                    dig(mouth, side).ifPresent(ways::add);
                }
            }
        }
        return ways;
    }

    private Optional<Way> dig(Rect mouth, Side outward) {
        Rect passage = mouth;
        for (int depth = 0; depth < LONGEST; depth++) {
            Rect face = passage.beside(outward);
            Rect beyond = face.beside(outward);
            boolean atBorder = !leaf.area().contains(face);
            if (atBorder || (leaf.area().contains(beyond) && beyond.all(this::othersFloor))) {
                Doorway doorway = new Doorway(face, Doorway.Kind.OPEN);
                boolean fits = grid.takesDoorway(doorway)
                        && (!atBorder
                                || Doorway.sitesIn(leaf.area().beside(outward), outward)
                                        .contains(doorway));
                return fits ? Optional.of(new Way(mouth, passage, doorway, beyond)) : Optional.empty();
            }
            if (!mayDig(face)) {
                break;
            }
            passage = passage.union(face);
        }
        return Optional.empty();
    }

    /** A cave's edge is ragged, so half of a face may be floor already. Digging must not graze a doorway or another room. */
    private boolean mayDig(Rect face) {
        return !face.all(this::ownFloor)
                && face.all(cell -> ownFloor(cell) || grid.tile(cell) == Tile.WALL)
                && face.grown(1).all(cell -> grid.doorway(cell) == null && (grid.room(cell) == null || own(cell)));
    }

    private boolean own(Cell cell) {
        return room.equals(grid.room(cell));
    }

    private boolean ownFloor(Cell cell) {
        return grid.bareFloor(cell) && own(cell);
    }

    private boolean othersFloor(Cell cell) {
        return grid.bareFloor(cell) && !own(cell);
    }
}
