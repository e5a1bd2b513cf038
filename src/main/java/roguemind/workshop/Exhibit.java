package roguemind.workshop;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.Prop;
import roguemind.content.RoomPlan;
import roguemind.content.RoomStyle;
import roguemind.content.Theme;
import roguemind.content.material.Material;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.generation.Brief;
import roguemind.generation.Builder;
import roguemind.generation.LaidPlan;
import roguemind.generation.Leads;
import roguemind.generation.stages.BuildSketches;
import roguemind.maze.Door;
import roguemind.maze.FloorLayout;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.world.setup.Setup;

/** Something built to be walked round: a room, a plain room that shows a prop or a lining, or a theme's floor. */
record Exhibit(
        Content content,
        Grid grid,
        Theme theme,
        Pose start,
        @Nullable BuildSketches stages) {
    static final int FLOOR_SIZE = Setup.USUAL_FLOOR;

    /** A wall near the edge of a grid would show brick. */
    private static final int MARGIN = 8;

    /** Nothing for an entry that has no look of its own. One with a mistake is refused. */
    static Optional<Exhibit> of(Entry entry, Content content, long seed) {
        RoomStyle plain = content.decors().get("office-store");
        return Optional.ofNullable(
                switch (entry.kind()) {
                    case "room" -> room(content.plans().get(entry.id()), content);
                    case "note" ->
                        Optional.ofNullable(content.notes().get(entry.id()).room())
                                .map(id -> room(content.plans().get(id), content))
                                .orElse(null);
                    case "prop" -> prop(content.props().get(entry.id()), plain, content);
                    case "memory" -> prop(content.memories().get(entry.id()).prop(), plain, content);
                    case "decor" -> room(plainRoom(content.decors().get(entry.id()), 9, List.of()), content);
                    case "material" ->
                        room(plainRoom(linedWith(content.materials().get(entry.id()), plain), 7, List.of()), content);
                    case "theme" -> floor(content.themes().get(entry.id()), content, seed);
                    default -> null;
                });
    }

    private static RoomStyle linedWith(Material material, RoomStyle like) {
        return new RoomStyle(
                "",
                material,
                material,
                like.ceiling(),
                material,
                material,
                like.surface(),
                4,
                4,
                0xB0B0B0,
                0,
                like.lamp(),
                like.lamp(),
                like.lampSpacing());
    }

    private static RoomPlan plainRoom(RoomStyle decor, int side, List<RoomPlan.Piece> pieces) {
        return new RoomPlan(
                "",
                RoomPlan.Role.ORDINARY,
                List.of(),
                side,
                side,
                decor,
                decor.highest(),
                false,
                List.of(),
                pieces,
                List.of(),
                Map.of(),
                null,
                List.of(),
                List.of(),
                false);
    }

    /** It stands against the north wall, and is looked at from the south. */
    private static Exhibit prop(Prop prop, RoomStyle plain, Content content) {
        int side = 7 + Math.max(prop.width(), prop.depth());
        int firstCell = (side - prop.width()) / 2;
        Point at = new Point(
                firstCell + prop.width() / 2.0,
                prop.depth() / 2.0 + (prop.role().needsWall() ? 0 : 2));
        Exhibit room = room(
                plainRoom(
                        linedWith(content.materials().get("plaster"), plain),
                        side,
                        List.of(new RoomPlan.Piece(prop, at, Side.SOUTH.heading()))),
                content);
        Point placed = new Point(MARGIN + at.x(), MARGIN + at.y());
        Point eye = placed.moved(70, 2.2 + prop.depth() / 2.0);
        return new Exhibit(content, room.grid, room.theme, new Pose(eye, eye.headingTo(placed)), null);
    }

    private static Exhibit room(RoomPlan plan, Content content) {
        Theme theme = (plan.themes().isEmpty() ? content.themes().all() : plan.themes()).get(0);
        LaidPlan laid = new LaidPlan(plan, new Cell(MARGIN, MARGIN), Orientation.ALL.get(0));
        int side = laid.area().longerSide() + 2 * MARGIN;
        Grid grid = Grid.of(new Rect(0, 0, side, side), laid.leaf(theme), laid.links());
        Point eye = nearestFloor(
                grid, new Point(laid.area().centre().x(), laid.area().bottom()));
        return new Exhibit(content, grid, theme, new Pose(eye, Side.NORTH.heading()), null);
    }

    private static Exhibit floor(Theme theme, Content content, long seed) {
        Rect ground = new Rect(1, 1, FLOOR_SIZE - 2, FLOOR_SIZE - 2);
        BuildSketches stages = new BuildSketches();
        FloorLayout layout = new Builder(content, new Dice(seed), stages)
                .rebuild(
                        new FloorLayout(LeafSector.solid(ground, theme), List.of()),
                        new Brief(ground, theme, 1, Leads.NONE))
                .orElseThrow(() -> new BadInput("no floor can be built with these numbers"));
        Maze maze = new Maze(layout);
        maze.doors().forEach(door -> maze.set(door, true, false, Door.SWING_TICKS));
        return new Exhibit(
                content, maze.grid(), theme, new Pose(nearestFloor(maze.grid(), ground.centre()), 0), stages);
    }

    static Point nearestFloor(Grid grid, Point to) {
        return grid.bounds().grown(-1).cells().stream()
                .filter(cell -> !grid.stopsFeet(grid.index(cell)))
                .map(Cell::centre)
                .min(Comparator.comparingDouble(to::distanceTo))
                .orElse(to);
    }
}
