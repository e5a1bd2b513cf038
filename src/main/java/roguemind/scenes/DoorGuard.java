package roguemind.scenes;

import roguemind.content.Sound;
import roguemind.core.IfAbsent;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Chasing;
import roguemind.creature.Diverted;
import roguemind.creature.Mood;
import roguemind.creature.Priority;
import roguemind.creature.Roaming;
import roguemind.creature.Temper;
import roguemind.maze.Room;
import roguemind.rules.Acts;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Doors;
import roguemind.rules.Hidden;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.rules.creature.Director;
import roguemind.world.Act;
import roguemind.world.Amendment;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Knot;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/**
 * With the last key, the creature goes home first and stands at the locks. It has no object permanence, so once it has been drawn off it forgets the door too, until
 * some time has passed or it hears a key turn. On calm it steps aside.
 */
public final class DoorGuard implements Rule, Amendment {
    private static final double GOES_HOME_METRES = 28;
    private static final int SHOWN_TICKS = Ticks.of(3);
    private static final int HINTS_TICKS = Ticks.of(12);
    private static final int DODGING_TICKS = Ticks.of(4);
    private static final int NEVER = Ticks.of(1_000_000);

    // How long it stays away: after a hunt, and after it has only been to look at something.
    private static final int HUNTED_TICKS = Ticks.of(30);
    private static final int LOOKED_TICKS = Ticks.of(14);

    private static final double STEPS_A_TICK = Temper.DRAWN_SPEED / Ticks.PER_SECOND;
    /** Someone who has drawn it well away sees it come, and is through the door this far ahead of it. */
    private static final int LATE_STEPS = 5;

    private static final double CLEAR_METRES = 20;

    /** Well clear of the door it has little to keep it after anyone, so that even a slow runner can lose it round a corner. */
    private static final int LOSES_THE_UNSEEN_BEYOND = 8;

    private static final double STEPS_ASIDE_METRES = 3.5;

    /**
     * What the guard has to remember.
     *
     * @param spent ticks since the player first saw it at the locks
     * @param shutOut whether the run was saved with the creature shut out of the start room for good, as an earlier game did
     * @param arrived whether it has got to the start room yet
     * @param wasFar whether the player was clear of the door a tick ago
     */
    public record State(
            boolean called,
            int awayUntil,
            int waryFrom,
            int spent,
            boolean shutOut,
            boolean arrived,
            @IfAbsent("false") boolean wasFar) {}

    private final WorldView world;
    private final Events events;
    private final Acts acts;
    private final CreatureArbiter arbiter;
    private final Doors doors;
    private final Director director;
    private final boolean shutOut;
    private boolean called;
    private boolean arrived;
    private boolean wasFar;
    private int awayUntil;
    private int waryFrom;
    private int spent;

    public DoorGuard(
            WorldView world,
            Events events,
            Acts acts,
            CreatureArbiter arbiter,
            Doors doors,
            Director director,
            SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.acts = acts;
        this.arbiter = arbiter;
        this.doors = doors;
        this.director = director;
        State state =
                saved.keep("door-guard", new State(false, 0, NEVER, 0, acts.atTheDoor(), false, false), this::state);
        called = state.called();
        awayUntil = state.awayUntil();
        waryFrom = state.waryFrom();
        spent = state.spent();
        shutOut = state.shutOut();
        arrived = state.arrived();
        wasFar = state.wasFar();
    }

    private State state() {
        return new State(called, awayUntil, waryFrom, spent, shutOut, arrived, wasFar);
    }

    @Override
    public Laws apply(Laws laws, WorldView run) {
        if (world.act() != Act.DOOR) {
            return laws;
        }
        Laws atTheDoor = laws.with(Law.EYES_MEAN_THE_CREATURE, true);
        return wasFar ? atTheDoor.with(Law.LOSES_THE_UNSEEN_BEYOND, LOSES_THE_UNSEEN_BEYOND) : atTheDoor;
    }

    @Override
    public When when() {
        return When.AWAKE.in(Act.FLOOD, Act.DOOR);
    }

    @Override
    public void tick(Command command) {
        Mood mood = world.creature().mood();
        if (world.player().floor() != 0) {
            return;
        }
        if (shutOut) {
            if (!(mood instanceof Diverted.Fleeing)) {
                director.driveOff();
            }
            return;
        }
        double fromDoor = world.player().pose().at().distanceTo(world.keys().doorstep());
        called |= fromDoor < GOES_HOME_METRES || world.creature().floor() != 0;
        arrived |= atHome() || (world.act() == Act.DOOR && mood.afterPlayer());
        if (world.act() == Act.FLOOD && (world.playerIn(Room.Kind.START) || (world.creatureInSight() && atHome()))) {
            begin();
        }
        if (ticksToOpen() > 0 && world.law(Law.CREATURE_HEARS)) {
            callBack();
        }
        spent += world.act() == Act.DOOR ? 1 : 0;
        if (world.keys().inPocket() && world.setup().difficulty().creatureStrikes()) {
            hintAtLure(mood, fromDoor);
            hintAtLocks(mood);
        }
        wasFar = fromDoor >= CLEAR_METRES;

        if (called && !(mood instanceof Diverted.Forgotten) && !director.lingered(0)) {
            lead(mood);
        }
    }

    /** Someone who only dodges it is told that this is not enough, and someone who runs is told when it is. */
    private void hintAtLure(Mood mood, double fromDoor) {
        if (mood instanceof Chasing.Hunting hunt && world.act() == Act.DOOR) {
            if (world.tick() - hunt.since() == DODGING_TICKS && fromDoor < CLEAR_METRES / 2) {
                events.cue("door.too-near");
            } else if (fromDoor >= CLEAR_METRES && !wasFar) {
                events.cue("door.far-enough");
            }
        }
    }

    /** They come as a knot's do, while it is at the locks. */
    private void hintAtLocks(Mood mood) {
        if (spent >= Knot.OBLIQUE_TICKS
                && world.keys().turningSince().isEmpty()
                && mood instanceof Diverted.Pounding
                && atHome()
                && world.tick() % HINTS_TICKS == 0) {
            events.cue(spent >= Knot.PLAIN_TICKS ? "door.plain" : "door.oblique");
        }
    }

    private boolean atHome() {
        Room room = world.grid().room(world.creature().pose().cell());
        return world.creatureHere() && room != null && room.kind() == Room.Kind.START;
    }

    private void begin() {
        acts.reachDoor();
        if (world.setup().difficulty().creatureStrikes()) {
            waryFrom = world.tick() + (atHome() ? SHOWN_TICKS : 0);
            events.cue(atHome() ? "door.guarded" : "door.coming");
        }
    }

    private void lead(Mood mood) {
        boolean drawnOff =
                mood instanceof Chasing || (mood instanceof Diverted && !(mood instanceof Diverted.Pounding));
        if (drawnOff && world.act() == Act.DOOR) {
            awayUntil = Math.max(awayUntil, world.tick() + (mood.afterPlayer() ? HUNTED_TICKS : LOOKED_TICKS));
        }
        if (world.tick() >= awayUntil && !(mood instanceof Chasing)) {
            sendHome();
        } else if (mood instanceof Roaming.Wandering wandering) {
            keepAway(wandering);
        }
        arbiter.reserve();
    }

    private void sendHome() {
        Pose door = world.keys().door();
        boolean givesWay =
                world.act() == Act.DOOR && !world.setup().difficulty().creatureStrikes();
        Cell post = givesWay
                ? world.grid()
                        .foothold(door.at().moved(door.heading(), 2).moved(door.heading() + 90, STEPS_ASIDE_METRES))
                : world.keys().doorstep().cell();
        // It hurries until it has been there once, so that nobody outruns the last act, and whenever it would miss the
        // door's opening.
        boolean race = world.act() == Act.FLOOD
                || !arrived
                || (ticksToOpen() > 0 && world.stepsToCreature() > LATE_STEPS + STEPS_A_TICK * ticksToOpen());
        boolean jumps = world.creatureHere()
                ? race
                        && world.tick() % Ticks.PER_SECOND == 0
                        && !atHome()
                        && director.offstage().canGoTo(post)
                : Hidden.is(world, post);
        if (jumps && arbiter.wouldGrant(Priority.MEDIUM)) {
            director.offstage().moveTo(new Pose(post.centre(), door.heading() + 180));
        }
        // It goes straight past a player who has got out of its way, and gives them a moment to slip out behind its
        // back.
        if (world.playerIn(Room.Kind.START) && world.creature().pose().cell().distanceTo(post) > 1.5) {
            waryFrom = Math.max(waryFrom, world.tick() + SHOWN_TICKS);
        }
        if (world.creatureHere()) {
            arbiter.request(Priority.MEDIUM, new Diverted.Pounding(post, race, world.tick() >= waryFrom));
        }
    }

    /** After a hunt it wanders off from the door. After a look it stands where it is, and can be forgotten there. */
    private void keepAway(Roaming.Wandering wandering) {
        Pose self = world.creature().pose();
        Point home = world.keys().doorstep();
        if (wandering.shyUntil() == 0) {
            arbiter.request(
                    Priority.LOW, new Roaming.Lurking(self.at().moved(self.heading(), 0.9), self.cell(), awayUntil));
        } else if (world.tick() % 10 == 0 && wandering.goal().centre().distanceTo(home) < CLEAR_METRES) {
            arbiter.request(
                    Priority.LOW,
                    new Roaming.Wandering(
                            director.goals().away(self.cell()), wandering.deafUntil(), wandering.shyUntil()));
        }
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Woke || event instanceof Event.CreatureForgotten) {
            awayUntil = 0;
        } else if (event instanceof Event.HuntEnded
                && world.act() == Act.DOOR
                && !world.playerCaught()
                && world.keys().inPocket()) {
            events.cue("door.clear");
        } else if (event instanceof Event.LockOpened
                && world.act() == Act.DOOR
                && !shutOut
                && !world.keys().inPocket()) {
            slam();
        }
    }

    /** How long until the door is open, if the player goes on turning. It is 0 if they are not, or it is open. */
    private int ticksToOpen() {
        return world.keys().ticksToOpen(world.tick());
    }

    private void callBack() {
        if (awayUntil > world.tick()
                && world.creature().mood() instanceof Roaming
                && world.keys().inPocket()) {
            events.cue("door.heard");
        }
        awayUntil = 0;
    }

    /** The room's own door, which holds it for a last moment. */
    private void slam() {
        if (!atHome() && doors.shut(world.floor().doorsOf(world.keys().doorstep()), Sound.DOOR_SLAMS)) {
            events.emit(new Event.DoorSlammed());
        }
    }
}
