package roguemind.render.hud;

import roguemind.memory.Aim;
import roguemind.render.pixel.Picture;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Inventory;
import roguemind.world.state.Memories;

/** The top left corner, which has no words: the locks, the memories, the chances left and the things carried. */
final class StatusPanel {
    private static final String[] HEART = {".#.#.", "#####", "#####", ".###.", "..#.."};
    static final int GOLD = 0xFFD860;
    static final int MEMORY = 0xF8A8B8;

    private static final int HIDDEN = 0x88E0C0;
    private static final int DULL = 0x8C8468;
    private static final String[] HEART_GONE = {".#.#.", "#.#.#", "#...#", ".#.#.", "..#.."};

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
    private final int unit;

    StatusPanel(Picture picture) {
        this.picture = picture;
        unit = picture.unit();
    }

    void draw(WorldView world) {
        DoorKeys keys = world.keys();
        picture.tint(6 * unit, 6 * unit, 47 * unit, 24 * unit, Hud.DARK, 130);
        for (int i = 0; i < DoorKeys.COUNT; i++) {
            picture.stamp(
                    i < keys.locksOpen() ? USED : i < keys.found() ? CARRIED : MISSING,
                    (11 + 14 * i) * unit,
                    9 * unit,
                    unit,
                    i < keys.locksOpen() ? Hud.CREAM : i < keys.found() ? GOLD : DULL);
        }
        for (int i = 0; i < Memories.COUNT; i++) {
            boolean held = i < world.memories().held().size();
            picture.stamp(held ? HEART : HEART_GONE, (9 + 6 * i) * unit, 22 * unit, unit, held ? MEMORY : DULL);
        }
        drawPrice(world);
        drawChances(world);
        if (world.playerHidden()) {
            picture.badge(Minimap.SHUT_EYE, picture.width / 2, picture.height - 14 * unit, 2 * unit, HIDDEN, Hud.DARK);
        }
        drawInventory(world.inventory());
    }

    /** While a way is being made, the memory that it will take drains in the middle of the eyelids. */
    private void drawPrice(WorldView world) {
        Aim aim = world.aim();
        if (aim != null
                && aim.costsMemory()
                && world.eyes().shut()
                && world.eyes().forgetting() < 1) {
            int scale = 4 * unit;
            int top = picture.height / 2 - 5 * scale / 2;
            picture.badge(HEART, picture.width / 2, picture.height / 2, scale, Hud.DARK, MEMORY);
            picture.clip(
                    0,
                    top
                            + (int) (5
                                    * scale
                                    * (world.memories().held().isEmpty()
                                            ? 1
                                            : world.eyes().forgetting())),
                    picture.width,
                    picture.height);
            picture.stamp(HEART, picture.width / 2 - 5 * scale / 2, top, scale, MEMORY);
            picture.unclip();
        }
    }

    /** Once the player has been caught, a mark for each capture that the run can take, hollow when it is spent. */
    private void drawChances(WorldView world) {
        int chances = world.setup().difficulty().capturesToLose();
        if (world.capture().count() > 0) {
            picture.tint(54 * unit, 6 * unit, (6 + 9 * chances) * unit, 15 * unit, Hud.DARK, 130);
            for (int i = 0; i < chances; i++) {
                picture.outline(
                        (58 + 9 * i) * unit,
                        10 * unit,
                        7 * unit,
                        7 * unit,
                        (i < chances - world.capture().count() ? 4 : 1) * unit,
                        Hud.CREAM);
            }
        }
    }

    /** Beside the thing in hand: a square for each that is carried, and a stroke for each use that this one has left. */
    private void drawInventory(Inventory inventory) {
        int right = picture.width - 8 * unit;
        int top = picture.height - 12 * unit;
        int carried = inventory.slots().size();
        for (int i = 0; i < carried && carried > 1; i++) {
            picture.fill(right - (7 * (carried - i) + 1) * unit, top - unit, 7 * unit, 7 * unit, Hud.DARK);
            picture.outline(
                    right - 7 * (carried - i) * unit,
                    top,
                    5 * unit,
                    5 * unit,
                    (i == inventory.inHand() ? 3 : 1) * unit,
                    Hud.CREAM);
        }
        for (int i = 0;
                carried > 0
                        && i
                                < Math.min(
                                        10,
                                        inventory
                                                .slots()
                                                .get(inventory.inHand())
                                                .uses());
                i++) {
            picture.fill(right - (4 * i + 5) * unit, top - 12 * unit, 4 * unit, 9 * unit, Hud.DARK);
            picture.fill(right - (4 * i + 4) * unit, top - 11 * unit, 2 * unit, 7 * unit, Hud.CREAM);
        }
    }
}
