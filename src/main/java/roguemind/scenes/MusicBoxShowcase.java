package roguemind.scenes;

import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.Sense;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.creature.Priority;
import roguemind.items.MusicBox;
import roguemind.maze.Grid;
import roguemind.maze.Sight;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.creature.Director;
import roguemind.rules.creature.Sightings;
import roguemind.world.WorldView;

/** The music box is found playing, with the creature standing over it or on its way there, and blind to all else. */
public record MusicBoxShowcase(WorldView world, MusicBox box, CreatureArbiter arbiter, Director director)
        implements Showcase {
    // From the creature: a little toward the player, and to one side, so that neither hides the other.
    private static final double APART_METRES = 1.4;
    private static final double ASIDE_DEGREES = 110;
    private static final double COMES_FROM_METRES = 9;
    /** The scene is set only in the first half of each such time. */
    private static final int ROUND_TICKS = Ticks.of(120);

    @Override
    public String item() {
        return MusicBox.NAME;
    }

    @Override
    public Optional<Point> set() {
        return setWithTheCreature()
                .or(() -> Showcase.goal(world)
                        .flatMap(goal ->
                                Showcase.wallsAhead(world, goal).stream().findFirst())
                        .map(wall -> {
                            box.stop();
                            return Showcase.beside(wall);
                        }));
    }

    @Override
    public void seen(Place place) {
        if (!holds() && arbiter.wouldGrant(Priority.MEDIUM)) {
            box.playFound(place);
            if (world.stepsToCreature() > Director.NEAREST_REAPPEARANCE) {
                director.offstage()
                        .bringWithin(6, 20, cell -> cell.centre().distanceTo(place.at()) < COMES_FROM_METRES);
            }
        }
    }

    private Optional<Point> setWithTheCreature() {
        // The tune would keep it from someone who has lingered or is loud, and it must not be kept out of play for
        // long.
        if (!world.creatureHere()
                || !arbiter.wouldGrant(Priority.MEDIUM)
                || director.lingered(0)
                || director.playerLoud()
                || world.opening().ticksSince(world.tick()) % ROUND_TICKS > ROUND_TICKS / 2) {
            return Optional.empty();
        }
        Optional<Sightings.Post> post =
                director.sightings().find(cell -> world.senseAt(world.grid(), cell.centre()) != Sense.RIPPLES);
        Optional<Point> place = post.flatMap(this::beside);
        place.ifPresent(at -> {
            director.sightings()
                    .stand(
                            post.orElseThrow(),
                            post.orElseThrow().cell().centre().headingTo(at));
            box.playFound(new Place(world.player().floor(), at));
        });
        return place;
    }

    private Optional<Point> beside(Sightings.Post post) {
        Grid grid = world.grid();
        return Stream.of(-ASIDE_DEGREES, ASIDE_DEGREES)
                .map(turn -> post.cell().centre().moved(post.awayFromPlayer() + turn, APART_METRES))
                .filter(at -> grid.bareFloor(at.cell())
                        && Sight.clear(grid, post.lookout().centre(), at))
                .findFirst();
    }

    @Override
    public boolean holds() {
        return !box.protectedPlaces().isEmpty();
    }

    @Override
    public void strike() {
        box.stop();
    }

    @Override
    public void taken() {
        box.stop();
    }
}
