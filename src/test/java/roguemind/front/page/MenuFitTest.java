package roguemind.front.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.content.Memory;
import roguemind.content.Note;
import roguemind.content.RoomPlan;
import roguemind.core.EnumNames;
import roguemind.core.Size;
import roguemind.desktop.display.Images;
import roguemind.front.FakePlatform;
import roguemind.front.view.Shapes;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.text.TextLayout;
import roguemind.save.EndedRun;
import roguemind.save.HistoryFile;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.SavedGame;
import roguemind.save.files.HomeFolder;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.save.settings.SettingsFile;
import roguemind.story.Discoveries;
import roguemind.story.Past;
import roguemind.story.Tally;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;

/** Opens every page that can be reached, in each language and size of text. {@code -Dpages=DIR} keeps a picture of each. */
class MenuFitTest {
    @TempDir
    Path home;

    private final Set<String> met = new HashSet<>();
    private FakePlatform game;
    private String run;

    /** The rows that lead out of the menus, or change what the others are called. */
    private List<String> notChosen() {
        return Stream.of(
                        "back",
                        "continue",
                        "wake-up",
                        "resume",
                        "to-title",
                        "replace-run",
                        "keep-run",
                        "remove-for-good",
                        "go-on",
                        "language",
                        "text-size")
                .map(name -> game.app.say("menu." + name))
                .toList();
    }

    private void assertFits() {
        OpenPage open = game.top();
        Size size = Shapes.menu(game.size);
        int scale = Shapes.menuScale(size, game.app.preferences().now().get(Setting.Switch.LARGE_TEXT));
        PageLayout layout = new PageLayout(open.page(), size, scale, new TextLayout(new Picture(1, 1), Font.OWN, 2000));
        Row.Stop row = open.focused();
        assertThat(row.help()).as(row.name()).isNotBlank();
        assertThat(game.focus).contains(row.name(), row.value(), row.help());
        assertThat(layout.viewHeight + layout.help(row).height() + 5 * scale)
                .as(row.help())
                .isLessThanOrEqualTo(size.height());
        assertThat(layout.top(open.focus()) - open.scroll())
                .as(row.name())
                .isBetween(0, layout.viewHeight - 12 * scale);
        if (!(row instanceof Row.Field)) {
            assertThat(layout.name(row).width() + layout.value(row).width() + layout.controlWidth(row))
                    .as(row.name())
                    .isLessThanOrEqualTo(layout.right - layout.left);
        }
    }

    private void explore() {
        OpenPage open = game.top();
        if (!met.add(open.page().title())) {
            return;
        }
        keepPicture();
        long stops =
                open.page().rows().stream().filter(Row.Stop.class::isInstance).count();
        for (int stop = 0; stop < stops; stop++) {
            assertFits();
            String name = open.focused().name();
            if (!notChosen().contains(name) && !name.contains("\n") && !(open.focused() instanceof Row.Field)) {
                game.tap("right", "enter");
                if (game.app.keys().listening() || game.app.pad().listening()) {
                    assertFits();
                    game.app.keys().listen(null);
                    game.app.pad().listen(null);
                } else if (game.top() != open) {
                    explore();
                    game.tap("escape");
                    assertThat(game.top().focused().name())
                            .as("going back keeps the place")
                            .isEqualTo(name);
                }
                assertFits();
            }
            int at = open.focus();
            while (open.focus() == at && stops > 1) {
                game.tap("down");
            }
        }
    }

    private void keepPicture() {
        if (System.getProperty("pages") != null) {
            game.tap("down");
            game.pass(400);
            Images.writePng(game.shown, Path.of(System.getProperty("pages"), "%s-%02d.png".formatted(run, met.size())));
            game.tap("up");
        }
    }

    @ParameterizedTest
    @CsvSource({"en, false", "es, true", "ru, true"})
    void everyRowHasHelpAndFitsAndGoingBackKeepsThePlace(String language, boolean large) {
        PackFiles.write(home.resolve("packs/a pack with a name that is far longer than most"), "[note a]\ntext Hello");
        PackFiles.write(home.resolve("packs/broken"), "[note a]");
        Discoveries found = new Discoveries(
                Plays.CONTENT.notes().all().stream().map(Note::id).toList(),
                Plays.CONTENT.memories().all().stream().map(Memory::id).toList(),
                Stream.of(KnotKind.values()).map(EnumNames::of).toList(),
                Plays.CONTENT.plans().all().stream().map(RoomPlan::id).toList(),
                List.of("lost", "whole"),
                List.of());
        HomeFolder folder = new HomeFolder(home);
        RecordsFile.add(
                folder,
                new PlayerRecords(
                        Map.of("calm, 9 floors, size 320, no knots, one-room", 99_999),
                        new Past(List.of(), true, found, List.of("a", "b"), Optional.empty())));
        HistoryFile.add(
                folder,
                List.of(new EndedRun(
                        0,
                        Plays.setup(2),
                        true,
                        30_000,
                        List.of(new Tally.KeyTime(2, 9000), new Tally.KeyTime(3, 21_000)),
                        4)),
                Plays.CONTENT);
        SettingsFile.update(folder, Settings.USUAL, Settings.USUAL.with(Setting.Switch.LARGE_TEXT, large));
        Snapshot saved = Plays.withKeys(new Game(Plays.setup(1, Difficulty.CALM, 1, 64), Plays.CONTENT), 2)
                .snapshot();
        Stream.of("save.json", "save-2.json")
                .forEach(name -> SavedGame.write(home.resolve(name), saved, Plays.CONTENT));
        game = new FakePlatform(home, language);
        game.size = large ? new Size(800, 600) : game.size;
        game.app.resized();
        run = language;
        explore();
        game.choose(game.app.say("menu.continue"));
        game.tap("escape");
        explore();
        assertThat(met).hasSizeGreaterThan(22);
    }

    /** That is the window on a screen of 1366 x 768. */
    @Test
    void theTitleNeedsNoScrollingAt960By540() {
        game = FakePlatform.atTitle(home);
        game.tap("end");
        assertThat(game.focus).startsWith("Quit");
        assertThat(game.top().scroll()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "1024, 600, 2, 3",
        "933, 525, 2, 3",
        "800, 600, 2, 3",
        "633, 786, 2, 2",
        "1280, 720, 3, 5",
        "1920, 1080, 4, 6",
        "320, 180, 1, 1"
    })
    void menusCanBeReadOnASmallScreenAndLargeTextIsLarger(int width, int height, int usual, int large) {
        Size picture = Shapes.menu(new Size(width, height));
        assertThat(Stream.of(false, true).map(each -> Shapes.menuScale(picture, each) * height / picture.height()))
                .containsExactly(usual, large);
    }
}
