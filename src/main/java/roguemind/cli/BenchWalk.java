package roguemind.cli;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.world.Command;
import roguemind.world.WorldView;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;

/** Clips of the explorer's walk down three floors, one in each theme, and home again. */
final class BenchWalk {
    private static final int FLOORS = 3;

    /** This knot is made of links, which a walk might otherwise miss. */
    private static final KnotChoice KNOTS = KnotChoice.parse("same-room");

    private static final int CLIPS_A_SCENE = 14;
    private static final int LONGEST_CLIP = Ticks.of(2.5);

    /** From the start of one clip to the next of its scene, so that they show different places. */
    private static final int APART_TICKS = Ticks.of(6);

    /** A clip is timed at its start, and after each command. */
    private record Clip(Snapshot start, List<Command> commands) {
        int moments() {
            return 1 + commands.size();
        }
    }

    private final Content content;
    private final Map<BenchScene, List<Clip>> clips = new EnumMap<>(BenchScene.class);

    BenchWalk(Content content, Seed seed, int floorSize) {
        this.content = content;
        Setup setup = new Setup(seed, Difficulty.CALM, FLOORS, floorSize)
                .withKnots(KNOTS)
                .withThemes(ThemeChoice.RELEASED);
        Playthrough run = new Playthrough(content, setup.withPacks(content.packs()), Style.EXPLORER, true);
        WorldView world = run.game().world();
        Optional<BenchScene> last = Optional.empty();
        Clip open = null;
        while (!run.over() && clipsOf(BenchScene.FLOOD).size() < CLIPS_A_SCENE) {
            Command command = run.step();
            Optional<BenchScene> scene = BenchScene.of(world);
            if (open != null && scene.equals(last) && open.moments() < LONGEST_CLIP) {
                open.commands().add(command);
            } else {
                open = scene.filter(each -> wantsAnother(each, world.tick()))
                        .map(each -> begin(each, run.game()))
                        .orElse(null);
            }
            last = scene;
        }
    }

    private List<Clip> clipsOf(BenchScene scene) {
        return clips.computeIfAbsent(scene, unused -> new ArrayList<>());
    }

    private boolean wantsAnother(BenchScene scene, int tick) {
        List<Clip> taken = clipsOf(scene);
        return taken.isEmpty()
                || (taken.size() < CLIPS_A_SCENE
                        && tick - taken.get(taken.size() - 1).start().world().tick() >= APART_TICKS);
    }

    private Clip begin(BenchScene scene, Game game) {
        Clip clip = new Clip(game.snapshot(), new ArrayList<>());
        clipsOf(scene).add(clip);
        return clip;
    }

    /** Offers the run at the start of each clip of a scene, and then for some frames spread evenly over them all. A walk that missed the scene has none. */
    void play(BenchScene scene, int frames, Consumer<Game> atStart, Consumer<Game> frame) {
        long moments = clipsOf(scene).stream().mapToLong(Clip::moments).sum();
        long passed = 0;
        int offered = 0;
        for (Clip clip : clipsOf(scene)) {
            Game game = new Game(clip.start(), content);
            atStart.accept(game);
            for (int moment = 0; moment < clip.moments(); moment++) {
                if (moment > 0) {
                    game.tick(clip.commands().get(moment - 1));
                }
                for (passed++; offered < passed * frames / moments; offered++) {
                    frame.accept(game);
                }
            }
        }
    }
}
