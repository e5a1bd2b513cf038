package roguemind.save.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.core.OperatingSystem;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.files.HomeFolder;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Setting.Dial;
import roguemind.save.settings.Setting.Switch;
import roguemind.story.Discoveries;
import roguemind.story.LastRun;
import roguemind.story.Past;
import roguemind.testing.Plays;

class SettingsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"field-of-view\": 100, \"grain\": true, \"key-forward\": \"Page up\"}",
                "\uFEFF{\r\n\r\n  \"field-of-view\": 100,\r\n  \"grain\": true,\r\n  \"key-forward\": \"Page up\"\r\n}\r\n",
                "{\"field-of-view\": 100, \"grain\": true, \"key-forward\": \"Page up\",\n}\n",
                "{\"Field-Of-View\": 100, \"GRAIN\": TRUE, \"keyForward\": \"PAGE_UP\"}",
                "{\"field-of-view\": \" 100 \", \"grain\": \"on\", \"key-forward\": \"page-up\"}",
                "{\"field-of-view\": 100, \"key-forward\": \"PgUp\",\n \"grain\": true, // it's } nicer\n}",
                "{\"field-of-view\": 100, \"key-forward\": \"PageUp\", \"grain\": true, /* nicer */ } // the end",
                "{\"field-of-view\": 100 # wider\n\"key-forward\": \"pg up\"\n \"grain\": true}",
                "{\u201cfield-of-view\u201d:\u00a0100, \u201ckey-forward\u201d: \u201cPage up\u201d, \u2018grain\u2019: true}",
                "{\"field-of-view\": 100,0, \"brightness\": \"1,5\",, \"key-forward\": \"Page up\", \"grain\": true, \"key-use\": \"#\", \"key-map\": \",\"};",
                "{ // wider\n field-of-view: 100, 'grain': true, \"key-forward\": \"Page up\"}"
            })
    void aFileEditedByHandReadsLikeACleanOne(String text) {
        SettingsFile.Reading reading = SettingsFile.parse(text);

        assertThat(reading.problems()).isEmpty();
        assertThat(reading.settings().get(Dial.FIELD_OF_VIEW)).isEqualTo(100);
        assertThat(reading.settings().get(Switch.GRAIN)).isTrue();
        assertThat(reading.settings().get(Control.FORWARD)).isEqualTo(new InputKey("Page up"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            "brightness": "high"} > "brightness": 'high' is not a number
            "sensitivity": 0.5}, "brightness": 1.5} > there is more after the closing }
            "sensitivity": 0.5} {"brightness": 1.5} > there is more after the closing }
            "brightness": 40} > "brightness": brightness must be a number from 0.6 to 2
            "brightness": "NaN"} > "brightness": brightness must be a number
            "brightnes": 1.5} > "brightnes": there is no such setting
            "key-use": "wibble"} > 'wibble' is not the name of a key
            "resolution": [1]} > "resolution": [1] is not a single value
            "Grain": false} > it is given twice
            "version": 2} > another version
            "brightness": 1.5 > cut short
            """)
    void whatCannotBeUsedIsNamedAndTheRestIsKept(String rest, String problem) {
        SettingsFile.Reading reading = SettingsFile.parse("{\"grain\": true, " + rest);

        assertThat(reading.problems())
                .map(Plays::say)
                .singleElement()
                .asString()
                .contains(problem);
        assertThat(reading.settings().get(Switch.GRAIN)).isTrue();
        assertThat(reading.settings().get(Dial.BRIGHTNESS)).isEqualTo(1);
    }

    @Test
    void aFileThatCouldNotBeReadIsKeptAsideBeforeItIsWrittenOver() throws IOException {
        Files.writeString(folder.resolve("settings.json"), "{\"grain\": true, \"bright");

        SettingsFile.update(new HomeFolder(folder), Settings.USUAL, Settings.USUAL.with(Switch.HEAD_BOB, true));

        assertThat(folder.resolve("unread-settings.json")).hasContent("{\"grain\": true, \"bright");
        assertThat(SettingsFile.read(new HomeFolder(folder)).settings())
                .matches(now -> now.get(Switch.GRAIN) && now.get(Switch.HEAD_BOB));
    }

    @Test
    void twoCopiesKeepEachOthersSettingsAndRecords() {
        HomeFolder home = new HomeFolder(folder);

        SettingsFile.update(home, Settings.USUAL, Settings.USUAL.with(Control.USE, InputKey.parse("\u0436")));
        SettingsFile.update(home, Settings.USUAL, Settings.USUAL.with(Dial.SENSITIVITY, 0.02));
        RecordsFile.add(
                home, new PlayerRecords(Map.of("normal", 500), past(List.of("teach.walk"), true, List.of("card"))));
        RecordsFile.add(
                home,
                new PlayerRecords(
                        Map.of("normal", 900, "hard", 700), past(List.of("teach.map"), false, List.of("chart"))));

        assertThat(SettingsFile.read(home).settings())
                .matches(now ->
                        now.get(Control.USE).equals(InputKey.parse("\u0416")) && now.get(Dial.SENSITIVITY) == 0.02);
        assertThat(RecordsFile.read(home).records())
                .isEqualTo(new PlayerRecords(
                        Map.of("normal", 500, "hard", 700),
                        past(List.of("teach.map", "teach.walk"), true, List.of("card", "chart"))));
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, , /u/.local/share/rogue-mind",
        "Linux, /data, /data/rogue-mind",
        "Mac OS X, /data, /u/Library/Application Support/Rogue Mind",
        "Windows 11, /data, /data/Rogue Mind"
    })
    void theFolderIsThePlatformsUsualOne(String system, String variable, String expected) {
        assertThat(HomeFolder.usual(OperatingSystem.named(system), name -> variable, "/u")
                        .folder())
                .isEqualTo(Path.of(expected));
    }

    @ParameterizedTest
    @CsvSource({
        "Ctrl, Control",
        "Esc, Escape",
        "Return, Enter",
        "PgUp, Page up",
        "PgDn, Page down",
        "Page\u00a0up, Page up",
        "Up arrow, Up",
        "ArrowLeft, Left",
        "Left Shift, Shift",
        "RCtrl, Control",
        "Spacebar, Space",
        "Del, Delete",
        "CapsLock, Caps lock",
        "Backspace, Back space",
        "Numpad 4, Numpad4",
        "Cmd, Meta",
        "Option, Alt",
        "AltGr, Alt graph",
        "Right, Right",
        "' ', Space",
        "f 5, F5",
        "e\u0301, \u00c9",
        "Right click, Mouse right",
        "Mouse4, Mouse 4",
        "MMB, Mouse middle"
    })
    void aKeyGoesByItsUsualNames(String typed, String name) {
        assertThat(InputKey.parse(typed).name()).isEqualTo(name);
    }

    private SettingsFile.Reading saved(String text, String charset) throws IOException {
        Files.write(folder.resolve("settings.json"), text.getBytes(charset));
        return SettingsFile.open(new HomeFolder(folder));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileWithAByteOrderMarkIsRead(String charset) throws IOException {
        SettingsFile.Reading reading = saved("\uFEFF{\"key-use\": \"\u00c9\"}\r\n", charset);

        assertThat(reading.problems()).isEmpty();
        assertThat(reading.settings().get(Control.USE)).isEqualTo(InputKey.parse("\u00e9"));
    }

    @Test
    void otherBytesThatAreNotUtf8AreNamedAndTheRestIsKept() throws IOException {
        SettingsFile.Reading reading = saved("{\"key-use\": \"\u00c9\", \"flicker\": false}", "windows-1252");

        assertThat(reading.problems()).map(Plays::say).first().asString().contains("not UTF-8");
        assertThat(reading.settings().get(Switch.FLICKER)).isFalse();
        assertThat(folder.resolve("unread-settings.json")).exists();
    }

    private static Past past(List<String> lessons, boolean returning, List<String> names) {
        return new Past(
                lessons,
                returning,
                new Discoveries(names, names, names, names, names, names),
                names,
                Optional.of(new LastRun(true, 2, List.of(1, 0), 3)));
    }
}
