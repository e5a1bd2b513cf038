package roguemind.story;

import java.util.List;
import java.util.Optional;
import roguemind.content.Prop;
import roguemind.content.Sense;
import roguemind.content.Sound;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Chasing;
import roguemind.maze.Doorway;
import roguemind.maze.Room;
import roguemind.memory.Aim;
import roguemind.memory.WayFinder;
import roguemind.world.Act;
import roguemind.world.Event;
import roguemind.world.Forgettable;
import roguemind.world.Guidance;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Law;
import roguemind.world.state.Memories;

/**
 * Names a control when it is first needed: once in a player's life, and never if they have found it for themselves. A first run
 * teaches only what it cannot do without.
 */
final class Lessons {
    private static final int MAP_FROM_TICKS = Ticks.of(20);
    private static final int DAWDLING_TICKS = Ticks.of(6);
    private static final int IGNORED_TICKS = Ticks.of(6);
    private static final String ITEM = "teach.";
    /** It is said in every run, since the second key is the one that people carry home too soon. */
    static final String ONE_MORE = "one-more-key";

    private static final String HID_ONCE = "hid.once";
    private static final String HID_TWICE = "hid.twice";

    private final WorldView world;
    private final Narrator narrator;
    private final Chronicle chronicle;

    Lessons(WorldView world, Narrator narrator, Chronicle chronicle) {
        this.world = world;
        this.narrator = narrator;
        this.chronicle = chronicle;
    }

    private boolean needs(String lesson) {
        return !chronicle.past().lessons().contains(lesson);
    }

    private void learnIf(boolean done, String lesson) {
        if (done && needs(lesson)) {
            chronicle.learn(lesson);
        }
    }

    /** Marks as learnt the lessons for whatever the player has just done. */
    void watch(List<Event> events) {
        learnIf(world.player().walked() >= 1, "teach.walk");
        // A player who has twice let an item's prompt go by does not want it.
        if (world.tick() % IGNORED_TICKS == 0 && itemUnused()) {
            learnIf(true, needs(itemLesson() + ".once") ? itemLesson() + ".once" : itemLesson());
        }
        learnIf(world.keys().found() > 0, "teach.key-behind");
        learnIf(world.keys().locksOpen() > 0, "teach.lock");
        learnIf(!world.playerIn(Room.Kind.START), "teach.go");
        learnIf(world.player().sprinting(), "teach.sprint");
        learnIf(world.largeMap(), "teach.map");
        learnIf(world.player().posture().glance() > 0, "teach.look-back");
        for (Event event : events) {
            learnIf(event instanceof Event.WayMade, "teach.eyes");
            learnIf(
                    event instanceof Event.MemoryLost lost
                            && lost.cause() != Memories.Cause.CAPTURE
                            && world.memories().lost().size() > 1,
                    "teach.lean");
            learnIf(
                    event instanceof Event.WayCut cut && Lists.any(cut.way().doorways(), Doorway::hasDoor),
                    "teach.look-away");
            learnIf(event instanceof Event.HuntEnded, "teach.sprint");
            if (event instanceof Event.Hid && world.perceived().dread() > 0) {
                learnIf(true, "teach.hide");
                learnIf(true, needs(HID_ONCE) ? HID_ONCE : HID_TWICE);
            }
            if (event instanceof Event.SenseShown shown
                    && (shown.sense() != Sense.HEARING || world.law(Law.CREATURE_HEARS))) {
                when(true, "teach." + EnumNames.of(shown.sense())).ifPresent(this::give);
            }
            learnIf(event instanceof Event.HuntEnded && chronicle.past().returning(), "teach.look-back");
            if (event instanceof Event.Sounded sounded && sounded.heard().sound() == Sound.KNOT_GIVES) {
                when(true, "teach.warmer").ifPresent(this::give);
            }
            learnIf(event instanceof Event.FalseDoorTaken, "teach.false-doorway");
            if (event instanceof Event.ItemUsed used) {
                learnIf(true, ITEM + used.item());
            }
        }
    }

    boolean pointsOutCover() {
        return needs(HID_TWICE);
    }

    /** Whether this is a moment for an item that the player has never used, so that its key is to be named. */
    boolean itemUnused() {
        return world.perceived().itemWanted() && needs(itemLesson());
    }

    private String itemLesson() {
        return ITEM + world.inventory().slots().get(world.inventory().inHand()).item();
    }

    /** A prompt that stays until the thing is done. */
    Optional<String> standing() {
        DoorKeys keys = world.keys();
        if (world.playerCaught()) {
            return Optional.empty();
        }
        if (world.choosing()) {
            return when(true, "teach.lean")
                    .or(() -> Optional.of("memory.last-spare").filter(warning -> world.nextCaptureEnds(1)));
        }
        Aim aim = world.aim();
        if (aim != null
                && aim.costsMemory()
                && world.memories().held().size() < 2
                && world.eyes().forgetting() < 1) {
            return Optional.of("memory.none-to-spare");
        }
        if (world.eyes().shut() && world.eyes().forgetting() < 1 && world.eyes().held() > 0) {
            Optional<String> aboutIt = aim == null || (world.law(Law.EYES_MEAN_THE_CREATURE) && !aim.creature())
                    ? Forgettable.whyNot(world)
                    : Optional.of("creature.going").filter(line -> aim.creature());
            if (aboutIt.isPresent()) {
                return aboutIt;
            }
        }
        if (keys.locksOpen() == 0) {
            boolean behind =
                    Math.abs(world.player().pose().turnTo(keys.last().place().at())) > 70;
            return needs("teach.walk")
                    ? Optional.of("teach.walk")
                    : keys.found() == 0
                            ? when(behind, "teach.key-behind")
                            : when(world.tick() - keys.lastTakenAt() > DAWDLING_TICKS, "teach.lock");
        }
        if (world.act() == Act.OPENING
                && needs("teach.eyes")
                && world.opening()
                        .wing()
                        .deadEnd()
                        .contains(world.player().pose().cell())) {
            return Optional.of(eyesPrompt());
        }
        if (world.offer() != null && world.act() != Act.OPENING) {
            return Optional.of("memory.decline");
        }
        if (world.taking().isPresent()) {
            return Optional.of("memory.stay");
        }
        if (world.law(Law.EYES_MEAN_THE_CREATURE) && world.eyes().closure() == 0 && creatureBehindWall()) {
            return Optional.of("door.forget");
        }
        if (!world.playerHidden() && world.playerCover() != null) {
            return Optional.of("cover-gone");
        }
        if (world.creature().mood().afterPlayer() && !world.playerHidden() && needs("teach.sprint")) {
            return Optional.of("teach.sprint");
        }
        if (chronicle.past().returning()
                && world.player().sprinting()
                && world.creature().mood() instanceof Chasing.Hunting
                && needs("teach.look-back")) {
            return Optional.of("teach.look-back");
        }
        if (needs("teach.go")
                && world.playerIn(Room.Kind.START)
                && Math.abs(world.player().pose().turnTo(keys.door().at())) < 100) {
            return Optional.of("teach.go");
        }
        return when(!world.traces().drawings().isEmpty(), "teach.look-away");
    }

    private String eyesPrompt() {
        if (world.eyes().closure() == 0) {
            return "teach.eyes";
        }
        Aim aim = world.aim();
        return world.eyes().held() == 0
                ? "teach.eyes-still"
                : aim == null
                        ? "teach.eyes-wall"
                        : aim.way().isPresent() ? "teach.eyes-keep" : aim.brick() ? "wall.brick" : "wall.no-room";
    }

    private Optional<String> when(boolean due, String lesson) {
        return due && needs(lesson) ? Optional.of(lesson) : Optional.empty();
    }

    /** Says whichever line is due, unless something else is being read or run from. */
    void teach() {
        if (world.act() != Act.OPENING
                && world.act() != Act.DOOR
                && world.tick() % (Ticks.PER_SECOND / 2) == 0
                && !world.creature().mood().afterPlayer()
                && !narrator.speaking()
                && Lists.all(world.moments(), moment -> moment.line() == null)
                && Text.memoryShown(world) == null
                && world.journal().page().isEmpty()
                && !world.playerCaught()
                && !world.playerHidden()
                && !world.eyes().shut()) {
            if (world.keys().found() == DoorKeys.COUNT - 1 && !narrator.hasSaid(ONE_MORE)) {
                narrator.say(ONE_MORE, true);
                return;
            }
            if (world.playerIn(Room.Kind.KNOT)) {
                when(needs("teach.brick") && !world.memories().forgotten().isEmpty(), "teach.brick")
                        .ifPresent(this::give);
                return;
            }
            when(coverAhead(), "teach.hide")
                    .or(() -> when(needs("teach.behind-wall") && creatureBehindWall(), "teach.behind-wall"))
                    .or(() -> when(needs("teach.bars") && barsAhead(), "teach.bars"))
                    .or(() -> when(Guidance.nestShown(world) && world.law(Law.MAP), "teach.nest"))
                    .or(() -> when(world.act().hasAllKeys(), "teach.home"))
                    .or(() -> when(Guidance.goalElsewhere(world), "teach.lift"))
                    .or(() -> when(needs("teach.home-heard") && keyRoomHeard(), "teach.home-heard"))
                    .or(() -> when(world.perceived().dread() == 0 && falseDoorwayNear(), "teach.false-doorway"))
                    .or(() -> when(needs("teach.chair") && chairInView(), "teach.chair"))
                    .or(() -> when(
                            chronicle.past().returning()
                                    && world.law(Law.MAP)
                                    && world.opening().ticksSince(world.tick()) > MAP_FROM_TICKS,
                            "teach.map"))
                    .ifPresent(this::give);
        }
    }

    private void give(String lesson) {
        narrator.say(lesson, false);
        learnIf(true, lesson);
    }

    /** Its mark must be on the screen, or anything that can be crouched behind is taken for it. */
    private boolean coverAhead() {
        return world.perceived()
                .cover()
                .filter(at -> Math.abs(world.player().pose().turnTo(at)) < 35)
                .isPresent();
    }

    /** Its figure must show, or nobody could tell which room is meant. */
    private boolean creatureBehindWall() {
        return Forgettable.showsThrough(world)
                && world.memories().held().size() > 1
                && Forgettable.faced(world, 0).isPresent();
    }

    private boolean barsAhead() {
        return !world.creatureInSight()
                && new WayFinder(world.grid())
                        .barsAhead(world.player().eye(), 7)
                        .isPresent();
    }

    private boolean chairInView() {
        Pose pose = world.player().pose();
        return world.law(Law.CHAIRS_POINT)
                && world.grid().leavesNear(pose.at(), 0).stream()
                        .filter(leaf -> !leaf.landmark())
                        .flatMap(leaf -> leaf.props().stream())
                        .anyMatch(thing -> thing.prop().is(Prop.Trait.POINTS)
                                && !thing.upsideDown()
                                && thing.at().distanceTo(pose.at()) < 6
                                && Math.abs(pose.turnTo(thing.at())) < 30
                                && world.vision().sees(thing.at().cell(), world.grid()));
    }

    private boolean keyRoomHeard() {
        return world.act() == Act.SEARCH
                && !Guidance.goalElsewhere(world)
                && !world.playerIn(Room.Kind.KEY)
                && Marks.of(world, narrator.captions()).home() != null;
    }

    private boolean falseDoorwayNear() {
        Point player = world.player().pose().at();
        return world.law(Law.MAP)
                && Lists.any(
                        world.floor().map().falseDoorways(),
                        lie -> lie.noticed()
                                && lie.face().middle().distanceTo(player) < 8
                                && !world.grid().unyielding(lie.face().cells().corner()));
    }
}
