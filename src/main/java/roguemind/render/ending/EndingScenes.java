package roguemind.render.ending;

import roguemind.content.Content;
import roguemind.content.words.Words;
import roguemind.core.Numbers;
import roguemind.render.frame.ViewOptions;
import roguemind.render.hud.EndingScreen;
import roguemind.render.hud.Hud;
import roguemind.render.hud.ScreenEffects;
import roguemind.render.pixel.Picture;
import roguemind.render.scene.TableauPainter;
import roguemind.render.text.TextLayout;
import roguemind.render.texture.Textures;
import roguemind.story.Beat;
import roguemind.story.Ending;
import roguemind.story.EndingProgress;
import roguemind.story.Story;
import roguemind.world.WorldView;

/** Draws each scene of an ending, from the swim on, with its line under it. */
public final class EndingScenes {
    private static final double PILLOW_METRES = 1;
    private static final double SEATED_METRES = 1.2;
    private static final double NO_PAPER_METRES = 50;

    private final Picture picture;
    private final DeepWater water;
    private final TableauPainter tableau;
    private final ScreenEffects effects;
    private final Hud hud;
    private final EndingScreen lastScreen;
    private final Words words;

    public EndingScenes(Picture picture, Content content, Words words, Textures textures, TextLayout layout, Hud hud) {
        this.picture = picture;
        this.hud = hud;
        this.words = words;
        water = new DeepWater(picture);
        tableau = new TableauPainter(picture, content, textures);
        effects = new ScreenEffects(picture);
        lastScreen = new EndingScreen(picture, layout, words);
    }

    public void draw(WorldView world, Story story, EndingProgress ending, ViewOptions options) {
        double seconds = ending.secondsInScene();
        switch (ending.scene()) {
            case DOOR -> effects.widen(DeepWater.DEEP, ending.progress());
            case SWIM -> water.paint(ending);
            case BLACK -> effects.lids(1);
            case WAKING -> {
                bay(world, ending, 0, options);
                // The eyes open, flinch at the light, and open again.

                effects.cover(0xFFFFFF, 0.6 * Numbers.ramp(seconds, 2.8, 0.5));
                effects.lids(
                        Math.max(Numbers.ramp(seconds, 1.1, 0), 0.55 * Numbers.ramp(Math.abs(seconds - 1.3), 0.9, 0)));
            }
            case BEDSIDE -> bay(world, ending, Numbers.ramp(seconds, 0.3, 1), options);
            case KITCHEN, BLINK -> kitchen(ending, options);
            case LEAVING, EMPTY -> leaving(ending, options);
            case LAST_SCREEN -> {
                lastScreen.draw(world, story, ending);
                return;
            }
        }
        boolean stalled = seconds > 2 && ending.progress() < 0.3 && ending.stroke() == 0;
        if (ending.line().isPresent()) {
            hud.subtitle(ending.line().get().in(words), options);
            if (ending.scene() == Beat.Scene.WAKING) {
                int x = picture.width - 16 * picture.unit();
                picture.arrow(x, picture.height / 2.0, 0, 10 * picture.unit(), 0x14120C);
                picture.arrow(x, picture.height / 2.0, 0, 7 * picture.unit(), 0xD8342A);
            }
        } else if (ending.scene() == Beat.Scene.SWIM && stalled) {
            hud.subtitle(words.get("ending.swim"), options);
        }
    }

    /** The more memories are lost, the more of the hospital bay is paper. */
    private void bay(WorldView world, EndingProgress ending, double noticed, ViewOptions options) {
        tableau.look("waking-bay", PILLOW_METRES, ending.turn(), ending.pitch(), ending.secondsInScene(), options);
        int lost = world.memories().lost().size();
        if (ending.ending() == Ending.STRANGER) {
            tableau.paint(TableauPainter.Jo.FORGOTTEN, noticed, -2);
        } else {
            tableau.paint(TableauPainter.Jo.SITTING, noticed, lost == 0 ? NO_PAPER_METRES : 4.9 - 0.55 * lost);
        }
    }

    private void kitchen(EndingProgress ending, ViewOptions options) {
        tableau.look("morning-kitchen", SEATED_METRES, ending.turn(), ending.pitch(), ending.secondsInScene(), options);
        tableau.paint(TableauPainter.Jo.SITTING, 1, NO_PAPER_METRES);
        if (ending.scene() == Beat.Scene.BLINK) {
            effects.lids(Numbers.ramp(Math.abs(ending.progress() - 0.5), 0.48, 0.22));
        } else if (ending.line().isEmpty()) {
            effects.cover(0xFFFFFF, Numbers.ramp(ending.secondsInScene(), 1.5, 0));
        }
    }

    private void leaving(EndingProgress ending, ViewOptions options) {
        double progress = ending.progress();
        tableau.look("waking-bay", PILLOW_METRES, ending.turn(), ending.pitch(), ending.secondsInScene(), options);
        if (ending.scene() == Beat.Scene.EMPTY) {
            tableau.paint(TableauPainter.Jo.GONE, 0, 3 - 6 * progress);
            effects.lids(Math.max(Numbers.ramp(progress, 0.12, 0), 0.25 + 0.75 * Numbers.ramp(progress, 0.7, 1)));
        } else {
            tableau.paint(TableauPainter.Jo.STANDING, 0, 7 - 4 * progress);
            effects.lids(Math.max(0.25, Numbers.ramp(Math.abs(progress - 0.5), 0.33, 0.5)));
        }
    }

    /** One moment of an ending, for the journal. */
    public static void paintStill(TableauPainter tableau, Ending ending) {
        if (ending == Ending.HOME) {
            tableau.look("morning-kitchen", SEATED_METRES, 0, 0, 0, ViewOptions.DEFAULT);
        } else {
            tableau.look("waking-bay", PILLOW_METRES, EndingProgress.TO_THE_CHAIR, 0, 0, ViewOptions.DEFAULT);
        }
        switch (ending) {
            case LOST -> tableau.paint(TableauPainter.Jo.STANDING, 0, 4);
            case STRANGER -> tableau.paint(TableauPainter.Jo.FORGOTTEN, 1, -2);
            case FRAYED -> tableau.paint(TableauPainter.Jo.SITTING, 1, 3);
            case WHOLE, HOME -> tableau.paint(TableauPainter.Jo.SITTING, 1, NO_PAPER_METRES);
        }
    }
}
