package roguemind.save;

import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.RoomPlan;
import roguemind.content.RoomStyle;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.generation.OpeningWing;
import roguemind.maze.Doorway;
import roguemind.maze.Feet;
import roguemind.maze.FloorLayout;
import roguemind.maze.Grid;
import roguemind.maze.KnotSite;
import roguemind.maze.LeafSector;
import roguemind.maze.Link;
import roguemind.maze.Portal;
import roguemind.maze.Sector;
import roguemind.maze.Tile;
import roguemind.world.Floor;
import roguemind.world.WorldState;
import roguemind.world.setup.Setup;
import roguemind.world.state.Knot;
import roguemind.world.state.Player;
import roguemind.world.state.Print;

/** Refuses a world whose parts are each well formed but could not be a building with a player in it. */
final class SaveValidator {
    private SaveValidator() {}

    static void check(WorldState run) {
        Setup setup = run.setup().checked();
        BadInput.unless(run.tick() >= 0, Message.of("damaged.not-begun"));
        BadInput.unless(
                run.floors().size() == setup.floors(),
                Message.of("damaged.floor-count", run.floors().size(), setup.floors()));
        BadInput.unless(
                run.lift().button().isPresent() == (setup.floors() > 1)
                        && (run.lift().arrivesAt() == 0 || setup.floors() > 1),
                Message.of("damaged.lift"));
        Rect ground = new Rect(1, 1, setup.floorSize() - 2, setup.floorSize() - 2);
        for (Floor.State floor : run.floors()) {
            BadInput.unless(floor.layout().root().area().equals(ground), Message.of("damaged.floor-size"));
            check(floor.layout().root());
            floor.layout().doorways().forEach(doorway -> check(doorway, ground));
            floor.layout().links().forEach(link -> check(link, ground));
            floor.map()
                    .falseDoorways()
                    .forEach(lie -> check(new Doorway(lie.face().cells(), Doorway.Kind.OPEN), ground));
            Predicate<Rect> onFloor = area -> ground.contains(area) && isSector(floor.layout(), area);
            boolean allOnFloor = Lists.all(floor.memory().seen(), onFloor)
                    && Lists.all(floor.memory().cameBackTheSame(), onFloor);
            BadInput.unless(allOnFloor, Message.of("damaged.remembered-room"));
        }
        checkOpening(run, ground);
        run.knots().forEach(knot -> check(knot, run, ground));
        run.prints().forEach(print -> check(print, ground));
        BadInput.unless(
                run.capture().count() >= 0
                        && run.capture().caughtAt() <= run.tick()
                        && run.inventory().usedAt() <= run.tick()
                        && run.keys().lastTakenAt() <= run.tick(),
                Message.of("damaged.future"));
        BadInput.unless(
                Math.abs(run.player().pitch()) <= Player.MOST_PITCH
                        && run.player().walked() >= 0
                        && run.eyes().lids() >= 0,
                Message.of("damaged.player"));
        run.traces().drawings().forEach(drawing -> check(drawing.doorway(), ground));

        IntStream.range(0, setup.floors()).forEach(floor -> checkPlaces(run, floor));
    }

    private static boolean isSector(FloorLayout layout, Rect area) {
        return layout.root().smallestHolding(area).area().equals(area);
    }

    private static void checkOpening(WorldState run, Rect ground) {
        OpeningWing wing = run.opening().wing();
        wing.exits().forEach(exit -> check(exit, ground));
        BadInput.unless(
                run.opening().over()
                        || (isSector(run.floors().get(0).layout(), wing.hall())
                                && Lists.all(wing.exits(), exit -> exit.borders(wing.hall()))),
                Message.of("damaged.first-rooms"));
    }

    private static void check(Knot knot, WorldState run, Rect ground) {
        KnotSite site = knot.site();
        FloorLayout layout = run.floors().get(knot.floor()).layout();
        check(new Doorway(site.gate().cells(), Doorway.Kind.DOOR), ground);
        BadInput.unless(
                layout.root().smallestHolding(site.hall()) instanceof LeafSector hall
                        && hall.area().equals(site.hall())
                        && hall.landmark()
                        && layout.doorways().contains(site.entrance())
                        && site.hall()
                                .beside(site.forward().opposite())
                                .contains(site.entrance().cells())
                        && site.hall()
                                .beside(site.forward())
                                .contains(site.gate().cells())
                        && layout.root().smallestHolding(site.gateFromHome().front()) instanceof LeafSector home
                        && home.landmark()
                        && home.area().contains(knot.key().cell())
                        && (knot.solved() || layout.bordering(home.area()).isEmpty()),
                Message.of("damaged.knot"));
    }

    private static void check(Print print, Rect ground) {
        for (Sector sector : print.leaves()) {
            check(sector);
            BadInput.unless(ground.contains(sector.area()), Message.of("damaged.print"));
        }
        print.doorways().forEach(doorway -> check(doorway, ground));
        print.pin()
                .ifPresent(pin -> BadInput.unless(
                        pin.face().cells().area() == 2
                                && pin.face().front().area() == 2
                                && ground.contains(pin.face().front()),
                        Message.of("damaged.print")));
        Grid grid = print.project(ground.grown(1));
        checkJoins(print.doorways().stream(), grid);
        BadInput.unless(
                (print.blank() || grid.tile(print.pose().cell()) != Tile.WALL)
                        && Math.abs(print.pitch()) <= Player.MOST_PITCH,
                Message.of("damaged.print"));
    }

    private static void check(Link link, Rect ground) {
        BadInput.unless(
                link.near().cells().area() == link.far().cells().area()
                        && !link.near().cells().overlaps(link.far().cells())
                        && Lists.all(
                                link.faces(),
                                face -> face.front().area() == face.cells().area() && ground.contains(face.front())),
                Message.of("damaged.link"));
    }

    private static void checkJoins(Stream<Doorway> doorways, Grid grid) {
        BadInput.unless(
                doorways.allMatch(doorway -> doorway.cells().all(cell -> grid.room(cell) == null)
                        && Lists.all(doorway.thresholds(), cells -> cells.all(cell -> grid.room(cell) != null))),
                Message.of("damaged.doorway-rooms"));
    }

    private static void check(Sector sector) {
        if (sector instanceof Sector.Split split) {
            Rect first = split.first().area();
            BadInput.unless(
                    Stream.of(Side.EAST, Side.SOUTH)
                            .anyMatch(side -> first.beside(side)
                                    .equals(split.second().area().beside(side.opposite()))),
                    Message.of("damaged.sectors"));
            check(split.first());
            check(split.second());
            return;
        }
        LeafSector leaf = (LeafSector) sector;
        Rect area = leaf.area();
        IntPredicate known = mark -> mark == LeafSector.SOLID
                || (mark >= LeafSector.FIRST_ROOM
                        && mark < LeafSector.FIRST_ROOM + leaf.rooms().size());
        boolean filled =
                leaf.ground().length() == area.area() && leaf.ground().chars().allMatch(known);
        BadInput.unless(area.shorterSide() >= 3 && !leaf.rooms().isEmpty() && filled, Message.of("damaged.ground"));
        BadInput.unless(
                Lists.all(
                                leaf.rooms(),
                                room -> area.contains(room.bounds())
                                        && room.height() >= RoomStyle.LOWEST
                                        && room.height() <= RoomStyle.HIGHEST
                                        && room.ambience() > 0
                                        && room.ambience() <= 2
                                        && Lists.all(leaf.levels(), level -> RoomPlan.fitsUnder(level, room.height())))
                        && (leaf.levels().isEmpty() || leaf.levels().size() == area.area()),
                Message.of("damaged.room-size"));
        BadInput.unless(
                Lists.all(leaf.spots(), area::contains)
                        && Lists.all(
                                leaf.props(),
                                prop -> area.contains(prop.at().cell())
                                        && (!prop.takesFloor()
                                                || prop.footprint()
                                                        .all(cell -> leaf.roomAt(cell.x(), cell.y()) != null))),
                Message.of("damaged.prop"));
    }

    private static void check(Doorway doorway, Rect ground) {
        Rect cells = doorway.cells();
        BadInput.unless(
                cells.shorterSide() == 1
                        && (cells.area() == 2 || (!doorway.hasDoor() && cells.area() > 2))
                        && Lists.all(doorway.thresholds(), ground::contains),
                Message.of("damaged.doorway-shape"));
    }

    /** Checks one floor's doorways, bodies and keys against its grid. Only one grid is made at a time, to save memory. */
    private static void checkPlaces(WorldState run, int floor) {
        Grid grid = new Floor(floor, run.floors().get(floor)).grid();
        checkJoins(run.floors().get(floor).layout().doorways().stream(), grid);
        BadInput.unless(
                grid.portals().stream()
                        .map(Portal::in)
                        .allMatch(face -> face.cells().all(cell -> grid.tile(cell) == Tile.WALL)
                                && face.front().all(cell -> grid.room(cell) != null)),
                Message.of("damaged.link"));
        run.lift()
                .button()
                .ifPresent(
                        button -> BadInput.unless(grid.bareFloor(button.cell()), Message.of("damaged.button-in-wall")));
        BadInput.unless(
                run.player().floor() != floor
                        || (Feet.under(run.player().pose().at())
                                        .all(cell -> grid.tile(cell).passable()
                                                || grid.linked(cell)
                                                || (grid.room(cell) != null && !grid.barrier(grid.index(cell))))
                                && grid.tile(run.player().pose().cell()) != Tile.WALL),
                Message.of("damaged.player-in-wall"));
        BadInput.unless(
                run.creature().floor() != floor
                        || (Feet.under(run.creature().pose().at())
                                        .all(cell -> grid.tile(cell) != Tile.WALL || grid.linked(cell))
                                && grid.tile(run.creature().pose().cell()) != Tile.WALL),
                Message.of("damaged.creature-in-wall"));
        BadInput.unless(
                Stream.concat(run.keys().left().stream(), Stream.of(run.keys().last()))
                        .filter(key -> key.place().floor() == floor)
                        .allMatch(key -> grid.room(key.place().at().cell()) != null
                                && Feet.fits(grid, key.stance().at())),
                Message.of("damaged.key-in-wall"));
        Pose door = run.keys().door();
        BadInput.unless(
                floor != 0
                        || (grid.tile(door.cell()) == Tile.SEALED
                                && grid.bareFloor(
                                        door.at().moved(door.heading(), 1).cell())),
                Message.of("damaged.sealed-door"));
    }
}
