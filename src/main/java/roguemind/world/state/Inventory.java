package roguemind.world.state;

import java.util.List;
import roguemind.core.BadInput;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Ticks;

/**
 * What the player carries, and which of it is in hand.
 *
 * @param usedAt the tick at which an item was last used
 * @param flashedAt the tick of the last photograph
 * @param chosenAt the tick at which what is in hand came there
 */
public record Inventory(
        List<Carried> slots,
        int inHand,
        int usedAt,
        int flashedAt,
        @IfAbsent("-1000000") int chosenAt) {
    /** The uses of an item that never runs out. */
    public static final int ENDLESS = -1;

    /** With the lights out, the eye holds what a flash has shown for this long. */
    public static final int FLASH_LIGHTS_TICKS = Ticks.of(2.5);

    private static final int FRESH_TICKS = Ticks.of(2.5);

    public static final Inventory EMPTY = new Inventory(List.of(), 0, Ticks.LONG_AGO, Ticks.LONG_AGO, Ticks.LONG_AGO);

    public record Carried(String item, int uses) {}

    public Inventory {
        BadInput.unless(
                slots.stream().map(Carried::item).distinct().count() == slots.size()
                        && inHand >= 0
                        && inHand < Math.max(1, slots.size()),
                Message.of("damaged.hand"));
    }

    /** Where an item comes among the slots, or -1. */
    public int slotOf(String item) {
        return Lists.map(slots, Carried::item).indexOf(item);
    }

    /** Whether what is in hand has just come there, or has just been used. */
    public boolean fresh(int tick) {
        return tick - Math.max(chosenAt, usedAt) < FRESH_TICKS;
    }

    public boolean holds(String item) {
        return !slots.isEmpty() && slots.get(inHand).item().equals(item);
    }

    public Inventory plus(Carried taken, int tick) {
        return new Inventory(Lists.plus(slots, taken), slots.size(), usedAt, flashedAt, tick);
    }

    public Inventory holding(int slot, int tick) {
        return slot == inHand ? this : new Inventory(slots, slot, usedAt, flashedAt, tick);
    }

    public Inventory flashed(int tick) {
        return new Inventory(slots, inHand, usedAt, tick, chosenAt);
    }

    /** The inventory after one use of what is in hand. */
    public Inventory used(int tick, boolean letGo) {
        Carried held = slots.get(inHand);
        if (letGo || held.uses() == 1) {
            return new Inventory(Lists.without(slots, held::equals), 0, tick, flashedAt, tick);
        }
        return new Inventory(
                held.uses() == ENDLESS ? slots : Lists.with(slots, inHand, new Carried(held.item(), held.uses() - 1)),
                inHand,
                tick,
                flashedAt,
                chosenAt);
    }
}
