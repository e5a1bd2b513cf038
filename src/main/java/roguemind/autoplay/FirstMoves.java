package roguemind.autoplay;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import roguemind.content.KnotKind;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.maze.KnotSite;
import roguemind.maze.Placement;
import roguemind.maze.WallFace;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.stage.KnotScene;

/** The answer to the first beat of each kind of knot. */
final class FirstMoves extends KnotMoves {
    private @Nullable WallFace reflection;

    FirstMoves(Perception world, KnotSight sight, Legs legs, KnotSite site) {
        super(world, sight, legs, site);
    }

    @Override
    Command move(KnotKind kind) {
        return switch (kind) {
            case SHY_DOOR -> sight.door().map(this::keepInView).orElseGet(this::search);
            case LONG_CORRIDOR -> withDoorFound(this::walkBackwards);
            case SAME_ROOM ->
                takeExit(() -> sight.ghosts().stream()
                        .findFirst()
                        .map(ghost -> ghost.front().opposite()));
            case CHAIRS -> withDoorFound(this::leadChairs);
            case MAP_DOOR -> believeMap();
            case REFLECTION -> creepIntoReflection();
            case OLD_PRINT -> sight.viewpoint().map(this::lineUp).orElse(LOOK_ABOUT);
            case SMALL_DOOR -> withDoorFound(this::growDoor);
        };
    }

    private Command keepInView(Placement door) {
        return stepToward(door, from -> seenFrom(from, door.at()))
                .map(next -> legs.sidle(next, world.pose().at().headingTo(before(door, 0))))
                .orElseGet(this::search);
    }

    private Command walkBackwards(Placement door) {
        return legs.sidle(before(door, -1), door.heading());
    }

    /** Leads the chairs away, walks back past them, turns to face them, and backs up to the door. */
    private Command leadChairs(Placement door) {
        if (sight.lightsOut()) {
            stage = 0;
        }
        Point stand = before(door, stage == 0 ? 11 : stage == 1 ? 7 : 1);
        boolean there = isNear(stand, THERE_METRES);
        ticks = there ? ticks : 0;
        advanceIf(stage < 2 && ticks > TURN_TICKS);
        double facing = door.heading() + (stage == 1 ? 180 : 0);
        return there || Math.abs(Angles.turn(world.pose().heading(), facing)) > 10
                ? legs.face(world.pose().at().moved(facing, 1), Set.of())
                : legs.sidle(stand, facing);
    }

    private Command growDoor(Placement door) {
        Point stand = before(door, stage == 0 ? 1 : 11);
        advanceIf(stage == 0 && isNear(stand, THERE_METRES));
        return legs.sidle(stand, world.pose().at().headingTo(before(door, 0)));
    }

    private Command creepIntoReflection() {
        reflection = sight.reflection().map(KnotScene.Reflected::face).orElse(reflection);
        return reflection == null
                ? search()
                : legs.through(reflection, Set.of())
                        .holding(isNear(reflection.middle(), 5) ? Set.of(Action.CROUCH) : Set.of());
    }
}
