package roguemind.autoplay;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.story.Story;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.stage.JoMoment;
import roguemind.world.state.Law;
import roguemind.world.state.Pickup;

/** A built-in player that knows only what a person could. Each tick it does the most pressing thing that it knows of. */
public final class Explorer {
    private static final int WAKING_TICKS = Ticks.of(10);
    private static final int KEY_TICKS = Ticks.of(15);
    private static final int NEW_ROOM_TICKS = Ticks.of(1.5);
    private static final int SHUT_IN_TICKS = Ticks.of(20);

    private static final int READS_TICKS = Ticks.of(2.5);
    private static final int RAID_TICKS = Ticks.of(25);

    private final Perception world;
    private final Ears ears;
    private final Style style;
    private final boolean usesItems;
    private final int reactionTicks;
    private final Legs legs;
    private final Curiosity curiosity;
    private final Flight flight;
    private final Hiding hiding;
    private final Caution caution;
    private final Hands hands;
    private final Haggling haggling;
    private final ShortCuts shortCuts;
    private final PrintEscape escape;
    private final KnotWork knots;
    private final DoorWork door;
    private final Set<String> greatRoomsSeen = new HashSet<>();
    private @Nullable Cell sight;
    private int sightUntil;
    private final WrongTurns wrongTurns;
    private final Map<Point, Integer> memoriesSought = new HashMap<>();
    private int pausedUntil = WAKING_TICKS;
    private int lookingUntil;
    private int promptedTicks;
    private int shutInTicks;

    private @Nullable Place key;
    private @Nullable Point jo;
    private @Nullable String joSaid;
    private int joSaidAt;
    private @Nullable Pickup item;
    private @Nullable Point button;
    private @Nullable Point homeward;
    private @Nullable Cell walledIn;
    private @Nullable Cell lead;
    private int leadUntil;

    public Explorer(WorldView view, Story story, Style style, boolean usesItems) {
        this(view, story, style, usesItems, Pays.WISELY);
    }

    public Explorer(WorldView view, Story story, Style style, boolean usesItems, Pays pays) {
        world = new Perception(view, story, style != Style.NOVICE && view.law(Law.MAP));
        ears = style == Style.MUTED ? new Ears.Muted(view, story) : new Ears.Open(view, story);
        this.style = style;
        this.usesItems = usesItems;
        reactionTicks = Ticks.of(style == Style.NOVICE ? 0.7 : 0.6);
        legs = new Legs(world);
        curiosity = new Curiosity(world, legs);
        flight = new Flight(world, ears, legs, reactionTicks);
        hiding = new Hiding(world, legs);
        caution = new Caution(world, ears, legs, hiding, reactionTicks, style != Style.NOVICE);
        hands = new Hands(world, legs);
        haggling = new Haggling(world, pays, style == Style.NOVICE);
        shortCuts = new ShortCuts(world, legs, hands, haggling);
        escape = new PrintEscape(world, legs, hands);
        knots = new KnotWork(world, new KnotSight(view), legs, style == Style.NOVICE);
        door = new DoorWork(world, legs);
        wrongTurns = new WrongTurns(world, legs, view.setup().dice("novice"));
    }

    public Command next() {
        Command command = decide();
        return !sprints() && caution.creeping() && command.actions().isEmpty()
                ? command.holding(Set.of(Action.CROUCH))
                : command;
    }

    private Command decide() {
        world.look();
        ears.listen();
        caution.notice();
        notice();
        // On calm, someone who ran from every cry at the door would never turn a lock.
        boolean alarmed = flight.alarmed() && (world.creatureStrikes() || !world.atTheDoor());
        Optional<Command> choosing = haggling.next();
        if (choosing.isPresent()) {
            shortCuts.noteWayMade();
            return choosing.get();
        }
        if (world.helpless() || (style == Style.IDLE && world.openingOver())) {
            shortCuts.abandon();
            hiding.giveUp();
            return Command.WAIT;
        }
        if (alarmed && (style == Style.EXPLORER || style == Style.MUTED) && flight.shouldHide() && !world.hidden()) {
            escape.consider();
        }
        if (world.taking()) {
            return Command.WAIT;
        }
        Optional<Command> escaping = escape.next();
        if (escaping.isPresent()) {
            return escaping.get();
        }
        if (alarmed && !sprints() && flight.shouldHide()) {
            hiding.seek(cell -> true);
        }
        if (ears.cry() || (alarmed && !world.hidden() && world.creatureInSight().isPresent())) {
            hiding.giveUp();
        }
        Optional<Command> lyingLow =
                hiding.next(alarmed || caution.worried(), alarmed ? Set.of(Action.SPRINT) : Set.of());
        if (lyingLow.isPresent()) {
            return lyingLow.get();
        }
        Optional<Command> unlocking = door.next(alarmed);
        if (unlocking.isPresent()) {
            return unlocking.get();
        }
        if (alarmed) {
            pausedUntil = 0;
            curiosity.distract();
            shortCuts.abandon();
            return hands.defend(flight.threat())
                    .or(() -> flight.run(
                            goingHome() && !world.atTheDoor()
                                    ? Optional.of(world.doorstep().cell())
                                    : Optional.empty()))
                    .orElse(Command.WAIT);
        }
        if (atDoor() && world.creatureInSight().isEmpty()) {
            return goToDoorOrLift().orElse(Command.WAIT);
        }
        Optional<Command> untying = world.spots().momentHere().map(this::helpJo).or(knots::next);
        if (untying.isPresent()) {
            shortCuts.abandon();
            return untying.get();
        }
        Optional<Command> watching = sprints() || world.eyes().closure() > 0 ? Optional.empty() : caution.next();
        if (watching.isPresent()) {
            return watching.get();
        }
        if (!sprints() && world.tick() < pausedUntil) {
            return Command.WAIT;
        }
        if (!sprints() && world.tick() < lookingUntil && world.eyes().closure() == 0) {
            return new Command(0, 0, 360.0 / NEW_ROOM_TICKS, 0, Set.of());
        }
        if (world.atTheDoor()) {
            world.spots().whiteOnAWall().ifPresent(shortCuts::considerForgetting);
        }
        if (world.openingOver()) {
            shortCuts.considerBars(
                    goingHome()
                            ? world.doorstep()
                            : curiosity
                                    .hunch()
                                    .orElse(world.pose().at().moved(world.pose().heading(), 30)));
        }
        return shortCuts
                .next(sprints())
                .or(this::fetch)
                .or(wrongTurns::next)
                .or(() -> knots.approach(sprints()))
                .or(this::visitGreatRoom)
                .or(this::goToDoorOrLift)
                .or(this::goRoundBrick)
                .or(this::followSound)
                .or(hands::photograph)
                .orElseGet(this::explore);
    }

    private void notice() {
        curiosity.notice();
        knots.notice();

        if (world.happened(Event.KeyTaken.class)) {
            key = null;
            jo = null;
            pausedUntil = world.keysFound() > 1 ? world.tick() + KEY_TICKS : 0;
        }
        if (world.happened(Event.KeyTaken.class)
                || world.happened(Event.LiftRidden.class)
                || world.happened(Event.Woke.class)) {
            curiosity.loseInterest();
            walledIn = null;
        }
        world.spots().keyInSight().ifPresent(at -> key = new Place(world.floor(), at));
        jo = world.happened(Event.LiftRidden.class)
                ? null
                : world.spots().joInSight().orElse(jo);
        world.spots().buttonInSight().ifPresent(at -> button = at);
        if (usesItems && item == null) {
            item = world.spots().itemInSight(hands::wants).orElse(null);
        }
        if (world.entersNewRoom() && world.locksOpen() > 0) {
            lookingUntil = world.tick() + NEW_ROOM_TICKS;
        }
        if (style == Style.NOVICE && world.tick() == lookingUntil) {
            wrongTurns.chooseDoorway();
        }
        promptedTicks = world.prompted("teach.eyes") ? promptedTicks + 1 : 0;
        shutInTicks = curiosity.shutIn() ? shutInTicks + 1 : 0;
        if ((promptedTicks > reactionTicks && world.tick() >= lookingUntil) || shutInTicks > SHUT_IN_TICKS) {
            shortCuts.breakOut(
                    world.spots().pencilledDoor().filter(door -> style != Style.NOVICE),
                    curiosity
                            .hunch()
                            .orElse(world.pose().at().moved(world.pose().heading(), 10)));
            shutInTicks = 0;
        }
    }

    private boolean sprints() {
        return style == Style.SPRINTER;
    }

    private boolean goingHome() {
        return world.floor() == 0 && (world.hasAllKeys() || (world.keysFound() > 0 && world.locksOpen() == 0));
    }

    private boolean atDoor() {
        return goingHome() && world.atHome() && world.openingOver();
    }

    /** Reads what Jo says, and does it. */
    private Command helpJo(JoMoment moment) {
        joSaidAt = Objects.equals(joSaid, moment.line()) ? joSaidAt : world.tick();
        joSaid = moment.line();
        JoMoment.Chore chore = moment.chore();
        if (chore == null) {
            return legs.face(
                    moment.keyRisen(world.tick()) > 0
                            ? moment.key().place().at()
                            : moment.jo().at(),
                    Set.of());
        }
        if (world.tick() - joSaidAt < READS_TICKS && !sprints()) {
            return legs.face(chore.at(), Set.of());
        }
        return chore.label() == null && world.pose().at().distanceTo(chore.at()) < 2
                ? Command.of(Action.CLOSE_EYES)
                : interactAt(chore.at(), Target.Chore.class).orElse(Command.WAIT);
    }

    /** A step toward a key or an item that the player has seen, or a lost memory that is near. */
    private Optional<Command> fetch() {
        if (key != null && key.floor() == world.floor()) {
            return interactAt(key.at(), Target.KeyFound.class);
        }
        return Optional.ofNullable(jo)
                .flatMap(at -> legs.toward(at.cell(), sprints()))
                .or(this::fetchItem)
                .or(() -> world.spots()
                        .lostMemoryWithin(haggling.metresWorthARaid())
                        .filter(at -> world.openingOver() && memoriesSought.merge(at, 1, Integer::sum) < RAID_TICKS)
                        .flatMap(at -> interactAt(at, Target.MemoryFound.class)));
    }

    private Optional<Command> fetchItem() {
        Pickup wanted = item;
        if (wanted == null) {
            return Optional.empty();
        }
        Point at = wanted.place().at();
        boolean gone = world.pose().at().distanceTo(at) < 1 && !(world.inReach() instanceof Target.ItemFound);
        Tile there = world.tile(at.cell());
        if (gone
                || (there != null && !there.free())
                || world.inventory().slotOf(wanted.item()) >= 0
                || wanted.place().floor() != world.floor()
                || world.pose().at().distanceTo(at) > Sight.RANGE) {
            item = null;
            return Optional.empty();
        }
        return interactAt(at, Target.ItemFound.class);
    }

    /** A step into a great room that is in sight and not yet visited, as a person would take. */
    private Optional<Command> visitGreatRoom() {
        world.greatRoomHere().ifPresent(greatRoomsSeen::add);
        if (world.greatRoomHere().isPresent() || world.tick() > sightUntil) {
            sight = null;
        }
        if (sight == null && world.tick() % 20 == 0 && world.tick() > sightUntil + KEY_TICKS) {
            sight = world.spots()
                    .greatRoomInSight(id -> !greatRoomsSeen.contains(id))
                    .orElse(null);
            sightUntil = sight == null ? sightUntil : world.tick() + Ticks.of(8);
        }
        return Optional.ofNullable(sight).flatMap(cell -> legs.toward(cell, sprints()));
    }

    /** A step toward the sealed door or the lift, if it is time to go to either. */
    private Optional<Command> goToDoorOrLift() {
        if (goingHome()) {
            boolean due = world.tick() % KEY_TICKS == 0 || world.atHome();
            // A guess that was made afresh at every step could pull two ways by turns.
            if (homeward == null
                    || due
                    || world.pose().at().distanceTo(homeward) < (world.tick() % Ticks.PER_SECOND == 0 ? 4 : 1.5)) {
                homeward = world.homeward();
            }
            if (world.locksOpen() > 0 && !world.atHome()) {
                shortCuts.considerFalseDoorways();
                shortCuts.consider(homeward);
            }
            return world.pose().at().distanceTo(world.doorstep()) < 1
                    ? Optional.of(
                            world.inReach() instanceof Target.SealedDoor
                                    ? Command.of(Action.INTERACT)
                                    : legs.face(world.door(), Set.of()))
                    : legs.toward(homeward.cell(), sprints())
                            .or(() -> legs.toward(world.doorstep().cell(), sprints()));
        }
        return button != null && world.goalElsewhere() ? interactAt(button, Target.LiftButton.class) : Optional.empty();
    }

    /** A step toward the unknown room behind a brick wall, since brick marks a room that matters. */
    private Optional<Command> goRoundBrick() {
        if (walledIn != null && world.tile(walledIn) != null) {
            walledIn = null;
        }
        if (walledIn == null && world.openingOver() && world.tick() % 20 == 0) {
            walledIn = world.spots().behindBrick().orElse(null);
        }
        return Optional.ofNullable(walledIn).flatMap(cell -> {
            shortCuts.considerFalseDoorways();
            return legs.toward(cell, sprints());
        });
    }

    private Command explore() {
        if (world.openingOver()) {
            world.spots().whiteOnAWall().ifPresent(shortCuts::considerForgetting);
            shortCuts.considerFalseDoorways();
            curiosity
                    .hunch()
                    .filter(goal -> world.bounds().grown(-2).contains(goal.cell()))
                    .ifPresent(shortCuts::consider);
        }
        return curiosity.explore(sprints());
    }

    private Optional<Command> interactAt(Point at, Class<? extends Target> kind) {
        if (kind.isInstance(world.inReach())) {
            return Optional.of(Command.of(Action.INTERACT));
        }
        boolean beside =
                world.pose().at().distanceTo(at) < 1.2 && Math.abs(world.pose().turnTo(at)) > 10;
        return beside ? Optional.of(legs.face(at, Set.of())) : legs.toward(at.cell(), sprints());
    }

    /** A step toward an untried doorway on the side of a sound such as a kettle, which means that a goal is near. */
    private Optional<Command> followSound() {
        if (lead != null && (world.tick() >= leadUntil || world.pose().cell().distanceTo(lead) < 1.5)) {
            lead = null;
        }
        if (lead == null && world.tick() % 20 == 0) {
            lead = ears.home().flatMap(curiosity::untriedDoorway).orElse(null);
            leadUntil = world.tick() + Ticks.of(8);
        }
        return Optional.ofNullable(lead).flatMap(cell -> legs.toward(cell, sprints()));
    }
}
