package roguemind.rules;

import roguemind.content.Sound;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.maze.Feet;
import roguemind.maze.Tile;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.World;
import roguemind.world.state.Player;

/** Moves and turns the player, with their footsteps and the traps that they tread on. */
public final class Walking implements Rule {
    private static final double TRAPPED_SPEED = 1.3;
    private static final int TRAPPED_TICKS = Ticks.of(2);

    private final World world;

    public Walking(World world) {
        this.world = world;
    }

    @Override
    public void tick(Command command) {
        Player was = world.player().tilted(world.player().pitch() + command.pitch());
        double heading = Angles.wrap(was.pose().heading() + command.turn());
        Point from = was.pose().at();
        Point to = step(from, heading, command);
        double stepped = from.distanceTo(to);
        boolean trapped = world.grid().tile(to.cell()) == Tile.TRAP
                && world.grid().tile(from.cell()) != Tile.TRAP
                && world.tick() >= was.slowedUntil();
        world.setPlayer(new Player(
                was.floor(),
                new Pose(to, heading),
                was.pitch(),
                was.walked() + stepped,
                trapped ? world.tick() + TRAPPED_TICKS : was.slowedUntil(),
                command.has(Action.SPRINT) && stepped > 0));
        if ((int) (world.player().walked() / Player.STRIDE) > (int) (was.walked() / Player.STRIDE)) {
            world.sound(Sound.FOOTSTEP);
        }
        if (trapped) {
            world.noise(Sound.TRAP_SPRUNG, to);
        }
        world.floor().memory().standAt(world.grid(), to.cell());
    }

    private Point step(Point from, double heading, Command command) {
        double effort = Math.sqrt(command.forward() * command.forward() + command.strafe() * command.strafe());
        if (effort == 0) {
            return from;
        }
        double speed = world.tick() < world.player().slowedUntil()
                ? TRAPPED_SPEED
                : command.has(Action.SPRINT) ? Player.SPRINTING_SPEED : Player.WALKING_SPEED;
        double metres = speed / Ticks.PER_SECOND / Math.max(1, effort);
        double cos = Angles.cos(heading) * metres;
        double sin = Angles.sin(heading) * metres;
        return Feet.step(
                world.grid(),
                from,
                command.forward() * cos - command.strafe() * sin,
                command.forward() * sin + command.strafe() * cos);
    }
}
