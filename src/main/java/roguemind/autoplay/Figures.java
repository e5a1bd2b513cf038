package roguemind.autoplay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import roguemind.content.Thing;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.generation.Leads;
import roguemind.maze.Room;
import roguemind.maze.WallFace;
import roguemind.memory.FalseDoorway;
import roguemind.memory.Way;
import roguemind.memory.WayFinder;
import roguemind.scenes.FalseDoorways;
import roguemind.story.Story;
import roguemind.world.Act;
import roguemind.world.Event;
import roguemind.world.Guidance;
import roguemind.world.WorldView;
import roguemind.world.state.Journal;
import roguemind.world.state.Memories;
import roguemind.world.state.Outcome;

/** What a run was like to watch, for {@code simulate}. Times are in ticks. */
public final class Figures {
    private static final int PASSING_STEPS = 10;
    private static final int WARNING_LASTS_TICKS = Ticks.of(15);
    /** Memories that are taken back within this of each other are one raid. */
    private static final int RAID_TICKS = Ticks.of(15);

    private static final int TICKS_BETWEEN_LOOKS = 10;

    private final WorldView world;
    private final Story story;
    private final Perception screen;
    private final Map<Class<? extends Event>, Integer> counts = new HashMap<>();
    private final Map<Class<? extends Event>, Integer> firsts = new HashMap<>();
    private final Set<WallFace> falseDoorwaysNeared = new HashSet<>();
    private List<String> shown = List.of();
    private final List<String> greatRooms = new ArrayList<>();
    private final List<Thing> forgot = new ArrayList<>();
    private int nestRaids;
    private int atTheDoor;
    private int foundAt = Ticks.LONG_AGO;
    private int drowned;
    private int withWords;
    private int newWords;
    private int mostLines;
    private int creatureSeen;
    private int seenOutsideHunts;
    private int warnedAt = Ticks.LONG_AGO;
    private boolean warned;
    private int huntsForewarned;
    private int huntBeganAt;
    private final List<Integer> huntTicks = new ArrayList<>();
    private int withoutLead;
    private int longestWithoutLead;
    private int shortCutsPassed;

    Figures(WorldView world, Story story) {
        this.world = world;
        this.story = story;
        screen = new Perception(world, story, true);
    }

    /** Adds the latest tick to the figures. */
    void watch() {
        for (Event event : story.events()) {
            counts.merge(event.getClass(), 1, Integer::sum);
            if (event instanceof Event.GreatRoomEntered entered) {
                greatRooms.add(entered.id());
            }
            if (event instanceof Event.MemoryLost lost && lost.cause() != Memories.Cause.CAPTURE) {
                lost.holds().ifPresent(forgot::add);
            } else if (event instanceof Event.MemoryFound) {
                nestRaids += world.tick() - foundAt > RAID_TICKS ? 1 : 0;
                foundAt = world.tick();
            }
            drowned += event instanceof Event.Caught && world.capture().drowned() ? 1 : 0;
            firsts.putIfAbsent(event.getClass(), world.tick());
        }
        atTheDoor += world.act() == Act.DOOR ? 1 : 0;
        countWords();
        watchCreature();
        if (world.tick() % TICKS_BETWEEN_LOOKS == 0) {
            boolean searching =
                    world.act() == Act.SEARCH && !world.playerIn(Room.Kind.KEY) && !world.playerIn(Room.Kind.KNOT);
            withoutLead = searching && screen.spots().leadsInSight().isEmpty() ? withoutLead + TICKS_BETWEEN_LOOKS : 0;
            longestWithoutLead = Math.max(longestWithoutLead, withoutLead);
            world.floor().map().falseDoorways().stream().map(FalseDoorway::face).forEach(this::countShortCut);
        }
    }

    /** Counts sightings and hunts. A hunt is forewarned if the creature or its white marks were seen, outside a hunt, shortly before it noticed the player. */
    private void watchCreature() {
        boolean inSight = world.creatureInSight();
        boolean hunted = world.creature().mood().afterPlayer() || world.playerCaught();
        creatureSeen += inSight ? 1 : 0;
        seenOutsideHunts += inSight && !hunted ? 1 : 0;
        if (!hunted
                && (inSight
                        || (world.tick() % TICKS_BETWEEN_LOOKS == 0
                                && screen.spots().whiteInSight()))) {
            warnedAt = world.tick();
        }
        warned = screen.happened(Event.CreatureNoticed.class) ? world.tick() - warnedAt < WARNING_LASTS_TICKS : warned;
        if (screen.happened(Event.HuntBegan.class)) {
            huntBeganAt = world.tick();
            huntsForewarned += warned ? 1 : 0;
        } else if (screen.happened(Event.HuntEnded.class)) {
            huntTicks.add(world.tick() - huntBeganAt);
        }
    }

    /** The things that were given by choice, in order. */
    public List<Thing> forgot() {
        return List.copyOf(forgot);
    }

    /** From first seeing the creature at the door to its opening. */
    public Optional<Integer> finaleTicks() {
        return Optional.of(atTheDoor).filter(ticks -> ticks > 0 && world.outcome() == Outcome.ESCAPED);
    }

    public int nestRaids() {
        return nestRaids;
    }

    public List<String> greatRooms() {
        return List.copyOf(greatRooms);
    }

    public int seenOutsideHunts() {
        return seenOutsideHunts;
    }

    public int huntsForewarned() {
        return huntsForewarned;
    }

    /** The length of each hunt that has ended. */
    public List<Integer> huntTicks() {
        return List.copyOf(huntTicks);
    }

    /** Counts the words and lines on the screen. Words that go and come back count again, and a note takes two lines. */
    private void countWords() {
        List<String> now = story.text().all(world);
        if (!now.equals(shown)) {
            newWords += now.stream()
                    .filter(text -> !shown.contains(text))
                    .mapToInt(text -> text.split("[ |]+", -1).length)
                    .sum();
            Journal.Page page = story.text().page();
            mostLines = Math.max(
                    mostLines,
                    now.stream().mapToInt(text -> text.split("\\|", -1).length).sum()
                            + (page != null && page.paper() ? 1 : 0));
            shown = now;
        }
        withWords += now.isEmpty() ? 0 : 1;
    }

    /** Counts a false doorway when the player first comes near it, if it would then shorten their path. */
    private void countShortCut(WallFace face) {
        if (world.distances().to(face.front().corner()) <= PASSING_STEPS && falseDoorwaysNeared.add(face)) {
            Optional<Point> goal = Guidance.leads(world, world.floor())
                    .nearest(world.player().pose().at())
                    .map(Leads.Goal::at);
            Optional<Way> way = new WayFinder(world.grid()).through(face);
            if (way.isPresent()
                    && goal.isPresent()
                    && FalseDoorways.saving(world, goal.get()).applyAsInt(way.get()) > 0) {
                shortCutsPassed++;
            }
        }
    }

    public int count(Class<? extends Event> type) {
        return counts.getOrDefault(type, 0);
    }

    public Optional<Integer> first(Class<? extends Event> type) {
        return Optional.ofNullable(firsts.get(type));
    }

    public int drowned() {
        return drowned;
    }

    public int withWords() {
        return withWords;
    }

    public int newWords() {
        return newWords;
    }

    public int mostLines() {
        return mostLines;
    }

    public int creatureSeen() {
        return creatureSeen;
    }

    public int longestWithoutLead() {
        return longestWithoutLead;
    }

    /** The false doorways that the player came within ten steps of, and that would have shortened their way. */
    public int shortCutsPassed() {
        return shortCutsPassed;
    }
}
