package roguemind.render.hud;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.memory.MentalMap;
import roguemind.render.pixel.Picture;
import roguemind.render.text.TextLayout;
import roguemind.story.Ending;
import roguemind.story.EndingProgress;
import roguemind.story.Story;
import roguemind.world.WorldView;
import roguemind.world.state.Outcome;

/** The last screen of a run: the remembered map beside the real one, and a line to share. */
public final class EndingScreen {
    private static final int DAYLIGHT = 0xF0ECE0;
    private static final int NIGHT = 0x100E0C;
    private static final List<String> TITLES = Stream.of(Ending.values())
            .map(ending -> "ending." + EnumNames.of(ending))
            .toList();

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
        minimap = new Minimap(picture, picture.unit());
        unit = picture.unit();
    }

    public void draw(WorldView world, Story story, EndingProgress ending) {
        boolean escaped = world.outcome() == Outcome.ESCAPED;
        int ground = escaped ? DAYLIGHT : NIGHT;
        int ink = escaped ? Minimap.INK : Hud.CREAM;
        picture.fill(0, 0, picture.width, picture.height, ground);
        drawMaps(world, story, ending, ink);
        layout.clear().words(words.get("ending.again")).set(unit, picture.width);
        picture.fill(
                (picture.width - layout.width()) / 2 - 4 * unit,
                picture.height - 15 * unit,
                layout.width() + 8 * unit,
                13 * unit,
                Minimap.INK);
        layout.drawCentred(picture.width / 2, picture.height - 12 * unit, Hud.CREAM);
    }

    private void drawMaps(WorldView world, Story story, EndingProgress ending, int ink) {
        layout.clear().words(words.get(TITLES.get(ending.ending().ordinal()))).set(2 * unit, picture.width);
        layout.drawCentred(picture.width / 2, 5 * unit, ink);
        int side = Math.min(picture.height - 78 * unit, picture.width / 2 - 12 * unit);
        side = side >= 192 * unit ? 192 * unit : side;
        int top = 24 * unit;
        drawSheet(
                world, story, world.floor().map(), picture.width / 2 - side - 6 * unit, top, side, "ending.remembered");
        drawSheet(world, story, truthOf(world), picture.width / 2 + 6 * unit, top, side, "ending.true");

        layout.clear().words(ending.figures().in(words));
        layout.words("|").plain(ending.line().orElseThrow().in(words), picture.width / unit - 24);
        layout.set(unit, picture.width).drawCentred(picture.width / 2, top + side + 5 * unit, ink);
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
