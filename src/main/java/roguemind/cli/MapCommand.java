package roguemind.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.Theme;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Rect;
import roguemind.desktop.display.Images;
import roguemind.desktop.display.SystemFonts;
import roguemind.generation.LaidPlan;
import roguemind.generation.Leads;
import roguemind.generation.NewBuilding;
import roguemind.generation.stages.BuildSketches;
import roguemind.generation.stages.Watcher;
import roguemind.knots.Puzzles;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.memory.Forgetting;
import roguemind.memory.Spared;
import roguemind.memory.WorkingMemory;
import roguemind.render.hud.Blueprint;
import roguemind.save.files.Disk;
import roguemind.world.setup.Setup;

/** Draws a floor, or animates how it was built. */
@CommandLine.Command(
        name = "map",
        description = "Draws a floor as a .png, or every stage of building it as a .gif.",
        sortOptions = false)
final class MapCommand implements Runnable {
    private static final int SECTORS_FORGOTTEN = 4;

    @Mixin
    private final BuildingOptions building = new BuildingOptions();

    @Option(names = "--floors", paramLabel = "N", description = "1 to 9. A .png shows them all, and a .gif the lowest.")
    private int floors = 1;

    @Mixin
    private final KnotOptions knots = new KnotOptions();

    @Option(
            names = "--theme",
            paramLabel = "NAME",
            description = "Default: the office in a .png, and each in turn in a .gif.")
    private @Nullable String theme;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "A .png or a .gif.")
    private Path out = Path.of("");

    private final Content own;

    MapCommand(Content own) {
        this.own = own;
    }

    @Override
    public void run() {
        Content offered = building.packs.content(own);
        Setup setup = building.setup(Difficulty.NORMAL, floors)
                .withKnots(knots.choice)
                .withPacks(offered.packs());
        Content content = offered.with(setup.packs());
        List<Theme> themes = theme == null
                ? content.themes().all()
                : List.of(content.themes().get(theme.strip().toLowerCase(Locale.ROOT)));
        String name = out.toString().toLowerCase(Locale.ROOT);
        BadInput.unless(name.endsWith(".png") || name.endsWith(".gif"), "--out must end in .png or .gif, not " + out);
        OutputGuard.of(building.packs.folders).check(Disk.writable(out));
        if (name.endsWith(".gif")) {
            GifWriter.write(out, animation -> themes.forEach(each -> animate(setup, each, content, animation)));
            return;
        }
        NewBuilding site =
                setup.generateBuilding(content, themes.get(0), Puzzles.halls(setup, content), Watcher.NOBODY);
        Blueprint blueprint = new Blueprint(SystemFonts.FONT, setup.floorSize(), floors);
        for (int floor = 0; floor < floors; floor++) {
            String number = floors > 1 ? ", floor " + (floor + 1) : "";
            blueprint.begin(
                    floor, themes.get(0).id() + number + ": " + setup.seed().text());
            draw(blueprint, new Maze(site.floors().get(floor)), site, floor);
        }
        Images.writePng(blueprint.picture(), out);
    }

    private static void draw(Blueprint blueprint, Maze maze, NewBuilding site, int floor) {
        blueprint.draw(maze.grid());
        site.keyRooms().stream().filter(key -> key.floor() == floor).forEach(key -> {
            blueprint.badge(key.room().mark('*').centre(), Blueprint.Badge.KEY);
            Optional<LaidPlan> knot = key.landmark().hall();
            knot.ifPresent(
                    hall -> blueprint.label(hall.area().centre(), hall.plan().id()));
        });
        Stream.ofNullable(site.lift())
                .forEach(lift -> blueprint.badge(lift.area().centre(), Blueprint.Badge.LIFT));
        if (floor == 0) {
            LaidPlan start = site.start();
            blueprint.badge(start.mark('*').centre(), Blueprint.Badge.KEY);
            blueprint.badge(start.sealedDoor().at(), Blueprint.Badge.SEALED_DOOR);
        }
    }

    private static void animate(Setup setup, Theme theme, Content content, GifWriter animation) {
        BuildSketches stages = new BuildSketches();
        NewBuilding site = setup.generateBuilding(content, theme, Puzzles.halls(setup, content), stages);
        Blueprint blueprint = new Blueprint(SystemFonts.FONT, setup.floorSize(), 1);
        stages.replay((stage, sketches) -> {
            blueprint.begin(0, theme.id() + ": " + stage);
            sketches.forEach(blueprint::draw);
            animation.add(blueprint.picture(), 1.1);
        });

        int floor = setup.floors() - 1;
        Maze maze = new Maze(site.floors().get(floor));
        WorkingMemory memory = new WorkingMemory(WorkingMemory.State.BLANK);
        Dice dice = Dice.of(setup.seed(), "map");
        dice.shuffled(maze.leaves()).forEach(memory::saw);
        Forgetting forgetting = new Forgetting(content, maze, memory, theme, 1, Leads.NONE, dice);
        Spared landmarks = Spared.of(Lists.only(maze.leaves(), LeafSector::landmark));
        blueprint.begin(0, theme.id() + ": checked and installed");
        draw(blueprint, maze, site, floor);
        animation.add(blueprint.picture(), 2);
        for (int i = 0; i < SECTORS_FORGOTTEN; i++) {
            blueprint.begin(0, theme.id() + ": a sector slips from memory");
            draw(blueprint, maze, site, floor);
            List<Rect> rebuilt =
                    forgetting.rebuildOneSector(landmarks, maze.grid().bounds().centre());
            rebuilt.forEach(blueprint::highlight);
            animation.add(blueprint.picture(), 0.9);
            blueprint.begin(0, theme.id() + ": and is rebuilt");
            draw(blueprint, maze, site, floor);
            rebuilt.forEach(blueprint::highlight);
            animation.add(blueprint.picture(), 0.9);
        }
    }
}
