package roguemind.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.core.EnumNames;
import roguemind.core.Seed;
import roguemind.core.geometry.Point;
import roguemind.game.Game;
import roguemind.save.SaveSlot;
import roguemind.save.SaveText;
import roguemind.save.SavedGame;
import roguemind.save.files.HomeFolder;
import roguemind.testing.Plays;
import roguemind.world.WorldView;
import roguemind.world.setup.RunCode;
import roguemind.world.setup.Setup;
import roguemind.world.state.Outcome;

/** Plays the zip that {@code -Pweb} makes. */
@EnabledIfSystemProperty(named = "site", matches = ".+")
class BrowserIT {
    @TempDir
    Path folder;

    private Site site;
    private Browser browser;

    @BeforeEach
    void serve() throws IOException {
        site = new Site();
    }

    @AfterEach
    void close() throws IOException {
        browser.close();
        site.close();
    }

    private void open() {
        browser = new Browser(folder, Map.of());
    }

    private void wakeUp() {
        browser.choose("Wake up");
        browser.awaitPlay();
    }

    private void quitToTitle() {
        browser.pause();
        browser.choose("Quit to the title");
    }

    private Path downloaded() {
        browser.await(
                "the download",
                () -> SaveSlot.saves(new HomeFolder(folder)).size() == 1
                        && folder.toFile().list().length == 1);
        return folder.resolve(SaveSlot.saves(new HomeFolder(folder)).get(0));
    }

    /** The numbers are compared as numbers, since a browser spells some of them differently. */
    @Test
    void threeWholeRunsEndInTheSameSavesAsOnTheJvm() {
        open();
        browser.toTitle(site.game());
        Map<Setup, Style> runs = Map.of(
                Plays.setup("web"), Style.EXPLORER,
                Plays.setup("\u0441\u0438\u0434", Difficulty.HARD, 1, 96).withOpening(Setup.Opening.SHORT),
                        Style.NOVICE,
                Plays.setup("lifts", Difficulty.CALM, 2, 64), Style.SPRINTER);
        runs.forEach((setup, style) -> {
            Game here = new Playthrough(Plays.CONTENT, setup, style, true).finish();
            String there = (String) browser.run(
                    "return rogueMind.wholeRun(arguments[0], arguments[1], arguments[2])",
                    RunCode.of(setup),
                    EnumNames.of(style),
                    here.world().tick());
            assertThat(here.world().outcome()).isNotEqualTo(Outcome.PLAYING);
            SaveText.assertSame(withPlainNumbers(there), withPlainNumbers(SaveText.of(here)), "of " + setup);
        });
    }

    static String withPlainNumbers(String save) {
        return Pattern.compile("(?<=[\\[:,])-?\\d+(\\.\\d+([eE]-?\\d+)?|[eE]-?\\d+)")
                .matcher(save)
                .replaceAll(number -> Double.toHexString(Double.parseDouble(number.group())));
    }

    @Test
    void inAFrameOfAnotherOriginItGoesFromTheTitleToTheFirstLockAndContinuesAfterAReload() {
        browser = new Browser(folder, Map.of("profile.cookie_controls_mode", 0));
        browser.driver.get(site.framing());
        browser.driver.switchTo().frame(0);
        browser.awaitPage("Before you begin");
        browser.click("Go on");
        browser.click("New run");
        browser.choose("Use a random seed");
        browser.click("Seed");
        browser.tap("first lock" + Keys.ENTER);
        browser.awaitPlay();
        browser.await("the pointer", () -> browser.run("return document.pointerLockElement") != null);
        browser.await("the first lock", () -> {
            new Actions(browser.driver).keyDown("w").perform();
            for (int press = 0; press < 12; press++) {
                new Actions(browser.driver).click().pause(40).perform();
            }
            new Actions(browser.driver).keyUp("w").perform();
            browser.run("rogueMind.save()");
            return browser.saved("save.json").world().keys().locksOpen() == 1;
        });
        double heading = browser.saved("save.json").world().player().pose().heading();
        new Actions(browser.driver, Duration.ZERO)
                .moveByOffset(150, 0)
                .pause(200)
                .perform();

        browser.driver.navigate().refresh();
        browser.driver.switchTo().frame(0);
        browser.awaitPage("Continue: 1 of 3 keys");
        WorldView before = browser.saved("save.json").world();
        assertThat(before.setup().seed().text()).isEqualTo("first lock");
        assertThat(before.player().pose().heading()).isNotCloseTo(heading, within(5.0));
        browser.click("Settings");
        browser.tap(Keys.ESCAPE);
        browser.click("Continue");
        browser.awaitPlay();
        browser.hold("s", 600);
        quitToTitle();
        assertThat(browser.saved("save.json").world().tick()).isGreaterThan(before.tick());
        assertThat(browser.saved("save.json").world().keys().locksOpen()).isOne();
        assertThat(browser.run("return performance.getEntriesByType('resource').map(each => each.name)"))
                .asInstanceOf(LIST)
                .isNotEmpty()
                .allMatch(address -> address.toString().startsWith(site.game().replace("index.html", "")));
        assertThat(site.asked).allMatch(path -> path.startsWith(Site.FOLDER) || path.equals("/frame.html"));
        assertThat(Site.ZIP.toFile().length()).isLessThan(2_000_000);
    }

    @Test
    void aLostPointerAndAHiddenTabPauseAndASecondTabLosesNothing() {
        open();
        browser.toTitle(site.game());
        wakeUp();
        browser.await("the pointer", () -> browser.run("return document.pointerLockElement") != null);
        browser.run("document.exitPointerLock()");
        browser.awaitPage("Paused");
        new Actions(browser.driver).pause(300).sendKeys(Keys.ESCAPE).perform();
        browser.awaitPlay();

        String first = browser.driver.getWindowHandle();
        browser.driver.switchTo().newWindow(WindowType.TAB).get(site.game().replace("index.html", "page.js"));
        browser.await(
                "the first tab's save",
                () -> browser.run("return localStorage.getItem('rogue-mind/save.json')") != null);
        browser.driver.get(site.game());
        browser.awaitPage("open in another tab");
        browser.choose("Continue");
        browser.hold("w", 500);
        quitToTitle();
        Point inSecond = browser.saved("save.json").world().player().pose().at();

        browser.driver.switchTo().window(first);
        browser.awaitPage("Paused");
        browser.choose("Quit to the title");
        browser.awaitPage("Both are kept");
        assertThat(browser.saved("save.json").world().player().pose().at()).isEqualTo(inSecond);
        assertThat(browser.saved("save-2.json").world().player().pose().at()).isNotEqualTo(inSecond);
    }

    @ParameterizedTest
    @CsvSource({"true, storage is full", "false, store nothing"})
    void withStorageFullOrRefusedItSaysSoAndTheRunCanBeExported(boolean full, String message) {
        browser = new Browser(folder, Map.of("profile.default_content_setting_values.cookies", full ? 1 : 2));
        browser.toTitle(site.game());
        if (full) {
            browser.run(
                    "for (let size = 1 << 22; size > 64; size >>= 1) try { localStorage.setItem('another game ' + size, 'x'.repeat(size)); } catch {}");
        }
        wakeUp();
        quitToTitle();
        browser.awaitPage(message);
        browser.choose("Export and import");
        browser.tap(Keys.ENTER);
        assertThat(SavedGame.read(downloaded(), Plays.CONTENT).world().setup())
                .isEqualTo(browser.saved("save.json").world().setup());
    }

    @Test
    void aSaveComesFromTheDesktopAndGoesBackAndItsSeedIsNeverHtml(@TempDir Path desktop) throws IOException {
        String seed = "<img src=x onerror=window.ran=1> \u05d0\u05d1 \u65e5";
        Game game = Plays.withKeys(new Game(Setup.of(new Seed(seed)), Plays.CONTENT), 2);
        SavedGame.write(desktop.resolve("save.json"), game.snapshot(), Plays.CONTENT);
        open();
        browser.toTitle(site.game());
        browser.choose("Export and import");
        browser.importFile(Files.writeString(
                desktop.resolve("<b>cut.json"), SaveText.of(game).substring(0, 5000)));
        browser.awaitPage("cannot load <b>cut.json");
        browser.importFile(desktop.resolve("save.json"));
        browser.awaitPage("save.json has been imported");
        browser.choose("<img");
        SaveText.assertSame(
                SaveText.of(SavedGame.read(downloaded(), Plays.CONTENT)), SaveText.of(game), "that came back");
        browser.tap(Keys.ESCAPE);
        browser.choose("Continue");
        browser.pause();
        assertThat(browser.text("page")).contains(seed, "2 of 3 keys");
        assertThat(browser.run("return window.ran ?? document.querySelector('img, b')"))
                .isNull();
    }

    @Test
    void aLinkOpensItsRunAndAGamepadPlaysItWithSoundInTheBrowsersLanguage() {
        Setup shared = Plays.setup("link", Difficulty.CALM, 2, 64).withConditions(List.of(Condition.MIMIC));
        open();
        browser.beforeEachPage("""
                Object.defineProperty(navigator, "language", { value: "ru-RU" });
                window.pad = { id: "Pad", mapping: "standard", buttons: Array.from({ length: 17 }, () => ({})), axes: [0, 0, 0, 0] };
                navigator.getGamepads = () => [null, pad];
                window.loudest = 0;
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function (when) {
                  loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
                  start.call(this, when);
                };""");
        browser.driver.get(site.game() + "#" + RunCode.of(shared));
        browser.awaitPage("\u041f\u0435\u0440\u0435\u0434");
        browser.tap(Keys.ENTER);
        browser.awaitPage("test-link");
        browser.run("dispatchEvent(new Event('gamepadconnected')); pad.buttons[0].pressed = true; pad.axes[1] = -0.4");
        browser.awaitPlay();
        browser.await("a walk with sound", () -> {
            browser.run("rogueMind.save()");
            return browser.saved("save.json").world().player().walked() > 0.5
                    && browser.run("return loudest > 0.005").equals(true);
        });
        assertThat(browser.saved("save.json").world().setup()).isEqualTo(shared);
        assertThat(browser.driver.getCurrentUrl()).isEqualTo(site.game());
    }

    @Test
    void aBrowserThatCannotRunItSaysSoAndNamesTheJar() {
        open();
        browser.beforeEachPage("delete window.WebAssembly");
        browser.driver.get(site.game());
        browser.awaitMessage();
        assertThat(browser.driver.findElement(By.id("message")).getText())
                .contains("cannot run Rogue Mind", "rogue-mind.jar");
    }
}
