package roguemind.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.content.words.Words;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Message;
import roguemind.core.OperatingSystem;
import roguemind.save.settings.Setting;

class ContentTest {
    private static final Content CONTENT = Content.standard();

    private static Content plus(String text) {
        Map<String, String> files = Content.standardFiles();
        files.put("extra.txt", text);
        return new Content(files);
    }

    @Test
    void everyFileInTheFolderIsInTheIndex() throws IOException {
        Path folder = Path.of("src/main/resources/roguemind/content");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                            .filter(name -> !name.equals("index.txt")
                                    && !name.equals("font.txt")
                                    && !name.startsWith("languages/")))
                    .containsExactlyInAnyOrderElementsOf(Content.standardFiles().keySet());
        }
    }

    @Test
    void thereIsEnoughToFind() {
        assertThat(CONTENT.props().where(prop -> prop.role() == Prop.Role.SOLID))
                .hasSizeGreaterThanOrEqualTo(24);
        assertThat(CONTENT.furnishings().where(each -> each.use() == Furnishing.Use.ODDITY))
                .hasSizeGreaterThanOrEqualTo(12);
        assertThat(CONTENT.plans().where(plan -> plan.role() == RoomPlan.Role.ORDINARY))
                .hasSizeGreaterThanOrEqualTo(15);
        assertThat(CONTENT.notes().all()).hasSizeGreaterThanOrEqualTo(15);
        assertThat(CONTENT.memories().all()).hasSizeGreaterThanOrEqualTo(30);
        assertThat(CONTENT.themes().all())
                .allMatch(theme -> theme.trap().role() == Prop.Role.TRAP
                        && theme.trap().sound() != null
                        && theme.breakable().role() == Prop.Role.BREAKABLE);
    }

    @Test
    void everyLineThatTheCodeAsksForExists() throws IOException {
        Pattern name = Pattern.compile(
                "\"((?:pad|teach|opening|reach|camera|chalk|weapon|wall|memory|lift|map|ending|caption|woke|hud|menu|notice|error|damaged|crash)\\.[a-z.-]*[a-z])\"");
        Set<String> asked = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/roguemind"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                name.matcher(Files.readString(file)).results().forEach(match -> asked.add(match.group(1)));
            }
        }
        asked.removeAll(Words.RETIRED);
        asked.removeIf(
                id -> CONTENT.props().all().stream().anyMatch(prop -> prop.id().equals(id))
                        || CONTENT.materials().all().stream()
                                .anyMatch(material -> material.id().equals(id)));

        assertThat(asked).hasSizeGreaterThan(40).allMatch(CONTENT.words()::has);
    }

    @Test
    void soDoesEveryLineWhoseNameIsPutTogether() {
        assertThat(Setting.Control.values())
                .allMatch(control -> CONTENT.words().has("menu.control." + EnumNames.of(control)));
        assertThat(Difficulty.values())
                .allMatch(difficulty -> CONTENT.words().has("menu.kind." + EnumNames.of(difficulty)));
        assertThat(OperatingSystem.values())
                .allMatch(platform -> CONTENT.words().has("notice.pointer." + EnumNames.of(platform)));
    }

    @Test
    void aDetailStaysTextAndAMessageInsideAnotherIsPutIntoWords() {
        assertThat(CONTENT.words().say(Message.of("error.cannot-load", "{2}|$1\\", Message.of("error.nested", 100))))
                .isEqualTo("cannot load {2}|$1\\: it is nested more than 100 deep");
    }

    @Test
    void everySoundThatGoesOnHasAMarkAndEveryMarkHasWords() {
        assertThat(Sound.values())
                .filteredOn(Sound::continuous)
                .allMatch(sound -> sound.mark().isPresent());
        assertThat(Sound.values())
                .allMatch(sound -> sound.mark().isPresent() == CONTENT.words().has("caption." + EnumNames.of(sound)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            [prop a]|box 0 0 0 1 1 one ffffff > extra.txt:2: 'one' is not a number
            [prop a]|box 0 0 0 1 1 1 red > extra.txt:2: 'red' is not a colour
            [prop a]|box 0 0 0 1 1 > extra.txt:2: 'box' needs at least 6 values
            [prop a]||box 1 0 0 0 1 1 ffffff > extra.txt:3: a box goes from its low corner
            [prop a]|box 0 0 0 1 1 1 ffffff|szie 2 1 > extra.txt:3: a prop has no 'szie'
            [prop desk]|box 0 0 0 1 1 1 ffffff > extra.txt:1: there is already a prop called desk
            [prop a]|role trap|box 0 0 0 1 1 1 ffffff|sound cry > extra.txt:4: 'cry' is heard only once
            [room a]|role key|sound lock|######|#@.*.#|#....#|#....#|##++## > extra.txt:3: 'lock' is heard only once
            [prop a]|box 0 0 0 1 1 1 ffffff|role breakable|remains desk > extra.txt:4: desk cannot be walked through
            [porp a]|box 0 0 0 1 1 1 ffffff > extra.txt:1: 'porp' is not a kind of content
            [room a]|use d dsek|#####|#d..#|#...#|#...#|##### > extra.txt:2: there is no prop called 'dsek'
            [room a]|#####|#q..#|#...#|#...#|##### > extra.txt:3: 'q' has no 'use' line
            [room a]|#####|#...#|#..#|#...#|##### > extra.txt:4: this row has 4 cells
            [room a]|use d desk|#####|#d..#|#...#|#...#|##### > extra.txt:4: desk covers 2 by 1 cells
            [room a]|#####|#...#|#####|#...#|##### > extra.txt:5: the floor in column 2 is cut off
            [room a]|use c clock|#####|#...#|#.c.#|#...#|##### > extra.txt:5: clock needs a wall behind it
            [room a]|role key|#####|#...#|#...#|#...#|##+## > extra.txt:7: a doorway is 2 cells wide
            """)
    void aMistakeIsReportedWithItsFileLineAndCause(String lines, String message) {
        assertThatThrownBy(() -> plus(lines.replace('|', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        String clean = "[prop stool]\nsize 1 1\nbox 0 0 0 0.3 0.3 0.5 a0b0c0 wood\n";
        String untidy = "[Prop Stool]\r\n\r\n  SIZE\t1  1  \r\nBox 0 0 0 0.3 0.3 0.5 A0B0C0 Wood";

        assertThat(plus(untidy).props().get("stool"))
                .isEqualTo(plus(clean).props().get("stool"));
    }
}
