package roguemind.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.maze.LeafSector;
import roguemind.world.Command;
import roguemind.world.Setup;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Outcome;

/** The views that {@code bench} times: the explorer walking through each theme, and looking at the creature. */
final class BenchWalk {
    private static final int TICKS_A_THEME = Ticks.of(45);
    private static final int CREATURE = 0;

    private final Setup setup;
    private final List<Command> commands = new ArrayList<>();

    /** The ticks to draw from: first those with the creature in view, then those in each of the three themes. */
    private final List<List<Integer>> scenes = Stream.<List<Integer>>generate(ArrayList::new)
            .limit(1 + DoorKeys.COUNT)
            .toList();

    private final Content content;

    BenchWalk(Content content, Setup setup) {
        this.content = content;

        this.setup = setup;
        Playthrough run = new Playthrough(content, setup, Style.EXPLORER, true);
        Game game = run.game();
        while (game.world().outcome() == Outcome.PLAYING
                && game.world().tick() < Ticks.of(4 * 3600)
                && scenes.get(DoorKeys.COUNT).size() < TICKS_A_THEME) {
            Command command = run.step();
            commands.add(command);
            LeafSector leaf =
                    game.world().grid().leaf(game.world().player().pose().cell());
            if (leaf != null
                    && game.world().outcome() == Outcome.PLAYING
                    && game.world().eyes().closure() == 0
                    && !command.equals(Command.WAIT)) {
                List<Integer> scene = scenes.get(
                        game.world().creatureInSight() ? CREATURE : leaf.theme().keys());
                if (scene.size() < TICKS_A_THEME) {
                    scene.add(game.world().tick());
                }
            }
        }
        BadInput.unless(
                scenes.stream().noneMatch(List::isEmpty),
                "with this seed the walk misses a theme or the creature; try another");
    }

    /** Plays the run again, and offers it at as many ticks as there are frames: a tenth with the creature. */
    void play(int frames, Consumer<Game> atStart, Consumer<Game> frame) {
        int[] framesAt = new int[commands.size() + 1];
        for (int i = 0; i < frames; i++) {
            List<Integer> scene = scenes.get((i % 10 + 2) / 3);
            framesAt[scene.get((int) ((long) i * scene.size() / frames))]++;
        }
        Game game = new Game(setup, content);
        atStart.accept(game);
        for (Command command : commands) {
            game.tick(command);
            for (int i = 0; i < framesAt[game.world().tick()]; i++) {
                frame.accept(game);
            }
        }
    }
}
