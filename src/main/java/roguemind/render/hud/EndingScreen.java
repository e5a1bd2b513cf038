package roguemind.render.hud;

import org.jspecify.annotations.Nullable;
import roguemind.content.Words;
import roguemind.core.Ticks;
import roguemind.memory.MentalMap;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.text.TextLayout;
import roguemind.story.EndingProgress;
import roguemind.story.Story;
import roguemind.world.WorldView;
import roguemind.world.state.Memories;
import roguemind.world.state.Outcome;

/** The pages after a run: the truth in a few words, then the remembered map beside the real one. */
public final class EndingScreen {
    public static final int DAYLIGHT = 0xF0ECE0;
    private static final int NIGHT = 0x100E0C;
    private static final int FADE_TICKS = Ticks.of(0.8);

    private final Picture picture;
    private final TextLayout layout;
    private final Words words;
    private final Minimap minimap;
    private final int unit;

    // The true map is drawn once for each run that ends.
    private @Nullable WorldView traced;
    private @Nullable MentalMap truth;

    public EndingScreen(Picture picture, TextLayout layout, Words words) {
        this.picture = picture;
        this.layout = layout;
        this.words = words;
        minimap = new Minimap(picture);
        unit = picture.unit();
    }

    public void draw(WorldView world, Story story) {
        boolean escaped = world.outcome() == Outcome.ESCAPED;
        int ground = escaped ? DAYLIGHT : NIGHT;
        int ink = escaped ? Minimap.INK : Hud.CREAM;
        picture.fill(0, 0, picture.width, picture.height, ground);
        EndingProgress ending = story.ending();
        if (ending.lastScreen()) {
            drawLastScreen(world, story, escaped, ink);
        } else {
            int scale = picture.height >= 250 ? 2 * unit : unit;
            layout.clear()
                    .words(words.get((escaped ? "escaped." : "lost.") + ending.page()))
                    .set(scale, picture.width * 5 / 6);
            int faded = RgbMath.mix(ground, ink, RgbMath.amount(0.25 + ending.ticksOnPage() / (double) FADE_TICKS));
            int top = (picture.height - layout.height()) / 2 - 10 * unit;
            layout.drawCentred(picture.width / 2, top, faded);
            if (escaped && ending.page() == EndingProgress.STORY_PAGES - 1) {
                drawChair(picture.width / 2 - 9 * unit, top - 46 * unit);
            }
        }
        layout.clear()
                .words(words.get(ending.lastScreen() ? "ending.again" : "ending.next"))
                .set(unit, picture.width);
        picture.fill(
                (picture.width - layout.width()) / 2 - 4 * unit,
                picture.height - 15 * unit,
                layout.width() + 8 * unit,
                13 * unit,
                Minimap.INK);
        layout.drawCentred(picture.width / 2, picture.height - 12 * unit, Hud.CREAM);
    }

    private void drawChair(int left, int top) {
        picture.fill(left + unit, top, 2 * unit, 34 * unit, 0x38342E);
        picture.fill(left + 15 * unit, top, 2 * unit, 34 * unit, 0x38342E);
        picture.fill(left, top, 18 * unit, 10 * unit, 0xD8342A);
        picture.fill(left - unit, top + 17 * unit, 20 * unit, 4 * unit, 0xD8342A);
    }

    private void drawLastScreen(WorldView world, Story story, boolean escaped, int ink) {
        layout.clear()
                .words(words.get(escaped ? "ending.escaped" : "ending.lost"))
                .set(2 * unit, picture.width);
        layout.drawCentred(picture.width / 2, 5 * unit, ink);
        int side = Math.min(picture.height - 68 * unit, picture.width / 2 - 12 * unit);
        side = side >= 192 * unit ? 192 * unit : side;
        int top = 24 * unit;
        drawSheet(
                world, story, world.floor().map(), picture.width / 2 - side - 6 * unit, top, side, "ending.remembered");
        drawSheet(world, story, truthOf(world), picture.width / 2 + 6 * unit, top, side, "ending.true");

        int seconds = world.opening().ticksSince(world.tick()) / Ticks.PER_SECOND;
        layout.clear()
                .words(words.get("ending.time"))
                .words(" ")
                .number(seconds / 60, 1)
                .words(":")
                .number(seconds % 60, 2);
        layout.words("     ")
                .words(words.get("ending.rooms"))
                .words(" ")
                .number(story.tally().roomsForgotten(), 1);
        layout.words("     ")
                .words(words.get("ending.caught"))
                .words(" ")
                .number(world.capture().count(), 1);
        layout.words("    ")
                .words(words.get("ending.memories"))
                .words(" ")
                .number(world.memories().held().size(), 1)
                .words("/")
                .number(Memories.COUNT, 1);
        layout.words("|")
                .words(words.get("ending.seed"))
                .words(" ")
                .plain(world.setup().seed().text(), picture.width / unit * 3 / 4);
        layout.set(unit, picture.width).drawCentred(picture.width / 2, top + side + 7 * unit, ink);
    }

    private void drawSheet(WorldView world, Story story, MentalMap map, int left, int top, int side, String title) {
        int cells = map.bounds().width();
        minimap.frame(left, top, side, side, side / (double) cells, cells / 2.0, cells / 2.0);
        minimap.ink(map, world.tick(), 0);
        if (map.equals(truth)) {
            minimap.markRoute(story.tally().route(), world.player().floor());
        }
        minimap.finish(layout.clear().words(words.get(title)).set(unit, picture.width));
    }

    private MentalMap truthOf(WorldView world) {
        if (truth == null || !world.equals(traced)) {
            traced = world;
            truth = MentalMap.tracing(world.grid(), world.tick());
        }
        return truth;
    }
}
