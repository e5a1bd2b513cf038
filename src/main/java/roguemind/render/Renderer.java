package roguemind.render;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.words.Words;
import roguemind.core.Cores;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.render.ending.EndingScenes;
import roguemind.render.frame.Shift;
import roguemind.render.frame.ViewOptions;
import roguemind.render.hud.FlashGuard;
import roguemind.render.hud.Hud;
import roguemind.render.hud.ScreenEffects;
import roguemind.render.pixel.Picture;
import roguemind.render.scene.ScenePainter;
import roguemind.render.text.Font;
import roguemind.render.text.TextLayout;
import roguemind.render.texture.Textures;
import roguemind.story.Beat;
import roguemind.story.EndingProgress;
import roguemind.story.Story;
import roguemind.world.WorldView;
import roguemind.world.state.Capture;
import roguemind.world.state.Traces;

/** Draws what the player sees: the building, then what is in front of their eyes, then the HUD. */
public final class Renderer implements AutoCloseable {
    private final Picture picture;
    private final ScenePainter scene;
    private final ScreenEffects effects;
    private final FlashGuard flashGuard;
    private final FrameClock clock = new FrameClock();
    private final Content content;
    private final Textures textures;
    private Words words;
    private Hud hud;
    private @Nullable EndingScenes scenes;
    private final TextLayout layout;

    public Renderer(Picture picture, Content content, Textures textures, Font font, Cores cores) {
        this.picture = picture;
        scene = new ScenePainter(picture, content, textures, cores);
        layout = new TextLayout(picture, font);
        effects = new ScreenEffects(picture);
        flashGuard = new FlashGuard(picture);
        this.content = content;
        this.textures = textures;
        words = content.words();
        hud = new Hud(picture, layout, words);
    }

    /** Sets the language of the HUD and the endings, which starts as English. */
    public void speak(Words language) {
        if (!language.equals(words)) {
            words = language;
            hud = new Hud(picture, layout, words);
            scenes = null;
        }
    }

    /** A renderer for one picture, on one thread. */
    public Renderer(Picture picture, Content content) {
        this(picture, content, new Textures(content), Font.OWN, Cores.ONE);
    }

    public Picture picture() {
        return picture;
    }

    /** Develops any new print, which {@link #draw} would otherwise do. */
    public void prepare(WorldView world) {
        scene.developPrints(world);
    }

    public void draw(WorldView world, Story story, ViewOptions options) {
        draw(world, story, options, Shift.NONE);
    }

    /** Draws a moment between two ticks. */
    public void draw(WorldView world, Story story, ViewOptions options, Shift shift) {
        layout.useKeyNames(options.keyNames());
        scene.shift(shift);
        if (story.ending().isPresent()) {
            drawEnding(world, story, story.ending().get(), options);
        } else {
            drawPlay(world, story, options);
        }
        scene.shift(Shift.NONE);
        flashGuard.apply(clock.advance(world, story, shift));
    }

    private void drawPlay(WorldView world, Story story, ViewOptions options) {
        prepare(world);
        scene.building(world, story.relics(), options, 0);
        scene.hands(world);
        scene.forgotten(world);
        int caught = world.capture().ticksSince(world.tick());
        if (caught < Capture.CLOSE_UP_TICKS && !world.capture().drowned()) {

            scene.closeUp(world.capture().kind(), Ticks.seconds(caught));
        }
        effects.draw(world, options);
        if (!world.playerCaught()) {
            scene.pencil(world, story.pointsOutCover());
            hud.draw(world, story, options, scene.dread(), scene.lightHere());
        } else {
            hud.drawCaught(world);
        }
    }

    private void drawEnding(WorldView world, Story story, EndingProgress ending, ViewOptions options) {
        if (ending.scene() == Beat.Scene.DOOR) {
            double toDoor = world.player().pose().turnTo(world.keys().door().at());
            drawBuilding(world, story.relics(), options, toDoor * Numbers.ramp(ending.progress(), 0, 0.3));
        }
        // The endings have a frame's worth of buffers, which most of a run does not need.

        scenes = scenes == null ? new EndingScenes(picture, content, words, textures, layout, hud) : scenes;
        scenes.draw(world, story, ending, options);
    }

    /** The building alone, as behind a menu, looking some degrees to the right of the player's heading. */
    public void drawBuilding(WorldView world, List<Traces.Trace> relics, ViewOptions options, double turn) {
        prepare(world);
        scene.building(world, relics, options, turn);
        scene.forgotten(world);
    }

    /** Draws the building with no relics of an earlier run. */
    public void drawBuilding(WorldView world, ViewOptions options, double turn) {
        drawBuilding(world, List.of(), options, turn);
    }

    /** A line of the program's own, such as frame times or a failed save, on a row counted from the top. */
    public void drawStatusLine(String text, int row) {
        hud.drawStatusLine(text, row);
    }

    @Override
    public void close() {
        scene.close();
    }
}
