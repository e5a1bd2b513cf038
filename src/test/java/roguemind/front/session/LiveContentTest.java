package roguemind.front.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.packs.Packs;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;

class LiveContentTest {
    private static final Settings DUTCH = Settings.USUAL.with(Setting.Text.LANGUAGE, "nl");
    private static final Settings OFF = DUTCH.with(Setting.Text.PACKS_OFF, "dutch");

    @TempDir
    Path folder;

    private Packs dutch(String more) {
        return new Packs(
                Plays.CONTENT,
                List.of(PackFiles.write(folder.resolve("dutch"), "[words nl]\nmenu.quit Stoppen\n" + more)));
    }

    @Test
    void theLanguageOfAPackThatIsOffFallsBackQuietlyAndReturnsWithIt() {
        LiveContent live = new LiveContent(dutch(""), OFF, null);
        assertThat(live.problems()).isEmpty();
        assertThat(live.language()).isNotEqualTo("nl");
        live.use(DUTCH);
        assertThat(live.words().get("menu.quit")).isEqualTo("Stoppen");
    }

    @Test
    void soDoesOneThatWasAskedForAtLaunch() {
        LiveContent live = new LiveContent(dutch(""), Settings.USUAL.with(Setting.Text.LANGUAGE, "es"), "nl");
        live.use(OFF.with(Setting.Text.LANGUAGE, "es"));
        assertThat(live.language()).isEqualTo("es");
    }

    @Test
    void aLanguageThatNoPackHasIsNamed() {
        assertThat(new LiveContent(dutch(""), DUTCH.with(Setting.Text.LANGUAGE, "xx"), null).problems())
                .map(Plays::say)
                .singleElement()
                .asString()
                .contains("no language 'xx'");
    }

    @Test
    void aMistakeInTheLanguagesPackIsNotBlamedOnTheSettings() {
        assertThat(new LiveContent(dutch("menu.qiut Stoppen"), DUTCH, null).problems())
                .map(Plays::say)
                .singleElement()
                .asString()
                .contains("dutch is left out");
    }

    @Test
    void aFileThatIsNotReadIsNamedWhileItsPackIsOn() throws IOException {
        Files.createFile(Files.createDirectory(folder.resolve("dutch")).resolve("more.docx"));
        assertThat(new LiveContent(dutch(""), DUTCH, null).problems())
                .map(Plays::say)
                .singleElement()
                .asString()
                .startsWith("dutch/more.docx: ");
        assertThat(new LiveContent(dutch(""), OFF, null).problems()).isEmpty();
    }
}
