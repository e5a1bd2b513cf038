package roguemind.cli;

import java.util.Optional;
import roguemind.core.geometry.Pose;
import roguemind.maze.LeafSector;
import roguemind.maze.Portal;
import roguemind.maze.Sight;
import roguemind.world.WorldView;
import roguemind.world.state.Outcome;

/** The kinds of view that {@code bench} times. */
enum BenchScene {
    OFFICE(2),
    WARD(2),
    BATHS(2),
    AFTERIMAGE(1),
    CREATURE(1),
    LINK(1),
    GREAT_ROOM(1),
    /** The last act's water and paper, which are timed apart from the walk. */
    FLOOD(1);

    private static final double LINK_METRES = 6;
    private static final double LINK_DEGREES = 30;

    /** Its share of the frames. */
    final int tenths;

    BenchScene(int tenths) {
        this.tenths = tenths;
    }

    boolean ordinary() {
        return compareTo(BATHS) <= 0;
    }

    /** Nothing for a moment that would flatter the renderer, or that is none of these. */
    static Optional<BenchScene> of(WorldView world) {
        LeafSector leaf = world.grid().leaf(world.player().pose().cell());
        if (leaf == null || world.outcome() != Outcome.PLAYING || world.eyes().closure() > 0) {
            return Optional.empty();
        }
        if (world.flood().metres() > 0) {
            return Optional.of(FLOOD);
        }
        if (world.afterimage().isPresent()) {
            return Optional.of(AFTERIMAGE);
        }
        if (world.creatureInSight()) {
            return Optional.of(CREATURE);
        }
        if (facesALink(world)) {
            return Optional.of(LINK);
        }
        if (leaf.great().isPresent()) {
            return Optional.of(GREAT_ROOM).filter(scene -> !leaf.levels().isEmpty());
        }
        return Optional.of(values()[leaf.theme().keys() - 1])
                .filter(scene -> world.player().posture().moving());
    }

    private static boolean facesALink(WorldView world) {
        Pose eye = world.player().eye();
        return world.grid().portals().stream()
                .map(Portal::in)
                .anyMatch(face -> face.middle().distanceTo(eye.at()) < LINK_METRES
                        && face.isBefore(eye.at())
                        && Math.abs(eye.turnTo(face.middle())) < LINK_DEGREES
                        && Sight.clear(
                                world.grid(), eye.at(), face.front().corner().centre()));
    }
}
