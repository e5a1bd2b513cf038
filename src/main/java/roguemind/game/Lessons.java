package roguemind.game;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import roguemind.core.Side;
import roguemind.core.Ticks;
import roguemind.creature.Mood;
import roguemind.maze.Room;

/** Teaches each control and rule in one line, when it is first needed. */
final class Lessons {
    private static final int MAP_FROM_TICK = Ticks.of(75);
    private static final int EYES_FROM_TICK = Ticks.of(110);
    private static final int EYES_ANYWAY_TICKS = Ticks.of(20);
    private static final int SAFE_STEPS = 20;
    private static final int DOORWAY_CELLS = 2;

    private Lessons() {}

    /** A prompt that stays for as long as it applies. */
    static Optional<String> standing(Game game) {
        Keys keys = game.keys();
        if (game.capture().holds(game.tick()) || game.eyes().shut()) {
            return Optional.empty();
        }
        if (keys.found() == 0) {
            boolean behind =
                    Math.abs(game.player().pose().turnTo(keys.last().place().at())) > 70;
            return Optional.of(game.player().walked() < 1 ? "teach.walk" : behind ? "teach.key-behind" : "teach.key");
        }
        if (keys.locksOpen() == 0) {
            return Optional.of("teach.lock");
        }
        if (game.opening().stage() == Opening.Stage.UNSEEN) {
            return Optional.of("teach.go");
        }
        if (game.opening().stage() == Opening.Stage.VISITED) {
            return Optional.of("teach.go-on");
        }
        if (game.creature().mood().afterPlayer() && game.tally().hunts() <= 1) {
            return Optional.of("teach.sprint");
        }
        if (!game.traces().drawingsOn(game.player().floor()).isEmpty()) {
            return Optional.of("teach.chalk-drawn");
        }
        return game.haunting.slammed() && game.playerIn(Room.Kind.START)
                ? Optional.of(keys.locksOpen() < Keys.COUNT ? "teach.locks" : "teach.leave")
                : Optional.empty();
    }

    /** Says whichever once-only line is due, unless something else is being read or run from. */
    static void teach(Game game) {
        Narrator narrator = game.narrator();
        if (!game.creature().mood().afterPlayer()
                && game.tick() % (Ticks.PER_SECOND / 2) == 0
                && !narrator.speaking(game)
                && narrator.page() == null
                && !game.capture().holds(game.tick())
                && !game.eyes().shut()
                && !game.opening().staging()) {
            due(game).ifPresent(name -> narrator.say(game, name));
        }
    }

    private static Optional<String> due(Game game) {
        int found = game.keys().found();
        Map<String, BooleanSupplier> lessons = new LinkedHashMap<>();
        lessons.put("teach.door-can-wait", () -> found == 2);
        lessons.put("teach.home", () -> found == Keys.COUNT);
        lessons.put(
                "teach.walk-again",
                () -> game.tally().hunts() == 1 && game.capture().count() == 0);
        lessons.put(
                "teach.listen",
                () -> game.hearing().ongoing().stream()
                        .anyMatch(heard -> game.keys().left().stream()
                                .anyMatch(key -> key.sound().equals(Optional.of(heard.sound())))));
        lessons.put(
                "teach.search",
                () -> found == 1
                        && game.setup().floors() == 1
                        && !game.narrator().hasSaid("teach.listen"));
        lessons.put("teach.lift", () -> game.guidance().goalElsewhere(game));
        lessons.put("teach.map", () -> game.tick() >= MAP_FROM_TICK);
        lessons.put("teach.needle", () -> game.guidance().needleFollowsPath(game));
        lessons.put("teach.dead-end", () -> game.tick() >= EYES_FROM_TICK && inDeadEnd(game) && mayShutEyes(game));
        lessons.put(
                "teach.eyes",
                () -> found >= 2
                        && (found > 2 || game.tick() - game.keys().lastTakenAt() > EYES_ANYWAY_TICKS)
                        && !game.narrator().hasSaid("teach.dead-end")
                        && mayShutEyes(game));
        return lessons.entrySet().stream()
                .filter(lesson -> !game.narrator().hasSaid(lesson.getKey())
                        && lesson.getValue().getAsBoolean())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** The first try should work, and should not be punished. */
    private static boolean mayShutEyes(Game game) {
        return game.stepsToCreature() > SAFE_STEPS
                && !(game.creature().mood() instanceof Mood.Drawn)
                && game.recall.offersNewWay(game);
    }

    private static boolean inDeadEnd(Game game) {
        Room room = game.room();
        return room != null
                && Side.ALL.stream()
                                .flatMap(side -> room.bounds().beside(side).cells().stream())
                                .filter(cell -> game.grid().tile(cell).free())
                                .count()
                        <= DOORWAY_CELLS;
    }
}
