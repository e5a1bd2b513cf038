import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.Cores;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.front.view.Assets;
import roguemind.front.view.WarmUp;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.save.SavedGame;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.setup.Setup;

/** Times each thing that a player does, over five minutes of each of three runs with a lift. */
public final class Actions {
    private static final Path SAVE = Path.of("actions.json");

    private final Content content = Content.standard();
    private final Assets assets = new Assets(content);
    private final Renderer renderer =
            new Renderer(new Picture(480, 270), content, assets.textures(), Font.OWN, Cores.ONE);
    private final Map<String, List<Double>> millis = new TreeMap<>();

    /** It is given the floor size. */
    public static void main(String[] args) {
        Actions actions = new Actions();
        // As the window does, behind its title.
        WarmUp.rules(actions.content);
        for (int run = 1; run <= 3; run++) {
            actions.play(new Setup(new Seed("actions-" + run), Difficulty.NORMAL, 2, Integer.parseInt(args[0])));
        }
        System.out.println("at floor size " + args[0] + ", in ms: times, median, longest");
        actions.millis.forEach((name, times) -> {
            times.sort(null);
            System.out.printf(
                    Locale.ROOT,
                    "  %s: %d, %.1f, %.0f%n",
                    name,
                    times.size(),
                    times.get(times.size() / 2),
                    times.get(times.size() - 1));
        });
    }

    private void play(Setup setup) {
        Playthrough run = timed("a new run", () -> new Playthrough(content, setup, Style.EXPLORER, true));
        Game game = run.game();
        WarmUp.textures(setup, assets);
        while (!run.over() && game.world().tick() < Ticks.of(300)) {
            Command command = run.next();
            long start = System.nanoTime();
            List<Event> events = game.tick(command);
            long ticked = System.nanoTime();
            renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT);
            if (game.world().tick() > Ticks.of(5)) {
                add("drawing a frame", System.nanoTime() - ticked);
                add(nameOf(events), ticked - start);
            }
            if (game.world().tick() % Ticks.of(60) == 0) {
                Snapshot snapshot = timed("a save, on the game's thread", game::snapshot);
                start = System.nanoTime();
                SavedGame.write(SAVE, snapshot, content);
                add("a save, written", System.nanoTime() - start);
                timed("Continue", () -> SavedGame.read(SAVE, content));
            }
        }
    }

    private static String nameOf(List<Event> events) {
        if (events.stream().anyMatch(Event.LiftRidden.class::isInstance)) {
            return "a tick that ends a lift ride";
        }
        if (events.stream().anyMatch(Event.EyesShut.class::isInstance)) {
            return "a tick behind shut eyes";
        }
        if (events.stream().anyMatch(event -> event instanceof Event.Caught || event instanceof Event.Woke)) {
            return "a tick of a capture";
        }
        return events.stream().anyMatch(Event.Rebuilt.class::isInstance)
                ? "a tick that builds rooms, great ones too"
                : "any other tick";
    }

    private <T> T timed(String name, Supplier<T> work) {
        long start = System.nanoTime();
        T made = work.get();
        add(name, System.nanoTime() - start);
        return made;
    }

    private void add(String name, long nanos) {
        millis.computeIfAbsent(name, unused -> new ArrayList<>()).add(nanos / 1e6);
    }
}
