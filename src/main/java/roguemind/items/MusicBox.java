package roguemind.items;

import java.util.List;
import java.util.Optional;
import roguemind.content.Sense;
import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.IfAbsent;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Diverted;
import roguemind.creature.Priority;
import roguemind.maze.Sight;
import roguemind.rules.Belongings;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Item;
import roguemind.rules.TraceRules;
import roguemind.world.Command;
import roguemind.world.Events;
import roguemind.world.Heard;
import roguemind.world.Hearing;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Pickup;
import roguemind.world.state.Traces;

/** Plays for a while where it is set down. The creature goes to it, listens for a moment, and breaks it. A creature under water cannot hear it. */
public final class MusicBox implements Item {
    public static final String NAME = "music-box";

    private static final int TUNE_TICKS = Ticks.of(25);
    private static final double REACHED_METRES = 1;
    private static final double ADMIRES_METRES = 2.2;

    /** The head start that a box is worth, even when it is dropped at the creature's feet. */
    private static final int LISTENS_TICKS = Ticks.of(6);

    private static final int CHARM_TICKS = Ticks.of(2);

    /** A box that is {@code found} playing is not broken, and can be taken from under the creature. */
    public record Tune(
            Place place, int until, @IfAbsent("false") boolean found) {}

    public record State(Optional<Tune> tune) {}

    private final WorldView world;
    private final Events events;
    private final Belongings belongings;
    private final TraceRules traces;
    private final CreatureArbiter arbiter;
    private Optional<Tune> tune;

    public MusicBox(
            WorldView world,
            Events events,
            Belongings belongings,
            TraceRules traces,
            CreatureArbiter arbiter,
            SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.belongings = belongings;
        this.traces = traces;
        this.arbiter = arbiter;
        tune = saved.keep(NAME, new State(Optional.empty()), () -> new State(tune))
                .tune();
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int dueSeconds() {
        return 150;
    }

    @Override
    public boolean appears(Dice dice) {
        return ItemChoice.liesIn(world, NAME);
    }

    @Override
    public boolean wanted() {
        return world.creature().mood().afterPlayer();
    }

    @Override
    public Result use() {
        Place place = world.floorAhead();
        belongings.lay(new Pickup(NAME, place));
        tune = Optional.of(new Tune(place, world.tick() + TUNE_TICKS, false));
        return Result.SET_DOWN;
    }

    /** Sets playing a box that the player has not found yet. It winds down once they have seen the creature at it. */
    public void playFound(Place place) {
        tune = Optional.of(new Tune(place, world.tick() + TUNE_TICKS, true));
    }

    public void stop() {
        tune = Optional.empty();
    }

    @Override
    public boolean takeable() {
        return tune.map(Tune::found).orElse(true);
    }

    @Override
    public List<Place> protectedPlaces() {
        return tune.map(Tune::place).stream().toList();
    }

    private Optional<Point> playingHere() {
        return tune.isPresent() && tune.get().place().floor() == world.player().floor()
                ? Optional.of(tune.get().place().at())
                : Optional.empty();
    }

    @Override
    public Optional<Heard> sound() {
        return playingHere().flatMap(at -> Hearing.alongPath(world, Sound.MUSIC_BOX, at, 0));
    }

    /** Draws the creature to a box that is playing. */
    public void lureCreature() {
        Optional<Point> box = playingHere();
        // No tune holds it once the great door has begun to open.
        boolean doorOpening = world.keys().locksOpen() == DoorKeys.COUNT;
        if (box.isPresent() && !doorOpening && world.creatureHere() && world.creatureSense() != Sense.RIPPLES) {
            // It stops short of a box that is to be found, which it would otherwise hide.
            Cell goal = tune.orElseThrow().found() && creatureWithin(ADMIRES_METRES, box.get())
                    ? world.creature().pose().cell()
                    : box.get().cell();
            arbiter.request(Priority.HIGH, new Diverted.Charmed(goal, world.tick() + CHARM_TICKS));
            arbiter.reserve();
        }
    }

    @Override
    public void tick(Command command) {
        tune = tune.flatMap(this::playOn);
    }

    private Optional<Tune> playOn(Tune playing) {
        Place place = playing.place();
        boolean reached = world.creature().mood() instanceof Diverted.Charmed
                && world.creatureHere()
                && playingHere().isPresent()
                && creatureWithin(playing.found() ? ADMIRES_METRES : REACHED_METRES, place.at());
        if (world.tick() < playing.until()) {
            return Optional.of(
                    reached && (!playing.found() || world.creatureInSight())
                            ? new Tune(place, Math.min(playing.until(), world.tick() + LISTENS_TICKS), playing.found())
                            : playing);
        }
        if (reached && !playing.found()) {
            belongings.remove(new Pickup(NAME, place));
            traces.leave("broken-music-box", new Pose(place.at(), 0), Traces.UNTIL_FORGOTTEN);
            events.sound(Sound.BREAKAGE, place.at());
            events.cue("music-box.broken");
        }
        return Optional.empty();
    }

    private boolean creatureWithin(double metres, Point box) {
        Point self = world.creature().pose().at();
        return self.distanceTo(box) < metres && Sight.clear(world.grid(), self, box);
    }
}
