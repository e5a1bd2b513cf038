package roguemind.render.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Difficulty;
import roguemind.content.Sound;
import roguemind.content.words.Languages;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.desktop.display.Images;
import roguemind.front.input.PadBindings;
import roguemind.front.input.PadStyle;
import roguemind.game.Game;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.text.TextLayout;
import roguemind.save.settings.Settings;
import roguemind.story.Caption;
import roguemind.story.CaptionStyle;
import roguemind.story.EndingProgress;
import roguemind.story.Label;
import roguemind.story.Text;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.state.Journal;
import roguemind.world.state.Outcome;

/** What an 800 x 600 window shows, with large text and a gamepad's long names. {@code -Dpages=DIR} keeps a picture of each. */
class TextFitTest {
    private static final Languages LANGUAGES = new Languages(Plays.CONTENT.words(), List.of());
    private static final int BLANK = 0x123456;

    private final Picture picture = new Picture(480, 360);
    private final TextLayout layout = new TextLayout(picture, Font.OWN);
    private final ViewOptions large = Copies.with(
            Copies.with(ViewOptions.DEFAULT.withCaptions(CaptionStyle.WORDS), "largeText", true),
            "largeCaptions",
            true);
    private final Game game = new Game(Plays.setup(1, Difficulty.CALM, 1, 64), Plays.CONTENT);

    private Words speaking(String language) {
        Words words = LANGUAGES.words(language);
        layout.useKeyNames(new PadBindings(Settings.USUAL, PadStyle.PLAYSTATION, words).keyNames());
        return words;
    }

    private Rect drawn(String name, Runnable draw) {
        Arrays.fill(picture.pixels(), BLANK);
        draw.run();
        if (System.getProperty("pages") != null) {
            Images.writePng(picture, Path.of(System.getProperty("pages"), "hud-" + name + ".png"));
        }
        return where(new Rect(0, 0, picture.width(), picture.height()), pixel -> pixel != BLANK);
    }

    private Rect where(Rect area, IntPredicate colour) {
        IntSummaryStatistics across = new IntSummaryStatistics();
        IntSummaryStatistics down = new IntSummaryStatistics();
        int[] pixels = picture.pixels();
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = Math.max(0, area.x()); x < Math.min(area.right(), picture.width()); x++) {
                if (colour.test(pixels[y * picture.width() + x])) {
                    across.accept(x);
                    down.accept(y);
                }
            }
        }
        assertThat(across.getCount()).as("pixels found in %s", area).isPositive();
        return Rect.spanning(new Cell(across.getMin(), down.getMin()), new Cell(across.getMax(), down.getMax()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "ru"})
    void everyPromptLabelPageAndCaptionIsWhollyOnTheScreenAndClearOfTheMap(String language) {
        Words words = speaking(language);
        Hud hud = new Hud(picture, layout, words);
        Map<String, Text> texts = new LinkedHashMap<>();
        for (String name : words.names()) {
            if (name.matches("(reach|item)\\..*")) {
                texts.put(name, new Text(null, null, "teach.false-doorway", new Label(name, 0)));
            } else if (name.matches("memory\\.\\d")) {
                texts.put(name, new Text(new Journal.Page(name, false, new Point(0, 0)), null, null, null));
            } else if (Plays.CONTENT.words().has(name)
                    && !name.matches(
                            "(caption|map|hud|menu|journal|key|pad|notice|crash|error|damaged|ending\\.(share|figures))\\b.*")) {
                texts.put(name, new Text(null, null, name, null));
            }
        }
        Plays.CONTENT
                .notes()
                .all()
                .forEach(note -> texts.put(
                        note.id(), new Text(new Journal.Page(note.id(), true, new Point(0, 0)), null, null, null)));
        Plays.CONTENT
                .memories()
                .all()
                .forEach(memory -> texts.put(
                        "lost-" + memory.id(),
                        new Text(null, new Text.MemoryLine("memory.price", memory.id()), null, null)));
        Rect room = new Rect(
                2, MapPanel.CORNER_POINTS + 6, picture.width() - 4, picture.height() - MapPanel.CORNER_POINTS - 8);
        assertThat(texts)
                .hasSizeGreaterThan(150)
                .allSatisfy((name, text) -> assertThat(drawn(
                                language + "-" + name,
                                () -> hud.drawText(game.world(), text, large, picture.height() - 32)))
                        .as(name)
                        .matches(room::contains));
        assertThat(Sound.values())
                .filteredOn(sound -> sound.mark().isPresent())
                .allSatisfy(sound -> assertThat(drawn(
                                language + "-" + sound,
                                () -> hud.drawCaptions(
                                        game.world(),
                                        List.of(new Caption(
                                                EnumNames.of(sound),
                                                true,
                                                true,
                                                0,
                                                sound.mark().orElseThrow(),
                                                0)),
                                        large,
                                        picture.height() - 32)))
                        .matches(room::contains));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "ru"})
    void theMapsLegendStaysOnTheMap(String language) {
        game.tick(Command.of(Action.MAP));
        Rect sheet = drawn(
                language + "-map",
                () -> new MapPanel(picture, layout, speaking(language), new Sketches())
                        .draw(game.world(), 0, 0xFFFFFF));
        assertThat(sheet.x()).isEqualTo(picture.width() - sheet.right());
        assertThat(where(
                                new Rect(sheet.x() + 4, sheet.bottom() - 13, sheet.width() - 6, 10),
                                pixel -> pixel == Minimap.INK)
                        .right())
                .isLessThan(sheet.right() - 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "ru"})
    void theLastScreensLinesKeepClearOfItsEdgesAndOfEachOther(String language) {
        Game ended = Plays.with(Plays.withKeys(game, 3), "outcome", Outcome.ESCAPED);
        EndingProgress ending = ended.story().ending().orElseThrow();
        while (!ending.finished()) {
            ended.tick(Command.of(Action.INTERACT));
        }
        drawn(
                language + "-last",
                () -> new EndingScreen(picture, layout, speaking(language)).draw(ended.world(), ended.story(), ending));
        int ground = picture.pixels()[0];
        Rect title = where(new Rect(0, 0, picture.width(), 22), pixel -> pixel != ground);
        Rect figures = where(new Rect(0, 220, picture.width(), picture.height() - 236), pixel -> pixel != ground);
        Rect keys = where(new Rect(0, picture.height() - 16, picture.width(), 16), pixel -> pixel != ground);
        assertThat(List.of(title, figures, keys)).allMatch(line -> line.x() > 2 && line.right() < picture.width() - 2);
        assertThat(figures.height())
                .as("four lines, with a first win's news and the run's code")
                .isLessThan(45);
    }
}
