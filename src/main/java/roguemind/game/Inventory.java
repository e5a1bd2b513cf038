package roguemind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.BadInput;
import roguemind.core.Place;
import roguemind.core.Point;
import roguemind.core.Pose;
import roguemind.core.Tags;
import roguemind.core.Ticks;

/** What the player carries, which of it is in hand, and what using it does. */
public final class Inventory {
    /** The uses of an item that never runs out. */
    public static final int ENDLESS = -1;

    private static final int WEAPON_USES = 2;
    private static final double WEAPON_METRES = 7;
    private static final double WEAPON_DEGREES = 40;

    /** Also keeps the camera's flash to one a second. */
    private static final int TICKS_BETWEEN_USES = Ticks.of(1);

    public record Slot(Item item, int uses) {}

    /** The music box, set down and playing. */
    public record Tune(Place place, int until) {}

    public record State(List<Slot> slots, int inHand, int usedAt, int flashedAt, Optional<Tune> tune) {
        static final State EMPTY = new State(List.of(), 0, Ticks.LONG_AGO, Ticks.LONG_AGO, Optional.empty());

        public State {
            BadInput.unless(
                    slots.size() <= Item.values().length && inHand >= 0 && inHand < Math.max(1, slots.size()),
                    "the item in hand is not among those carried");
        }
    }

    private final List<Slot> slots;
    private int inHand;
    private int usedAt;
    private int flashedAt;
    private Optional<Tune> tune;

    Inventory(State state) {
        slots = new ArrayList<>(state.slots());
        inHand = state.inHand();
        usedAt = state.usedAt();
        flashedAt = state.flashedAt();
        tune = state.tune();
    }

    State state() {
        return new State(List.copyOf(slots), inHand, usedAt, flashedAt, tune);
    }

    /** Not to be changed; it is handed out as it is so that a frame allocates nothing. */
    public List<Slot> slots() {
        return slots;
    }

    public int inHand() {
        return inHand;
    }

    /** The tick at which an item was last used. */
    public int usedAt() {
        return usedAt;
    }

    /** The tick of the last photograph. */
    public int flashedAt() {
        return flashedAt;
    }

    /** Where an item comes among the slots, or -1. */
    public int slotOf(Item item) {
        return slots.stream().map(Slot::item).toList().indexOf(item);
    }

    Optional<Tune> tune() {
        return tune;
    }

    void add(Game game, Item item) {
        slots.add(new Slot(
                item,
                item == Item.CHALK
                        ? game.setup().difficulty().chalkUses()
                        : item == Item.WEAPON ? WEAPON_USES : ENDLESS));
        inHand = slots.size() - 1;

        game.happen(Event.Type.ITEM_TAKEN);
        game.sound(Sound.PICKED_UP);
        game.narrator().sayOnce(game, "teach." + Tags.of(item));
    }

    void tick(Game game, Command command) {
        tune = tune.flatMap(playing -> MusicBox.playOn(game, playing));
        if (slots.isEmpty()) {
            return;
        }
        int step = (command.has(Action.NEXT_ITEM) ? 1 : 0) - (command.has(Action.PREVIOUS_ITEM) ? 1 : 0);
        inHand = Math.floorMod(inHand + step, slots.size());
        for (int slot = 0; slot < slots.size(); slot++) {
            inHand = command.has(Action.SLOTS.get(slot)) ? slot : inHand;
        }
        if (command.has(Action.USE)
                && game.tick() - usedAt >= TICKS_BETWEEN_USES
                && !game.lift().riding()
                && game.opening().over()) {
            use(game, slots.get(inHand));
        }
    }

    private void use(Game game, Slot slot) {
        boolean used = switch (slot.item()) {
            case CAMERA -> Photograph.take(game);
            case CHALK -> Chalk.draw(game);
            case MUSIC_BOX -> setDownMusicBox(game);
            case WEAPON -> driveOff(game);
        };
        if (!used) {
            game.sound(Sound.REFUSED);
            return;
        }
        usedAt = game.tick();
        flashedAt = slot.item() == Item.CAMERA ? usedAt : flashedAt;
        game.happen(Event.Type.ITEM_USED);
        if (slot.item() == Item.MUSIC_BOX || slot.uses() == 1) {
            slots.remove(inHand);
            inHand = 0;
        } else if (slot.uses() != ENDLESS) {
            slots.set(inHand, new Slot(slot.item(), slot.uses() - 1));
        }
    }

    private boolean setDownMusicBox(Game game) {
        tune = Optional.of(MusicBox.setDown(game));
        return true;
    }

    /** It is too rare to be wasted on an empty room. */
    private static boolean driveOff(Game game) {
        Pose pose = game.player().pose();
        Point creature = game.creature().pose().at();
        if (!game.creatureInSight()
                || pose.at().distanceTo(creature) > WEAPON_METRES
                || Math.abs(pose.turnTo(creature)) > WEAPON_DEGREES) {
            game.narrator().say(game, "weapon.save-it");
            return false;
        }
        game.sound(Sound.EXTINGUISHER);
        game.sound(Sound.SHRIEK, creature);
        game.traces().leave(game, "foam", new Pose(creature, pose.heading()), Traces.UNTIL_FORGOTTEN);
        game.haunting.driveOff(game);
        return true;
    }
}
