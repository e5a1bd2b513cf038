package roguemind.desktop;

import java.util.List;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Seed;
import roguemind.game.Game;
import roguemind.generation.Watcher;
import roguemind.maze.Leaf;
import roguemind.maze.Maze;
import roguemind.memory.Forgetting;
import roguemind.memory.Spared;
import roguemind.memory.WorkingMemory;
import roguemind.render.Look;
import roguemind.render.Picture;
import roguemind.render.Renderer;
import roguemind.render.Textures;
import roguemind.world.Setup;

/** Work done early on a spare core, so that the real thing finds its code loaded and its textures painted. */
final class Rehearsal {
    /** Painted once, and shared by every renderer that a change of resolution brings. */
    static final Textures TEXTURES = new Textures(Content.standard());

    private Rehearsal() {}

    /** The first textures that will be needed, for a thread that would otherwise only wait for the building. */
    static void startRoom() {
        Content.standard()
                .plans()
                .where(plan -> plan.role() == RoomPlan.Role.START)
                .forEach(plan -> Stream.ofNullable(plan.decor()).forEach(TEXTURES::prepare));
    }

    /** A tiny frame that nobody sees. */
    static void firstFrame(Game game) {
        try (Renderer small =
                new Renderer(new Picture(64, 36), game.world().content(), TEXTURES, SystemLetters.FONT, 1)) {
            small.drawBuilding(game.world(), Look.DEFAULT, 0);
        }
    }

    /** What would otherwise make a frame late: the other textures, and a rebuild by each architect. */
    static void laterFrames() {
        Content content = Content.standard();
        content.decors().all().forEach(TEXTURES::prepare);
        Setup small = new Setup(new Seed("rehearsal"), Difficulty.NORMAL, 1, Setup.SMALLEST_FLOOR);
        Maze maze = new Maze(small.survey(content, small.theme(content, 1), Watcher.NOBODY)
                .floors()
                .get(0));
        Spared landmarks = new Spared(List.of())
                .and(maze.leaves().stream().filter(Leaf::landmark).toList());
        for (Theme theme : content.themes().all()) {
            Forgetting forgetting =
                    new Forgetting(content, maze, new WorkingMemory(WorkingMemory.State.BLANK), theme, 1, new Dice(0));
            forgetting.slip(landmarks, maze.grid().bounds().centre());
            forgetting.everything(landmarks);
        }
    }
}
