package roguemind.render.hud;

import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Inventory;
import roguemind.world.state.Memories;

/** What the player has, with no words: the keys and memories at the top left, and the uses of the item in hand. All is lit as the room is. */
final class StatusPanel {
    static final int GOLD = 0xFFD860;
    static final int DULL = 0xA89C80;

    private static final int RUBS_OUT_TICKS = Ticks.of(2.5);

    private static final String[] KEY = {
        ".###.........", "#####........", "##.##########", "#####....#.##", ".###.....#.##"
    };

    private static final String[] DOOR = {
        "#######", "#.....#", "#.....#", "#.....#", "#...#.#", "#.....#", "#.....#", "#.....#", "#.....#"
    };
    private static final String[] STROKE = {"...##", "...##", "..##.", "..##.", ".##..", ".##..", "##..."};

    private final Picture picture;
    private final Sketches sketches;
    private final int unit;

    StatusPanel(Picture picture, Sketches sketches) {
        this.picture = picture;
        this.sketches = sketches;
        unit = picture.unit();
    }

    void draw(WorldView world, boolean nextKeyNamed, int light) {
        drawKeys(world, nextKeyNamed, light);

        drawMemories(world, light);
        if (world.keys().ticksToOpen(world.tick()) > 0) {
            drawLocks(world.keys(), world.tick());
        }
        if (world.itemRaised() && !world.inventory().slots().isEmpty()) {
            drawInventory(world.inventory(), RgbMath.lit(Hud.CREAM, light));
        }
    }

    /** A key that is still to be found is hollow. The next breathes while it is spoken of. */
    private void drawKeys(WorldView world, boolean nextKeyNamed, int light) {
        DoorKeys keys = world.keys();
        int since = world.tick() - keys.lastTakenAt();
        for (int i = 0; i < DoorKeys.COUNT; i++) {
            boolean found = i < keys.found();
            double breath =
                    i == keys.found() && nextKeyNamed ? 0.5 - 0.5 * Math.cos(Ticks.seconds(since) * Math.PI) : 0;
            int edge = RgbMath.mix(RgbMath.lit(RgbMath.dim(DULL, 200), light), 0xFFFFFF, RgbMath.amount(breath));
            picture.badge(
                    KEY,
                    (13 + 18 * i) * unit,
                    9 * unit,
                    unit,
                    found ? RgbMath.lit(GOLD, light) : Hud.DARK,
                    found ? Hud.DARK : edge);
        }
    }

    /** While the last locks turn: a key for each and then the door, over a bar that fills. Paper on the door itself can hide all of that. */
    private void drawLocks(DoorKeys keys, int tick) {
        int each = 24 * unit;
        int left = picture.width / 2 - 2 * each;
        int top = picture.height * 2 / 3;
        picture.fill(left - 2 * unit, top - 14 * unit, 4 * each + 2 * unit, 19 * unit, Hud.DARK);
        for (int i = 0; i <= DoorKeys.COUNT; i++) {
            double done = Numbers.clamp(keys.locksOpen() + keys.turned(tick) - i, 0, 1);
            int x = left + i * each;
            picture.badge(
                    i < DoorKeys.COUNT ? KEY : DOOR,
                    x + each / 2 - unit,
                    top - 7 * unit,
                    unit,
                    done == 1 ? GOLD : DULL,
                    Hud.DARK);
            picture.fill(x, top, each - 2 * unit, 3 * unit, RgbMath.dim(DULL, 110));
            picture.fill(x, top, (int) (done * (each - 2 * unit)), 3 * unit, GOLD);
        }
    }

    /** Each keeps its place, which is by its name, whether it is held or lost. */
    private void drawMemories(WorldView world, int light) {
        Memories memories = world.memories();
        int held = memories.held().size();
        int all = held + memories.lost().size();
        for (int i = 0; i < all; i++) {
            int place = 0;
            for (int other = 0; other < all; other++) {
                place += idAt(memories, other).compareTo(idAt(memories, i)) < 0 ? 1 : 0;
            }
            Memories.Change latest = memories.latest().orElse(null);
            double done = latest != null && latest.id().equals(idAt(memories, i))
                    ? Numbers.ramp(world.tick() - latest.tick(), 0, RUBS_OUT_TICKS)
                    : 1;
            sketches.of(world, idAt(memories, i))
                    .small()
                    .draw(
                            picture,
                            (11 + (Sketches.SMALL + 1) * place) * unit,
                            22 * unit,
                            unit,
                            light,
                            i < held ? 1 - done : done);
        }
    }

    private static String idAt(Memories memories, int index) {
        int held = memories.held().size();
        return index < held
                ? memories.held().get(index)
                : memories.lost().get(index - held).id();
    }

    /** Beside the thing in hand: a square for each that is carried, and a stroke for each use that this one has left. */
    private void drawInventory(Inventory inventory, int colour) {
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
                    colour);
        }
        for (int i = 0;
                i < Math.min(10, inventory.slots().get(inventory.inHand()).uses());
                i++) {
            picture.badge(STROKE, right - (6 * i + 4) * unit, top - 8 * unit, unit, colour, Hud.DARK);
        }
    }
}
