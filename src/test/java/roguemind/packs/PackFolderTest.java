package roguemind.packs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.save.files.HomeFolder;
import roguemind.testing.Plays;

/** What people and their programs leave in a pack, and beside it. In a file's text, | ends a line. */
class PackFolderTest {
    private static final String NOTE = "[note a]|text Hello";

    @TempDir
    Path home;

    private void write(String name, String text) throws IOException {
        Path file = home.resolve("packs").resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text.replace('|', '\n'));
    }

    private Packs installed() {
        return new Packs(Plays.CONTENT, Packs.foldersIn(new HomeFolder(home)));
    }

    private List<String> refusals() {
        return installed().refusals().stream()
                .map(refusal -> Plays.say(refusal.cause()))
                .toList();
    }

    private List<String> checked() {
        return PackDraft.read(Plays.CONTENT, home.resolve("packs/mine")).allMistakes().stream()
                .map(Plays::say)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "copying-room.txt",
                "credits.txt",
                "Licence office.txt",
                "history/a.txt",
                "credits-hall/a.txt",
                "ROOM.TXT"
            })
    void contentIsReadWhateverItIsCalled(String name) throws IOException {
        write("mine/" + name, "// By me||" + NOTE);
        assertThat(checked()).isEmpty();
        assertThat(installed().content(List.of()).notes().names("a")).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            changelog.txt > [1.0] - 2027-01-01|Added a room
            CHANGES.TXT > [Version 2]|More rooms
            release_notes.txt > Now with chairs
            TODO.txt > [ ] more rooms
            AUTHORS.txt > Me
            README_es.txt > Por ejemplo:|[note a]|text Hola
            Read Me.txt > Hello
            LEEME.txt > Hola
            README.docx > PK
            New Text Document.txt > ''
            __MACOSX/mine/a.txt > Mac OS X
            $RECYCLE.BIN/$R1.txt > [note a]|text Old
            desktop.ini > [.ShellClassInfo]
            Thumbs.db > x
            ~$study.docx > x
            ~$study.txt > x
            a.txt~ > [note a]|text Old
            '#a.txt#' > [note a]|text Old
            a.txt.bak > [note a]|text Old
            a.txt.orig > [note a]|text Old
            a_BACKUP_4821.txt > [note a]|text Old
            a.sync-conflict-20270101-120000-ABCDEFG.txt > [note a]|text Old
            a (Sam's conflicted copy 2027-01-01).txt > [note a]|text Old
            picture.png > x
            """)
    void whatIsNotContentIsPassedOverInAPackAndBesideIt(String name, String text) throws IOException {
        write("mine/a.txt", NOTE);
        write("mine/" + name, text);
        write(name, text);
        assertThat(checked()).isEmpty();
        assertThat(refusals()).isEmpty();
        assertThat(installed().names()).containsExactly("mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            room.txt.rtf > {\\rtf1 > plain text
            room.txt > {\\rtf1\\ansi|[room study]\\ > plain text
            room.docx > PK > plain text
            room.ODT > PK > plain text
            room.pages/Index.zip > PK > plain text
            room > [note b]|text Hello > ends in .txt
            room.ini > // Mine|[note b]|text Hello > ends in .txt
            room.txt > use d desk|##### > a heading such as
            history-room.txt > # Mine|[note b]|text Hello > a heading such as
            more.7z > x > unpack it
            more.tar.gz > x > unpack it
            more.lnk > L > shortcut
            """)
    void whatLooksMeantAsContentIsNamedWithWhatToDoAndTheRestIsUsed(String name, String text, String advice)
            throws IOException {
        String shown = name.replaceAll("/.*", "") + ": ";
        write("mine/" + name, text);
        assertThat(refusals()).singleElement().asString().contains("mine/" + shown, advice);
        assertThat(checked()).isEqualTo(refusals());

        write("mine/a.txt", NOTE);
        assertThat(checked()).singleElement().asString().contains("mine/" + shown, advice);
        assertThat(installed().names()).containsExactly("mine");

        write(name, text);
        assertThat(refusals()).singleElement().asString().contains(shown, advice);
    }

    @Test
    void aFileBesideThePacksNeedsAFolderAndDoesNotCountAsAPack() throws IOException {
        for (int i = 0; i < 32; i++) {
            write("a" + i + ".txt", NOTE);
        }
        write("mine/a.txt", NOTE);
        assertThat(installed().names()).containsExactly("mine");
        assertThat(refusals()).hasSize(32).allMatch(cause -> cause.contains("in a folder of its own"));
    }

    @Test
    void anArchiveThatHasBeenUnpackedAndAFolderOfLicencesArePassedOver() throws IOException {
        write("mine/a.txt", NOTE);
        write("mine.zip", "PK");
        write("mine/mine.zip", "PK");
        write("mine/LICENSES/MIT.txt", "Permission is granted");
        assertThat(refusals()).isEmpty();
        assertThat(checked()).isEmpty();
    }

    @Test
    void aCopyIsPassedOverUntilItDiffersAndThenBothFilesAreNamed() throws IOException {
        write("mine/a.txt", NOTE);
        write("mine/a - Copy.txt", NOTE);
        assertThat(checked()).isEmpty();
        write("mine/a - Copy.txt", NOTE + " again");
        assertThat(checked()).singleElement().asString().contains("mine/a.txt:1", "mine/a - Copy.txt:1");
    }

    @Test
    @Tag("linux")
    void aLinkedLicenceIsPassedOverAndALinkToAPackThatHasGoneIsNamed() throws IOException {
        write("mine/a.txt", NOTE);
        Files.createSymbolicLink(home.resolve("packs/mine/LICENSE.txt"), home.resolve("LICENSE.txt"));
        Files.createSymbolicLink(home.resolve("packs/moved"), home.resolve("gone"));
        assertThat(refusals()).singleElement().asString().startsWith("moved: ");
    }
}
