package roguemind.rules.player;

import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.rules.Item;
import roguemind.rules.Rule;
import roguemind.rules.Rules;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Target;
import roguemind.world.World;
import roguemind.world.state.Inventory;

/** Taking an item, choosing which is in hand, and using it. */
public final class ItemRules implements Rule {
    /** Also keeps the camera's flash to one a second. */
    private static final int TICKS_BETWEEN_USES = Ticks.of(1);

    private final World world;
    private final Rules rules;

    public ItemRules(World world, Rules rules) {
        this.world = world;
        this.rules = rules;
    }

    /** Refuses a save that names an item which there is not. */
    @Override
    public void open(boolean newRun) {
        world.inventory().slots().forEach(slot -> rules.item(slot.item()));
        world.pickups().forEach(pickup -> rules.item(pickup.item()));
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Interacted touch && touch.target() instanceof Target.ItemFound found) {
            Item item = rules.item(found.pickup().item());
            world.setPickups(Lists.without(world.pickups(), found.pickup()::equals));
            if (world.inventory().slotOf(item.name()) < 0) {
                world.setInventory(
                        world.inventory().plus(new Inventory.Carried(item.name(), item.uses()), world.tick()));
            }
            world.emit(new Event.ItemTaken(item.name()), Sound.PICKED_UP);
        }
    }

    @Override
    public void tick(Command command) {
        Inventory inventory = world.inventory();
        int carried = inventory.slots().size();
        if (carried == 0) {
            return;
        }
        int step = (command.has(Action.NEXT_ITEM) ? 1 : 0) - (command.has(Action.PREVIOUS_ITEM) ? 1 : 0);
        int inHand = Math.floorMod(inventory.inHand() + step, carried);
        for (int slot = 0; slot < Math.min(carried, Action.SLOTS.size()); slot++) {
            inHand = command.has(Action.SLOTS.get(slot)) ? slot : inHand;
        }
        world.setInventory(inventory.holding(inHand, world.tick()));
        if (command.has(Action.USE)
                && world.tick() - inventory.usedAt() >= TICKS_BETWEEN_USES
                && !world.lift().riding()
                && world.opening().over()) {
            use(rules.item(inventory.slots().get(inHand).item()));
        }
    }

    private void use(Item item) {
        Item.Result result = item.use();
        if (result == Item.Result.REFUSED) {
            world.sound(Sound.REFUSED);
        } else {
            world.setInventory(world.inventory().used(world.tick(), result == Item.Result.SET_DOWN));
            world.emit(new Event.ItemUsed(item.name()));
        }
    }
}
