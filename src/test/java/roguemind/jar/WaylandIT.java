package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.sdl.SDLGamepad;
import roguemind.core.geometry.Angles;
import roguemind.save.SavedGame;
import roguemind.testing.Plays;
import roguemind.world.state.Player;

/** The packaged jar under a headless sway, through XWayland. */
@Tag("linux")
class WaylandIT {
    private static final String FLOATING = "for_window [title=Rogue] floating enable, resize set 960 540";

    @TempDir
    Path folder;

    private Jar jar;
    private WaylandMouse mouse;
    private Process game;

    /** sway will not run as root. */
    private static List<String> asPlayer(List<String> command) {
        return System.getProperty("user.name").equals("root")
                ? Stream.concat(
                                Stream.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"),
                                command.stream())
                        .toList()
                : command;
    }

    private void start(String rules) throws Exception {
        startSway(rules);
        game = jar.start(
                "game.log", asPlayer(Jar.command(Jar.THIS_JAVA, "", "--home home --mute --new --seed window")));
    }

    private void startSway(String rules) throws Exception {
        Jar.need("sway", "Xwayland", "wtype", "grim", "xdotool", "xprop");
        jar = new Jar(folder);
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        Files.writeString(folder.resolve("config"), """
                xwayland force
                %s
                output * resolution 1280x720
                swaybg_command -
                exec echo $DISPLAY > display.tmp && mv display.tmp display
                """.formatted(rules));
        jar.environment.putAll(Map.of(
                "HOME",
                folder.toString(),
                "XDG_RUNTIME_DIR",
                folder.toString(),
                "WLR_BACKENDS",
                "headless",
                "WLR_RENDERER",
                "pixman",
                "WLR_LIBINPUT_NO_DEVICES",
                "1"));
        jar.start("sway.log", asPlayer(List.of("sway", "-c", "config")));
        Jar.await("sway", () -> Files.exists(folder.resolve("display")));
        jar.environment.putAll(Map.of(
                "WAYLAND_DISPLAY",
                "wayland-1",
                "DISPLAY",
                Files.readString(folder.resolve("display")).strip()));
        mouse = new WaylandMouse(folder.resolve("wayland-1"));
        mouse.move(250, 250, 1, 10);
        jar.start("wtype.log", List.of("wtype", "-s", "1000000"));
    }

    /** The minimap is in the top right corner of the picture. */
    private void awaitMapAt(int x, int y) throws Exception {
        Jar.await(
                "the window to be opened again with no frame",
                () -> jar.run(asPlayer(List.of("xprop", "-name", "Rogue Mind", "_MOTIF_WM_HINTS")), "")
                        .out()
                        .matches("(?s).* = \\w+, \\w+, 0x0, .*"));
        Jar.await("the picture to fill its window", () -> {
            jar.run(List.of("grim", "-l", "0", "screen.png"), "");
            return Display.mapIn(ImageIO.read(folder.resolve("screen.png").toFile()))
                    .contains(x, y);
        });
        Thread.sleep(700);
    }

    @AfterEach
    void stop() throws IOException {
        if (mouse != null) {
            mouse.close();
        }
        if (jar != null) {
            jar.close();
        }
    }

    private Player saved() throws InterruptedException {
        Thread.sleep(300);
        Jar.stop(game);
        return SavedGame.read(folder.resolve("home/save.json"), Plays.CONTENT)
                .world()
                .player();
    }

    private static double turned(Player player) {
        return Angles.wrap(player.pose().heading() - OnADisplay.waking().heading());
    }

    @Test
    void itFillsItsTileHoldsThePointerAndWalks() throws Exception {
        start("seat * pointer_constraint enable");
        awaitMapAt(1235, 62);

        // The first motion only tells the game where the pointer is, and a late event would add more to it.
        mouse.move(1, 0, 3, 200);
        mouse.move(10, 0, 200, 10);
        jar.run(List.of("wtype", "-s", "300", "-P", "w", "-s", "400", "-p", "w"), "");

        Player player = saved();
        assertThat(turned(player)).as("2,000 pixels of motion").isCloseTo(240, within(10.0));
        assertThat(player.walked()).isPositive();
        assertThat(folder.resolve("game.log")).isEmptyFile();
    }

    /** XWayland hears of the mouse only while the real pointer is over the game's window. */
    private boolean heldNearTheMiddle() throws Exception {
        Point before = pointer();
        mouse.move(2, 0, 1, 0);
        Point after = pointer();
        return !after.equals(before) && after.distance(640, 360) < 200;
    }

    private Point pointer() throws Exception {
        return Display.pointerIn(
                jar.run(asPlayer(List.of("xdotool", "getmouselocation")), "").out());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onABusyMachineFastFlicksNeverLeaveThePointerOutside(boolean floating) throws Exception {
        start("seat * pointer_constraint enable\n" + (floating ? FLOATING : ""));
        awaitMapAt(floating ? 1090 : 1235, floating ? 130 : 62);

        Flicks.assertNoneLosesThePointer(
                jar,
                (right, down) -> mouse.move(right, down, Flicks.STEPS, Flicks.STEP_MILLIS),
                this::heldNearTheMiddle);
    }

    @Test
    void whereTheCompositorWillNotHoldThePointerItSaysSo() throws Exception {
        start("seat * pointer_constraint disable\n" + FLOATING);

        awaitMapAt(1090, 130);

        mouse.move(10, 0, 130, 10);

        Jar.await(
                "the advice", () -> Files.readString(folder.resolve("game.log")).contains("pointer constraints"));
    }

    @Test
    void playingWithAPadAsksTheDesktopToKeepItsScreenSaverOff() throws Exception {
        Jar.need("dbus-daemon", "dbus-monitor");
        startSway("");
        String bus = "unix:path=" + folder.resolve("bus");
        jar.start("bus.log", asPlayer(List.of("dbus-daemon", "--session", "--address=" + bus, "--print-address")));
        Jar.await("a bus", () -> Files.readString(folder.resolve("bus.log")).contains("guid"));
        jar.environment.put("DBUS_SESSION_BUS_ADDRESS", bus);
        jar.start("calls.log", asPlayer(List.of("dbus-monitor", "interface=org.freedesktop.ScreenSaver")));
        Gamepad pad = new Gamepad(jar, "--new", WaylandIT::asPlayer);
        awaitMapAt(1235, 62);
        pad.send("plug");

        Jar.await("the request", () -> {
            pad.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
            return Files.readString(folder.resolve("calls.log")).contains("member=Inhibit");
        });
        assertThat(folder.resolve("game.log")).isEmptyFile();
    }
}
