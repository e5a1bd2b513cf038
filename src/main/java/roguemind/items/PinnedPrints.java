package roguemind.items;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.RoomPlan;
import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Link;
import roguemind.maze.PotentiallyVisible;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.memory.Aim;
import roguemind.memory.WayFinder;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.rules.TraceRules;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Target;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.Inventory;
import roguemind.world.state.Print;
import roguemind.world.state.Traces;

/**
 * Owns the prints (photographs). One pinned to a wall is a doorway to where it was taken. With the third key every print "runs", like wet ink, and leads to a great room
 * of the last theme. It then stays open only while it could be in view, or one left at home would be a way past the last act.
 */
public final class PinnedPrints implements Rule {
    private static final double ARM_METRES = 1.3;
    private static final int SLAB_WITHIN = 4;
    private static final int TRIES_AT_ONCE = 12;
    private static final int TICKS_BETWEEN_TRIES = 15;
    /** After the third key, a photograph leads to a room at least this share of the floor's width from home. */
    private static final double FROM_HOME = 0.45;

    private static final String FRAME = "print-frame";

    /** A photograph that could be pinned up now, and the wall for it. */
    record Offer(Print print, WallFace face) {}

    private final WorldView world;
    private final Events events;
    private final Building building;
    private final TraceRules traces;
    private List<Print> prints;

    public PinnedPrints(WorldView world, Events events, Building building, TraceRules traces, WorldState state) {
        this.world = world;
        this.events = events;
        this.building = building;
        this.traces = traces;
        prints = state.prints();
    }

    public List<Print> prints() {
        return prints;
    }

    /** Adds a photograph, and drops an older one of the same spot and any whose room is no longer kept. */
    void add(Print taken) {
        List<Place> photographs = world.keepsakes().photographs();
        List<Print> kept = Lists.only(prints, print -> photographs.contains(print.place()));
        prints = Lists.plus(Lists.without(kept, print -> print.place().equals(taken.place())), taken);
    }

    public boolean canPin() {
        return offer().isPresent();
    }

    Optional<Offer> offer() {
        Inventory inventory = world.inventory();
        if (prints.isEmpty() || !inventory.holds(InstantCamera.NAME)) {
            return Optional.empty();
        }
        LeafSector here = world.grid().leaf(world.player().pose().cell());
        for (int i = prints.size() - 1; i >= 0; i--) {
            Print print = prints.get(i);
            if (!print.blank()
                    && print.pin().isEmpty()
                    && print.place().floor() == world.player().floor()
                    && !Objects.equals(
                            here, world.grid().leaf(print.place().at().cell()))) {
                return wallAhead().map(face -> new Offer(print, face));
            }
        }
        return Optional.empty();
    }

    private Optional<WallFace> wallAhead() {
        return new WayFinder(world.grid())
                .wallAhead(world.player().pose(), ARM_METRES)
                .flatMap(this::faceAt);
    }

    private Optional<WallFace> faceAt(Aim aim) {
        Cell wall = aim.spot().moved(aim.through().heading(), 0.5).cell();
        Side along = aim.through().dx() != 0 ? Side.SOUTH : Side.EAST;
        return Stream.of(WallFace.at(wall, aim.through()), WallFace.at(wall.step(along, -1), aim.through()))
                .filter(this::canHangPrint)
                .min(Comparator.comparingDouble(face -> face.middle().distanceTo(aim.spot())));
    }

    public boolean canHangPrint(WallFace face) {
        Grid grid = world.grid();
        Rect wall = face.cells();
        Rect front = face.front();
        int floor = world.player().floor();
        return wall.all(cell -> grid.tile(cell) == Tile.WALL && !grid.linked(cell))
                && Lists.none(
                        world.knots(),
                        knot -> knot.floor() == floor && knot.site().hall().touches(wall))
                && front.all(this::isLevelFloor)
                && Objects.equals(
                        grid.leaf(front.corner()), grid.leaf(front.centre().cell()))
                && grid.bareWall(face)
                && Lists.none(
                        world.traces().drawingsOn(floor),
                        drawing -> drawing.doorway().cells().touches(wall));
    }

    private boolean isLevelFloor(Cell cell) {
        return world.grid().bareFloor(cell) && world.grid().level(world.grid().index(cell)) == 0;
    }

    boolean pin() {
        Offer offer = offer().orElseThrow();
        if (!connect(offer.print(), offer.face(), TRIES_AT_ONCE)) {
            events.cue("print.no-room");
            return false;
        }
        setPin(offer.print(), Optional.of(new Print.Pin(world.player().floor(), offer.face())));
        events.emit(new Event.PrintPinned(), Sound.PAPER);
        return true;
    }

    /** Pins a print to a wall, and lets every other go. Says whether it would hang there. */
    boolean hangAlone(Print print, WallFace face) {
        boolean hung = connect(print, face, 0);
        prints = hung
                ? List.of(
                        print.pinnedAt(Optional.of(new Print.Pin(world.player().floor(), face))))
                : prints;
        return hung;
    }

    /** Lets go of every print, whose links come down in the next tick. */
    public void dropAll() {
        prints = List.of();
    }

    private void setPin(Print print, Optional<Print.Pin> pin) {
        prints = Lists.with(prints, prints.indexOf(print), print.pinnedAt(pin));
    }

    /** Where a pinned photograph leads, and facing which way. After the third key, nowhere until a suitable great room stands far from home. */
    private Optional<Pose> destination(Print print) {
        if (!world.act().hasAllKeys()) {
            return Optional.of(new Pose(print.place().at(), print.pose().heading()));
        }
        Point home = world.keys().doorstep();
        return world.floor().maze().leaves().stream()
                .filter(leaf -> suitsAfterLastKey(leaf, print))
                .max(Comparator.comparingDouble(leaf -> leaf.area().distanceTo(home)))
                .flatMap(leaf -> leaf.area().cells().stream()
                        .filter(this::isLevelFloor)
                        .max(Comparator.comparingDouble(cell -> cell.centre().distanceTo(home)))
                        .map(cell -> new Pose(
                                cell.centre(),
                                cell.centre().headingTo(leaf.area().centre()))));
    }

    private boolean connect(Print print, WallFace near, int tries) {
        for (int i = 0; i < tries && destination(print).isEmpty(); i++) {
            buildFarFromHome(i);
        }
        Optional<Link> link = destination(print).flatMap(pose -> farEnd(near, pose));
        link.ifPresent(made -> {
            building.link(made);
            for (WallFace face : made.faces()) {
                Pose frame = new Pose(
                        face.front().centre(), face.through().opposite().heading());
                traces.leave(FRAME, frame, Traces.UNTIL_FORGOTTEN);
            }
        });
        return link.isPresent();
    }

    private void buildFarFromHome(int attempt) {
        Dice dice = world.setup().dice("print " + world.tick() + " " + attempt);
        List<Cell> far = Lists.without(
                world.grid().bounds().cells(),
                cell -> cell.centre().distanceTo(world.keys().doorstep())
                        < world.setup().floorSize() * (FROM_HOME + 0.15));
        dice.pickAny(world.content().plans().where(plan -> plan.is(RoomPlan.Role.GREAT, world.theme())))
                .ifPresent(plan -> dice.pickAny(far).ifPresent(cell -> building.buildFeature(plan, cell.centre())));
    }

    /** A link whose far end is near the spot and faces as the camera did: on a wall, or else on a free-standing slab. */
    private Optional<Link> farEnd(WallFace near, Pose spot) {
        Grid grid = world.grid();
        Side out = Side.nearest(spot.heading());
        LeafSector leaf = Objects.requireNonNull(grid.leaf(spot.cell()));
        return Rect.of(spot.cell()).grown(SLAB_WITHIN).cells().stream()
                .flatMap(cell -> Side.ALL.stream().map(side -> WallFace.at(cell, side)))
                .filter(face ->
                        leaf.area().contains(face.front()) && !face.cells().touches(near.cells()))
                .sorted(Comparator.comparingDouble(face -> face.front().centre().distanceTo(spot.at())
                        + Math.abs(Angles.turn(face.through().opposite().heading(), out.heading())) / 30))
                .flatMap(face -> (canHangPrint(face)
                                ? Stream.of(Link.Kind.PRINT)
                                : canStandSlab(leaf, face)
                                        ? Stream.of(Link.Kind.PRINT_ON_A_SLAB)
                                        : Stream.<Link.Kind>empty())
                        .map(kind -> new Link(near, face, kind)))
                .findFirst();
    }

    /** Whether a free-standing slab of wall fits here. It needs bare floor all round, so that it cuts nothing off. */
    private boolean canStandSlab(LeafSector leaf, WallFace face) {
        Rect around = face.cells().grown(1);
        Rect slab = face.cells();
        Grid grid = world.grid();
        return leaf.area().contains(around)
                && around.all(cell -> isLevelFloor(cell) && Objects.equals(grid.room(cell), grid.room(around.corner())))
                && clearOfBodies(slab)
                && Lists.none(grid.portals(), portal -> portal.in().front().overlaps(slab))
                && Lists.none(
                        world.floor().maze().layout().doorways(),
                        doorway -> doorway.cells().touches(slab))
                && Lists.none(
                        world.pickups(),
                        pickup -> slab.contains(pickup.place().at().cell()))
                && Lists.none(
                        world.memories().lost(),
                        lost -> slab.contains(lost.place().at().cell()))
                && Lists.none(
                        world.keepsakes().all(),
                        place -> slab.contains(place.at().cell()));
    }

    private boolean clearOfBodies(Rect cells) {
        return !cells.overlaps(Feet.under(world.player().pose().at()))
                && !(world.creatureHere()
                        && cells.overlaps(Feet.under(world.creature().pose().at())));
    }

    private Optional<Print> printOf(Link link) {
        Optional<Print.Pin> pin = Optional.of(new Print.Pin(world.player().floor(), link.near()));
        return Lists.first(prints, print -> print.pin().equals(pin));
    }

    /** Removes a photograph's link and frames, unless a body is standing in it. Says whether it did. */
    private boolean takeDown(Link link) {
        boolean clear = Lists.all(link.faces(), face -> clearOfBodies(face.cells()));
        if (clear) {
            building.unlink(link);
            traces.remove(trace -> trace.floor() == world.player().floor()
                    && trace.placement().prop().id().equals(FRAME)
                    && Lists.any(
                            link.faces(),
                            face -> face.cells().equals(trace.placement().behind())));
        }
        return clear;
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Interacted touch && touch.target() instanceof Target.PinnedPrint pinned) {
            Optional<Print> print = printOf(pinned.link());
            if (takeDown(pinned.link())) {
                prints = Lists.without(prints, other -> print.equals(Optional.of(other)));
                events.sound(Sound.PAPER);
            }
        } else if (event instanceof Event.KeyTaken && world.act().hasAllKeys() && !prints.isEmpty()) {
            events.cue("print.ran");
        }
    }

    /** The floor before each pinned photograph, so that it still hangs there when its new destination is ready. */
    @Override
    public List<Place> protectedPlaces() {
        return prints.stream()
                .flatMap(print -> print.pin().stream())
                .map(pin -> new Place(pin.floor(), pin.face().front().centre()))
                .toList();
    }

    /** Removes each link whose photograph is gone or has changed its destination, and links pinned photographs that have no link. */
    @Override
    public void tick(Command command) {
        boolean due = world.tick() % TICKS_BETWEEN_TRIES == 0;

        for (Link link : world.floor().maze().printLinks()) {
            if (printOf(link)
                            .filter(print -> !world.act().hasAllKeys() || leadsToTheLastTheme(link, print))
                            .isEmpty()
                    || (due && !mayStayOpen(link.faces()))) {
                takeDown(link);
            }
        }
        for (int i = 0; due && i < prints.size(); i++) {
            Print print = prints.get(i);
            print.pin()
                    .filter(pin -> pin.floor() == world.player().floor()
                            && canHangPrint(pin.face())
                            && mayStayOpen(List.of(pin.face())))
                    .ifPresent(pin -> connect(print, pin.face(), 1));
        }
    }

    private boolean mayStayOpen(List<WallFace> faces) {
        if (!world.act().hasAllKeys()) {
            return true;
        }
        PotentiallyVisible view = world.potentiallyVisible();
        return faces.stream().flatMap(face -> face.front().cells().stream()).anyMatch(view::reaches);
    }

    private boolean leadsToTheLastTheme(Link link, Print print) {
        LeafSector leaf =
                Objects.requireNonNull(world.grid().leaf(link.far().front().corner()));
        return suitsAfterLastKey(leaf, print);
    }

    /** Whether a photograph may lead to a leaf after the third key. Never the room that it shows, so that no old link survives. */
    private boolean suitsAfterLastKey(LeafSector leaf, Print print) {
        return leaf.great().isPresent()
                && !leaf.area().contains(print.place().at().cell())
                && leaf.theme().equals(world.theme())
                && leaf.area().distanceTo(world.keys().doorstep())
                        > world.setup().floorSize() * FROM_HOME;
    }
}
