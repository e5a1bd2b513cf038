package roguemind.front.view;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import roguemind.content.RoomPlan;
import roguemind.core.Cores;
import roguemind.core.Seed;
import roguemind.core.Size;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.ending.EndingScenes;
import roguemind.render.frame.ViewOptions;
import roguemind.render.hud.Sketch;
import roguemind.render.pixel.Picture;
import roguemind.render.scene.TableauPainter;
import roguemind.render.text.Font;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;

/** Draws the journal's pictures from the content itself, so that a pack's rooms and memories have them too. */
public final class JournalPictures {
    public static final Size SIZE = new Size(192, 120);

    private static final int PAPER = 0xE8DCB8;
    private static final int SKETCH_DOTS = 50;
    private static final int MOST_SEEDS = 4;

    private final Map<Illustration, Picture> drawn = new HashMap<>();

    public Picture of(Illustration subject, Assets assets) {
        return drawn.computeIfAbsent(subject, unused -> draw(subject, assets));
    }

    private static Picture draw(Illustration subject, Assets assets) {
        Picture picture = new Picture(SIZE.width(), SIZE.height());
        picture.fill(0, 0, picture.width, picture.height, PAPER);
        if (subject instanceof Illustration.OfProp thing) {
            new Sketch(thing.prop(), SKETCH_DOTS).draw(picture, picture.width / 2, picture.height / 2, 2, 0xFFFFFF, 0);
        } else if (subject instanceof Illustration.OfRoom room) {
            photograph(room.plan(), picture, assets);
        } else if (subject instanceof Illustration.OfEnding end) {
            EndingScenes.paintStill(new TableauPainter(picture, assets.content(), assets.textures()), end.ending());
        }
        return picture;
    }

    /** Builds the room in a building of its own, and looks in from its doorway. */
    private static void photograph(RoomPlan plan, Picture picture, Assets assets) {
        for (int seed = 0; seed < MOST_SEEDS; seed++) {
            Setup setup = Setup.of(new Seed("journal-" + seed))
                    .withKnots(KnotChoice.NONE)
                    .withPacks(assets.content().packs());
            Optional<Game> visit = new Game(setup, assets.content()).visiting(plan);
            if (visit.isPresent()) {
                new Renderer(picture, assets.content(), assets.textures(), Font.OWN, Cores.ONE)
                        .drawBuilding(visit.get().world(), ViewOptions.DEFAULT, 0);
                return;
            }
        }
    }
}
