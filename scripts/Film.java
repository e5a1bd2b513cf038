import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import roguemind.content.Content;
import roguemind.content.Thing;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.desktop.display.Images;
import roguemind.game.Game;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.memory.MentalMap;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.save.replay.Recording;
import roguemind.world.Act;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.state.Memories;

/** Picks the README's pictures out of a recording: the best moment for each still, and the best stretch for each shot. */
public final class Film {

    /** Each scores a tick, with 0 for one that will not do. */
    private static final List<ToDoubleFunction<Game>> STILLS = List.of(
            game -> game.world().tick() == 1 ? 1 : 0,
            game -> afterimage(game),
            game -> great(game) && game.world().flood().metres() == 0 ? furnished(game) : 0,
            game -> game.world().keys().left().stream()
                            .anyMatch(key -> key.sound().isPresent()
                                    && faces(game, key.place().at(), 2, 3.4))
                    ? furnished(game)
                    : 0,
            game -> creature(game),
            game -> paleInk(game),
            game -> in(game, "ward", room -> room.kind() != Room.Kind.KNOT) ? furnished(game) : 0,
            game -> game.world().flood().metres() > 0.4 ? furnished(game) * (great(game) ? 2 : 1) : 0);

    private static final int MAP_STILL = 5;

    private record Shot(ToDoubleFunction<Game> score, int ticks, int ticksAFrame) {}

    // The first shot runs from a lit room, through shut eyes and the choice behind them, to the room without what was
    // given.
    private static final int BEFORE_PAYING_TICKS = 280;
    private static final int AFTER_PAYING_TICKS = 95;

    private static final List<Shot> SHOTS = List.of(
            new Shot(STILLS.get(4), 130, 5),
            new Shot(STILLS.get(1), 110, 5),
            new Shot(STILLS.get(2), 110, 5),
            new Shot(STILLS.get(6), 110, 5),
            new Shot(STILLS.get(7), 110, 5));

    /** It is given a run that pays, one that keeps its light and colour, and a folder. */
    public static void main(String[] args) {
        filmBargain(Path.of(args[0]), Path.of(args[2]));
        filmViews(Path.of(args[1]), Path.of(args[2]));
    }

    private static void filmBargain(Path run, Path folder) {
        Recording scouted = Recording.read(run, Content.standard());
        while (!paid(scouted.game().tick(scouted.next()))) {
            if (scouted.finished()) {
                throw new IllegalStateException("this run gives up neither furniture nor colour: try another seed");
            }
        }
        int paidAt = scouted.game().world().tick();
        Renderer renderer = new Renderer(new Picture(480, 270), Content.standard());
        Recording filmed = Recording.read(run, Content.standard());
        for (int tick = 0; tick < paidAt + AFTER_PAYING_TICKS; tick++) {
            filmed.game().tick(filmed.next());
            if (tick > paidAt - BEFORE_PAYING_TICKS && tick % 6 == 0) {
                write(renderer, filmed.game(), frame(folder, 0, tick));
            }
        }
    }

    private static Path frame(Path folder, int shot, int tick) {
        return folder.resolve(String.format(Locale.ROOT, "frame-%d-%06d.png", shot, tick));
    }

    private static void filmViews(Path run, Path folder) {

        List<double[]> stills = new ArrayList<>();
        List<double[]> shots = new ArrayList<>();
        Recording scouted = Recording.read(run, Content.standard());
        for (Game game = scouted.game(); !scouted.finished(); ) {
            Command command = scouted.next();
            game.tick(command);
            boolean clear = game.world().eyes().closure() == 0
                    && !game.world().capture().holds(game.world().tick());
            // A shot wants a player who is walking, and not spinning on the spot.
            double steady = Math.abs(command.turn()) >= 3 ? 0.1 : command.forward() > 0.9 ? 1 : 0.7;
            stills.add(STILLS.stream()
                    .mapToDouble(score -> clear ? score.applyAsDouble(game) : 0)
                    .toArray());
            shots.add(SHOTS.stream()
                    .mapToDouble(shot -> clear ? steady * shot.score().applyAsDouble(game) : 0)
                    .toArray());
        }
        int[] stillAt = new int[STILLS.size()];
        int[] shotAt = new int[SHOTS.size()];
        Arrays.setAll(stillAt, which -> best(stills, which, 1));
        Arrays.setAll(shotAt, which -> best(shots, which, SHOTS.get(which).ticks()));

        Renderer renderer = new Renderer(new Picture(480, 270), Content.standard());
        Recording filmed = Recording.read(run, Content.standard());
        Game game = filmed.game();
        for (int tick = 0; !filmed.finished(); tick++) {
            game.tick(filmed.next());
            for (int shot = 0; shot < shotAt.length; shot++) {
                if (tick >= shotAt[shot]
                        && tick < shotAt[shot] + SHOTS.get(shot).ticks()
                        && tick % SHOTS.get(shot).ticksAFrame() == 0) {
                    write(renderer, game, frame(folder, shot + 1, tick));
                }
            }
            for (int still = 0; still < stillAt.length; still++) {
                if (tick == stillAt[still]) {
                    Game copy = new Game(game.snapshot(), game.world().content());
                    copy.tick(still == MAP_STILL ? Command.of(Action.MAP) : Command.WAIT);
                    write(renderer, copy, folder.resolve("view-" + still + ".png"));
                }
            }
        }
        while (!game.story().ending().orElseThrow().finished()) {
            game.tick(Command.of(Action.INTERACT));
        }
        write(renderer, game, folder.resolve("view-9.png"));
    }

    private static void write(Renderer renderer, Game game, Path file) {
        renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT);
        Images.writePng(renderer.picture(), file);
    }

    /** Where the stretch of some ticks with the highest score starts. */
    private static int best(List<double[]> scores, int which, int length) {
        int best = 0;
        double highest = 0;
        double sum = 0;
        for (int tick = 0; tick < scores.size(); tick++) {
            sum += scores.get(tick)[which] - (tick >= length ? scores.get(tick - length)[which] : 0);
            if (sum > highest) {
                highest = sum;
                best = Math.max(0, tick - length + 1);
            }
        }
        if (highest == 0) {
            throw new IllegalStateException("this run lacks one of the views: try another seed");
        }
        return best;
    }

    private static boolean in(Game game, String decor, Predicate<Room> kind) {
        return game.world().room() != null
                && game.world().room().decor().id().startsWith(decor)
                && kind.test(game.world().room())
                && game.world().act() == Act.SEARCH
                && game.world().perceived().dread() == 0;
    }

    private static boolean great(Game game) {
        return game.world().room() != null
                && game.world().room().great().isPresent()
                && game.world().afterimage().isEmpty();
    }

    /** Furniture and colour are the losses that show at a glance. */
    private static boolean paid(List<Event> events) {
        return events.stream()
                .anyMatch(event -> event instanceof Event.MemoryLost lost
                        && lost.cause() != Memories.Cause.CAPTURE
                        && lost.holds()
                                .filter(List.of(Thing.FURNITURE, Thing.COLOUR)::contains)
                                .isPresent());
    }

    private static boolean faces(Game game, Point target, double nearest, double farthest) {
        Pose pose = game.world().player().pose();
        double metres = pose.at().distanceTo(target);
        return metres > nearest
                && metres < farthest
                && Math.abs(pose.turnTo(target)) < 30
                && game.world().vision().sees(target.cell(), game.world().grid());
    }

    private static double creature(Game game) {
        Point at = game.world().creature().pose().at();
        return game.world().act() == Act.SEARCH && game.world().creatureInSight() && faces(game, at, 3.5, 11)
                ? (game.world().creature().mood().afterPlayer() ? 30 : 16)
                        - game.world().player().pose().at().distanceTo(at)
                : 0;
    }

    /** Rewards furniture and floor in the middle distance, and so punishes a face full of wall. */
    private static double furnished(Game game) {
        double[] score = {0};
        IntStream.iterate(
                        game.world().vision().next(0),
                        index -> index >= 0,
                        index -> game.world().vision().next(index + 1))
                .forEach(index -> {
                    double metres = game.world()
                            .grid()
                            .cell(index)
                            .centre()
                            .distanceTo(game.world().player().pose().at());
                    Tile tile = game.world().grid().tile(index);
                    score[0] += metres < 2.5
                            ? (tile == Tile.FLOOR ? 0 : -4)
                            : metres > 10 ? 0.1 : tile == Tile.OBSTACLE ? 4 : tile == Tile.FLOOR ? 1 : 0;
                });
        return Math.max(0.1, score[0]);
    }

    private static double afterimage(Game game) {
        return game.world()
                .afterimage()
                .filter(image -> image.counted() && game.world().tick() <= image.burnsFrom() + 30)
                .map(image -> (1 + image.room().props().size())
                        * furnished(game)
                        / (1 + game.world().tick() / 3600))
                .orElse(0.0);
    }

    /** Wants much of both kinds of ink near the player. */
    private static double paleInk(Game game) {
        if (game.world().tick() % 60 != 0) {
            return 0;
        }
        MentalMap map = game.world().floor().map();
        List<Cell> inked = Rect.of(game.world().player().pose().cell()).grown(22).cells().stream()
                .filter(cell -> map.shown(cell) != null)
                .toList();
        long dark = inked.stream().filter(map::dark).count();
        return Math.min(dark, inked.size() - dark) * (1 + map.falseDoorways().size());
    }
}
