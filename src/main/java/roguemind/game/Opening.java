package roguemind.game;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Sound;
import roguemind.core.Cell;
import roguemind.core.Point;
import roguemind.core.Rect;
import roguemind.creature.Mood;
import roguemind.generation.LaidPlan;
import roguemind.generation.Wing;
import roguemind.maze.Leaf;
import roguemind.maze.Maze;

/** Stages the first change and the first meeting, in the rooms of the {@link Wing}. */
public final class Opening {
    /** The stages, in order. */
    public enum Stage {
        UNSEEN,
        /** The player has been in the first room. */
        VISITED,
        /** It is a hall now, and the building is open. */
        CHANGED,
        /** The player has seen that. */
        NOTICED,
        /** The creature is looking at the player. */
        WATCHED,
        DONE
    }

    public record State(Wing wing, Stage stage) {}

    private final Wing wing;
    private final Rect hall;
    private final Rect fourth;
    private final LaidPlan den;
    private final List<Rect> galleries;
    private Stage stage;

    Opening(State state, Content content) {
        wing = state.wing();
        stage = state.stage();
        hall = wing.room(Wing.Part.HALL, content).area();
        fourth = wing.room(Wing.Part.FOURTH, content).area();
        den = wing.room(Wing.Part.DEN, content);
        galleries = List.of(
                wing.room(Wing.Part.WEST_GALLERY, content).area(),
                wing.room(Wing.Part.EAST_GALLERY, content).area());
    }

    State state() {
        return new State(wing, stage);
    }

    public Stage stage() {
        return stage;
    }

    /** Whether the first room has changed, and with it the way out been cut. */
    public boolean over() {
        return stage.compareTo(Stage.CHANGED) >= 0;
    }

    boolean staging() {
        return stage != Stage.DONE;
    }

    /** The leaves that the staging still needs. */
    List<Leaf> rooms(Game game) {
        return Stream.of(Wing.Part.values())
                .flatMap(part -> Stream.ofNullable(
                        game.grid().leaf(wing.room(part, game.content()).corner())))
                .toList();
    }

    void tick(Game game) {
        Point player = game.player().pose().at();
        boolean inHall = hall.contains(player.cell());
        if (stage == Stage.UNSEEN && inHall) {
            stage = Stage.VISITED;
        } else if (stage == Stage.VISITED
                && !inHall
                && !game.periphery().reaches(Objects.requireNonNull(game.grid().leaf(hall.corner())))) {
            changeFirstRoom(game);
        } else if (stage == Stage.CHANGED && fourth.contains(player.cell())) {
            game.narrator().sayOnce(game, "opening.dead-end");
        } else if (stage == Stage.CHANGED && inHall) {
            stage = Stage.NOTICED;
            game.narrator().say(game, "opening.changed");
        }
        if (over() && staging()) {
            stageMeeting(game, player);
        }
    }

    private void changeFirstRoom(Game game) {
        Maze maze = game.floor().maze();
        List<Leaf> before = maze.leaves();
        maze.install(wing.with(Wing.Part.HALL, maze.layout(), game.setup().theme(game.content(), 1), game.content()));
        stage = Stage.CHANGED;
        game.emit(game.floor().slipped(hall, before, game.tick()));
        game.happen(Event.Type.OPENING_ENDED);
        game.sound(Sound.WALLS_SHIFT, hall.centre());
        game.creature().become(new Mood.Watching(den.mark('*'), false, 0));
    }

    private void stageMeeting(Game game, Point player) {
        if (!(game.creature().mood() instanceof Mood.Watching watching)) {
            if (stage == Stage.WATCHED && game.creature().mood() instanceof Mood.Sleeping) {
                game.sound(Sound.SIGH, game.creature().pose().at());
                game.narrator().say(game, "opening.forgotten");
            }
            stage = Stage.DONE;
        } else if (!watching.met()
                && game.creatureInSight()
                && galleries.stream().anyMatch(gallery -> gallery.contains(player.cell()))) {
            stage = Stage.WATCHED;
            game.creature().become(new Mood.Watching(watching.post(), true, game.tick()));
            game.narrator().say(game, "opening.watched");
        } else if (!watching.met() && !wing.area().grown(2).contains(player.cell())) {
            // Someone who found another way out has missed the meeting.
            game.creature().become(new Mood.Sleeping());
        } else if (!watching.met()) {
            // It waits at the far end of whichever window the player will pass, where they cannot fail to see it.
            boolean west =
                    galleries.get(0).distanceTo(player) < galleries.get(1).distanceTo(player);
            game.creature()
                    .become(new Mood.Watching(
                            den.way().lay(new Cell(west ? 0 : den.plan().width() - 1, 5), den.area()), false, 0));
        }
    }
}
