package roguemind.render.hud;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import roguemind.content.Words;
import roguemind.core.EnumNames;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Pose;
import roguemind.render.pixel.Picture;
import roguemind.render.scene.ViewOptions;
import roguemind.render.text.TextLayout;
import roguemind.story.Caption;
import roguemind.story.Label;
import roguemind.story.Story;
import roguemind.world.Action;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Inventory;
import roguemind.world.state.Journal;

/** What is laid over the building: the locks, the things carried, the minimap and the words. */
public final class Hud {
    static final int CREAM = 0xF8F0D0;

    private static final int DARK = 0x14120C;
    private static final int GOLD = 0xFFD860;
    private static final int ALARM = 0xFF8870;
    private static final int BACKING = 190;
    private static final int MAP_POINTS = 72;
    private static final String ITEM = "item.";
    private static final List<String> SLOT_KEYS =
            Action.SLOTS.stream().map(slot -> "{" + EnumNames.of(slot) + "}").toList();

    // A key that is missing, carried or used has a shape of its own as well as a colour.
    private static final String[] MISSING = {
        "..#####..",
        ".#.....#.",
        ".#.....#.",
        ".#.....#.",
        "#########",
        "####.####",
        "####.####",
        "####.####",
        "#########",
        "#########"
    };
    private static final String[] CARRIED = {
        "...###...",
        "..#...#..",
        "..#...#..",
        "..#...#..",
        "...###...",
        "....#....",
        "....#....",
        "....###..",
        "....#....",
        "....###.."
    };
    private static final String[] USED = {
        "......####.",
        ".....#....#",
        ".....#....#",
        ".....#.....",
        "#######....",
        "#######....",
        "#######....",
        "#######....",
        "#######....",
        "#######...."
    };

    private final Picture picture;
    private final TextLayout layout;
    private final Words words;
    private final Minimap minimap;
    private final Map<String, String> itemNames = new HashMap<>();
    private final int unit;

    public Hud(Picture picture, TextLayout layout, Words words) {
        this.picture = picture;
        this.layout = layout;
        this.words = words;
        minimap = new Minimap(picture);
        unit = picture.unit();
        words.names().stream()
                .filter(name -> name.startsWith(ITEM))
                .forEach(name -> itemNames.put(name.substring(ITEM.length()), words.get(name)));
    }

    public void draw(WorldView world, Story story, ViewOptions options, double dread) {
        int textScale = scale(options.largeText());
        drawMap(world, Math.max(dread, 2 * world.eyes().forgetting()));
        if (!world.largeMap()) {
            drawKeys(world.keys());
            drawChances(world);
            drawInventory(world.inventory());
        }
        int bottom = drawCaptions(
                world, story, scale(options.largeCaptions()), picture.height - (world.largeMap() ? 26 : 8) * unit);
        String prompt = story.prompt();
        if (prompt != null) {
            // It keeps clear of the item in hand.
            int room = world.inventory().slots().isEmpty() ? picture.width - 40 * unit : picture.width / 2;
            layout.clear().words(words.get(prompt)).setEvenly(textScale, room);
            bottom = boxAbove(bottom - 3 * unit, 0xFFFFFF);
        }
        Label label = story.label();
        if (label != null && label.fieldOfView() <= options.fieldOfView() && !world.largeMap()) {
            layout.clear().words(words.get(label.name())).set(textScale, picture.width - 40 * unit);
            bottom = boxAbove(Math.min(bottom - 2 * unit, picture.height * 5 / 8), CREAM);
        }
        Journal.Page page = world.journal().page().orElse(null);
        if (page != null) {
            drawPage(page, world.journal().words(page, world.content()), textScale, bottom);
        }
    }

    /** Large text needs the rows for it. */
    private int scale(boolean large) {
        return large && picture.height >= 250 ? unit + (unit + 1) / 2 : unit;
    }

    private void drawMap(WorldView world, double lifting) {
        Pose pose = world.player().pose();
        if (world.largeMap()) {
            int margin = 10 * unit;
            minimap.frame(
                    4 * margin,
                    margin,
                    picture.width - 8 * margin,
                    picture.height - 2 * margin,
                    4 * unit,
                    pose.at().x(),
                    pose.at().y());
        } else {
            int side = Math.min(MAP_POINTS * unit, picture.height / 3);
            minimap.frame(
                    picture.width - side - 8 * unit,
                    8 * unit,
                    side,
                    side,
                    2 * unit,
                    pose.at().x(),
                    pose.at().y());
        }
        minimap.ink(world.floor().map(), world.tick(), lifting);
        for (int i = 0; i < world.keepsakes().photographs().size(); i++) {
            Place photograph = world.keepsakes().photographs().get(i);
            if (photograph.floor() == world.player().floor()) {
                minimap.markPhotograph(photograph.at());
            }
        }
        minimap.markPlayer(pose, world.perceived().needle());
        layout.clear();
        if (world.setup().floors() > 1) {
            layout.words(words.get("map.floor"))
                    .words(" ")
                    .number(world.player().floor() + 1, 1)
                    .words("/")
                    .number(world.setup().floors(), 1)
                    .words("  ");
        }
        layout.words(world.largeMap() ? words.get("map.close") : "").set(unit, picture.width);
        minimap.finish(layout);
    }

    private void drawKeys(DoorKeys keys) {
        picture.tint(6 * unit, 6 * unit, 45 * unit, 16 * unit, DARK, 130);
        for (int i = 0; i < DoorKeys.COUNT; i++) {
            String[] icon = i < keys.locksOpen() ? USED : i < keys.found() ? CARRIED : MISSING;
            int colour = i < keys.locksOpen() ? CREAM : i < keys.found() ? GOLD : 0x8C8468;
            for (int row = 0; row < icon.length; row++) {
                for (int column = 0; column < icon[row].length(); column++) {
                    if (icon[row].charAt(column) == '#') {
                        picture.dot((10 + 14 * i + column) * unit, (9 + row) * unit, unit, colour);
                    }
                }
            }
        }
    }

    /** Once the player has been caught, a mark for each capture that the run can take, hollow when it is spent. */
    private void drawChances(WorldView world) {
        int chances = world.setup().difficulty().capturesToLose();
        if (world.capture().count() > 0) {
            layout.clear().words(words.get("hud.chances")).set(unit, picture.width);
            picture.tint(52 * unit, 6 * unit, layout.width() + (10 + 9 * chances) * unit, 16 * unit, DARK, 130);
            layout.draw(56 * unit, 10 * unit, CREAM);
            for (int i = 0; i < chances; i++) {
                picture.outline(
                        layout.width() + (60 + 9 * i) * unit,
                        10 * unit,
                        7 * unit,
                        7 * unit,
                        (i < chances - world.capture().count() ? 4 : 1) * unit,
                        CREAM);
            }
        }
    }

    private void drawInventory(Inventory inventory) {
        for (int i = 0; i < inventory.slots().size(); i++) {
            Inventory.Carried slot = inventory.slots().get(i);
            boolean inHand = i == inventory.inHand();
            layout.clear()
                    .words(inHand ? "{use}" : i < SLOT_KEYS.size() ? SLOT_KEYS.get(i) : "")
                    .words(" ");
            layout.words(Objects.requireNonNull(itemNames.get(slot.item())));
            if (slot.uses() != Inventory.ENDLESS) {
                layout.words(" x").number(slot.uses(), 1);
            }
            layout.set(unit, picture.width);
            int top = (24 + 12 * i) * unit;
            picture.tint(6 * unit, top, layout.width() + 8 * unit, 12 * unit, DARK, inHand ? BACKING : 130);
            layout.draw(10 * unit, top + 2 * unit, inHand ? CREAM : 0xC0B898);
        }
    }

    /** Stacks them up from the bottom, and returns the row above the last. */
    private int drawCaptions(WorldView world, Story story, int scale, int lowest) {
        int bottom = lowest;
        List<Caption> captions = story.captions();
        for (int i = 0; i < captions.size(); i++) {
            Caption caption = captions.get(i);
            int colour = caption.urgent() ? ALARM : CREAM;
            layout.clear()
                    .words(caption.pointed() ? "   " : "")
                    .words(words.caption(caption.name()))
                    .words(caption.throughWall() ? words.caption(Caption.THROUGH_WALL) : "")
                    .set(scale, picture.width - 20 * unit);
            int top = boxAbove(bottom, colour);
            if (caption.pointed()) {
                // Up is straight ahead. Eight clear directions read better than a smooth turn at this size.
                int eighths = (int) Math.round(Angles.wrap(caption.heading()
                                        - world.player().pose().heading())
                                / 45)
                        % 8;
                picture.pointer(
                        (picture.width - layout.width()) / 2 + scale,
                        top + 3 * unit,
                        eighths,
                        scale,
                        caption.urgent() ? ALARM : GOLD);
            }
            bottom = top - unit;
        }
        // The prompt keeps its place whether or not there is a caption under it.
        return Math.min(bottom, lowest - 15 * unit);
    }

    /** Draws the text that has been set, in a dark box that ends at a row, and returns the box's top. */
    private int boxAbove(int bottom, int colour) {
        int top = bottom - layout.height() - 5 * unit;
        picture.tint(
                (picture.width - layout.width()) / 2 - 4 * unit,
                top,
                layout.width() + 8 * unit,
                bottom - top,
                DARK,
                BACKING);
        layout.drawCentred(picture.width / 2, top + 3 * unit, colour);
        return top;
    }

    private void drawPage(Journal.Page page, String text, int scale, int bottom) {
        int margin = 10 * unit;
        layout.clear().words(text).set(scale, Math.min(picture.width - 4 * margin, (page.paper() ? 170 : 260) * scale));
        int left = (picture.width - layout.width()) / 2;
        int top = Math.max(
                margin,
                Math.min(
                        (picture.height - layout.height()) / (page.paper() ? 2 : 5),
                        bottom - layout.height() - margin - 2 * unit));
        picture.tint(
                left - margin,
                top - margin,
                layout.width() + 2 * margin,
                layout.height() + 2 * margin,
                page.paper() ? Minimap.PAPER : DARK,
                page.paper() ? 256 : 215);
        picture.outline(
                left - margin,
                top - margin,
                layout.width() + 2 * margin,
                layout.height() + 2 * margin,
                unit,
                page.paper() ? Minimap.EDGE : GOLD);
        if (page.paper()) {
            layout.draw(left, top, Minimap.INK);
        } else {
            layout.drawCentred(picture.width / 2, top, CREAM);
        }
    }

    public void remark(String text, int row) {
        layout.clear().plain(text).set(unit, picture.width * 3 / 5);
        boxAbove((24 + 15 * row) * unit + layout.height() + 5 * unit, CREAM);
    }
}
