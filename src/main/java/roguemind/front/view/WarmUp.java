package roguemind.front.view;

import java.util.List;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Cores;
import roguemind.core.Dice;
import roguemind.core.Seed;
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

/** Work done early on a spare core, so that the real thing finds its code loaded and its textures painted. */
public final class WarmUp {

    private WarmUp() {}

    /** The first textures that will be needed, for a thread that would otherwise only wait for the window. */
    public static void firstRooms(Assets assets) {
        assets.content()
                .plans()
                .where(plan -> plan.id().equals(TitleScene.ROOM) || plan.role() == RoomPlan.Role.START)
                .forEach(plan -> Stream.ofNullable(plan.decor()).forEach(assets.textures()::prepare));
    }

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

    /** What would otherwise make a frame late: the other textures, and a rebuild by each architect. */
    public static void laterFrames(Assets assets) {
        Content content = assets.content();
        FacePainter.prepare();
        content.decors().all().forEach(assets.textures()::prepare);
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
            forgetting.everything(landmarks);
        }
    }
}
