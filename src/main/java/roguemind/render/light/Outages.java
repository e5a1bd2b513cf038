package roguemind.render.light;

import java.util.List;
import roguemind.content.Prop;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.creature.Erasure;
import roguemind.maze.Grid;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.world.WorldView;

/** Which lamps are out just now: those that the creature has come near, and in the last act, all but those on the way home. */
public final class Outages {
    private List<Erasure.DeadLamp> putOut = List.of();
    private List<Rect> wayHome = List.of();
    /** Metres in from the edge of the floor. */
    private double failedTo;

    public void follow(WorldView world) {
        putOut = world.creatureHere() ? world.erasure().deadLamps() : List.of();
        wayHome = world.perceived().wayHome();
        failedTo = wayHome.isEmpty()
                ? 0
                : world.flood().lampsFailed() * world.grid().width() / 2;
    }

    public boolean dead(Placement thing, Grid grid) {
        if (thing.prop().light() == null) {
            return false;
        }
        for (int i = 0; i < putOut.size(); i++) {
            if (putOut.get(i).at().distanceTo(thing.at()) == 0) {
                return true;
            }
        }
        return failedTo > 0 && thing.prop().is(Prop.Trait.HANGS) && failed(thing.at(), grid);
    }

    private boolean failed(Point at, Grid grid) {
        Room room = grid.room(grid.index(at));
        double toEdge = Math.min(Math.min(at.x(), grid.width() - at.x()), Math.min(at.y(), grid.width() - at.y()));
        boolean failed = toEdge < failedTo && room != null && !room.kind().landmark();
        for (int i = 0; i < wayHome.size() && failed; i++) {
            failed = !wayHome.get(i).contains((int) at.x(), (int) at.y());
        }
        return failed;
    }
}
