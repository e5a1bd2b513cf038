package roguemind.render;

import java.util.List;
import java.util.stream.IntStream;
import roguemind.content.Content;
import roguemind.core.Numbers;
import roguemind.story.Story;
import roguemind.world.Capture;
import roguemind.world.Outcome;
import roguemind.world.WorldView;

/** Draws what the player sees: the building, then what is in front of their eyes, then the HUD. */
public final class Renderer implements AutoCloseable {
    private final Stage stage;
    private final Strip first;
    private final Crew crew;
    private final Veil veil;
    private final Hud hud;
    private final Ending ending;
    private final Type type;

    public Renderer(Picture picture, Content content, Textures textures, Font font, int threads) {
        stage = new Stage(picture, content, textures);
        List<Strip> strips = IntStream.range(0, threads)
                .mapToObj(i -> new Strip(stage, picture.width * i / threads, picture.width * (i + 1) / threads))
                .toList();
        first = strips.get(0);
        crew = new Crew(strips);
        type = new Type(picture, font);
        veil = new Veil(picture);
        hud = new Hud(picture, type, content.words());
        ending = new Ending(picture, type, content.words());
    }

    /** A renderer for one picture, on one thread. */
    public Renderer(Picture picture, Content content) {
        this(picture, content, new Textures(content), Font.OWN, 1);
    }

    public Picture picture() {
        return stage.picture;
    }

    public void draw(WorldView world, Story story, Look look) {
        type.useKeyNames(look.keyNames());
        if (world.outcome() == Outcome.ESCAPED && story.epilogue().dawn() < 1) {
            drawBuilding(
                    world,
                    look,
                    world.player().pose().turnTo(world.keys().door().at())
                            * Numbers.ramp(story.epilogue().dawn(), 0, 0.3));
            veil.dawn(Ending.DAYLIGHT, story.epilogue().dawn());
            return;
        }
        if (world.outcome() != Outcome.PLAYING) {
            ending.draw(world, story);
            return;
        }
        drawBuilding(world, look, 0);
        first.scenery.paintHand(world);
        int caught = world.capture().ticksSince(world.tick());
        if (caught < Capture.CLOSE_UP_TICKS) {
            veil.cover(0, 0.7 * Numbers.ramp(caught, 0, 25));
            first.figure.paintCloseUp(caught / (double) Capture.CLOSE_UP_TICKS);
        }
        veil.draw(world, look);
        if (!world.playerCaught()) {
            hud.draw(world, story, look, stage.air.dread);
        }
    }

    /** The building alone, as behind a menu, looking some degrees to the right of the player's heading. */
    public void drawBuilding(WorldView world, Look look, double turn) {
        stage.set(world, look, turn);
        crew.paint(world);
    }

    /** A line of the program's own, such as frame times or a failed save, on a row counted from the top. */
    public void remark(String text, int row) {
        hud.remark(text, row);
    }

    @Override
    public void close() {
        crew.close();
    }
}
