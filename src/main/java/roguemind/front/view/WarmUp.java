package roguemind.front.view;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.Furnishing;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Cores;
import roguemind.core.Dice;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.generation.Leads;
import roguemind.generation.stages.Watcher;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.memory.Forgetting;
import roguemind.memory.Spared;
import roguemind.memory.WorkingMemory;
import roguemind.render.Renderer;
import roguemind.render.figure.FacePainter;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.title.TitleScene;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.DoorKeys;

/** Work done early on a spare core, so that the real thing finds its code loaded and its textures painted. */
public final class WarmUp {

    /** Long enough for a first way, a first bargain and a great room. */
    private static final int OPENING_TICKS = Ticks.of(35);

    private WarmUp() {}

    /** A tiny frame that nobody sees. */
    public static void firstFrame(WorldView world, Assets assets) {
        try (Renderer small =
                new Renderer(new Picture(64, 36), assets.content(), assets.textures(), Font.OWN, Cores.ONE)) {
            small.drawBuilding(world, ViewOptions.DEFAULT, 0);
        }
    }

    public static void title(Assets assets) {
        new TitleScene(new Picture(64, 36), assets.content(), assets.textures()).paint(0, ViewOptions.DEFAULT);
    }

    /** The textures that a run may show. Other themes' would only take up memory. */
    public static void textures(Setup setup, Assets assets) {
        Content content = assets.content();
        FacePainter.prepare();
        for (int keys = 1; keys <= DoorKeys.COUNT; keys++) {
            Theme theme = setup.theme(content, keys);
            Stream.of(
                            Stream.of(theme.decor(), theme.hallway()),
                            content.plans().where(plan -> plan.is(plan.role(), theme)).stream()
                                    .map(RoomPlan::decor),
                            content.furnishings().where(each -> each.suits(theme, each.smallest())).stream()
                                    .map(Furnishing::decor))
                    .flatMap(Function.identity())
                    .filter(Objects::nonNull)
                    .forEach(assets.textures()::prepare);
        }
    }

    /** A rebuild by each architect, and the opening of a run, whose code would otherwise be loaded in the middle of a frame. */
    public static void rules(Content content) {

        Setup small = new Setup(new Seed("warm-up"), Difficulty.NORMAL, 1, Setup.SMALLEST_FLOOR);
        Maze maze = new Maze(small.generateBuilding(content, small.theme(content, 1), List.of(), Watcher.NOBODY)
                .floors()
                .get(0));
        Spared landmarks =
                Spared.of(maze.leaves().stream().filter(LeafSector::landmark).toList());
        for (Theme theme : content.themes().all()) {
            Forgetting forgetting = new Forgetting(
                    content, maze, new WorkingMemory(WorkingMemory.State.BLANK), theme, 1, Leads.NONE, new Dice(0));
            forgetting.rebuildOneSector(landmarks, maze.grid().bounds().centre());
            forgetting.rebuildAllKnown(landmarks, maze.grid().bounds().centre());
        }
        Playthrough opening = new Playthrough(content, small, Style.EXPLORER, true);
        while (opening.game().world().tick() < OPENING_TICKS) {
            opening.step();
        }
    }
}
