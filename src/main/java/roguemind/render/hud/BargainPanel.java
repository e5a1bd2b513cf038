package roguemind.render.hud;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Thing;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.text.TextLayout;
import roguemind.world.WorldView;
import roguemind.world.state.Capture;
import roguemind.world.state.Memories;
import roguemind.world.state.Offer;

/** Draws memories with what they hold: the two that are offered behind shut eyes, those that a capture takes, and one that is being taken back. */
final class BargainPanel {
    private static final int HELP = 0xA8D8A0;
    private static final int HARM = 0xF09880;

    private static final int STRUCK = 0xE03828;
    private static final int TAKEN_FROM_TICKS = Ticks.of(1.1);
    private static final int TAKEN_UNTIL_TICKS = Capture.WAKE_TICKS + Ticks.of(2);

    // For each thing: the names of the words for itself, for how its loss helps, and for how it hurts.
    private static final List<String> NAMES = keys("");
    private static final List<String> HELPS = keys(".helps");
    private static final List<String> HURTS = keys(".hurts");

    private final Picture picture;
    private final TextLayout layout;
    private final Words words;
    private final Sketches sketches;
    private final int unit;
    /** A small picture has room only for small sketches. */
    private final boolean roomy;

    BargainPanel(Picture picture, TextLayout layout, Words words, Sketches sketches) {
        this.picture = picture;
        this.layout = layout;
        this.words = words;
        this.sketches = sketches;
        unit = picture.unit();
        roomy = picture.height >= 230 * unit && picture.width >= 360 * unit;
    }

    private static List<String> keys(String ending) {
        return Stream.of(Thing.values())
                .map(thing -> "thing." + EnumNames.of(thing) + ending)
                .toList();
    }

    static String nameOf(Thing thing) {
        return NAMES.get(thing.ordinal());
    }

    void draw(WorldView world) {
        Offer offer = world.offer();
        if (offer != null) {
            drawOffered(world, offer, offer.left(), -1);
            drawOffered(world, offer, offer.right(), 1);
        } else if (!world.largeMap()) {
            drawTaken(world);
        }
        if (world.taking().isPresent()) {
            Memories.Change taking = world.taking().get();
            double left = Numbers.ramp(world.tick() - taking.tick(), Memories.TAKING_TICKS, 0);
            drawNamed(world, taking.id(), picture.width / 2, 0xFFFFFF, left);
        }
    }

    /** Those that this capture has taken are rubbed out on either side of its face, and stay to be read as the player wakes. */
    void drawTaken(WorldView world) {
        int since = world.capture().ticksSince(world.tick());
        List<Memories.Lost> lost = world.memories().lost();
        for (int i = 0, shown = 0; i < lost.size() && shown < 2 && showsTaken(world); i++) {
            if (lost.get(i).tick() == world.capture().caughtAt()) {
                int light =
                        RgbMath.dim(0xFFFFFF, RgbMath.amount(Numbers.ramp(since - TAKEN_FROM_TICKS, 0, Ticks.of(0.4))));
                int x = middleOf(2 * shown++ - 1);
                int row = drawNamed(
                        world,
                        lost.get(i).id(),
                        x,
                        light,
                        Numbers.ramp(since, Capture.CLOSE_UP_TICKS, Capture.WAKE_TICKS));
                drawEffects(world.memories().holds(lost.get(i).id()), x, row, light);
            }
        }
    }

    static boolean showsTaken(WorldView world) {
        int since = world.capture().ticksSince(world.tick());
        return since > TAKEN_FROM_TICKS && since < TAKEN_UNTIL_TICKS;
    }

    private int middleOf(int side) {
        return picture.width / 2 + side * Math.min(picture.width * 31 / 100, 160 * unit);
    }

    /** The one that will go is struck through, and already half rubbed out. */
    private void drawOffered(WorldView world, Offer offer, String id, int side) {
        boolean going = offer.open() && offer.chosen().equals(id);
        int x = middleOf(side);
        int light = offer.open()
                ? 0xFFFFFF
                : RgbMath.dim(0xFFFFFF, RgbMath.amount(0.35 + 0.4 * world.eyes().forgetting()));
        int row = drawNamed(world, id, x, light, going ? 0.42 : 0);
        if (going) {
            int half = layout.width() / 2 + 4 * unit;
            int middle = row - layout.height() / 2 - 3 * unit;
            picture.line(x - half, middle + unit, x + half, middle - unit, roomy ? 2 * unit : unit, STRUCK);
        } else if (offer.open()) {
            picture.arrow(
                    x - side * (roomy ? 50 : 26) * unit,
                    picture.height * 0.3,
                    side < 0 ? 180 : 0,
                    6.0 * unit,
                    StatusPanel.DULL);
        }
        drawEffects(world.memories().holds(id), x, row, light);
    }

    private void drawEffects(@Nullable Thing thing, int x, int top, int light) {
        if (thing != null) {
            int row = drawOnBlack(HELPS.get(thing.ordinal()), x, top, RgbMath.lit(HELP, light));
            drawOnBlack(HURTS.get(thing.ordinal()), x, row, RgbMath.lit(HARM, light));
        }
    }

    /** Returns the row under the words. */
    private int drawOnBlack(String name, int x, int top, int colour) {
        layout.clear().words(words.get(name)).setEvenly(unit, Math.min(picture.width * 34 / 100, 160 * unit));
        return drawOnBlack(x, top, colour);
    }

    /** The words that have been set, which would be lost on paper. */
    private int drawOnBlack(int x, int top, int colour) {
        picture.tint(
                x - layout.width() / 2 - unit,
                top - unit,
                layout.width() + 2 * unit,
                layout.height() + 2 * unit,
                0,
                200);
        layout.drawCentred(x, top, colour);
        return top + layout.height() + 2 * unit;
    }

    /** Returns the row under its name. */
    private int drawNamed(WorldView world, String id, int x, int light, double rubbed) {
        int scale = roomy ? 2 * unit : unit;
        int y = picture.height * (roomy ? 30 : 18) / 100;
        sketches.of(world, id).large().draw(picture, x, y, scale, light, rubbed);
        Thing thing = world.memories().holds(id);
        int top = y + 18 * scale + 2 * unit;
        layout.clear().words(thing == null ? "" : words.get(nameOf(thing))).set(scale, picture.width * 37 / 100);
        return thing == null ? top : drawOnBlack(x, top, RgbMath.lit(Hud.CREAM, light));
    }

    /** Down the side of the unfolded map, what each memory holds. One that is lost is only its outline. */
    void drawList(WorldView world, int left, int top) {
        List<Memories.Bond> bonds = world.memories().bonds();
        for (int i = 0; i < bonds.size() && roomy; i++) {
            int y = top + 15 * i * unit;
            boolean held = world.memories().held().contains(bonds.get(i).id());

            layout.clear().words(words.get(nameOf(bonds.get(i).holds()))).set(unit, picture.width);
            picture.tint(left, y, layout.width() + 22 * unit, 15 * unit, Minimap.PAPER, 256);
            sketches.of(world, bonds.get(i).id())
                    .small()
                    .draw(picture, left + 8 * unit, y + 7 * unit, unit, 0xFFFFFF, held ? 0 : 1);
            layout.draw(left + 18 * unit, y + 4 * unit, held ? Minimap.INK : Minimap.EDGE);
            if (!held) {
                picture.fill(left + 16 * unit, y + 7 * unit, layout.width() + 3 * unit, unit, STRUCK);
            }
        }
    }
}
