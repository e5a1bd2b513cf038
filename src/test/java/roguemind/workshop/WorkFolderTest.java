package roguemind.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.content.Pack;
import roguemind.content.ThemeNumber;
import roguemind.content.syntax.ContentSection;
import roguemind.core.Lists;
import roguemind.maze.Feet;
import roguemind.packs.PackDraft;
import roguemind.packs.Packs;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;

class WorkFolderTest {
    @TempDir
    Path temp;

    private PackDraft read(Path pack) {
        return PackDraft.read(Plays.CONTENT, pack);
    }

    private static String copyOf(String kind, String id) {
        Copier copier = new Copier();
        return copier.copy(
                Lists.first(
                                copier.entries(),
                                entry -> entry.kind().equals(kind) && entry.id().equals(id))
                        .orElseThrow(),
                "mine");
    }

    @Test
    void aNewPackWorksAsItIsAndSoDoesItsZipUnderTheSameName() {
        WorkFolder folder = WorkFolder.create(temp.resolve("My Pack (2)"));
        assertThat(read(folder.root()).allMistakes()).isEmpty();
        assertThat(Plays.refusal(() -> WorkFolder.create(folder.root()))).contains("already there");
        folder.zipTo(temp.resolve("My Pack (2).zip"));
        Packs installed = new Packs(Plays.CONTENT, List.of(temp.resolve("My Pack (2).zip")));
        assertThat(installed.about("My Pack (2)")).isEqualTo(new Pack.About("My Pack (2)", "Your name"));
    }

    @ParameterizedTest
    @CsvSource({
        "theme, office",
        "theme, primary-school",
        "theme, flooded-street",
        "room, atrium",
        "prop, desk",
        "material, boards",
        "decor, ward",
        "note, supper"
    })
    void aCopyOfTheGamesOwnHasNoMistake(String kind, String id) {
        PackDraft draft = read(PackFiles.write(temp, copyOf(kind, id)));
        assertThat(draft.allMistakes()).isEmpty();
        assertThat(draft.pack().entries("furnishing").isEmpty()).isEqualTo(!kind.equals("theme"));
    }

    @Test
    void everyEntryThatHasALookCanBeStoodIn() {
        assertThat(new Copier().entries().stream().flatMap(entry -> Exhibit.of(entry, Plays.CONTENT, 1).stream()))
                .hasSizeGreaterThan(400)
                .allMatch(exhibit -> Feet.fits(
                                exhibit.grid(),
                                Exhibit.nearestFloor(
                                        exhibit.grid(), exhibit.start().at()))
                        && exhibit.grid().room(exhibit.start().cell()) != null);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, '\n', ''", "UTF-8, '\r\n', '\uFEFF'", "UTF-16LE, '\r\n', '\uFEFF'", "UTF-16BE, '\r', '\uFEFF'"})
    void aSliderChangesItsNumberAloneAndKeepsWhatWasChangedOutside(String charset, String lineEnd, String mark)
            throws IOException {
        String text = mark
                + copyOf("theme", "ward")
                        .replace("room-side 5.4 1.6", "  Room-Side\t5.4  1.6 // se\u00f1al 1.6")
                        .replace("\n", lineEnd);
        Path file = Files.write(temp.resolve("a.txt"), text.getBytes(charset));
        ContentSection theme = read(temp).pack().entries("theme").get(0);
        String outside = text.replace("keys 2", "// New." + lineEnd + "keys 3");
        Files.write(file, outside.getBytes(charset));

        new WorkFolder(temp).change(theme, ThemeNumber.ROOM_SIDE_SPREAD, 1.6, 2.25);

        byte[] changed = outside.replace("5.4  1.6", "5.4  2.25").getBytes(charset);
        assertThat(file).hasBinaryContent(changed);
        assertThat(Plays.refusal(() -> new WorkFolder(temp).change(theme, ThemeNumber.ROOM_SIDE_SPREAD, 1.6, 3)))
                .contains("has been changed");
        assertThat(file).hasBinaryContent(changed);
    }
}
