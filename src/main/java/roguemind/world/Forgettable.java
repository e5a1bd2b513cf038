package roguemind.world;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.creature.Mood;
import roguemind.creature.Roaming;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.GridRay;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.memory.Aim;
import roguemind.world.state.Law;

/** Finds the wall, shut door or bars behind which the creature could be forgotten. */
public final class Forgettable {
    /** A wall of the baths may be this many cells thick. */
    private static final int THICKEST = 3;

    /** Its figure shows through walls from this far off. */
    public static final double SHOWS_METRES = 11;

    private static final double FACED_DEGREES = 45;

    private Forgettable() {}

    /** Whether its figure shows through walls: while it waits out of sight, and in the last act whenever it is off its post and has lost the player. */
    public static boolean showsThrough(WorldView world) {
        Mood mood = world.creature().mood();
        int index = world.grid().index(world.creature().pose().at());
        return world.creatureHere()
                && world.act() != Act.OPENING
                && (mood instanceof Roaming.Watching
                        || (world.law(Law.EYES_MEAN_THE_CREATURE) && mood instanceof Roaming))
                && !world.vision().sees(index);
    }

    /**
     * What shut eyes would forget the creature behind: the wall that is straight ahead and near, or any that hides a figure in view. In the last act, when a
     * way is never what was meant, it is any wall that hides it.
     */
    public static Optional<Aim> faced(WorldView world, double metres) {
        Pose eye = world.player().eye();
        Point creature = world.creature().pose().at();
        boolean meant = world.law(Law.EYES_MEAN_THE_CREATURE) || Math.abs(eye.turnTo(creature)) < FACED_DEGREES;
        if (!meant || !world.creatureHere() || eye.at().distanceTo(creature) >= SHOWS_METRES) {
            return behind(world, eye, metres);
        }
        boolean anyWall = world.law(Law.EYES_MEAN_THE_CREATURE) || showsThrough(world);
        Pose toward = new Pose(eye.at(), eye.at().headingTo(creature));
        return behind(world, eye, metres)
                .or(() -> firstWall(world, creature.cell(), toward, eye.at().distanceTo(creature), anyWall));
    }

    /** What is faced from a pose within some metres, if the creature is in the room behind it, and that room is not kept. */
    public static Optional<Aim> behind(WorldView world, Pose pose, double metres) {
        return world.creatureHere() ? behind(world, world.creature().pose().cell(), pose, metres) : Optional.empty();
    }

    /** The same, if the creature were at a cell. */
    public static Optional<Aim> behind(WorldView world, Cell creature, Pose pose, double metres) {
        return firstWall(world, creature, pose, metres, false);
    }

    private static Optional<Aim> firstWall(WorldView world, Cell creature, Pose pose, double metres, boolean anyWall) {
        Grid grid = world.grid();
        Room its = grid.room(creature);
        if (its == null || its.equals(world.room()) || shelters(world, creature)) {
            return Optional.empty();
        }
        GridRay ray = new GridRay();
        ray.start(pose.at().x(), pose.at().y(), Angles.cos(pose.heading()), Angles.sin(pose.heading()));
        for (ray.step(); ray.depth() <= metres; ray.step()) {
            Cell cell = new Cell(ray.x(), ray.y());
            Doorway doorway = grid.doorway(cell);
            if (grid.opaque(grid.index(cell)) || (doorway != null && doorway.kind() == Doorway.Kind.BARRED)) {
                Aim wall = new Aim(pose.at().moved(pose.heading(), ray.depth()), ray.side(), false, Optional.empty());
                return !grid.linked(cell) && (anyWall || its.equals(beyond(grid, cell, ray.side())))
                        ? Optional.of(wall.atTheCreature())
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** The line that says why it cannot be forgotten, if that is what shut eyes seem to mean. */
    public static Optional<String> whyNot(WorldView world) {
        Pose eye = world.player().eye();
        boolean faced = world.creatureSeemsAt()
                .filter(at -> eye.at().distanceTo(at) < SHOWS_METRES && Math.abs(eye.turnTo(at)) < Sight.HALF_CONE)
                .isPresent();
        boolean meant = world.law(Law.EYES_MEAN_THE_CREATURE)
                ? world.stepsToCreature() < SHOWS_METRES || faced
                : faced && world.act() != Act.OPENING && world.knotHere().isEmpty();
        return meant
                ? Optional.of(shelters(world, world.creature().pose().cell()) ? "creature.kept" : "creature.too-near")
                : Optional.empty();
    }

    /** It cannot be forgotten in a kept room. In the last act only brick and its nest count, since the one room outside the door may be a keepsake. */
    public static boolean shelters(WorldView world, Cell cell) {
        LeafSector leaf = world.grid().leaf(cell);
        if (leaf == null || !world.law(Law.EYES_MEAN_THE_CREATURE)) {
            return leaf != null && world.kept().contains(leaf.area());
        }
        return leaf.landmark()
                || world.keepsakes()
                        .nest()
                        .filter(nest -> nest.floor() == 0
                                && leaf.area().contains(nest.at().cell()))
                        .isPresent();
    }

    private static @Nullable Room beyond(Grid grid, Cell wall, Side through) {
        Room room = null;
        for (int steps = 1;
                steps <= THICKEST && room == null && grid.bounds().contains(wall.step(through, steps));
                steps++) {
            room = grid.room(wall.step(through, steps));
        }
        return room;
    }
}
