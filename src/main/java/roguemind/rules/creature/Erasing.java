package roguemind.rules.creature;

import java.util.List;
import java.util.Optional;
import roguemind.content.Prop;
import roguemind.content.Sense;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.FloorNumber;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Chasing;
import roguemind.creature.Creature;
import roguemind.creature.Erasure;
import roguemind.creature.Gaze;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.GridRay;
import roguemind.maze.Ground;
import roguemind.maze.LeafSector;
import roguemind.maze.LinkedSight;
import roguemind.maze.Placement;
import roguemind.maze.Portal;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.memory.MentalMap;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Act;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Forgettable;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** Turns the building to white paper ("the white") round the creature, along its trail and where it looks. */
public final class Erasing implements Rule {
    private static final double HALO_METRES = 2.7;
    /** The white paper also runs this many steps ahead along the creature's path, and so comes round a corner first. */
    private static final int LEADS_STEPS = 4;

    private static final double LEAD_METRES = 1.8;
    private static final double TRAIL_METRES = 1.9;
    /** The level falls off by this much for each metre, which sets the width of the ragged edge. */
    private static final int A_METRE = 900;

    private static final int FLOOR_A_TICK = 120;
    /** How fast furniture is erased: in two and a half seconds with the creature beside it, standing or passing. */
    private static final int FURNITURE_A_TICK = 12;

    private static final double SEEPS_WITHIN = 12;
    private static final double SEEPS_METRES = 5;
    private static final double NEST_METRES = 4.5;

    private static final double LAMP_METRES = 3.5;
    /** Lamps fail this many steps ahead of it, and so before its white arrives. */
    private static final int LAMPS_FAIL_STEPS = 6;

    private static final int TICKS_BETWEEN_LAMPS = 6;
    // They stay out longer where it hunts by ear, and has no use for them.
    private static final int LAMP_TICKS = Ticks.of(9);
    private static final int BLIND_LAMP_TICKS = Ticks.of(30);

    /** The floor that the white is on, and the door that the creature last had to open while it hunted. */
    public record State(@FloorNumber int floor, Optional<Cell> forced) {}

    private final WorldView world;
    private final Events events;
    private final Erasure erasure;
    private final FloodFill near = new FloodFill();
    private final FloodFill beyondLink = new FloodFill();
    private final GridRay ray = new GridRay();
    private final Stain halo = this::erase;
    private final Stain lead = (index, metres) -> whitenBriefly(index, LEAD_METRES - metres);
    private State state;

    /** What the white does to a cell that is some metres from its middle. */
    private interface Stain {
        void apply(int index, double metres);
    }

    public Erasing(WorldView world, Events events, WorldState run, SaveRegistry saved) {
        this.world = world;
        this.events = events;
        erasure = new Erasure(world.grid().bounds(), run.erasure());
        state = saved.keep("erasing", new State(world.creature().floor(), Optional.empty()), () -> state);
    }

    public Erasure erasure() {
        return erasure;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Rebuilt rebuilt && rebuilt.floor() == state.floor()) {
            erasure.clear(rebuilt.area());
        } else if (event instanceof Event.Woke || event instanceof Event.CreatureForgotten) {
            erasure.clear(world.grid().bounds());
        } else if (event instanceof Event.DoorForced forced
                && world.creature().mood().afterPlayer()) {
            Rect cells = forced.door().cells();
            if (state.forced().equals(Optional.of(cells.corner()))) {
                rubOut(cells);
            }
            state = new State(state.floor(), Optional.of(cells.corner()));
        }
    }

    @Override
    public void tick(Command command) {
        Creature creature = world.creature();
        if (creature.floor() != state.floor()) {
            erasure.clear(world.grid().bounds());
            state = new State(creature.floor(), Optional.empty());
        }
        if (world.creatureHere()) {
            Point self = creature.pose().at();
            spread(self, HALO_METRES + 1, halo);
            spread(creature.ahead(LEADS_STEPS).centre(), LEAD_METRES + 1, lead);
            whitenGaze(Gaze.of(self, creature.head().heading(), creature.head().reach()));
            seepThroughTheWall(self);
            whitenNest();
            if (world.tick() % TICKS_BETWEEN_LAMPS == 0) {
                putOutLamps(creature);
            }
        }
        eraseWhatItStandsIn(creature);
        erasure.settle(world.tick());
    }

    /** It may have walked into furniture that was erased, or forgotten. That must not come back round it. */
    private void eraseWhatItStandsIn(Creature creature) {
        Grid grid = world.floors().get(creature.floor()).grid();
        Point at = creature.pose().at();
        for (int y = Cell.floor(at.y() - Feet.RADIUS); y < at.y() + Feet.RADIUS; y++) {
            for (int x = Cell.floor(at.x() - Feet.RADIUS); x < at.x() + Feet.RADIUS; x++) {
                int index = grid.index(x, y);
                Placement thing = grid.furniture(index);
                if (thing != null
                        && grid.stopsFeet(index)
                        && !grid.barrier(index)
                        && (!world.law(Law.FURNITURE) || !world.creatureHere())) {
                    erasure.rub(thing.footprint(), Erasure.MOST);
                }
            }
        }
    }

    /** Applies a stain to each cell within some metres. It spreads round corners, under doors and through links, but not through walls. */
    private void spread(Point middle, double metres, Stain stain) {
        flood(
                near.begin(Rect.around(middle, metres)).startAt((int) middle.x(), (int) middle.y()),
                middle,
                metres,
                stain);
        List<Portal> portals = world.grid().portals();
        for (int i = 0; i < portals.size(); i++) {
            Portal portal = portals.get(i);
            if (portal.in().cells().distanceTo(middle) < metres) {
                Point beyond = portal.apply(middle);
                beyondLink.begin(Rect.around(beyond, metres));
                for (Cell cell : portal.in().front().cellsWhere(near::reached)) {
                    Point at = portal.apply(cell.step(portal.in().through()).centre());
                    if (at.distanceTo(beyond) < metres) {
                        beyondLink.startAt((int) at.x(), (int) at.y());
                    }
                }
                flood(beyondLink, beyond, metres, stain);
            }
        }
    }

    private void flood(FloodFill fill, Point middle, double metres, Stain stain) {
        Grid grid = world.grid();
        // The outer wall stops the fill, so no cell is out of bounds.
        int reached = fill.spread(
                (x, y) -> grid.tile(grid.index(x, y)) != Tile.WALL && middle.distanceTo(x + 0.5, y + 0.5) < metres);
        for (int i = 0; i < reached; i++) {
            stain.apply(grid.index(fill.x(i), fill.y(i)), middle.distanceTo(fill.x(i) + 0.5, fill.y(i) + 0.5));
        }
    }

    private static int level(double metresInside) {
        return (int) (Erasure.WHITE + A_METRE * metresInside);
    }

    private void whitenBriefly(int index, double metresInside) {
        if (level(metresInside) > 0) {
            erasure.gazeOn(index, level(metresInside));
        }
    }

    private void erase(int index, double metres) {
        Grid grid = world.grid();
        Placement furniture = grid.furniture(index);
        whitenBriefly(index, HALO_METRES - metres);
        if (furniture == null) {
            erasure.rub(
                    index,
                    FLOOR_A_TICK,
                    Math.min(
                            grid.door(index) == null ? Erasure.MOST : Erasure.ERASED - 1,
                            level(TRAIL_METRES - metres)));
        } else if ((metres < TRAIL_METRES || blockedByFurniture())
                && furniture.prop().role() != Prop.Role.SEALED_DOOR
                && !Ground.brink(grid, index)) {
            wearAway(furniture.footprint(), grid.cell(index));
        }
        if (metres < TRAIL_METRES
                && world.act() != Act.OPENING
                && !grid.unyielding(index)
                && !world.vision().sees(index)) {
            wipeMap(index);
        }
    }

    /** Whether the hunting creature has come as near to the player as the furniture lets it. */
    private boolean blockedByFurniture() {
        return world.creature().mood() instanceof Chasing.Hunting
                && world.creature().arrived();
    }

    /** Erases a little of a whole piece of furniture. Only its cell nearest to the creature counts, so that it wears once a tick. */
    private void wearAway(Rect cells, Cell cell) {
        Point self = world.creature().pose().at();
        double metres = self.distanceTo(cell.x() + 0.5, cell.y() + 0.5);
        // Of two that are as near, the first counts.
        if (cells.allAt((x, y) -> self.distanceTo(x + 0.5, y + 0.5) > metres
                || (self.distanceTo(x + 0.5, y + 0.5) == metres && cells.indexOf(x, y) >= cells.indexOf(cell)))) {
            boolean was = world.erased(cell);
            erasure.rub(cells, FURNITURE_A_TICK);
            if (!was && world.erased(cell)) {
                rubOut(cells);
            }
        }
    }

    private void rubOut(Rect cells) {
        erasure.rub(cells, Erasure.MOST);
        world.creature().planAgain();
        events.sound(Sound.RUBBED_OUT, cells.centre());
    }

    /** Wipes a cell off the player's map, with any wall beside it that they cannot see. Brick is never wiped. */
    private void wipeMap(int index) {
        Grid grid = world.grid();
        MentalMap map = world.floor().map();
        map.wipe(index);
        for (int i = 0; i < Side.ALL.size(); i++) {
            int next = index + Side.ALL.get(i).dx() + Side.ALL.get(i).dy() * grid.width();
            if (grid.tile(next) == Tile.WALL
                    && !grid.unyielding(next)
                    && !world.vision().sees(next)) {
                map.wipe(next);
            }
        }
    }

    /** Where it stands just behind a wall of the player's room, its white soaks through. That is the wall to forget it by. */
    private void seepThroughTheWall(Point self) {
        Point player = world.player().pose().at();
        if (world.act() != Act.OPENING && player.distanceTo(self) < SEEPS_WITHIN) {
            Forgettable.behind(world, new Pose(player, player.headingTo(self)), SEEPS_WITHIN)
                    .filter(wall -> wall.spot().distanceTo(self) < SEEPS_METRES)
                    .ifPresent(wall -> whitenBriefly(
                            world.grid().index(wall.spot().moved(wall.through().heading(), -0.5)), 1.6));
        }
    }

    /** The floor of its nest is always paper. */
    private void whitenNest() {
        Place nest =
                world.tick() % Ticks.PER_SECOND == 0 ? world.keepsakes().nest().orElse(null) : null;
        if (nest != null && nest.floor() == world.player().floor()) {
            spread(nest.at(), NEST_METRES, (index, metres) -> {
                if (world.grid().tile(index) == Tile.FLOOR) {
                    erasure.rub(index, Erasure.MOST, Math.min(Erasure.ERASED - 1, level(NEST_METRES - 1 - metres)));
                }
            });
        }
    }

    private void whitenGaze(Gaze gaze) {
        Grid grid = world.grid();
        Rect lobe = gaze.bounds(Erasure.WHITE / (double) A_METRE);
        for (int y = lobe.y(); y < lobe.bottom(); y++) {
            for (int x = lobe.x(); x < lobe.right(); x++) {
                double inside = gaze.beyond(x + 0.5, y + 0.5);
                int end = level(inside) > 0 ? LinkedSight.cellReached(grid, gaze.from(), x, y, ray) : -1;
                if (end >= 0) {
                    whitenBriefly(end, inside);
                }
            }
        }
    }

    private void putOutLamps(Creature creature) {
        boolean blind = world.creatureSense() == Sense.HEARING;
        if (blind) {
            putOutLamps(creature.pose().at(), BLIND_LAMP_TICKS);
        }
        Cell ahead = creature.ahead(LAMPS_FAIL_STEPS);
        if (!ahead.equals(creature.pose().cell())) {
            putOutLamps(ahead.centre(), blind ? BLIND_LAMP_TICKS : LAMP_TICKS);
        }
    }

    private void putOutLamps(Point self, int ticks) {
        for (LeafSector leaf : world.grid().leavesNear(self, 0)) {
            for (Placement lamp : leaf.props()) {
                if (lamp.at().distanceTo(self) < LAMP_METRES
                        && lamp.prop().light() != null
                        && lamp.prop().is(Prop.Trait.HANGS)
                        && !leaf.landmark()
                        && Lists.none(erasure.deadLamps(), dead -> dead.at().equals(lamp.at()))
                        && Sight.clear(world.grid(), self, lamp.at())) {
                    erasure.putOut(new Erasure.DeadLamp(lamp.at(), world.tick() + ticks));
                    events.sound(Sound.LAMP_DIES, lamp.at());
                }
            }
        }
    }
}
