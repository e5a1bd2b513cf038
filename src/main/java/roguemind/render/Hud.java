package roguemind.render;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import roguemind.content.Words;
import roguemind.core.Angles;
import roguemind.core.Place;
import roguemind.core.Pose;
import roguemind.core.Tags;
import roguemind.game.Action;
import roguemind.game.Game;
import roguemind.game.Inventory;
import roguemind.game.Item;
import roguemind.game.Keys;
import roguemind.game.Narrator;

/** What is laid over the building: the locks, the things carried, the minimap and the words. */
final class Hud {
    static final int CREAM = 0xF8F0D0;

    private static final int DARK = 0x14120C;
    private static final int GOLD = 0xFFD860;
    private static final int ALARM = 0xFF8870;
    private static final int BACKING = 190;
    private static final int MAP_POINTS = 72;
    private static final List<String> SLOT_KEYS =
            Action.SLOTS.stream().map(slot -> "{" + Tags.of(slot) + "}").toList();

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
    private final Type type;
    private final Words words;
    private final Minimap minimap;
    private final Map<Item, String> itemNames = new EnumMap<>(Item.class);
    private final int unit;

    Hud(Picture picture, Type type, Words words) {
        this.picture = picture;
        this.type = type;
        this.words = words;
        minimap = new Minimap(picture);
        unit = picture.unit();
        Stream.of(Item.values()).forEach(item -> itemNames.put(item, words.get("item." + Tags.of(item))));
    }

    void draw(Game game, Look look, double dread) {
        int textScale = scale(look.largeText());
        drawMap(game, Math.max(dread, 2 * game.eyes().forgetting()));
        if (!game.largeMap()) {
            drawKeys(game.keys());
            drawChances(game);
            drawInventory(game.inventory());
        }
        int bottom =
                drawCaptions(game, scale(look.largeCaptions()), picture.height - (game.largeMap() ? 26 : 8) * unit);
        Narrator narrator = game.narrator();
        Narrator.Page page = narrator.page();
        if (!narrator.prompt().isEmpty()) {
            // It keeps clear of the item in hand.
            int room = game.inventory().slots().isEmpty() ? picture.width - 40 * unit : picture.width / 2;
            type.clear().words(narrator.prompt()).setEvenly(textScale, room);
            bottom = boxAbove(bottom - 3 * unit, 0xFFFFFF);
        }
        if (!narrator.label().isEmpty() && narrator.labelFieldOfView() <= look.fieldOfView() && !game.largeMap()) {
            type.clear().words(narrator.label()).set(textScale, picture.width - 40 * unit);
            bottom = boxAbove(Math.min(bottom - 2 * unit, picture.height * 5 / 8), CREAM);
        }
        if (page != null) {
            drawPage(page, textScale, bottom);
        }
    }

    /** Large text needs the rows for it. */
    private int scale(boolean large) {
        return large && picture.height >= 250 ? unit + (unit + 1) / 2 : unit;
    }

    private void drawMap(Game game, double lifting) {
        Pose pose = game.player().pose();
        if (game.largeMap()) {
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
        minimap.ink(game.floor().map(), game.tick(), lifting);
        for (int i = 0; i < game.keepsakes().photographs().size(); i++) {
            Place photograph = game.keepsakes().photographs().get(i);
            if (photograph.floor() == game.player().floor()) {
                minimap.markPhotograph(photograph.at());
            }
        }
        minimap.markPlayer(pose, game.guidance().needle());
        type.clear();
        if (game.setup().floors() > 1) {
            type.words(words.get("map.floor"))
                    .words(" ")
                    .number(game.player().floor() + 1, 1)
                    .words("/")
                    .number(game.setup().floors(), 1)
                    .words("  ");
        }
        type.words(game.largeMap() ? words.get("map.close") : "").set(unit, picture.width);
        minimap.finish(type);
    }

    private void drawKeys(Keys keys) {
        picture.tint(6 * unit, 6 * unit, 45 * unit, 16 * unit, DARK, 130);
        for (int i = 0; i < Keys.COUNT; i++) {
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
    private void drawChances(Game game) {
        int chances = game.setup().difficulty().capturesToLose();
        if (game.capture().count() > 0) {
            type.clear().words(words.get("hud.chances")).set(unit, picture.width);
            picture.tint(52 * unit, 6 * unit, type.width() + (10 + 9 * chances) * unit, 16 * unit, DARK, 130);
            type.draw(56 * unit, 10 * unit, CREAM);
            for (int i = 0; i < chances; i++) {
                picture.outline(
                        type.width() + (60 + 9 * i) * unit,
                        10 * unit,
                        7 * unit,
                        7 * unit,
                        (i < chances - game.capture().count() ? 4 : 1) * unit,
                        CREAM);
            }
        }
    }

    private void drawInventory(Inventory inventory) {
        for (int i = 0; i < inventory.slots().size(); i++) {
            Inventory.Slot slot = inventory.slots().get(i);
            boolean inHand = i == inventory.inHand();
            type.clear().words(inHand ? "{use}" : SLOT_KEYS.get(i)).words(" ");
            type.words(Objects.requireNonNull(itemNames.get(slot.item())));
            if (slot.uses() != Inventory.ENDLESS) {
                type.words(" x").number(slot.uses(), 1);
            }
            type.set(unit, picture.width);
            int top = (24 + 12 * i) * unit;
            picture.tint(6 * unit, top, type.width() + 8 * unit, 12 * unit, DARK, inHand ? BACKING : 130);
            type.draw(10 * unit, top + 2 * unit, inHand ? CREAM : 0xC0B898);
        }
    }

    /** Stacks them up from the bottom, and returns the row above the last. */
    private int drawCaptions(Game game, int scale, int lowest) {
        int bottom = lowest;
        List<Narrator.Caption> captions = game.narrator().captions();
        for (int i = 0; i < captions.size(); i++) {
            Narrator.Caption caption = captions.get(i);
            int colour = caption.urgent() ? ALARM : CREAM;
            type.clear()
                    .words(caption.pointed() ? "   " : "")
                    .words(caption.text())
                    .set(scale, picture.width - 20 * unit);
            int top = boxAbove(bottom, colour);
            if (caption.pointed()) {
                // Up is straight ahead. Eight clear directions read better than a smooth turn at this size.
                int eighths = (int) Math.round(Angles.wrap(
                                        caption.heading() - game.player().pose().heading())
                                / 45)
                        % 8;
                picture.pointer(
                        (picture.width - type.width()) / 2 + scale,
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
        int top = bottom - type.height() - 5 * unit;
        picture.tint(
                (picture.width - type.width()) / 2 - 4 * unit,
                top,
                type.width() + 8 * unit,
                bottom - top,
                DARK,
                BACKING);
        type.drawCentred(picture.width / 2, top + 3 * unit, colour);
        return top;
    }

    private void drawPage(Narrator.Page page, int scale, int bottom) {
        int margin = 10 * unit;
        type.clear()
                .words(page.text())
                .set(scale, Math.min(picture.width - 4 * margin, (page.paper() ? 170 : 260) * scale));
        int left = (picture.width - type.width()) / 2;
        int top = Math.max(
                margin,
                Math.min(
                        (picture.height - type.height()) / (page.paper() ? 2 : 5),
                        bottom - type.height() - margin - 2 * unit));
        picture.tint(
                left - margin,
                top - margin,
                type.width() + 2 * margin,
                type.height() + 2 * margin,
                page.paper() ? Minimap.PAPER : DARK,
                page.paper() ? 256 : 215);
        picture.outline(
                left - margin,
                top - margin,
                type.width() + 2 * margin,
                type.height() + 2 * margin,
                unit,
                page.paper() ? Minimap.EDGE : GOLD);
        if (page.paper()) {
            type.draw(left, top, Minimap.INK);
        } else {
            type.drawCentred(picture.width / 2, top, CREAM);
        }
    }

    void remark(String text, int row) {
        type.clear().plain(text).set(unit, picture.width * 3 / 5);
        boxAbove((24 + 15 * row) * unit + type.height() + 5 * unit, CREAM);
    }
}
