package roguemind.rules;

import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Creature;
import roguemind.creature.Senses;
import roguemind.maze.Door;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.Pathfinder;
import roguemind.maze.Portal;
import roguemind.maze.Room;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.Capture;
import roguemind.world.state.Law;
import roguemind.world.state.Player;
import roguemind.world.state.Posture;

/** The one owner of the player's body and the creature's. It moves, carries and captures them, and never puts one where it does not fit. */
public final class Bodies {
    private static final double PULLED_UNDER_METRES = 0.3;
    private static final double BEHIND_DEGREES = 80;
    private static final double PULLED_UP_A_TICK = 0.03;
    private static final double PITCH_KEPT_A_TICK = 0.85;

    private final WorldView world;
    private final Events events;
    private final Creature creature;
    private final Pathfinder pathfinder;
    private Player player;
    private Capture capture;

    public Bodies(WorldView world, Events events, WorldState state) {
        this.world = world;
        this.events = events;
        player = state.player();
        capture = state.capture();
        creature = new Creature(state.creature());
        pathfinder = new Pathfinder(world.floors().get(0).grid().bounds());
    }

    public Player player() {
        return player;
    }

    public Creature creature() {
        return creature;
    }

    public Capture capture() {
        return capture;
    }

    /** The player takes a step, which may be into cover or through a link. Says whether they crossed a link. */
    public boolean walk(Pose to, Posture posture, boolean running) {
        Optional<Portal> link = Feet.crossed(world.grid(), to.at());
        Pose pose = link.isPresent() ? Feet.through(link.get(), to) : to;
        double metres = player.pose().at().distanceTo(to.at());
        player = player.stepped(
                metres == 0 ? pose : fitted(player.floor(), pose), metres, running && metres > 0, posture);
        return link.isPresent();
    }

    public void tilt(double degreesUp) {
        double pitch = Numbers.clamp(player.pitch() + degreesUp, -Player.MOST_PITCH, Player.MOST_PITCH);
        player = player.withPitchAndSlowing(pitch, player.slowedUntil());
    }

    public void slowUntil(int tick) {
        player = player.withPitchAndSlowing(player.pitch(), tick);
    }

    /** Moves the player on their floor, and changes nothing else about them. */
    public void push(Point to) {
        Pose pose = fitted(player.floor(), new Pose(to, player.pose().heading()));
        player = player.stepped(pose, 0, player.sprinting(), player.posture());
    }

    /** Turns the player by some degrees, and changes nothing else about them. */
    public void turn(double degrees) {
        Pose pose = new Pose(player.pose().at(), Angles.wrap(player.pose().heading() + degrees));
        player = player.stepped(pose, 0, player.sprinting(), player.posture());
    }

    /** Stands the player upright on any floor. */
    public void carry(int floor, Pose to) {
        player = player.movedTo(floor, fitted(floor, to));
    }

    public void capturePlayer(boolean drowned) {
        capture = new Capture(capture.count() + 1, world.tick(), drowned, kindOfCapture());
        events.emit(new Event.Caught(), drowned ? Sound.DROWNING : Sound.CAUGHT);
        events.emit(new Event.Startled());
    }

    private Capture.Kind kindOfCapture() {
        Room room = world.grid()
                .room(world.grid().lining(world.grid().index(player.pose().at())));
        if (world.playerCover() != null) {
            return Capture.Kind.FROM_COVER;
        }
        if (world.flood().metres() > PULLED_UNDER_METRES || (room != null && world.wet(room))) {
            return Capture.Kind.FROM_THE_WATER;
        }
        Point creature = world.creatureSeemsAt().orElse(world.creature().pose().at());
        return Math.abs(player.eye().turnTo(creature)) > BEHIND_DEGREES
                ? Capture.Kind.FROM_BEHIND
                : Capture.Kind.IN_THE_OPEN;
    }

    /** Turns a captured player by some degrees, and pulls them up by the head unless they are under something. */
    public void turnCaptive(double degrees) {
        Point at = player.pose().at();
        double eyeHeight = Numbers.approach(
                player.posture().eyeHeight(),
                world.law(Law.EYE_HEIGHT),
                Lists.all(Feet.under(at).cells(), cell -> world.grid().cover(cell) == null) ? PULLED_UP_A_TICK : 0);
        player = player.stepped(new Pose(at, Angles.wrap(player.gaze() + degrees)), 0, false, Posture.still(eyeHeight))
                .withPitchAndSlowing(player.pitch() * PITCH_KEPT_A_TICK, player.slowedUntil());
    }

    /** The creature thinks and takes a step. Gives the door that it has just started to open, if any. */
    public Optional<Door> stepCreature(Senses senses) {
        return creature.tick(senses, world.floor().maze(), world.erasure(), pathfinder);
    }

    /** Puts the creature on the player's floor. The caller must know that neither its old place nor its new one can be seen. */
    public void teleportCreature(Pose to) {
        creature.teleport(player.floor(), fitted(player.floor(), to));
    }

    /** The pose itself if a body fits there, in the open or among furniture, and otherwise the middle of the nearest floor. */
    private Pose fitted(int floor, Pose pose) {
        Grid grid = world.floors().get(floor).grid();
        return Feet.fitsPlayer(grid, pose.at())
                ? pose
                : new Pose(grid.foothold(pose.cell()).centre(), pose.heading());
    }
}
