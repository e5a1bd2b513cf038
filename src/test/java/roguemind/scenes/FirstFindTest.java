package roguemind.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.content.Difficulty;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Diverted;
import roguemind.game.FreshSeeds;
import roguemind.game.Game;
import roguemind.items.Chalk;
import roguemind.items.Extinguisher;
import roguemind.items.InstantCamera;
import roguemind.items.ItemChoice;
import roguemind.items.MusicBox;
import roguemind.maze.Link;
import roguemind.maze.Placement;
import roguemind.save.SaveText;
import roguemind.story.Past;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.Inventory;
import roguemind.world.state.Pickup;

class FirstFindTest {
    private static Stream<Setup> runsWith(String item) {
        return IntStream.iterate(0, seed -> seed + 1)
                .mapToObj(seed -> Plays.setup(seed, Difficulty.CALM, 1, 96).withOpening(Setup.Opening.SHORT))
                .filter(setup -> ItemChoice.of(setup).equals(item));
    }

    private static FirstFind.Stage stage(Game game) {
        return ((FirstFind.State) game.snapshot().parts().get("first-find")).stage();
    }

    /** The first run in which the explorer comes upon an item's scene, at the moment that it is set. */
    private static Game set(String item) {
        return Plays.inAnyRun(
                number -> runsWith(item).skip(number).findFirst().orElseThrow(),
                game -> game.world().tick() % 30 == 0
                        && stage(game) == FirstFind.Stage.SET
                        && (!item.equals(MusicBox.NAME)
                                || game.world().creature().mood() instanceof Diverted.Charmed));
    }

    private static Point lies(Game game, String item) {
        return Lists.first(game.world().pickups(), pickup -> pickup.item().equals(item))
                .orElseThrow()
                .place()
                .at();
    }

    @Test
    void aRunHoldsOneItemBesidesTheWeaponAndAFirstRunNeverTheCamera() {
        List<List<String>> items = IntStream.range(0, 12)
                .mapToObj(seed -> new Game(Plays.setup(seed, Difficulty.NORMAL, 1, 64), Plays.CONTENT)
                        .world().pickups().stream()
                                .map(Pickup::item)
                                .filter(item -> !item.equals(Extinguisher.NAME))
                                .toList())
                .toList();
        assertThat(items).containsOnly(List.of("camera"), List.of("chalk"), List.of("music-box"));
        assertThat(IntStream.range(0, 30)
                        .mapToObj(entropy ->
                                ItemChoice.of(FreshSeeds.next(Plays.setup(0), Past.NONE, Plays.CONTENT, entropy))))
                .containsOnly("chalk", "music-box");
    }

    @Test
    void theChalkLiesByADrawnDoorWhichOpensOnceItIsTakenAndIsTwoSticks() {
        Game set = set(Chalk.NAME);
        Placement outline = set.world().traces().all().get(0).placement();
        assertThat(outline.at().distanceTo(lies(set, Chalk.NAME))).isLessThan(1);

        Game game = Plays.placed(
                set, new Pose(lies(set, Chalk.NAME), outline.front().opposite().heading()));
        game.tick(Command.of(Action.INTERACT));
        assertThat(game.tick(new Command(0, 0, 180, 0, Set.of()))).anyMatch(Event.WayCut.class::isInstance);
        assertThat(outline.behind().cells())
                .allMatch(cell -> game.world().grid().tile(cell).free());
        assertThat(game.world().inventory().slots()).containsExactly(new Inventory.Carried(Chalk.NAME, 2));
    }

    @Test
    void theCameraLiesByAPrintThatLeadsNearerToTheKey() {
        Game game = SaveText.open(SaveText.of(set(InstantCamera.NAME)));
        WorldView world = game.world();
        Link link = world.floor().maze().printLinks().get(0);
        assertThat(link.near().front().distanceTo(lies(game, InstantCamera.NAME)))
                .isZero();

        Cell goal = Showcase.goal(world).orElseThrow().cell();
        assertThat(world.floor()
                        .distancesToGoal(goal)
                        .wayBack(link.near().front().corner()))
                .anyMatch(link.far().front()::contains);
    }

    @Test
    void theMusicBoxIsFoundPlayingToTheCreatureWhichLeavesItWhole() {
        Game game = set(MusicBox.NAME);
        Point box = lies(game, MusicBox.NAME);
        assertThat(game.world().creature().mood()).isInstanceOf(Diverted.Charmed.class);
        assertThat(game.world().creature().pose().at().distanceTo(box)).isBetween(1.0, 2.0);

        Game thief = Plays.placed(game, new Pose(box, 0));
        assertThat(thief.tick(Command.of(Action.INTERACT))).contains(new Event.ItemTaken(MusicBox.NAME));
        Plays.repeat(game, Command.WAIT, 30);
        assertThat(game.world().pickups()).map(Pickup::item).contains(MusicBox.NAME);
    }
}
