package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.Prop;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Pose;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.packs.Packs;
import roguemind.packs.RoomVisit;
import roguemind.save.SaveText;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;
import roguemind.world.state.DoorKeys;

class ThemesTest {
    private static List<String> themesOf(Setup setup, Content content) {
        return IntStream.rangeClosed(1, DoorKeys.COUNT)
                .mapToObj(keys -> setup.theme(content, keys).id())
                .toList();
    }

    @Test
    void aRunFromBeforeTheNewThemesNeverGetsOne() {
        for (int seed = 0; seed < 20; seed++) {
            Game game = new Game(Plays.setup(seed).withThemes(ThemeChoice.FROM_SEED), Plays.CONTENT);
            Setup old = SaveText.open(SaveText.of(game).replace(",\"themes\":{\"wanted\":[],\"leftOut\":[]}", ""))
                    .world()
                    .setup();
            assertThat(themesOf(old, Plays.CONTENT)).containsExactly("office", "ward", "baths");
        }
    }

    @Test
    void wantedThemesTakeTheirPlacesAndWrongOnesAreRefused() {
        Setup setup = Plays.setup(1).withThemes(ThemeChoice.parse("Flooded-Street, office,primary-school"));
        assertThat(themesOf(setup, Plays.CONTENT)).containsExactly("office", "primary-school", "flooded-street");
        assertThat(Plays.refusal(() -> new Game(setup.withThemes(ThemeChoice.parse("office,car-park")), Plays.CONTENT)))
                .contains("same place");
        assertThat(Plays.refusal(() -> new Game(setup.withThemes(ThemeChoice.parse("attic")), Plays.CONTENT)))
                .contains("no theme called 'attic'");
    }

    /** Stands at a paper in a room, and reads it. */
    private static Game read(Game game, Placement paper) {
        Game there = Plays.placed(
                game, new Pose(paper.at().moved(paper.heading(), 0.2), Angles.wrap(paper.heading() + 180)));
        Plays.repeat(there, Command.WAIT, 0.2);
        there.tick(Command.of(Action.INTERACT));
        return there;
    }

    private static Stream<Placement> papers(Game game, Predicate<Room> where) {
        return game.world().floor().maze().leaves().stream()
                .flatMap(leaf -> leaf.props().stream())
                .filter(thing -> thing.prop().role() == Prop.Role.NOTE
                        && where.test(game.world().grid().room(thing.at().cell())));
    }

    @Test
    void aThemesNotesTakeTurnsWithTheStoryInThatThemeAlone() {
        for (String theme : List.of("car-park", "office")) {
            Game game = new Game(
                    Plays.setup(1, Difficulty.CALM, 1, 128).withThemes(ThemeChoice.parse(theme)), Plays.CONTENT);
            for (Placement paper : papers(game, room -> true).limit(4).toList()) {
                game = read(game, paper);
            }
            boolean own = theme.equals("car-park");
            assertThat(game.world().journal().read())
                    .map(id -> id.startsWith("carpark."))
                    .containsExactly(own, false, own, false);
        }
    }

    @Test
    void aRoomsOwnNoteIsReadThere(@TempDir Path folder) {
        String pack =
                "[room den]\nuse n note\n#######\n#n....#\n#.....#\n#.....#\n#.....#\n#######\n[note mine]\nroom den\ntext Here.";
        Content content = new Packs(Plays.CONTENT, List.of(PackFiles.write(folder, pack))).content(List.of());
        Game game = RoomVisit.of("den", Plays.setup(1), content);
        assertThat(Plays.CONTENT.notes().names("mine")).isFalse();
        assertThat(read(
                                game,
                                papers(game, game.world().room()::equals)
                                        .findFirst()
                                        .orElseThrow())
                        .world()
                        .journal()
                        .read())
                .containsExactly("mine");
    }
}
