import com.formdev.flatlaf.FlatDarkLaf;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.save.SavedGame;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.setup.Setup;

/** The measurements that need the game's own classes, each in a JVM of its own. */
public final class Probe {
    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "empty" -> SwingUtilities.invokeLater(Probe::emptyWindow);
            case "changing" -> changingWindow();
            case "save" -> save(Integer.parseInt(args[1]));
            case "frames" -> frames();
            case "hour" -> hour();
            default -> build();
        }
    }

    private static Setup setup(Difficulty difficulty, int floors, int floorSize) {
        return new Setup(new Seed("bench"), difficulty, floors, floorSize);
    }

    private static void emptyWindow() {
        FlatDarkLaf.setup();
        JFrame frame = new JFrame();
        frame.setSize(1280, 720);
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
    }

    /** The least that showing a picture sixty times a second can cost. */
    private static void changingWindow() {
        BufferedImage picture = new BufferedImage(480, 270, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
        Frame frame = new Frame();
        frame.setSize(1280, 720);
        frame.setVisible(true);
        Executors.newSingleThreadScheduledExecutor()
                .scheduleAtFixedRate(
                        () -> {
                            Arrays.fill(pixels, pixels[0] + 1);
                            Graphics screen = frame.getGraphics();
                            screen.drawImage(picture, 0, 0, 1280, 720, null);
                            screen.dispose();
                            frame.getToolkit().sync();
                        },
                        0,
                        1_000_000 / 60,
                        TimeUnit.MICROSECONDS);
    }

    private static void save(int keys) throws Exception {
        Playthrough run = new Playthrough(Content.standard(), setup(Difficulty.CALM, 1, 96), Style.EXPLORER, true);
        Game game = run.game();
        while (game.world().tick() < Ticks.of(100)
                || game.world().keys().found() < keys
                || game.world().room() == null
                || !game.world()
                        .room()
                        .bounds()
                        .grown(-3)
                        .contains(game.world().player().pose().cell())) {
            run.step();
        }
        Files.createDirectories(Path.of("home"));
        for (String file : List.of("home/save.json", "before.json")) {
            SavedGame.write(Path.of(file), game.snapshot(), game.world().content());
        }
    }

    /** Every tick and frame of a whole run, with saves written on another thread when the window would write them. */
    private static void frames() {
        Playthrough run = new Playthrough(Content.standard(), setup(Difficulty.NORMAL, 1, 96), Style.EXPLORER, true);
        Game game = run.game();
        Renderer renderer = new Renderer(new Picture(480, 270), game.world().content());
        List<Double> millis = new ArrayList<>();
        while (!run.over()) {
            Command command = run.next();
            long start = System.nanoTime();
            if (game.tick(command).stream().anyMatch(event -> event instanceof Event.KeyTaken)
                    || game.world().tick() % Ticks.of(60) == 0) {
                Snapshot snapshot = game.snapshot();
                new Thread(() -> SavedGame.write(
                                Path.of("probe.json"), snapshot, game.world().content()))
                        .start();
            }
            renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT);
            millis.add((System.nanoTime() - start) / 1e6);
        }
        millis.sort(null);
        int count = millis.size();
        System.out.printf(
                Locale.ROOT,
                "one core, C1 only, tick and frame: p50 %.1f ms, p99 %.1f ms, p99.9 %.1f ms, longest %.0f ms%n",
                millis.get(count / 2),
                millis.get(count * 99 / 100),
                millis.get(count * 999 / 1000),
                millis.get(count - 1));
    }

    /** Run after run, drawing ten frames a second. */
    private static void hour() {
        Renderer renderer = new Renderer(new Picture(480, 270), Content.standard());
        StringBuilder heap = new StringBuilder("live heap in MB after each ten minutes, in -Xmx64m:");
        Playthrough run = null;
        for (int tick = 1; tick <= Ticks.of(3600); tick++) {
            run = run == null || run.over()
                    ? new Playthrough(Content.standard(), Setup.of(new Seed("hour-" + tick)), Style.EXPLORER, true)
                    : run;
            run.step();
            if (tick % 6 == 0) {
                renderer.draw(run.game().world(), run.game().story(), ViewOptions.DEFAULT);
            }
            if (tick % Ticks.of(600) == 0) {
                System.gc();
                heap.append(String.format(
                        Locale.ROOT,
                        " %.1f",
                        (Runtime.getRuntime().totalMemory()
                                        - Runtime.getRuntime().freeMemory())
                                / 1048576.0));
            }
        }
        System.out.println(heap);
    }

    private static void build() {
        double[][] millis = new double[2][60];
        for (int i = 0; i < 60; i++) {
            for (int large = 0; large < 2; large++) {
                long start = System.nanoTime();
                new Game(
                        setup(Difficulty.NORMAL, 1, large == 0 ? 96 : 320).withSeed(new Seed("build-" + i)),
                        Content.standard());
                millis[large][i] = (System.nanoTime() - start) / 1e6;
            }
        }
        double[] means = Arrays.stream(millis)
                .mapToDouble(each -> Arrays.stream(each).skip(20).average().orElseThrow())
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "building a floor, warm: %.1f ms at 96, %.0f ms at 320 (ratio %.1f)%n",
                means[0],
                means[1],
                means[1] / means[0]);
    }
}
