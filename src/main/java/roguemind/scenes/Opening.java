package roguemind.scenes;

import java.util.ArrayList;
import java.util.List;
import roguemind.core.Lists;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Creature;
import roguemind.creature.Priority;
import roguemind.creature.Roaming;
import roguemind.generation.OpeningWing;
import roguemind.maze.Distances;
import roguemind.maze.Doorway;
import roguemind.memory.Aim;
import roguemind.memory.WayFinder;
import roguemind.rules.Acts;
import roguemind.rules.Building;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Rule;
import roguemind.world.Act;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Guidance;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;

/** Keeps the player in the rooms of the {@link OpeningWing}, under the creature's eye, until they make a way out. */
public record Opening(WorldView world, Acts acts, CreatureArbiter arbiter, Building building) implements Rule {

    @Override
    public List<Place> protectedPlaces() {
        return world.act() != Act.OPENING ? List.of() : Lists.map(wing().rooms(), room -> new Place(0, room.centre()));
    }

    private OpeningWing wing() {
        return world.opening().wing();
    }

    @Override
    public void hear(Event event) {
        if (world.act() != Act.OPENING) {
            return;
        }
        if (event instanceof Event.WayMade) {
            makeHall();
        }
        if (event instanceof Event.WayMade
                ? buildingOpen()
                : event instanceof Event.LockOpened && world.setup().opening() == Setup.Opening.SHORT) {
            acts.endOpening();
        }
    }

    /** Replaces the first room with a hall and cuts its exits, unless someone stands in it. Then the hole that the player made is the only exit. */
    private void makeHall() {
        List<Doorway> doorways = new ArrayList<>(world.floor().maze().layout().bordering(wing().hall()));
        doorways.addAll(wing().exits());
        if (building.swapLeaf(
                wing().hall(),
                dice -> wing().buildHall(
                                doorways,
                                world.theme(),
                                Guidance.leads(world, world.floor()),
                                world.content(),
                                dice))) {
            wing().exits().forEach(this::cutExit);
        }
    }

    /** Cuts one of the hall's exits as shut eyes would, since the room behind it may have been rebuilt. */
    private void cutExit(Doorway exit) {
        Point inside = Lists.first(exit.thresholds(), wing().hall()::contains)
                .orElseThrow()
                .centre();
        new WayFinder(world.grid())
                .ahead(new Pose(inside, inside.headingTo(exit.cells().centre())), 1, face -> true)
                .flatMap(Aim::way)
                .ifPresent(building::cut);
    }

    private boolean buildingOpen() {
        return Lists.any(world.distances().between(0, Distances.FAR), cell -> !wing().holds(cell));
    }

    /** The creature stands at its bars until it has been met and left, or the player has gone by another way. */
    @Override
    public void tick(Command command) {
        Creature creature = world.creature();
        if (creature.mood() instanceof Roaming.Watching watching && !watching.met()) {
            if (world.creatureInSight()) {
                arbiter.request(Priority.MEDIUM, new Roaming.Watching(watching.post(), true, world.tick()));
            } else if (world.act() != Act.OPENING) {
                arbiter.request(Priority.MEDIUM, new Roaming.Sleeping());
            }
        }
    }
}
