package roguemind.render;

import roguemind.content.Content;
import roguemind.core.Numbers;
import roguemind.render.frame.ViewOptions;
import roguemind.render.hud.EndingScreen;
import roguemind.render.hud.FlashGuard;
import roguemind.render.hud.Hud;
import roguemind.render.hud.ScreenEffects;
import roguemind.render.pixel.Picture;
import roguemind.render.scene.ScenePainter;
import roguemind.render.text.Font;
import roguemind.render.text.TextLayout;
import roguemind.render.texture.Textures;
import roguemind.story.Story;
import roguemind.world.WorldView;
import roguemind.world.state.Capture;
import roguemind.world.state.Outcome;

/** Draws what the player sees: the building, then what is in front of their eyes, then the HUD. */
public final class Renderer implements AutoCloseable {
    private final Picture picture;
    private final ScenePainter scene;
    private final ScreenEffects effects;
    private final FlashGuard flashGuard;
    private final Hud hud;
    private final EndingScreen ending;
    private final TextLayout layout;

    public Renderer(Picture picture, Content content, Textures textures, Font font, int threads) {
        this.picture = picture;
        scene = new ScenePainter(picture, content, textures, threads);
        layout = new TextLayout(picture, font);
        effects = new ScreenEffects(picture);
        flashGuard = new FlashGuard(picture);
        hud = new Hud(picture, layout, content.words());
        ending = new EndingScreen(picture, layout, content.words());
    }

    /** A renderer for one picture, on one thread. */
    public Renderer(Picture picture, Content content) {
        this(picture, content, new Textures(content), Font.OWN, 1);
    }

    public Picture picture() {
        return picture;
    }

    /** Develops any new print, which {@link #draw} would otherwise do. */
    public void prepare(WorldView world) {
        scene.developPrints(world);
    }

    public void draw(WorldView world, Story story, ViewOptions options) {
        layout.useKeyNames(options.keyNames());
        if (world.outcome() == Outcome.ESCAPED && story.ending().dawn() < 1) {
            drawBuilding(
                    world,
                    options,
                    world.player().pose().turnTo(world.keys().door().at())
                            * Numbers.ramp(story.ending().dawn(), 0, 0.3));
            effects.dawn(EndingScreen.DAYLIGHT, story.ending().dawn());
            return;
        }
        if (world.outcome() != Outcome.PLAYING) {
            ending.draw(world, story);
            return;
        }
        drawBuilding(world, options, 0);
        scene.hands(world);
        int caught = world.capture().ticksSince(world.tick());
        if (caught < Capture.CLOSE_UP_TICKS) {

            scene.closeUp(caught / (double) Capture.CLOSE_UP_TICKS);
        }
        effects.draw(world, options);
        flashGuard.apply(world.tick());
        if (!world.playerCaught()) {
            scene.pencil(world);
            hud.draw(world, story, options, scene.dread());
        }
    }

    /** The building alone, as behind a menu, looking some degrees to the right of the player's heading. */
    public void drawBuilding(WorldView world, ViewOptions options, double turn) {
        prepare(world);
        scene.building(world, options, turn);
    }

    /** A line of the program's own, such as frame times or a failed save, on a row counted from the top. */
    public void remark(String text, int row) {
        hud.remark(text, row);
    }

    @Override
    public void close() {
        scene.close();
    }
}
