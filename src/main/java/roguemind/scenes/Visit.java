package roguemind.scenes;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.generation.LaidPlan;
import roguemind.generation.NewBuilding;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Doorway;
import roguemind.rules.Bodies;
import roguemind.rules.Building;
import roguemind.world.WorldView;

/** Takes a room's author straight to it. It builds the room, unless it is a key's, which must be in the building already. */
public final class Visit {
    private static final int TRIES = 100;

    private Visit() {}

    /** Says whether it found a place for the room. */
    public static boolean begin(WorldView world, Bodies bodies, Building building, RoomPlan plan) {
        Optional<Pose> pose = plan.role() == RoomPlan.Role.KEY ? keyRoom(world, plan) : build(world, building, plan);
        pose.ifPresent(there -> bodies.carry(0, there));
        return pose.isPresent();
    }

    private static Optional<Pose> keyRoom(WorldView world, RoomPlan plan) {
        return world.setup().generateBuilding(world.content(), List.of(), Watcher.NOBODY).keyRooms().stream()
                .map(NewBuilding.KeyRoom::room)
                .filter(room -> room.plan().equals(plan))
                .map(LaidPlan::stance)
                .findFirst();
    }

    private static Optional<Pose> build(WorldView world, Building building, RoomPlan plan) {
        Theme theme = plan.themes().stream().findFirst().orElse(world.theme());
        Dice dice = world.setup().dice("visit");
        return Stream.generate(
                        () -> dice.pick(world.floor().maze().leaves()).area().centre())
                .limit(TRIES)
                .map(near -> building.buildFeature(plan, theme, near))
                .filter(Optional::isPresent)
                .findFirst()
                .flatMap(room -> inDoorway(world, room.orElseThrow()));
    }

    /** A pose just inside a room's doorway, facing its middle. */
    private static Optional<Pose> inDoorway(WorldView world, Rect room) {
        return world.floor().maze().layout().bordering(room).stream()
                .filter(Doorway::passable)
                .flatMap(doorway -> doorway.thresholds().stream())
                .filter(room::contains)
                .map(Rect::centre)
                .map(at -> new Pose(at, at.headingTo(room.centre())))
                .findFirst();
    }
}
