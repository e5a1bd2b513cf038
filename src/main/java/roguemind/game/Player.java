package roguemind.game;

import java.util.Comparator;
import roguemind.content.Sound;
import roguemind.core.Angles;
import roguemind.core.Cell;
import roguemind.core.Numbers;
import roguemind.core.Place;
import roguemind.core.Point;
import roguemind.core.Pose;
import roguemind.core.Rect;
import roguemind.core.Ticks;
import roguemind.maze.Feet;
import roguemind.maze.Tile;

/** The player's body. */
public final class Player {
    public static final double WALKING_SPEED = 3.2;
    public static final double SPRINTING_SPEED = 5.5;
    public static final double MOST_PITCH = 32;
    public static final double EYE_HEIGHT = 1.5;

    /** Metres between footsteps. */
    public static final double STRIDE = 1.6;

    private static final double TRAPPED_SPEED = 1.3;
    private static final int TRAPPED_TICKS = Ticks.of(2);

    /** The pitch is degrees upward, and {@code walked} is metres. */
    public record State(int floor, Pose pose, double pitch, double walked, int slowedUntil, boolean sprinting) {}

    private int floor;
    private Pose pose;
    private double pitch;
    private double walked;
    private int slowedUntil;
    private boolean sprinting;

    Player(State state) {
        floor = state.floor();
        pose = state.pose();
        pitch = state.pitch();
        walked = state.walked();
        slowedUntil = state.slowedUntil();
        sprinting = state.sprinting();
    }

    State state() {
        return new State(floor, pose, pitch, walked, slowedUntil, sprinting);
    }

    public int floor() {
        return floor;
    }

    public Pose pose() {
        return pose;
    }

    public Place place() {
        return new Place(floor, pose.at());
    }

    public double pitch() {
        return pitch;
    }

    public double walked() {
        return walked;
    }

    public boolean sprinting() {
        return sprinting;
    }

    /** Bare floor in front of the player, or failing that the nearest there is. */
    Point floorAhead(Game game) {
        Point at = pose.at();
        Point ahead = at.moved(pose.heading(), 1);
        return Rect.of(at.cell()).grown(2).cells().stream()
                .filter(cell -> game.grid().bareFloor(cell) && game.distances().to(cell) <= 2)
                .map(Cell::centre)
                .min(Comparator.comparingDouble(ahead::distanceTo))
                .orElse(at);
    }

    void moveTo(int onFloor, Pose where) {
        floor = onFloor;
        pose = where;
        sprinting = false;
    }

    void tilt(double degrees) {
        pitch = Numbers.clamp(degrees, -MOST_PITCH, MOST_PITCH);
    }

    void move(Game game, Command command) {
        double heading = Angles.wrap(pose.heading() + command.turn());
        tilt(pitch + command.pitch());
        double effort = Math.sqrt(command.forward() * command.forward() + command.strafe() * command.strafe());
        Point from = pose.at();
        Point to = from;
        if (effort > 0) {
            double speed = game.tick() < slowedUntil
                    ? TRAPPED_SPEED
                    : command.has(Action.SPRINT) ? SPRINTING_SPEED : WALKING_SPEED;
            double metres = speed / Ticks.PER_SECOND / Math.max(1, effort);
            double cos = Angles.cos(heading) * metres;
            double sin = Angles.sin(heading) * metres;
            to = Feet.step(
                    game.grid(),
                    from,
                    command.forward() * cos - command.strafe() * sin,
                    command.forward() * sin + command.strafe() * cos);
        }
        pose = new Pose(to, heading);
        double stepped = from.distanceTo(to);
        sprinting = command.has(Action.SPRINT) && stepped > 0;
        if ((int) ((walked + stepped) / STRIDE) > (int) (walked / STRIDE)) {
            game.sound(Sound.FOOTSTEP);
        }
        walked += stepped;
        if (game.grid().tile(to.cell()) == Tile.TRAP
                && game.grid().tile(from.cell()) != Tile.TRAP
                && game.tick() >= slowedUntil) {
            slowedUntil = game.tick() + TRAPPED_TICKS;
            game.noise(Sound.TRAP_SPRUNG, to);
        }
    }
}
