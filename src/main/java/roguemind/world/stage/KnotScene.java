package roguemind.world.stage;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.maze.Placement;
import roguemind.maze.WallFace;
import roguemind.world.state.Print;

/** What a knot shows that is not part of the building.
 *
 * @param ghosts things that are only remembered
 * @param reflection a doorway that is only in the water
 * @param warmth from 0 to 1: how near the player is to the answer
 * @param darkness at 1 the lights are out
 */
public record KnotScene(
        List<Placement> pieces,
        List<Placement> ghosts,
        Optional<Reflected> reflection,
        Optional<Overlay> overlay,
        double warmth,
        double darkness) {
    /** A photograph that is held up. {@code linedUp} goes from 0, at the side, to 1, over what it shows. */
    public record Overlay(Print print, double linedUp) {}

    /** A doorway in the water, {@code aside} metres to the right of a stretch of wall. At a {@code ripple} of 1 it is in pieces. */
    public record Reflected(WallFace face, double aside, double ripple) {}

    public static KnotScene of(List<Placement> pieces, double warmth) {
        return new KnotScene(pieces, List.of(), Optional.empty(), Optional.empty(), warmth, 0);
    }

    public KnotScene withGhosts(List<Placement> others) {
        return new KnotScene(pieces, others, reflection, overlay, warmth, darkness);
    }

    public KnotScene withReflection(Reflected doorway) {
        return new KnotScene(pieces, ghosts, Optional.of(doorway), overlay, warmth, darkness);
    }

    public KnotScene withOverlay(Overlay held) {
        return new KnotScene(pieces, ghosts, reflection, Optional.of(held), warmth, darkness);
    }

    public KnotScene withDarkness(double now) {
        return new KnotScene(pieces, ghosts, reflection, overlay, warmth, now);
    }

    public KnotScene plus(List<Placement> more, double warmer) {
        List<Placement> all = more.isEmpty()
                ? pieces
                : Stream.concat(pieces.stream(), more.stream()).toList();
        return new KnotScene(all, ghosts, reflection, overlay, warmer, darkness);
    }
}
