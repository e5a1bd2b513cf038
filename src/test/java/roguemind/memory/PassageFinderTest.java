package roguemind.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.content.RoomQuirk;
import roguemind.content.Theme;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.testing.Plays;

class PassageFinderTest {
    /** A leaf of rooms A and B, with its top left cell at (2, 2). Returns the doorways that A could have toward the east. */
    private static List<Rect> eastward(String drawing) {
        List<String> rows = drawing.lines().toList();
        Rect area = new Rect(2, 2, rows.get(0).length(), rows.size());
        Theme ward = Plays.CONTENT.themes().get("ward");
        List<Room> rooms = Stream.of(Room.Kind.PLAIN, Room.Kind.HUB)
                .map(kind -> new Room(kind, area, 1, ward.decor(), 3, RoomQuirk.NONE))
                .toList();
        LeafSector leaf = new LeafSector(area, ward, rooms, String.join("", rows), List.of(), List.of());
        Grid grid = new Grid(area.grown(2));
        grid.project(leaf);
        return PassageFinder.of(grid, leaf).stream()
                .filter(way -> way.beyond().x() > way.mouth().x() && way.mouth().height() == 2)
                .filter(way -> rooms.get(0).equals(grid.room(way.mouth().corner())))
                .map(way -> way.doorway().cells())
                .toList();
    }

    @Test
    void aPassageGoesThroughSolidGroundToTheBorder() {
        assertThat(eastward("""
                ######
                AA####
                AA####
                ######
                """)).containsExactly(new Rect(8, 3, 1, 2));
    }

    @Test
    void aPassageEndsInADoorwayWhereItMeetsAnotherRoomSquarely() {
        assertThat(eastward("""
                #####BB
                AA###BB
                AA###BB
                #####BB
                """)).containsExactly(new Rect(6, 3, 1, 2));
    }

    @Test
    void aPassageNeverTakesTheWallOffAnotherRoom() {
        assertThat(eastward("""
                ####BB##
                AA######
                AA######
                ########
                """)).isEmpty();
    }

    @Test
    void aPassageIsNotDugFurtherThanOneCouldSee() {
        assertThat(eastward("""
                ################
                AA##############
                AA##############
                ################
                """)).isEmpty();
    }
}
