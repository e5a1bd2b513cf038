package roguemind.packs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.content.Content;
import roguemind.content.Prop;
import roguemind.testing.Plays;
import roguemind.world.WorldView;

class RoomVisitTest {
    private static final String ROOM = """
            [room gallery]
            use n note
            #########
            #n.n.n.n#
            #.......#
            #.......#
            #.......#
            #.......#
            #########
            """;

    @Test
    void noDoorwayIsCutThroughARoomsNote(@TempDir Path pack) throws IOException {
        Files.writeString(pack.resolve("a.txt"), ROOM);
        Content content = new Packs(Plays.CONTENT, List.of(pack)).content(List.of());
        for (int seed = 0; seed < 8; seed++) {
            WorldView world =
                    RoomVisit.of("gallery", Plays.setup(seed), content).world();
            assertThat(world.grid().leaf(world.player().pose().cell()).props())
                    .filteredOn(thing -> thing.prop().role() == Prop.Role.NOTE)
                    .hasSize(4);
        }
    }
}
