package roguemind.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import roguemind.game.Game;
import roguemind.save.SaveText;

/** Debian's Chromium with no window and a new profile, worked as a player would and read as a screen reader would. */
final class Browser implements AutoCloseable {
    private static final long PATIENCE_NANOS = Duration.ofSeconds(60).toNanos();

    final ChromeDriver driver;

    /** {@code preferences} are Chromium's own. */
    Browser(Path downloads, Map<String, Object> preferences) {
        Map<String, Object> all = new HashMap<>(preferences);
        all.put("download.default_directory", downloads.toString());
        ChromeOptions options = new ChromeOptions()
                .setBinary("/usr/bin/chromium")
                .setExperimentalOption("prefs", all)
                .addArguments(
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--window-size=1100,760",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1");
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File("/usr/bin/chromedriver"))
                        .build(),
                options);
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(3));
    }

    /** Has a script run before the page's own. */
    void beforeEachPage(String script) {
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    String text(String id) {
        return (String) run(
                "const part = document.getElementById(arguments[0]); return part && !part.hidden ? part.textContent : ''",
                id);
    }

    /** It gives up at once if the page says that the game has stopped. */
    void await(String what, BooleanSupplier done) {
        poll(what, () -> {
            assertThat(text("message")).as("the page's message").isEmpty();
            return done.getAsBoolean();
        });
    }

    void awaitMessage() {
        poll("a message", () -> !text("message").isEmpty());
    }

    private void poll(String what, BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            assertThat(System.nanoTime() - start)
                    .as("waiting for %s, on the page: %s", what, text("page"))
                    .isLessThan(PATIENCE_NANOS);
            new Actions(driver).pause(20).perform();
        }
    }

    void awaitPage(String words) {
        await(words, () -> text("page").contains(words));
    }

    void awaitPlay() {
        await("play", () -> text("page").isEmpty());
    }

    void tap(CharSequence keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void hold(String key, int millis) {
        new Actions(driver).keyDown(key).pause(millis).keyUp(key).perform();
    }

    void choose(String... rows) {
        for (String row : rows) {
            await("the row " + row, () -> {
                boolean there = text("focus").startsWith(row);
                tap(there ? Keys.ENTER : Keys.DOWN);
                return there;
            });
        }
    }

    /** Moves the mouse up the menu until a row takes the focus, and clicks there. */
    void click(String row) {
        int y = 440;
        do {
            new Actions(driver, Duration.ZERO).moveToLocation(100, y).perform();
            y -= 22;
        } while (y > 0 && !text("focus").startsWith(row));
        assertThat(text("focus")).startsWith(row);
        new Actions(driver).click().perform();
    }

    /** Opens the game as a new player, and passes the first-run page. */
    void toTitle(String address) {
        driver.get(address);
        awaitPage("Before you begin");
        tap(Keys.ENTER);
    }

    void pause() {
        tap(Keys.ESCAPE);
        awaitPage("Paused");
    }

    Game saved(String name) {
        return SaveText.open((String) run("return rogueMindHost.stored(arguments[0])", name));
    }

    void importFile(Path file) {
        choose("Import files");
        driver.findElement(By.id("files")).sendKeys(file.toAbsolutePath().toString());
    }

    @Override
    public void close() {
        driver.quit();
    }
}
