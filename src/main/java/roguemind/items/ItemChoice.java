package roguemind.items;

import java.util.List;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.Law;

/** Which one of the three common items a run has. The rare weapon comes besides. */
public final class ItemChoice {
    private static final List<String> ITEMS = List.of(InstantCamera.NAME, Chalk.NAME, MusicBox.NAME);

    private ItemChoice() {}

    public static String of(Setup setup) {
        return setup.dice("item").pick(ITEMS);
    }

    /** A player who starts with an item finds no other. */
    static boolean liesIn(WorldView world, String item) {
        return world.law(Law.STARTING_ITEMS).isEmpty() && of(world.setup()).equals(item);
    }
}
