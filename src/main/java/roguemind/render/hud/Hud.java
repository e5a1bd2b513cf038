package roguemind.render.hud;

import java.util.List;
import roguemind.content.Mark;
import roguemind.content.Thing;
import roguemind.content.words.Words;
import roguemind.core.geometry.Angles;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.text.TextLayout;
import roguemind.story.Caption;
import roguemind.story.CaptionStyle;
import roguemind.story.Label;
import roguemind.story.Story;
import roguemind.story.Text;
import roguemind.world.WorldView;
import roguemind.world.state.Journal;
import roguemind.world.state.Law;

/** What is laid over the building: the two marks, the map, the keys and memories, and the words. */
public final class Hud {
    static final int CREAM = 0xF8F0D0;
    static final int DARK = 0x14120C;

    /** The less pressing sounds after this many are written only if there is room. */
    private static final int ALWAYS_CAPTIONED = 3;

    private static final int MEMORY = 0xF8D0A0;
    private static final int BACKING = 190;
    /** How much of its own light the HUD has, out of 256. The rest is the room's. */
    private static final int OWN_LIGHT = 96;

    private final Picture picture;
    private final TextLayout layout;
    private final Words words;
    private final MapPanel map;
    private final StatusPanel status;
    private final BargainPanel bargain;
    private final DangerMark danger;
    private final HomeMark home;
    private final int unit;

    public Hud(Picture picture, TextLayout layout, Words words) {
        this.picture = picture;
        this.layout = layout;
        this.words = words;
        Sketches sketches = new Sketches();
        map = new MapPanel(picture, layout, words, sketches);
        status = new StatusPanel(picture, sketches);
        bargain = new BargainPanel(picture, layout, words, sketches);
        danger = new DangerMark(picture);
        home = new HomeMark(picture);
        unit = picture.unit();
    }

    /** {@code light} is the colour of the light where the player stands. */
    public void draw(WorldView world, Story story, ViewOptions options, double dread, int light) {
        int lit = RgbMath.mix(light, 0xFFFFFF, OWN_LIGHT);
        // Shut eyes, and the unfolded map on a small picture, leave no other way to tell what is heard.
        boolean marked = options.captions() == CaptionStyle.MARKS
                || world.eyes().shut()
                || (options.captions() == CaptionStyle.WORDS && crowded(world));
        danger.draw(world, marked ? story.marks().danger() : null, lit);
        home.draw(world, marked ? story.marks().home() : null, options.fieldOfView());
        draw(world, story.text(), story.captions(), options, dread, lit);
    }

    /** A small picture has no room for captions as well as the map's legend. */
    private boolean crowded(WorldView world) {
        return world.largeMap() && picture.height < 180;
    }

    void draw(WorldView world, Text text, List<Caption> captions, ViewOptions options, double dread, int light) {
        if (world.law(Law.MAP) && world.offer() == null && (world.largeMap() || !BargainPanel.showsTaken(world))) {
            map.draw(world, dread, light);
        }
        if (world.largeMap() && world.offer() == null) {
            bargain.drawList(world, 34 * unit, 24 * unit);
        } else {
            status.draw(world, text.namesNextKey(), light);
        }
        bargain.draw(world);
        int lowest = Math.min(picture.height - 32 * unit, world.largeMap() ? map.legendTop() - unit : picture.height);
        int bottom = crowded(world) ? lowest : drawCaptions(world, captions, options, lowest);
        drawText(world, text, options, bottom);
    }

    /** All that is shown while the player is caught. */
    public void drawCaught(WorldView world) {
        bargain.drawTaken(world);
    }

    /** A line of an ending. */
    public void subtitle(String line, ViewOptions options) {
        layout.clear().words(line).setEvenly(scale(options.largeText()), picture.width - 40 * unit);
        boxAbove(picture.height - 14 * unit, 0xFFFFFF);
    }

    void drawText(WorldView world, Text text, ViewOptions options, int lowest) {
        int scale = scale(options.largeText());
        int room = picture.width - 40 * unit;
        int bottom = lowest;
        if (text.prompt() != null) {
            layout.clear().words(words.get(text.prompt())).setEvenly(scale, room);
            bottom = boxAbove(bottom, 0xFFFFFF);
        }
        Text.MemoryLine memory = text.memory();
        if (memory != null) {
            layout.clear()
                    .words(words.get(memory.heading()))
                    .words(" ")
                    .words(world.content().memories().get(memory.id()).text(words));
            Thing thing = world.offer() == null ? world.memories().holds(memory.id()) : null;
            if (thing != null) {
                layout.words(" (").words(words.get(BargainPanel.nameOf(thing))).words(")");
            }
            layout.setEvenly(scale, room);
            // Twice, so that nothing shows through it.
            boxAbove(bottom, MEMORY);
            bottom = boxAbove(bottom, MEMORY);
        }
        Label label = text.label();
        if (label != null && label.fieldOfView() <= options.fieldOfView()) {
            layout.clear().words(words.get(label.name())).set(scale, room);
            boxAbove(Math.min(bottom - 2 * unit, picture.height * 5 / 8), CREAM);
        }
        Journal.Page page = text.page();
        if (page != null) {
            drawPage(page, world.journal().words(page, world.content(), words), scale, bottom);
        }
    }

    /** Large text needs the rows for it. */
    private int scale(boolean large) {
        return large && picture.height >= 250 ? unit + (unit + 1) / 2 : unit;
    }

    /** Stacks the captions that are in words up from a row, and returns the row above the last. */
    int drawCaptions(WorldView world, List<Caption> captions, ViewOptions options, int lowest) {
        int scale = scale(options.largeCaptions());
        int bottom = options.captions() == CaptionStyle.WORDS && !world.largeMap() ? picture.height - 8 * unit : lowest;
        for (int i = 0;
                i < captions.size()
                        && options.captions() == CaptionStyle.WORDS
                        && (i < ALWAYS_CAPTIONED || bottom > picture.height / 2);
                i++) {
            Caption caption = captions.get(i);
            int colour = colourOf(caption.mark());
            int indent = caption.pointed() ? 12 * scale : 0;
            layout.clear()
                    .words(words.caption(caption.name()))
                    .words(caption.throughWall() ? words.caption(Caption.THROUGH_WALL) : "")
                    .set(scale, picture.width - 20 * unit - indent);
            int top = boxAbove(bottom, indent, colour);
            if (caption.pointed()) {
                // Up is straight ahead. Eight clear directions read better than a smooth turn at this size.
                double turn = Angles.wrap(caption.heading() - world.player().gaze());
                int left = (picture.width - layout.width() - indent) / 2 + scale;
                picture.pointer(left, top + 3 * unit, (int) Math.round(turn / 45) % 8, scale, colour);
            }
            bottom = top - unit;
        }
        return Math.min(bottom, lowest);
    }

    private static int colourOf(Mark mark) {
        return switch (mark) {
            case ALARM -> 0xFF6850;
            case DANGER -> 0xFF9C88;
            case HAZARD -> 0xF0F060;
            case HOME, KNOT -> HomeMark.AMBER;
            case VOICE -> 0xA8D0F0;
            case RELIEF, DOOR -> CREAM;
        };
    }

    /** Draws the text that has been set, in a dark box that ends at a row, and returns the box's top. */
    private int boxAbove(int bottom, int colour) {
        return boxAbove(bottom, 0, colour);
    }

    /** Draws the text in its box, with {@code indent} pixels left free on its left. */
    private int boxAbove(int bottom, int indent, int colour) {
        int top = bottom - layout.height() - 5 * unit;
        int width = layout.width() + indent;
        picture.tint((picture.width - width) / 2 - 4 * unit, top, width + 8 * unit, bottom - top, DARK, BACKING);
        layout.drawCentred((picture.width + indent) / 2, top + 3 * unit, colour);
        return top;
    }

    private void drawPage(Journal.Page page, String text, int scale, int bottom) {
        int margin = 10 * unit;
        layout.clear().words(text).setEvenly(scale, Math.min(picture.width - 4 * margin, 360 * scale));
        if (layout.height() > picture.height - 2 * margin) {
            // A pack's longest notes need small letters and narrow margins.
            margin = 4 * unit;
            layout.setEvenly(unit, picture.width - 2 * margin);
        }
        int left = (picture.width - layout.width()) / 2;
        boolean paper = page.paper();
        int wanted = (picture.height - layout.height()) / (paper ? 2 : 1);
        int top = Math.max(margin, Math.min(wanted, bottom - layout.height() - margin - 2 * unit));
        int width = layout.width() + 2 * margin;
        int height = layout.height() + 2 * margin;
        picture.tint(left - margin, top - margin, width, height, paper ? Minimap.PAPER : DARK, paper ? 256 : 215);
        picture.outline(left - margin, top - margin, width, height, unit, paper ? Minimap.EDGE : StatusPanel.GOLD);
        if (paper) {
            layout.draw(left, top, Minimap.INK);
        } else {
            layout.drawCentred(picture.width / 2, top, CREAM);
        }
    }

    public void drawStatusLine(String text, int row) {
        int room = Math.min(picture.width - 12 * unit, Math.max(picture.width * 3 / 5, 288 * unit));
        layout.clear().plain(text).set(unit, room);
        boxAbove((24 + 15 * row) * unit + layout.height() + 5 * unit, CREAM);
    }
}
