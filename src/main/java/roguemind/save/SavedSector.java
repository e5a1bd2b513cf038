package roguemind.save;

import java.util.List;
import roguemind.content.Theme;
import roguemind.core.IfAbsent;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Sector;

/** How a node of a floor's tree is stored. A floor is stored as it stands, so a save outlives changes to the generator. */
sealed interface SavedSector {
    Sector restored();

    static SavedSector of(Sector sector) {
        if (sector instanceof Sector.Split split) {
            return new Halves(split.first(), split.second());
        }
        LeafSector leaf = (LeafSector) sector;
        return new Whole(
                leaf.area(), leaf.theme(), leaf.rooms(), leaf.ground(), leaf.props(), leaf.spots(), leaf.levels());
    }

    record Halves(Sector first, Sector second) implements SavedSector {
        @Override
        public Sector restored() {
            return new Sector.Split(first, second);
        }
    }

    record Whole(
            Rect area,
            Theme theme,
            List<Room> rooms,
            String ground,
            List<Placement> props,
            List<Cell> spots,
            @IfAbsent("[]") List<Integer> levels)
            implements SavedSector {
        @Override
        public Sector restored() {
            return new LeafSector(area, theme, rooms, ground, props, spots, levels);
        }
    }
}
