import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Condition;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.Dice;
import roguemind.core.EnumNames;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.Outcome;

/**
 * Plays many runs with mixed options, and prints the arguments that make {@code simulate} repeat any that crashes, never ends or is lost late.
 * Run it as {@code java -cp target/rogue-mind.jar scripts/Soak.java FIRST LAST}.
 */
public final class Soak {
    private static final int TICKS_BETWEEN_FRAMES = Ticks.of(10);
    private static final int RUNS_A_REPORT = 100;

    /** A player who cannot get on is caught in the end, so a run lost after this long on each floor is worth a look. */
    private static final int LATE_TICKS = Ticks.of(15 * 60);

    private static final Content CONTENT = Content.standard();
    private static final ThreadLocal<Renderer> RENDERER =
            ThreadLocal.withInitial(() -> new Renderer(new Picture(240, 135), CONTENT));

    private Soak() {}

    public static void main(String[] args) {
        int last = Integer.parseInt(args[1]);
        Map<String, Integer> ends = new TreeMap<>();
        for (int first = Integer.parseInt(args[0]); first <= last; first += RUNS_A_REPORT) {
            int end = Math.min(last, first + RUNS_A_REPORT - 1);
            IntStream.rangeClosed(first, end)
                    .parallel()
                    .mapToObj(Soak::play)
                    .toList()
                    .forEach(outcome -> ends.merge(outcome, 1, Integer::sum));
            System.out.println("to " + end + ": " + ends);
        }
        System.exit(ends.containsKey("crashed") || ends.containsKey("cut off") ? 1 : 0);
    }

    private static String play(int number) {
        // It is the name that simulate gives its first run.
        Seed seed = new Seed("soak" + number + "-1");
        Dice dice = Dice.of(seed, "options");
        Setup setup = new Setup(
                        seed,
                        dice.pick(List.of(Difficulty.values())),
                        dice.chance(0.04) ? dice.between(2, Setup.MOST_FLOORS) : 1,
                        dice.chance(0.5) ? Setup.USUAL_FLOOR : Setup.SMALLEST_FLOOR)
                .withOpening(dice.pick(List.of(Setup.Opening.values())))
                .withConditions(dice.shuffled(List.of(Condition.values())).subList(0, dice.below(3)));
        Style player = dice.chance(0.1) ? Style.NOVICE : dice.chance(0.4) ? Style.SPRINTER : Style.EXPLORER;
        try {
            WorldView world = finish(new Playthrough(CONTENT, setup, player, true));
            Outcome outcome = world.outcome();
            if (outcome == Outcome.LOST && world.tick() > LATE_TICKS * setup.floors()) {
                System.out.println("lost late: " + arguments(number, setup, player));
            }
            if (outcome != Outcome.PLAYING) {
                return EnumNames.of(outcome);
            }
            System.out.println("cut off: " + arguments(number, setup, player));
            return "cut off";
        } catch (RuntimeException e) {
            System.out.println("crashed: " + arguments(number, setup, player));
            e.printStackTrace(System.out);
            return "crashed";
        }
    }

    private static WorldView finish(Playthrough run) {
        WorldView world = run.game().world();
        while (!run.over()) {
            run.step();
            if (world.tick() % TICKS_BETWEEN_FRAMES == 0) {
                RENDERER.get().draw(world, run.game().story(), ViewOptions.DEFAULT);
            }
        }
        return world;
    }

    private static String arguments(int number, Setup setup, Style player) {
        return "--seed soak%d --runs 1 --player %s --difficulty %s --floors %d --floor-size %d --opening %s%s"
                .formatted(
                        number,
                        EnumNames.of(player),
                        EnumNames.of(setup.difficulty()),
                        setup.floors(),
                        setup.floorSize(),
                        EnumNames.of(setup.opening()),
                        setup.conditions().isEmpty()
                                ? ""
                                : setup.conditions().stream()
                                        .map(EnumNames::of)
                                        .collect(Collectors.joining(",", " --conditions ", "")));
    }
}
