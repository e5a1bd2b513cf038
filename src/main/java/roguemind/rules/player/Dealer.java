package roguemind.rules.player;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Memory;
import roguemind.content.Thing;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.Law;
import roguemind.world.state.Memories;

/** Chooses a run's memories, and what each holds. */
final class Dealer {
    private static final int DEALS = 8;

    private Dealer() {}

    /** Furniture, doors and five of the rest, with any that the run is to start without. */
    private static List<Thing> things(WorldView world) {
        Setup setup = world.setup();
        return Stream.of(
                        setup.forgotten(),
                        List.of(Thing.FURNITURE, Thing.DOORS),
                        setup.dice("things").shuffled(List.of(Thing.values())))
                .flatMap(List::stream)
                .filter(thing -> thing != Thing.THE_WAY || world.law(Law.MAP))
                .distinct()
                .limit(Memories.COUNT)
                .toList();
    }

    /** Each is shown as a sketch of its prop, so it takes the deal in which the fewest look alike. */
    static List<Memories.Bond> deal(WorldView world) {
        Dice dice = world.setup().dice("memories");
        return Stream.generate(() -> deal(world, dice))
                .limit(DEALS)
                .max(Comparator.comparingInt(bonds -> Set.copyOf(Lists.map(
                                bonds,
                                bond -> world.content()
                                        .memories()
                                        .get(bond.id())
                                        .prop()
                                        .id()))
                        .size()))
                .orElseThrow();
    }

    private static List<Memories.Bond> deal(WorldView world, Dice dice) {
        List<Memory> left =
                new ArrayList<>(dice.shuffled(world.content().memories().all()));
        List<String> props = new ArrayList<>();
        List<Memories.Bond> bonds = new ArrayList<>();
        for (Thing thing : things(world)) {
            Memory memory = Collections.min(
                    Lists.only(left, each -> each.holds().orElse(thing) == thing),
                    Comparator.comparing(each -> props.contains(each.prop().id())));
            left.remove(memory);
            props.add(memory.prop().id());
            bonds.add(new Memories.Bond(memory.id(), thing));
        }
        return bonds;
    }

    /** For a run that was saved before memories held anything. What it has lost holds nothing. */
    static List<Memories.Bond> bind(WorldView world, List<String> held) {
        List<Thing> things = things(world);
        return IntStream.range(0, Math.min(held.size(), things.size()))
                .mapToObj(i -> new Memories.Bond(held.get(i), things.get(i)))
                .toList();
    }
}
