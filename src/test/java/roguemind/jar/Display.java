package roguemind.jar;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.core.Lists;
import roguemind.game.Game;
import roguemind.save.SavedGame;
import roguemind.save.replay.Recording;
import roguemind.testing.Plays;
import roguemind.world.Command;

/** A real X server, with real key and pointer events and a look at its pixels. */
final class Display {
    static final int WIDTH = 1280;
    static final int HEIGHT = 800;

    private static final int FOCUS_FRAME = 0xFFC850;
    private static final int MAP_FRAME = 0x756843;
    private static final int SHORTEST_EDGE = 16;

    private final Jar jar;

    private final int width;
    private final int height;

    Display(Jar jar) throws IOException {
        this(jar, WIDTH, HEIGHT);
    }

    Display(Jar jar, int width, int height) throws IOException {
        this.width = width;
        this.height = height;
        Jar.need("Xvfb", "xdotool");
        this.jar = jar;
        Process server = jar.start(jar.builder(List.of(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        width + "x" + height + "x24",
                        "-fbdir",
                        "."))
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        jar.environment.put(
                "DISPLAY",
                ":"
                        + new BufferedReader(new InputStreamReader(server.getInputStream(), StandardCharsets.UTF_8))
                                .readLine());
    }

    void startWindowManager(String name) throws Exception {
        Jar.need(name, "xprop");
        jar.environment.put("HOME", jar.folder.toString());
        jar.environment.put("BSPWM_SOCKET", jar.folder.resolve("bspwm").toString());
        jar.start(name + ".log", List.of(name));
        Jar.await(
                name,
                () -> jar.run(List.of("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "")
                        .out()
                        .contains("window id"));
        // openbox can sit on a window that arrives just as it starts, until some other event wakes it.
        Thread.sleep(300);
        jar.run(List.of("xprop", "-root", "-f", "AWAKE", "8s", "-set", "AWAKE", "yes"), "");
    }

    /** The box round all that is not black. */
    Rectangle picture() throws IOException {
        return where(pixel -> pixel != 0);
    }

    java.awt.Point pointer() throws Exception {
        return pointerIn(send("getmouselocation"));
    }

    /** Reads xdotool's answer. */
    static java.awt.Point pointerIn(String location) {
        String[] words = location.split("[: ]", -1);
        return new java.awt.Point(Integer.parseInt(words[1]), Integer.parseInt(words[3]));
    }

    /** Stops a game that was recording to run.rec, and gives its commands, one for each stretch in which they were the same. */
    List<Command> recorded(Process game) throws InterruptedException {
        return Lists.without(recordedWithWaits(game), Command.WAIT::equals);
    }

    List<Command> recordedWithWaits(Process game) throws InterruptedException {
        Jar.stop(game);
        List<Command> commands = new ArrayList<>();
        try (Recording recording = Recording.read(jar.folder.resolve("run.rec"), Plays.CONTENT)) {
            for (Command last = Command.WAIT, next; !recording.finished(); last = next) {
                next = recording.next();
                if (!next.equals(last)) {
                    commands.add(next);
                }
            }
        }
        return commands;
    }

    Process launch(String java, String options, String arguments) throws IOException {
        return jar.start("game.log", Jar.command(java, options, "--home home " + arguments));
    }

    Process launch(String arguments) throws IOException {
        return launch(Jar.THIS_JAVA, "", "--mute " + arguments);
    }

    String send(String words) throws IOException, InterruptedException {
        Jar.Result result = jar.run(
                Stream.concat(Stream.of("xdotool"), Stream.of(words.split(" ", -1)))
                        .toList(),
                "");
        return result.out().strip();
    }

    void keys(String names) throws IOException, InterruptedException {
        send("key --delay 160 " + names);
    }

    BufferedImage look() throws IOException {
        ByteBuffer dump = ByteBuffer.wrap(Files.readAllBytes(jar.folder.resolve("Xvfb_screen0")));
        int first = dump.getInt(0) + 12 * dump.getInt(76);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster()
                .setDataElements(
                        0,
                        0,
                        width,
                        height,
                        IntStream.range(0, width * height)
                                .map(i -> Integer.reverseBytes(dump.getInt(first + 4 * i)) & 0xFFFFFF)
                                .toArray());
        return image;
    }

    /** The box round every pixel that passes a test. */
    Rectangle where(IntPredicate colour) throws IOException {
        int[] pixels = look().getRGB(0, 0, width, height, null, 0, width);
        Rectangle box = new Rectangle(-1, -1);
        IntStream.range(0, pixels.length)
                .filter(i -> colour.test(pixels[i] & 0xFFFFFF))
                .forEach(i -> box.add(new Rectangle(i % width, i / width, 1, 1)));
        return box;
    }

    Rectangle map() throws IOException {
        return mapIn(look());
    }

    /** The frame of the corner map. Only a line of its colour counts, since a room may have a pixel of any. */
    static Rectangle mapIn(BufferedImage screen) {
        Rectangle box = new Rectangle(-1, -1);
        for (int y = 0; y < screen.getHeight(); y++) {
            int[] row = screen.getRGB(0, y, screen.getWidth(), 1, null, 0, screen.getWidth());
            for (int x = 0, run = 0; x < row.length; x++) {
                run = (row[x] & 0xFFFFFF) == MAP_FRAME ? run + 1 : 0;
                if (run >= SHORTEST_EDGE) {
                    box.add(new Rectangle(x + 1 - run, y, run, 1));
                }
            }
        }
        return box;
    }

    /** The row of a menu that has the keyboard. */
    Rectangle awaitMenu() throws Exception {
        Jar.await("a menu", () -> map().isEmpty() && where(pixel -> pixel == FOCUS_FRAME).width > 200);
        return where(pixel -> pixel == FOCUS_FRAME);
    }

    void awaitPlay() throws Exception {
        Jar.await("the minimap", () -> map().width > 40);
        Thread.sleep(400);
    }

    /** Stops the game as a closing session would, and opens what it saved. */
    Game saved(Process game) throws InterruptedException {
        Jar.stop(game);
        return SavedGame.read(jar.folder.resolve("home/save.json"), Plays.CONTENT);
    }
}
