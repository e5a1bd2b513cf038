package roguemind.packs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Content;
import roguemind.content.Theme;
import roguemind.core.Seed;
import roguemind.game.Game;
import roguemind.generation.stages.Watcher;
import roguemind.maze.LeafSector;
import roguemind.save.SaveText;
import roguemind.save.SavedGame;
import roguemind.save.files.RereadableText;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;
import roguemind.world.setup.Setup;

class PacksTest {
    @TempDir
    Path folder;

    private Path pack(String name, String text) {
        return PackFiles.write(folder.resolve(name), text);
    }

    private static List<String> mistakes(Path pack) {
        return PackDraft.read(Plays.CONTENT, pack).allMistakes().stream()
                .map(Plays::say)
                .toList();
    }

    private Content withTheDocs() {
        return new Packs(Plays.CONTENT, List.of(pack("docs", PackFiles.inTheDocs()))).content(List.of());
    }

    @Test
    void theExamplesInTheDocsHaveNoMistakeAndAreBuilt() {
        assertThat(mistakes(pack("docs", PackFiles.inTheDocs()))).isEmpty();
        Content content = withTheDocs();
        Theme added = content.themes().get("annexe");
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed ->
                                Plays.setup(seed).theme(content, added.keys()).id()))
                .contains("annexe", "ward");
        assertThat(Plays.setup(1)
                        .generateBuilding(content, added, List.of(), Watcher.NOBODY)
                        .floors()
                        .get(0)
                        .root()
                        .leaves())
                .flatMap(LeafSector::props)
                .map(placement -> placement.prop().id())
                .contains("stool");
    }

    @ParameterizedTest
    @CsvSource({"study, standard-lamp", "detention, stool", "cloister, stool", "shed, stool"})
    void aVisitStartsInTheRoomAndCanBeSavedAndPlayedOn(String room, String prop) {
        Content content = withTheDocs();
        Game game = RoomVisit.of(room, Plays.setup(1), content);
        LeafSector here = game.world().grid().leaf(game.world().player().pose().cell());
        assertThat(here.area().area())
                .isEqualTo(content.plans().get(room).width()
                        * content.plans().get(room).height());
        assertThat(here.props()).map(placement -> placement.prop().id()).contains(prop);
        assertThat(SavedGame.read(RereadableText.of(SaveText.of(game)), content)
                        .world()
                        .player())
                .isEqualTo(game.world().player());
        assertThat(Plays.refusal(() -> RoomVisit.of("kitchen", Plays.setup(1), content)))
                .contains("not a pack's room");
    }

    @Test
    void aSaveNamesItsPacksOpensWithThemOffAndSaysWhichIsMissing() throws IOException {
        Packs packs = new Packs(
                Plays.CONTENT,
                List.of(pack("docs", PackFiles.inTheDocs()), pack("dutch", "[words nl]\nmenu.quit Stoppen")));
        Content content = packs.content(List.of());
        assertThat(content.packs()).containsExactly("docs");
        Path file = folder.resolve("save.json");
        SavedGame.write(file, new Game(Plays.setup(1).withPacks(content.packs()), content).snapshot(), content);
        byte[] saved = Files.readAllBytes(file);
        assertThat(SavedGame.read(file, packs.content(List.of("docs")))
                        .world()
                        .content()
                        .packs())
                .containsExactly("docs");
        assertThat(Plays.refusal(() -> SavedGame.read(file, Plays.CONTENT)))
                .contains("needs the pack 'docs'")
                .doesNotContain("damaged");
        assertThat(file).hasBinaryContent(saved);
    }

    @Test
    void theSeedOfTheDayIsTheSameWithAnyPack() {
        Content content = withTheDocs();
        Function<Seed, List<String>> withAndWithout = seed -> Stream.of(content, Plays.CONTENT)
                .map(each -> SaveText.of(new Game(Setup.of(seed).withPacks(each.packs()), each))
                        .replace("\"docs\"", ""))
                .distinct()
                .toList();
        assertThat(withAndWithout.apply(Seed.ofTheDay("2027-01-01"))).hasSize(1);
        assertThat(withAndWithout.apply(new Seed("another day"))).hasSize(2);
    }

    @Test
    void oneWithAMistakeOrAClashIsLeftOutWholeAndTheRestAreUsed() {
        Packs packs = new Packs(
                Plays.CONTENT,
                List.of(
                        pack("c", "[note a]\ntext Again"),
                        pack("b", "[note b]\ntext Fine\n[note c]"),
                        pack("a", "[note a]\ntext Hello"),
                        pack("elsewhere/a", "[note d]\ntext Hello")));
        assertThat(packs.names()).containsExactly("a");
        assertThat(packs.content(List.of()).notes().size())
                .isEqualTo(Plays.CONTENT.notes().size() + 1);
        assertThat(packs.refusals())
                .map(refusal -> Plays.say(refusal.cause()))
                .containsExactly(
                        "there is already a pack called 'a'",
                        "b/a.txt:3: note c needs a 'text' line",
                        "c/a.txt:1: there is already a note called a, at a/a.txt:1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileAsNotepadSavesItReadsLikeACleanOne(String encoding) throws IOException {
        Path pack = Files.createDirectories(folder.resolve("mine/My Notes"));
        Files.writeString(
                pack.resolve("Notes.TXT.txt"),
                "\uFEFF[Note Café]\r\n\r\n\u00a0 TEXT\tПривет, señor  \r\n",
                Charset.forName(encoding));
        Files.writeString(pack.resolve("README.txt"), "These are my notes.");
        Files.writeString(pack.resolve("._Notes.txt"), "\0\5");
        assertThat(new Packs(Plays.CONTENT, List.of(pack.getParent()))
                        .content(List.of())
                        .notes()
                        .get("café")
                        .first())
                .isEqualTo("Привет, señor");
    }

    @Test
    void aCommentMayEndALineButNotInWhatThePlayerReads() {
        Content content = new Packs(
                        Plays.CONTENT,
                        List.of(pack(
                                "mine",
                                "[prop a] // small\nbox 0 0 0 0.1 0.1 0.1 ffffff // white\n[note a]\ntext one // two")))
                .content(List.of());
        assertThat(content.props().get("a").boxes()).hasSize(1);
        assertThat(content.notes().get("a").first()).isEqualTo("one // two");
    }

    @Test
    void otherBytesAreNamedWithTheirLine() throws IOException {
        Path pack = pack("mine", "");
        Files.writeString(pack.resolve("a.txt"), "[note a]\r\ntext café", StandardCharsets.ISO_8859_1);
        assertThat(mistakes(pack)).containsExactly("mine/a.txt:2: it is not UTF-8 text: save it again as UTF-8");
    }

    @Test
    @Tag("linux")
    void itReadsNothingOutsideItsFolder() throws IOException {
        Path outside = pack("outside", "secret");
        Path pack = pack("mine", "[note a]\ntext Hello");
        Files.createSymbolicLink(pack.resolve("b.txt"), outside.resolve("a.txt"));
        Files.createSymbolicLink(pack.resolve("more"), outside);
        assertThat(mistakes(pack)).hasSize(2).allMatch(mistake -> mistake.contains("it is a link"));
    }

    @Test
    void sizesCountsAndNestingHaveLimits() throws IOException {
        assertThat(mistakes(pack("large", "//" + " ".repeat(1 << 20))))
                .containsExactly("large: it is too large: the limit is 1 MB");
        pack("deep/1/2/3/4/5", "");
        assertThat(mistakes(folder.resolve("deep"))).containsExactly("deep: its folders are more than 4 deep");
        Path many = pack("many", "");
        for (int i = 0; i < 1000; i++) {
            Files.createFile(many.resolve(i + ".png"));
        }
        assertThat(mistakes(many)).containsExactly("many: it has more than 1000 files");
        assertThat(mistakes(pack("long", numbered(501, "[note n%d]\ntext a\n"))))
                .containsExactly("long/a.txt:1001: a pack has at most 500 entries");
        assertThat(mistakes(pack("paint", numbered(41, "[material m%d]\nfill 000000\n"))))
                .containsExactly("paint/a.txt:81: a pack has at most 40 materials");
        assertThat(mistakes(pack(
                                "doubling",
                                "[prop p0]\nbox 0 0 0 0.1 0.1 0.1 ffffff\n"
                                        + IntStream.range(0, 60)
                                                .mapToObj(i -> "[prop p%d]\nwith p%d 0 0 0\nwith p%<d 0 0 0\n"
                                                        .formatted(i + 1, i))
                                                .collect(Collectors.joining())))
                        .get(0))
                .endsWith("a prop has at most 300 boxes");
        assertThat(new Packs(
                                Plays.CONTENT,
                                IntStream.range(0, 33)
                                        .mapToObj(i -> pack("p" + i, "[words nl]\nmenu.quit Stoppen"))
                                        .toList())
                        .names())
                .hasSize(32);
    }

    private static String numbered(int times, String text) {
        return IntStream.range(0, times).mapToObj(text::formatted).collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
    [room a]|role start|#####|#...#|#...#|#...#|##### > 2: 'role start' is only for the game's own
    [furnishing a]|for cage|place middle desk 1 > 2: 'for cage' is only for the game's own
    [furnishing a]|place middle great-door 1 > 2: great-door belongs in the start room
    [furnishing a]|lamp desk > 2: desk needs 'role trim'
    [furnishing a]|decor kitchen > 2: kitchen spills light
    [furnishing a]|weight 0 > 2: '0' is not between 0.01 and 1000
    [room a]|role key|sound rain|######|#@.*.#|#....#|#....#|##==## > 8: a key's room has a door
    [room a]|use @ chair|#####|#@..#|#...#|#...#|##### > 2: '@' already stands for something
    [room a]|1####|#...#|#...#|#...#|##### > 2: a room's corners are #
    [room a]|use c chair|#####|#ccc#|#c.c#|#ccc#|##### > 1: this room is never built
    [prop a]|role trap|box 0 0 0 0.1 0.1 0.1 ffffff > 1: prop a needs a 'sound' line
    [prop a]|box 0 0 0 4 0.1 0.1 ffffff > 1: a sticks out
    [note a]|text > 2: 'text' takes from 1 to 300 characters
    [words dutch]|menu.quit Stoppen > 1: words are named by a language's code
    [words nl]|menu.qiut Stoppen > 2: the game has no line called 'menu.qiut' (did you mean menu.quit
            [words nl]|note.suppr Eten > 2: the game has no line called 'note.suppr'
            [words nl]|menu.quit = Stoppen > 2: the words come straight after the name
            [furnishing a]|place middle lamp-standard 1 > 2: there is no prop called 'lamp-standard' (did you mean standard-lamp
            [furnishing a]|themes pool > 2: there is no theme called 'pool' (there are baths, car-park, flooded-street, office, primary-school, ward)
            [furnishing a]|wieght 2 > 2: a furnishing has no 'wieght' (there are cells,
            [prop a]|box 0 0 0 0.1 0.1 0.1 ffffff|sound rain > 3: only a prop with 'role trap'
            [room a]|# my room|#####|#...#|#...#|#...#|##### > 2: a drawing has no spaces in it
    [words nl]|menu.best {1} {3} > 2: the game has nothing to put in place of {3}
    [] > 1: a heading is a kind and a name
    """)
    void whatWouldBreakAPromiseIsRefusedWithItsFileLineAndCause(String lines, String message) {
        assertThat(mistakes(pack("mine", lines.replace('|', '\n'))))
                .singleElement()
                .asString()
                .startsWith("mine/a.txt:" + message);
    }
}
