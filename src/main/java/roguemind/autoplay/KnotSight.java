package roguemind.autoplay;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Diverted;
import roguemind.maze.Placement;
import roguemind.maze.Portal;
import roguemind.maze.Sight;
import roguemind.maze.WallFace;
import roguemind.world.WorldView;
import roguemind.world.stage.KnotScene;
import roguemind.world.state.Knot;

/** What a built-in player may know of a knot: the room that it stands in, and the pieces that are on its screen. */
record KnotSight(WorldView world) {
    /** The knot whose hall the player is in, until its key is taken. */
    Optional<Knot> here() {
        return world.knotHere().filter(knot -> Lists.any(world.keys().left(), knot::guards));
    }

    /** A cell just inside the entrance of a knot that is in sight and still has its key. */
    Optional<Cell> wayIn() {
        return world.knots().stream()
                .filter(knot -> knot.floor() == world.player().floor()
                        && Lists.any(world.keys().left(), knot::guards)
                        && world.vision().sees(knot.site().entrance().cells().corner(), world.grid()))
                .map(knot -> knot.site().porch().corner().step(knot.site().forward(), 2))
                .findFirst();
    }

    private Stream<KnotScene> scenes() {
        return world.knotScenes().stream();
    }

    private boolean isInHall(Point at) {
        return here().filter(knot -> knot.site().hall().contains(at.cell())).isPresent();
    }

    private boolean isOnScreen(Point at) {
        return isInHall(at)
                && world.vision().sees(at.cell(), world.grid())
                && Sight.clear(world.grid(), world.player().pose().at(), at)
                && Math.abs(world.player().eye().turnTo(at)) < Sight.HALF_CONE;
    }

    /** The pieces of one kind that are on the screen. */
    List<Placement> pieces(String prop) {
        return scenes().flatMap(scene -> scene.pieces().stream())
                .filter(piece -> piece.prop().id().equals(prop) && isOnScreen(piece.at()))
                .toList();
    }

    Optional<Placement> door() {
        return pieces("knot-door").stream().findFirst();
    }

    /** The mirror that shows the door, which a step to one side would bring into view. */
    Optional<Point> mirror() {
        return scenes().flatMap(scene -> scene.pieces().stream())
                .filter(piece -> piece.prop().id().equals("knot-mirror-door"))
                .map(Placement::at)
                .filter(this::isInHall)
                .findFirst();
    }

    List<Placement> ghosts() {
        return scenes().flatMap(scene -> scene.ghosts().stream())
                .filter(ghost -> isOnScreen(ghost.at()))
                .toList();
    }

    Optional<KnotScene.Reflected> reflection() {
        return scenes().flatMap(scene -> scene.reflection().stream())
                .filter(doorway -> isOnScreen(doorway.face()
                        .front()
                        .centre()
                        .moved(doorway.face().through().right().heading(), doorway.aside())))
                .findFirst();
    }

    /** Where the knot's photograph was taken, which a person can tell from the furniture in it. */
    Optional<Pose> viewpoint() {
        return scenes().flatMap(scene -> scene.overlay().stream())
                .map(overlay -> overlay.print().pose())
                .findFirst();
    }

    /** Where the creature is, while it is creeping about the hall. Its breathing and its white give that away. */
    Optional<Point> intruder() {
        return Optional.of(world.creature().pose().at())
                .filter(at -> world.creature().mood() instanceof Diverted.Creeping && isInHall(at));
    }

    /** The ball of wool that rolls to a knot's door, if it is on the screen. */
    Optional<Cell> wool() {
        return scenes().flatMap(scene -> scene.pieces().stream())
                .filter(piece -> piece.prop().id().equals("knot-wool-ball"))
                .map(ball -> ball.at().cell())
                .filter(cell -> world.vision().sees(cell, world.grid()))
                .findFirst();
    }

    boolean lightsOut() {
        return scenes().anyMatch(scene -> scene.darkness() == 1);
    }

    boolean standing() {
        return !world.player().posture().moving();
    }

    double pitch() {
        return world.player().pitch();
    }

    /** Where the passage behind one of a room's exits ends, which the player would find by walking down it. */
    Optional<WallFace> endOfPassage(Rect hall, Side exit) {
        Point mouth = hall.centre().moved(exit.heading(), hall.width() / 2.0);
        return world.grid().portals().stream()
                .map(Portal::in)
                .filter(face ->
                        hall.contains(face.cells()) && face.through() != exit && face.through() != exit.opposite())
                .min(Comparator.comparingDouble(face -> face.middle().distanceTo(mouth)));
    }
}
