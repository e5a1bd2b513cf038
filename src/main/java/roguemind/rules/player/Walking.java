package roguemind.rules.player;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import roguemind.content.Sound;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.maze.Door;
import roguemind.maze.Grid;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.rules.Bodies;
import roguemind.rules.Rule;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Lunge;
import roguemind.world.state.Player;
import roguemind.world.state.Posture;

/** Moves, turns and lowers the player, with their footsteps and the traps that they tread on. */
public record Walking(WorldView world, Events events, Bodies bodies) implements Rule {
    private static final double TRAPPED_SPEED = 1.3;
    private static final int TRAPPED_TICKS = Ticks.of(2);
    /** Under this much water a trap cannot be seen, and does nothing. */
    private static final double DROWNS_TRAPS_METRES = 0.25;

    private static final double VAULTING_SPEED = 4.6;
    private static final double DIVING_SPEED = 3.2;
    private static final double DUCKS_A_TICK = 0.07;
    /** Doubled over something low, but not yet crouching. */
    private static final double STOOPED_EYE_HEIGHT = 1;

    private static final double BARGES_METRES = 1.2;
    private static final double GLANCES_A_TICK = 12;
    private static final double SETTLES_A_TICK = 8;

    @Override
    public void tick(Command given) {
        // Leaning toward a memory does not move the body.
        Command command = world.choosing() ? new Command(0, 0, 0, 0, given.actions()) : given;
        if (command.pitch() != 0) {
            bodies.tilt(command.pitch());
        }
        Player was = world.player();
        boolean wasHidden = world.playerHidden() || world.playerCover() != null;
        boolean trying = command.forward() != 0 || command.strafe() != 0;
        double settles = trying ? 0 : Numbers.clamp(was.posture().settling(), -SETTLES_A_TICK, SETTLES_A_TICK);
        double heading = Angles.wrap(was.pose().heading() + command.turn() + settles);
        double push = trying ? heading + Angles.of(command.forward(), command.strafe()) : heading;

        Cover cover = new Cover(world);
        Placement hiddenIn = world.playerCover();
        OptionalDouble roof = cover.eyeHeight();
        boolean running = command.has(Action.SPRINT) && !was.crouched() && roof.isEmpty();
        Optional<Lunge> lunge = was.posture().lunge().filter(each -> goesOn(each, cover, trying, push));
        boolean crouching = command.has(Action.CROUCH);
        if (trying && lunge.isEmpty() && (hiddenIn == null || !Cover.walled(hiddenIn))) {
            lunge = crouching || !command.has(Action.SPRINT)
                    ? cover.dive(push, crouching, running)
                    : cover.runInto(push);
        }

        Point from = was.pose().at();
        Footwork.Stride stride = Footwork.Stride.to(from);
        if (lunge.isPresent()) {
            stride = Footwork.Stride.to(lunged(lunge.get()));
            lunge = left(lunge.get(), from, stride.to());
        } else if (trying) {
            stride = stride(command, push, running, roof.isPresent(), cover);
            lunge = stride.vault();
        }

        boolean diving = lunge.isPresent() && lunge.get().kind() == Lunge.Kind.INTO_COVER;
        Posture posture = new Posture(
                Numbers.approach(
                        was.posture().eyeHeight(),
                        eyeHeight(command, lunge, roof, stride),
                        (diving ? 2 : 1) * DUCKS_A_TICK),
                Numbers.approach(was.posture().glance(), command.has(Action.LOOK_BACK) ? 180 : 0, GLANCES_A_TICK),
                from.distanceTo(stride.to()) > 0,
                hiddenIn == null
                        ? 0
                        : trying || diving
                                ? cover.turnToFaceOut(hiddenIn, heading)
                                : was.posture().settling() - settles,
                lunge);
        boolean crossedLink = bodies.walk(new Pose(stride.to(), heading), posture, running && !diving);
        afterStep(was, wasHidden);
        if (running && trying) {
            barge(push);
        }
        if (crossedLink) {
            events.emit(new Event.LinkCrossed());
        }
    }

    /** A lunge goes on to its end. Someone who had reason to hide then stays put until they let go of the keys or turn away. */
    private boolean goesOn(Lunge lunge, Cover cover, boolean trying, double push) {
        return (!lunge.doneAt(world.player().pose().at()) && world.law(Law.FURNITURE))
                || (trying
                        && world.playerHidden()
                        && cover.threatened()
                        && Math.abs(Angles.turn(lunge.heading(), push)) < 60);
    }

    private Point lunged(Lunge lunge) {
        double speed = lunge.kind() == Lunge.Kind.VAULT ? VAULTING_SPEED : DIVING_SPEED;
        return new Footwork(world).toward(lunge.path().get(0), speed / Ticks.PER_SECOND);
    }

    /** What is left of a lunge after a step. One that a wall has stopped is over. */
    private static Optional<Lunge> left(Lunge lunge, Point from, Point to) {
        Point aim = lunge.path().get(0);
        return lunge.doneAt(to) || to.distanceTo(aim) < from.distanceTo(aim) - 1e-3
                ? Optional.of(lunge.from(to))
                : Optional.empty();
    }

    private Footwork.Stride stride(Command command, double push, boolean running, boolean inCover, Cover cover) {
        Player player = world.player();
        double speed = Player.WALKING_SPEED;
        if (world.tick() < player.slowedUntil()) {
            speed = TRAPPED_SPEED;
        } else if (running) {
            speed = Player.SPRINTING_SPEED;
        } else if ((inCover || player.crouched()) && !command.has(Action.SPRINT)) {
            speed = Player.CREEPING_SPEED;
        }
        double effort = Math.sqrt(command.forward() * command.forward() + command.strafe() * command.strafe());
        double metres = world.law(Law.PACE) * speed * Math.min(1, effort) / Ticks.PER_SECOND;
        Placement hiddenIn = world.playerCover();
        return hiddenIn != null && Cover.walled(hiddenIn)
                ? Footwork.Stride.to(new Footwork(world).toward(cover.aimInCupboard(hiddenIn, push), metres))
                : new Footwork(world).stride(push, metres, running);
    }

    /** The height that the eyes are making for. Stopped by something low, the player doubles over it, which brings it into view. */
    private double eyeHeight(Command command, Optional<Lunge> lunge, OptionalDouble roof, Footwork.Stride stride) {
        if (lunge.isPresent()) {
            Placement cover = world.grid().cover(lunge.get().end().cell());
            return lunge.get().kind() == Lunge.Kind.VAULT || cover == null
                    ? Math.min(Player.VAULTING_EYE_HEIGHT, world.law(Law.EYE_HEIGHT) + 0.3)
                    : Cover.eyeHeight(cover);
        }
        if (roof.isPresent()) {
            return roof.getAsDouble();
        }
        if (command.has(Action.CROUCH) && !command.has(Action.SPRINT)) {
            return Player.CROUCHED_EYE_HEIGHT;
        }
        Placement stop = stride.stoppedBy();
        double standing = world.law(Law.EYE_HEIGHT);
        return stop == null
                ? standing
                : Numbers.clamp(stop.heightNear(stride.to(), 2 * Footwork.RADIUS) - 0.05, STOOPED_EYE_HEIGHT, standing);
    }

    /** A runner has no hand to spare, and shoulders a door open. */
    private void barge(double heading) {
        Point at = world.player().pose().at();
        Point ahead = at.moved(heading, BARGES_METRES / 2);
        for (Point probe : List.of(ahead, ahead.moved(heading, BARGES_METRES / 2))) {
            Door door = world.grid().door(probe.cell());
            if (door != null && !door.open() && !door.locked() && Sight.clear(world.grid(), at, probe)) {
                events.emit(new Event.Interacted(new Target.Handle(door)));
                return;
            }
        }
    }

    private void afterStep(Player was, boolean wasHidden) {
        Player now = world.player();
        Grid grid = world.grid();
        if ((int) (now.walked() / Player.STRIDE) > (int) (was.walked() / Player.STRIDE)) {
            events.sound(Sound.FOOTSTEP);
        }
        if (grid.tile(grid.index(now.pose().at())) == Tile.TRAP
                && grid.tile(was.pose().cell()) != Tile.TRAP
                && world.tick() >= was.slowedUntil()
                && world.flood().metres() < DROWNS_TRAPS_METRES) {
            bodies.slowUntil(world.tick() + TRAPPED_TICKS);
            events.noise(Sound.TRAP_SPRUNG, now.pose().at());
        }
        if (!wasHidden && (world.playerCover() != null || world.playerHidden())) {
            events.emit(new Event.Hid(), Sound.SCUFFLE);
        } else if (now.posture().lunging(Lunge.Kind.VAULT) && !was.posture().lunging(Lunge.Kind.VAULT)) {
            events.sound(Sound.SCUFFLE);
        }
        world.floor().memory().standAt(grid, now.pose().cell(), now.sprinting() ? 1 : world.law(Law.ROOMS_IN_MIND));
    }
}
