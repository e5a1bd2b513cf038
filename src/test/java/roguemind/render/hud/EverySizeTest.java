package roguemind.render.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import roguemind.content.Difficulty;
import roguemind.content.Mark;
import roguemind.content.Memory;
import roguemind.content.Note;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.content.words.Languages;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.core.Message;
import roguemind.core.Size;
import roguemind.core.geometry.Point;
import roguemind.desktop.display.Images;
import roguemind.front.input.PadBindings;
import roguemind.front.input.PadStyle;
import roguemind.game.Game;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.text.Glyph;
import roguemind.render.text.KeyLabel;
import roguemind.render.text.TextBlock;
import roguemind.render.text.TextLayout;
import roguemind.save.settings.Setting;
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

/**
 * The longest words of each kind, all at once, at every resolution and in windows of every shape. Each word is looked for among
 * the pixels, so one that is cut off or covered is missed. {@code -Dpages=DIR} keeps a picture of each.
 */
@ParameterizedClass(name = "{0} {1}")
@MethodSource("screens")
class EverySizeTest {
    /** As long as a pack's may be. */
    private static final String NOTE =
            ("First " + "Тёплый ужин ждёт в духовке. ".repeat(11)).substring(0, 295) + " last";

    private static final Languages LANGUAGES = new Languages(
            Plays.CONTENT.words(), ContentSection.parse("a.txt", "[words ru]\nnote.supper " + NOTE, new Mistakes()));
    private static final ViewOptions LARGE = Copies.with(
            Copies.with(ViewOptions.DEFAULT.withCaptions(CaptionStyle.WORDS), "largeText", true),
            "largeCaptions",
            true);
    private static final Game PLAYING = game();
    private static final Game READING_THE_MAP = game();
    private static final Game WON = Plays.with(Plays.withKeys(game(), 3), "outcome", Outcome.ESCAPED);

    static {
        READING_THE_MAP.tick(Command.of(Action.MAP));
        while (!WON.story().ending().orElseThrow().finished()) {
            WON.tick(Command.of(Action.INTERACT));
        }
    }

    @Parameter(0)
    Size size;

    @Parameter(1)
    String language;

    private Picture picture;
    private TextLayout layout;
    private Words words;
    private List<KeyLabel> keys;
    private Hud hud;

    private static Game game() {
        return new Game(Plays.setup(1, Difficulty.CALM, 1, 64), Plays.CONTENT);
    }

    /** Above 480 x 270 there is only more room, so those have one shape, and the language with the longest lines. */
    static Stream<Arguments> screens() {
        return Setting.Choice.RESOLUTION.options().stream()
                .skip(1)
                .map(Size::parse)
                .flatMap(size -> size.width() > Picture.USUAL.width()
                        ? Stream.of(Arguments.of(size, "ru"))
                        : Stream.of(
                                        size,
                                        new Size(size.width(), size.width() * 3 / 4),
                                        new Size(size.width(), size.width() * 16 / 9),
                                        new Size(2 * size.width(), size.height()))
                                .flatMap(shaped -> LANGUAGES.codes().stream().map(code -> Arguments.of(shaped, code))));
    }

    @BeforeEach
    void makeTheScreen() {
        picture = new Picture(size.width(), size.height());
        layout = new TextLayout(picture, Font.OWN);
        words = LANGUAGES.words(language);
        keys = new PadBindings(Settings.USUAL, PadStyle.PLAYSTATION, words).keyNames();
        layout.useKeyNames(keys);
        hud = new Hud(picture, layout, words);
    }

    private String withKeys(String text) {
        String named = text;
        for (KeyLabel key : keys) {
            named = named.replace("{" + key.action() + "}", " [" + key.key() + "] ");
        }
        return named;
    }

    private <T> T longest(Stream<T> things, Function<T, String> text) {
        return things.map(thing -> Map.entry(thing, withKeys(text.apply(thing)).length()))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private String longest(String names) {
        return longest(words.names().stream().filter(Pattern.compile(names).asMatchPredicate()), words::get);
    }

    /** Then it wipes the picture. */
    private void assertShown(String name, String... texts) {
        if (System.getProperty("pages") != null) {
            Images.writePng(picture, Path.of(System.getProperty("pages"), size + "-" + language + "-" + name + ".png"));
        }
        int unit = picture.unit();
        int[] edges = IntStream.range(1, picture.pixels.length)
                .filter(i -> picture.pixels[i] != picture.pixels[i - 1])
                .toArray();
        assertThat(Stream.of(withKeys(String.join(" ", texts)).split("[\\s|]+"))
                        .distinct()
                        .filter(word -> word.length() > 1)
                        .filter(word -> IntStream.of(unit, unit + (unit + 1) / 2, 2 * unit)
                                .noneMatch(scale -> shows(word, scale, edges))))
                .as("the words of the %s that cannot be read", name)
                .isEmpty();
        Arrays.fill(picture.pixels, 0);
    }

    /** A word's first dot can only be where the colour changes. */
    private boolean shows(String word, int scale, int[] edges) {
        Picture shape = TextBlock.of(Font.OWN, word, 1, 1000);
        int[] ink = IntStream.range(0, shape.pixels.length)
                .filter(i -> shape.pixels[i] != 0)
                .map(i -> (i / shape.width * picture.width + i % shape.width) * scale)
                .toArray();
        int[] gaps = IntStream.range(Glyph.ABOVE * shape.width, (Glyph.ABOVE + 7) * shape.width)
                .filter(i -> shape.pixels[i] == 0)
                .map(i -> (i / shape.width * picture.width + i % shape.width) * scale)
                .toArray();
        int last = picture.pixels.length - Math.max(ink[ink.length - 1], gaps[gaps.length - 1]);
        for (int edge : edges) {
            int at = edge - ink[0];
            int colour = picture.pixels[edge];
            if (at >= 0 && at < last && all(gaps, at, colour, false) && all(ink, at, colour, true)) {
                return true;
            }
        }
        return false;
    }

    private boolean all(int[] offsets, int at, int colour, boolean same) {
        for (int offset : offsets) {
            if ((picture.pixels[at + offset] == colour) != same) {
                return false;
            }
        }
        return true;
    }

    private String prompt() {
        return longest(
                "(?!(caption|map|hud|menu|help|journal|key|pad|notice|crash|error|damaged|ending|note|again|remember|memory)\\.).*");
    }

    @Test
    void theMapsLegendCanBeReadUnderAPrompt() {
        Text text = new Text(null, null, prompt(), null);
        hud.draw(READING_THE_MAP.world(), text, heard(), LARGE, 0, 0xFFFFFF);
        assertShown("map-with-sounds", words.get(prompt()));
        hud.draw(READING_THE_MAP.world(), text, List.of(), LARGE, 0, 0xFFFFFF);
        assertShown(
                "map",
                words.get(prompt()),
                String.join(
                        " ",
                        Minimap.Symbol.ALL.stream()
                                .map(symbol -> words.get(symbol.words))
                                .toList()));
    }

    private List<Caption> heard() {
        String caption = longest("caption\\..*").substring("caption.".length());
        return Stream.of(Mark.ALARM, Mark.HAZARD, Mark.VOICE)
                .map(mark -> new Caption(caption, true, true, 0, mark, 0))
                .toList();
    }

    @Test
    void aPromptOrAMemoryCanBeReadWithALabelAndCaptions() {
        List<Caption> heard = heard();
        Label label = new Label(longest("(reach|item)\\..*"), 0);
        hud.draw(PLAYING.world(), new Text(null, null, prompt(), label), heard, LARGE, 0, 0xFFFFFF);

        assertShown(
                "prompt",
                words.get(prompt()),
                words.get(label.name()),
                heard.get(0).text(words));

        Memory memory = longest(Plays.CONTENT.memories().all().stream(), each -> each.text(words));
        Text lost = new Text(null, new Text.MemoryLine("memory.price", memory.id()), null, label);
        hud.draw(PLAYING.world(), lost, heard, LARGE, 0, 0xFFFFFF);
        assertShown("memory", lost.memoryWords(Plays.CONTENT, words), words.get(label.name()));
    }

    @Test
    void aPageCanBeRead() {
        for (Stream<Text> pages : List.of(
                Plays.CONTENT.notes().all().stream().map(Note::id).map(id -> page(id, true)),
                words.names().stream()
                        .filter(name -> name.matches("memory\\.\\d"))
                        .map(id -> page(id, false)))) {
            Text page = longest(pages, each -> each.pageWords(PLAYING.world(), words));
            hud.draw(PLAYING.world(), page, List.of(), LARGE, 0, 0xFFFFFF);
            assertShown("page-" + page.page().paper(), page.pageWords(PLAYING.world(), words));
        }
    }

    private static Text page(String id, boolean paper) {
        return new Text(new Journal.Page(id, paper, new Point(0, 0)), null, null, null);
    }

    @Test
    void aNoticeAndASubtitleCanBeRead() {
        String notice = words.say(Message.of("notice.pointer", Message.of(longest("notice\\.pointer\\..*"))));
        hud.drawStatusLine(notice, 1);
        assertShown("notice", notice);
        String line = words.get(longest("ending\\.(lost|home|whole|stranger)\\..*"));
        hud.subtitle(line, LARGE);
        assertShown("subtitle", line);
    }

    @Test
    void theLastScreenOfAFirstWinCanBeRead() {
        EndingProgress ending = WON.story().ending().orElseThrow();
        new EndingScreen(picture, layout, words).draw(WON.world(), WON.story(), ending);
        boolean maps = Arrays.stream(picture.pixels).anyMatch(pixel -> pixel == Minimap.EDGE);
        assertThat(maps || size.height() < 180).as("the maps are shown").isTrue();
        assertShown(
                "last",
                words.get("ending." + EnumNames.of(ending.ending())),
                ending.figures().in(words),
                ending.line().orElseThrow().in(words),
                words.get("ending.again"),
                maps ? words.get("ending.remembered") + " " + words.get("ending.true") : "");
    }
}
