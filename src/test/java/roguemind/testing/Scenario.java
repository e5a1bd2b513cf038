package roguemind.testing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roguemind.content.Difficulty;
import roguemind.content.RoomQuirk;
import roguemind.content.Theme;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Creature;
import roguemind.creature.Mood;
import roguemind.creature.Roaming;
import roguemind.game.Game;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.LeafSector;
import roguemind.maze.Link;
import roguemind.maze.Maze;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.WallFace;
import roguemind.memory.Drift;
import roguemind.memory.MentalMap;
import roguemind.memory.WorkingMemory;
import roguemind.world.FirstState;
import roguemind.world.Floor;
import roguemind.world.SavedParts;
import roguemind.world.WorldState;
import roguemind.world.setup.KnotChoice;
import roguemind.world.state.DoorKey;
import roguemind.world.state.DoorKeys;

/**
 * A game on a floor drawn in ASCII: {@code #} wall, {@code @} the player facing east, {@code C} the creature facing them, {@code +} a door, {@code 1} and {@code 2} the faces of a link, {@code o} a prop, {@code p} a partition, {@code h} a cupboard that opens west, {@code t} a table that also covers the cell below, {@code x} a breakable and {@code !} a trap. The drawing is one leaf, so none of it is forgotten.
 */
public final class Scenario {
    private static final Map<Character, String> PROPS = Map.of(
            'o', "cartons", 'x', "crate", '!', "live-cable", 'n', "note", 'h', "coat-cupboard", 'p', "partition");

    private static final Map<Difficulty, WorldState> FIRST_STATES = new HashMap<>();

    private Scenario() {}

    /** The same scene with more furniture in it. */
    public static Game with(Game game, Placement... more) {
        Maze maze = game.world().floor().maze();
        LeafSector leaf = maze.leaves().get(0);
        maze.install(maze.layout()
                .altered(leaf.withProps(
                        Stream.concat(leaf.props().stream(), Stream.of(more)).toList())));
        return game;
    }

    private static WorldState firstState(Difficulty difficulty) {
        return FirstState.of(
                Plays.setup("scene", difficulty, 1, 96).withKnots(KnotChoice.NONE), Plays.CONTENT, List.of());
    }

    public static Game of(String drawing) {
        return of(Difficulty.NORMAL, drawing);
    }

    public static Game of(Difficulty difficulty, String drawing) {
        return of(difficulty, "office", drawing);
    }

    public static Game of(Difficulty difficulty, String themeName, String drawing) {
        List<String> rows = drawing.lines().toList();
        Rect area = new Rect(1, 1, 94, 94);
        Function<Cell, Character> at =
                cell -> cell.y() < rows.size() && cell.x() < rows.get(cell.y()).length()
                        ? rows.get(cell.y()).charAt(cell.x())
                        : '#';
        Function<Character, List<Cell>> cellsOf = symbol -> area.cells().stream()
                .filter(cell -> at.apply(cell).equals(symbol))
                .toList();

        Theme theme = Plays.CONTENT.themes().get(themeName);
        String ground = area.cells().stream()
                .map(cell -> "#+12".indexOf(at.apply(cell)) >= 0 ? "#" : "A")
                .collect(Collectors.joining());
        List<Placement> props = new ArrayList<>();
        cellsOf.apply('t')
                .forEach(cell -> props.add(
                        new Placement(Plays.CONTENT.props().get("table"), new Point(cell.x() + 0.5, cell.y() + 1), 0)));
        PROPS.forEach((symbol, id) -> cellsOf.apply(symbol)
                .forEach(cell -> props.add(new Placement(Plays.CONTENT.props().get(id), cell.centre(), 180))));
        LeafSector leaf = new LeafSector(
                area,
                theme,
                List.of(new Room(Room.Kind.PLAIN, area, 100, theme.decor(), 3, RoomQuirk.NONE)),
                ground,
                props,
                List.of());
        List<Doorway> doors = new ArrayList<>();
        for (Cell cell : cellsOf.apply('+')) {
            Stream.of(Side.EAST, Side.SOUTH)
                    .filter(side -> at.apply(cell.step(side)) == '+')
                    .forEach(side -> doors.add(new Doorway(Rect.spanning(cell, cell.step(side)), Doorway.Kind.DOOR)));
        }

        WorldState state = FIRST_STATES.computeIfAbsent(difficulty, Scenario::firstState);
        Pose player = new Pose(cellsOf.apply('@').get(0).centre(), 0);
        Optional<Cell> creature = cellsOf.apply('C').stream().findFirst();
        Point nowhere = new Point(92.5, 92.5);
        DoorKey key = new DoorKey(new Place(0, nowhere), player, Optional.empty(), Optional.empty());
        List<WallFace> faces = Stream.of('1', '2')
                .flatMap(symbol -> cellsOf.apply(symbol).stream().map(Rect::of).reduce(Rect::union).stream())
                .map(cells -> new WallFace(
                        cells,
                        Side.ALL.stream()
                                .filter(side -> cells.beside(side.opposite()).area() == cells.area()
                                        && cells.beside(side.opposite()).all(cell -> at.apply(cell) != '#'))
                                .findFirst()
                                .orElseThrow()))
                .toList();
        state = Copies.with(
                state,
                "floors",
                List.of(new Floor.State(
                        new FloorLayout(
                                leaf,
                                doors,
                                faces.isEmpty()
                                        ? List.of()
                                        : List.of(new Link(faces.get(0), faces.get(1), Link.Kind.BUILT))),
                        List.of(),
                        WorkingMemory.State.BLANK,
                        MentalMap.State.blank(area.grown(1)),
                        Drift.State.BLANK,
                        List.of())));
        state = Copies.with(state, "player", Copies.with(state.player(), "pose", player));
        state = Copies.with(
                state,
                "creature",
                Creature.State.at(
                        0,
                        new Pose(
                                creature.map(Cell::centre).orElse(nowhere),
                                creature.map(cell -> cell.centre().headingTo(player.at()))
                                        .orElse(0.0)),
                        creature.<Mood>map(cell -> new Roaming.Lurking(player.at(), cell, Ticks.of(5)))
                                .orElse(new Roaming.Sleeping())));
        state = Copies.with(
                state, "keys", new DoorKeys(List.of(key, key), key, 0, 1, new Pose(nowhere, 0), Optional.empty()));

        return new Game(
                Copies.with(state, "opening", Copies.with(state.opening(), "endedAt", Optional.of(0))),
                SavedParts.NONE,
                Plays.CONTENT);
    }
}
