package roguemind.story;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import roguemind.core.Ticks;
import roguemind.core.geometry.Side;
import roguemind.creature.Mood;
import roguemind.maze.Room;
import roguemind.world.Guidance;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.OpeningProgress;

/** Teaches each control and rule in one line, when it is first needed. */
final class Lessons {
    private static final int MAP_FROM_TICK = Ticks.of(75);
    private static final int EYES_FROM_TICK = Ticks.of(110);
    private static final int EYES_ANYWAY_TICKS = Ticks.of(20);
    private static final int SAFE_STEPS = 20;
    private static final int DOORWAY_CELLS = 2;

    private final WorldView world;
    private final Narrator narrator;
    private final Tally tally;
    private final BooleanSupplier offersNewWay;

    Lessons(WorldView world, Narrator narrator, Tally tally, BooleanSupplier offersNewWay) {
        this.world = world;
        this.narrator = narrator;
        this.tally = tally;
        this.offersNewWay = offersNewWay;
    }

    /** A prompt that stays for as long as it applies. */
    Optional<String> standing() {
        DoorKeys keys = world.keys();
        if (world.playerCaught() || world.eyes().shut()) {
            return Optional.empty();
        }
        if (keys.found() == 0) {
            boolean behind =
                    Math.abs(world.player().pose().turnTo(keys.last().place().at())) > 70;
            return Optional.of(world.player().walked() < 1 ? "teach.walk" : behind ? "teach.key-behind" : "teach.key");
        }
        if (keys.locksOpen() == 0) {
            return Optional.of("teach.lock");
        }
        if (world.opening().stage() == OpeningProgress.Step.UNSEEN) {
            return Optional.of("teach.go");
        }
        if (world.opening().stage() == OpeningProgress.Step.VISITED) {
            return Optional.of("teach.go-on");
        }
        if (world.creature().mood().afterPlayer() && tally.hunts() <= 1) {
            return Optional.of("teach.sprint");
        }
        if (!world.traces().drawingsOn(world.player().floor()).isEmpty()) {
            return Optional.of("teach.chalk-drawn");
        }
        return world.doorSlammed() && world.playerIn(Room.Kind.START)
                ? Optional.of(keys.locksOpen() < DoorKeys.COUNT ? "teach.locks" : "teach.leave")
                : Optional.empty();
    }

    /** Says whichever once-only line is due, unless something else is being read or run from. */
    void teach() {

        if (!world.creature().mood().afterPlayer()
                && world.tick() % (Ticks.PER_SECOND / 2) == 0
                && !narrator.speaking()
                && world.journal().page().isEmpty()
                && !world.playerCaught()
                && !world.eyes().shut()
                && !world.opening().staging()) {
            due().ifPresent(name -> narrator.say(name, true));
        }
    }

    private Optional<String> due() {
        int found = world.keys().found();
        Map<String, BooleanSupplier> lessons = new LinkedHashMap<>();
        lessons.put("teach.door-can-wait", () -> found == 2);
        lessons.put("teach.home", () -> found == DoorKeys.COUNT);
        lessons.put(
                "teach.walk-again", () -> tally.hunts() == 1 && world.capture().count() == 0);
        lessons.put(
                "teach.listen",
                () -> world.perceived().sounds().stream()
                        .anyMatch(heard -> world.keys().left().stream()
                                .anyMatch(key -> key.sound().equals(Optional.of(heard.sound())))));
        lessons.put(
                "teach.search", () -> found == 1 && world.setup().floors() == 1 && !narrator.hasSaid("teach.listen"));
        lessons.put("teach.lift", () -> Guidance.goalElsewhere(world));
        lessons.put("teach.map", () -> world.tick() >= MAP_FROM_TICK);
        lessons.put("teach.needle", () -> Guidance.needleFollowsPath(world));
        lessons.put("teach.dead-end", () -> world.tick() >= EYES_FROM_TICK && inDeadEnd() && mayShutEyes());
        lessons.put(
                "teach.eyes",
                () -> found >= 2
                        && (found > 2 || world.tick() - world.keys().lastTakenAt() > EYES_ANYWAY_TICKS)
                        && !narrator.hasSaid("teach.dead-end")
                        && mayShutEyes());
        return lessons.entrySet().stream()
                .filter(lesson ->
                        !narrator.hasSaid(lesson.getKey()) && lesson.getValue().getAsBoolean())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** The first try should work, and should not be punished. */
    private boolean mayShutEyes() {
        return world.stepsToCreature() > SAFE_STEPS
                && !(world.creature().mood() instanceof Mood.Drawn)
                && offersNewWay.getAsBoolean();
    }

    private boolean inDeadEnd() {
        Room room = world.room();
        return room != null
                && Side.ALL.stream()
                                .flatMap(side -> room.bounds().beside(side).cells().stream())
                                .filter(cell -> world.grid().tile(cell).free())
                                .count()
                        <= DOORWAY_CELLS;
    }
}
