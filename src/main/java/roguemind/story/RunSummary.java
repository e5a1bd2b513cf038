package roguemind.story;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roguemind.content.Condition;
import roguemind.content.KnotKind;
import roguemind.content.RoomPlan;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Ticks;
import roguemind.world.WorldView;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.RunCode;
import roguemind.world.setup.RunKind;
import roguemind.world.setup.Setup;
import roguemind.world.state.Outcome;

/** A run in a few words, for the menus and for telling a friend. */
public final class RunSummary {
    private RunSummary() {}

    /** The line to share about a run that has ended: words for a friend, and a code for their game. */
    static String line(WorldView world, Words words) {
        return words.say(Message.of(
                        world.outcome() == Outcome.ESCAPED ? "ending.share.escaped" : "ending.share.lost",
                        world.setup().seed().text(),
                        kind(words, world.setup().kind()),
                        clock(world),
                        world.memories().held().size()))
                + " " + RunCode.of(world.setup());
    }

    static String figures(WorldView world, Tally tally, Past before, Past after, Words words) {
        Discoveries found = after.found();
        String unlocked = Stream.of(Condition.values())
                .filter(condition -> after.unlocked(condition) && !before.unlocked(condition))
                .map(condition -> words.get("menu.kind." + EnumNames.of(condition)))
                .collect(Collectors.joining(", "));
        List<RoomPlan> great = world.content().plans().where(plan -> plan.role() == RoomPlan.Role.GREAT);
        String knots = found.knots().size() + "/" + KnotKind.values().length;
        String rooms = Lists.only(great, plan -> found.greatRooms().contains(plan.id()))
                        .size() + "/" + great.size();
        String endings = found.endings().size() + "/" + Ending.values().length;
        Message figures = Message.of(
                "ending.figures", tally.roomsForgotten(), world.capture().count(), knots, rooms, endings);
        String gone = world.memories().forgotten().stream()
                .map(thing -> words.get("thing." + EnumNames.of(thing)))
                .collect(Collectors.joining(", "));
        return words.say(figures)
                + (gone.isEmpty() || world.outcome() == Outcome.LOST
                        ? ""
                        : "\n" + words.say(Message.of("ending.without", gone)))
                + (unlocked.isEmpty() ? "" : "\n" + words.say(Message.of("ending.unlocked", unlocked)));
    }

    /** The run's time as minutes and seconds, counted from the end of its opening. */
    public static String clock(WorldView world) {
        return clock(world.opening().ticksSince(world.tick()));
    }

    public static String clock(int ticks) {
        int seconds = ticks / Ticks.PER_SECOND;
        return seconds / 60 + ":" + seconds % 60 / 10 + seconds % 10;
    }

    public static String kind(Words words, RunKind kind) {
        List<String> parts = new ArrayList<>(List.of(words.get("menu.kind." + EnumNames.of(kind.difficulty()))));
        addIf(kind.floors() > 1, parts, words.say(Message.of("menu.kind.floors", kind.floors())));
        addIf(kind.floorSize() != Setup.USUAL_FLOOR, parts, words.say(Message.of("menu.kind.size", kind.floorSize())));
        addIf(kind.knots().equals(KnotChoice.NONE), parts, words.get("menu.kind.noknots"));
        addIf(kind.withPacks(), parts, words.get("menu.kind.withpacks"));
        kind.knots().kinds().forEach(knot -> parts.add(EnumNames.of(knot)));
        kind.conditions().forEach(condition -> parts.add(words.get("menu.kind." + EnumNames.of(condition))));
        return String.join(", ", parts);
    }

    private static void addIf(boolean applies, List<String> parts, String part) {
        if (applies) {
            parts.add(part);
        }
    }
}
