package roguemind.scenes;

import java.util.List;
import java.util.Optional;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.items.ItemChoice;
import roguemind.maze.Sight;
import roguemind.rules.Belongings;
import roguemind.rules.Hidden;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Act;
import roguemind.world.Activity;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Pickup;

/** Keeps the run's item in its {@link Showcase}, just ahead of the player, until they have seen it. After that it lies about like any other. */
public final class FirstFind implements Rule {
    /** From the end of the opening. */
    private static final int FROM_TICKS = Ticks.of(8);

    private static final int TICKS_BETWEEN_TRIES = Ticks.of(1.5);
    private static final double SEEN_METRES = 9;
    /** A scene that the player has not seen is set again if they get this far from it. One that they have seen is left for longer. */
    private static final int MISSED_STEPS = Showcase.FARTHEST_STEPS + 3;

    private static final int LEFT_STEPS = 32;

    /** A saved run that never had such a scene is {@code OVER}. */
    public enum Stage {
        WAITING,
        SET,
        SEEN,
        OVER
    }

    public record State(Stage stage) {}

    private final WorldView world;
    private final Belongings belongings;
    private final Showcase showcase;
    private Stage stage;

    public FirstFind(WorldView world, Belongings belongings, List<Showcase> showcases, SaveRegistry saved) {
        this.world = world;
        this.belongings = belongings;
        showcase = Lists.first(showcases, each -> each.item().equals(ItemChoice.of(world.setup())))
                .orElseThrow();
        stage = saved.keep("first-find", new State(Stage.OVER), () -> new State(stage))
                .stage();
    }

    @Override
    public When when() {
        return When.AFTER_OPENING;
    }

    @Override
    public void start(boolean newRun) {
        stage = newRun ? Stage.WAITING : stage;
    }

    private Optional<Pickup> pickup() {
        return Lists.first(world.pickups(), pickup -> pickup.item().equals(showcase.item()));
    }

    private boolean standing() {
        return stage == Stage.SET || stage == Stage.SEEN;
    }

    @Override
    public List<Place> protectedPlaces() {
        return standing() ? pickup().map(Pickup::place).stream().toList() : List.of();
    }

    @Override
    public void tick(Command command) {
        if (stage != Stage.OVER) {
            pickup().ifPresentOrElse(this::follow, () -> stage = Stage.OVER);
        }
    }

    private void follow(Pickup pickup) {
        Point at = pickup.place().at();
        if (world.activity() == Activity.RIDING) {
            end();
        } else if (stage == Stage.SET && sees(at)) {
            stage = Stage.SEEN;
            showcase.seen(pickup.place());
        } else if (world.tick() % TICKS_BETWEEN_TRIES == 0 && Hidden.is(world, at.cell())) {
            int steps = world.distances().to(at.cell());
            int ticks = world.opening().ticksSince(world.tick());
            if (stage == Stage.SEEN ? steps > LEFT_STEPS : world.act() != Act.SEARCH) {
                end();
            } else if (ticks > FROM_TICKS
                    && (stage == Stage.WAITING
                            || (stage == Stage.SET && (steps > MISSED_STEPS || !showcase.holds())))) {
                showcase.set().ifPresent(place -> {
                    belongings.move(pickup, new Place(world.player().floor(), place));
                    stage = Stage.SET;
                });
            }
        }
    }

    private boolean sees(Point at) {
        Point eye = world.player().pose().at();
        return at.distanceTo(eye) < SEEN_METRES
                && world.vision().sees(at.cell(), world.grid())
                && Sight.clear(world.grid(), eye, at);
    }

    private void end() {
        if (standing()) {
            showcase.strike();
        }
        stage = Stage.OVER;
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.ItemTaken taken && taken.item().equals(showcase.item())) {
            if (standing()) {
                showcase.taken();
            }
            stage = Stage.OVER;
        } else if (event instanceof Event.WayCut cut
                && standing()
                && pickup().filter(pickup -> cut.way()
                                        .face()
                                        .cells()
                                        .distanceTo(pickup.place().at())
                                < 3)
                        .isPresent()) {
            // The wall that the scene was on may be gone.
            end();
        }
    }
}
