package roguemind.autoplay;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roguemind.content.Sound;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.story.Story;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Heard;
import roguemind.world.Hearing;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Pickup;

/** A fair player. Each tick it does the most pressing thing that it knows of. */
public final class Explorer {
    private static final int WAKING_TICKS = Ticks.of(10);
    private static final int KEY_TICKS = Ticks.of(15);
    private static final int NEW_ROOM_TICKS = Ticks.of(1.5);
    private static final Set<Sound> HOMELY =
            EnumSet.of(Sound.KETTLE, Sound.RADIO, Sound.RAIN, Sound.CLOCK, Sound.KNOCKING, Sound.LIFT_BELL);

    private final Perception world;
    private final Style style;
    private final boolean usesItems;
    private final Legs legs;
    private final Curiosity curiosity;
    private final Flight flight;
    private final Hands hands;
    private final Set<Rect> roomsVisited = new HashSet<>();
    private int pausedUntil = WAKING_TICKS;
    private int lookingUntil;
    private boolean changeMet;
    private @Nullable Place key;
    private @Nullable Place hunch;
    private @Nullable Pickup item;
    private @Nullable Point button;
    private @Nullable Cell lead;
    private int leadUntil;

    public Explorer(WorldView view, Story story, Style style, boolean usesItems) {
        world = new Perception(view, story);
        this.style = style;
        this.usesItems = usesItems;
        legs = new Legs(world);
        curiosity = new Curiosity(world, legs);
        flight = new Flight(world, legs);
        hands = new Hands(world, legs);
    }

    public Command next() {
        notice();
        boolean alarmed = flight.alarmed();
        if (world.helpless() || (style == Style.IDLE && changeMet)) {
            return Command.WAIT;
        }
        if (alarmed && !atDoor()) {
            pausedUntil = 0;
            curiosity.distract();
            return hands.defend(flight.threat())
                    .or(() -> flight.run(
                            goingHome() ? Optional.of(world.doorstep().cell()) : Optional.empty()))
                    .orElse(Command.WAIT);
        }
        if (style != Style.SPRINTER && world.tick() < pausedUntil) {
            return Command.WAIT;
        }
        if (style != Style.SPRINTER && world.tick() < lookingUntil) {
            return new Command(0, 0, 360.0 / NEW_ROOM_TICKS, 0, Set.of());
        }
        return hands.finishDoor()
                .or(this::fetch)
                .or(this::travel)
                .or(this::followEars)
                .or(hands::photograph)
                .orElseGet(() -> curiosity.explore(sprints()));
    }

    private void notice() {
        curiosity.notice();
        changeMet |= world.happened(Event.ChangeMet.class);
        if (world.happened(Event.KeyTaken.class)) {
            key = null;
            hunch = null;
            curiosity.loseInterest();
            pausedUntil = world.keysFound() > 1 ? world.tick() + KEY_TICKS : 0;
        }
        world.keyInSight().ifPresent(at -> key = new Place(world.floor(), at));
        world.buttonInSight().ifPresent(at -> button = at);
        if (usesItems && item == null) {
            item = world.itemInSight(hands::wants).orElse(null);
        }
        world.hears(HOMELY, Heard.Way.THROUGH_WALL)
                .ifPresent(heard -> hunch = new Place(
                        world.floor(), world.pose().at().moved(heard.heading(), Hearing.metresThroughWall(heard))));
        if (world.room().filter(roomsVisited::add).isPresent() && world.locksOpen() > 0) {
            lookingUntil = world.tick() + NEW_ROOM_TICKS;
        }
    }

    private boolean sprints() {
        return style == Style.SPRINTER;
    }

    private boolean goingHome() {
        return world.floor() == 0
                && (world.keysFound() == DoorKeys.COUNT || (world.keysFound() > 0 && world.locksOpen() == 0));
    }

    private boolean atDoor() {
        return goingHome() && world.pose().at().distanceTo(world.doorstep()) < 5;
    }

    /** A key or an item that it has seen. */
    private Optional<Command> fetch() {
        if (key != null && key.floor() == world.floor()) {
            return reach(key.at(), Target.KeyFound.class);
        }
        Pickup wanted = item;
        if (wanted == null) {
            return Optional.empty();
        }
        Point at = wanted.place().at();
        boolean gone = world.pose().at().distanceTo(at) < 1 && !(world.inReach() instanceof Target.ItemFound);
        if (gone
                || world.inventory().slotOf(wanted.item()) >= 0
                || wanted.place().floor() != world.floor()
                || world.pose().at().distanceTo(at) > Sight.RANGE) {
            item = null;
            return Optional.empty();
        }
        return reach(at, Target.ItemFound.class);
    }

    /** Home, or to the lift. */
    private Optional<Command> travel() {
        if (goingHome()) {
            return hands.cutThrough(world.doorstep(), sprints())
                    .or(() -> atDoor() ? Optional.empty() : followEars())
                    .or(() -> world.pose().at().distanceTo(world.doorstep()) < 1
                            ? reach(world.door(), Target.SealedDoor.class)
                            : legs.toward(world.doorstep().cell(), sprints()));
        }
        return button != null && world.goalElsewhere() ? reach(button, Target.LiftButton.class) : Optional.empty();
    }

    private Optional<Command> reach(Point at, Class<? extends Target> kind) {
        if (kind.isInstance(world.inReach())) {
            return Optional.of(Command.of(Action.INTERACT));
        }
        boolean beside =
                world.pose().at().distanceTo(at) < 1.2 && Math.abs(world.pose().turnTo(at)) > 10;
        return beside ? Optional.of(legs.face(at, Set.of())) : legs.toward(at.cell(), sprints());
    }

    /** Toward a homely sound: through the wall if it can, along the sound if it hears the way, else toward a hunch. */
    private Optional<Command> followEars() {
        Optional<Point> guess = Optional.ofNullable(hunch)
                .filter(place -> place.floor() == world.floor() && !goingHome())
                .map(Place::at);
        if (lead == null || world.tick() >= leadUntil || world.pose().cell().equals(lead)) {
            lead = world.hears(HOMELY, Heard.Way.ALONG_PATH).map(this::along).orElse(null);
            leadUntil = world.tick() + (lead == null ? 0 : Ticks.of(0.7));
        }
        return guess.flatMap(at -> hands.cutThrough(at, sprints()))
                .or(() -> Optional.ofNullable(lead).flatMap(cell -> legs.toward(cell, sprints())))
                .or(() -> guess.flatMap(at -> legs.toward(at.cell(), sprints())));
    }

    /** The farthest cell of a few metres along a sound that is not known to be in the way. */
    private Cell along(Heard heard) {
        Point here = world.pose().at();
        Cell farthest = here.moved(heard.heading(), 1).cell();
        for (double metres = 1; metres <= 7; metres += 0.25) {
            Cell cell = here.moved(heard.heading(), metres).cell();
            Tile tile = world.map().shown(cell);
            if (tile == Tile.WALL || !world.map().bounds().grown(-1).contains(cell)) {
                break;
            }
            farthest = tile == null || tile.free() ? cell : farthest;
        }
        return farthest;
    }
}
