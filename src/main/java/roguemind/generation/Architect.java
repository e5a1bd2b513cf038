package roguemind.generation;

import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.geometry.Rect;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Room;

/** Opens rooms in a leaf's solid ground, so that every doorway on its border leads to every other. */
sealed interface Architect permits Architect.Office, WardArchitect, BathsArchitect {
    int SMALLEST_BLOCK_SIDE = 8;
    int SMALLEST_BLOCK = 110;

    void fill(Draft draft, Dice dice, Watcher watcher);

    /** The theme's own architect, or the office's for a leaf that is too small for it. */
    static Architect of(Theme theme, Rect plot, @Nullable RoomPlan plan, Content content) {
        if (plan == null && fitsBlock(plot)) {
            if (theme.method() instanceof Theme.Scattered numbers) {
                return new WardArchitect(numbers, content.plans().where(each -> each.suits(theme)));
            }
            if (theme.method() instanceof Theme.Eroded numbers) {
                return new BathsArchitect(numbers, content.plans().where(each -> each.suits(theme)));
            }
        }
        return new Office(plan);
    }

    static boolean fitsBlock(Rect area) {
        return area.shorterSide() >= SMALLEST_BLOCK_SIDE && area.area() >= SMALLEST_BLOCK;
    }

    /** The size of block that a theme's architect likes to fill, or 0 if the partition goes down to single rooms. */
    static int blockCells(Theme theme) {
        if (theme.method() instanceof Theme.Scattered numbers) {
            return numbers.blockCells();
        }
        return theme.method() instanceof Theme.Eroded numbers ? numbers.blockCells() : 0;
    }

    /** The partition has done the work: the whole leaf is one room. */
    record Office(@Nullable RoomPlan plan) implements Architect {
        @Override
        public void fill(Draft draft, Dice dice, Watcher watcher) {
            draft.open(Room.Kind.PLAIN, draft.area().cells(), plan);
        }
    }
}
