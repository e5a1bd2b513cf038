package roguemind.items;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import roguemind.content.Sense;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Mood;
import roguemind.creature.Urge;
import roguemind.rules.Item;
import roguemind.world.Command;
import roguemind.world.Heard;
import roguemind.world.Hearing;
import roguemind.world.SavedParts;
import roguemind.world.World;
import roguemind.world.state.Pickup;
import roguemind.world.state.Traces;

/** Plays for a while where it is set down. The creature goes to it, listens for a moment, and breaks it. Under water it is deaf to it. */
public final class MusicBox implements Item {
    public static final String NAME = "music-box";

    private static final int TUNE_TICKS = Ticks.of(25);
    private static final double REACHED_METRES = 1;

    /** The head start that a box is worth, even when it is dropped at the creature's feet. */
    private static final int LISTENS_TICKS = Ticks.of(6);

    private static final int CHARM_TICKS = Ticks.of(2);

    public record Tune(Place place, int until) {}

    public record State(Optional<Tune> tune) {}

    private final World world;
    private Optional<Tune> tune;

    public MusicBox(World world, SavedParts saved) {
        this.world = world;
        tune = saved.get(NAME, State.class, new State(Optional.empty())).tune();
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int dueSeconds() {
        return 190;
    }

    @Override
    public void save(Map<String, Object> parts) {
        parts.put(NAME, new State(tune));
    }

    @Override
    public Result use() {
        Place place = world.floorAhead();
        world.setPickups(Lists.plus(world.pickups(), new Pickup(NAME, place)));
        tune = Optional.of(new Tune(place, world.tick() + TUNE_TICKS));
        return Result.SET_DOWN;
    }

    @Override
    public boolean takeable() {
        return tune.isEmpty();
    }

    @Override
    public List<Place> spares() {
        return tune.map(Tune::place).stream().toList();
    }

    private Optional<Point> playingHere() {
        return tune.map(Tune::place)
                .filter(place -> place.floor() == world.player().floor())
                .map(Place::at);
    }

    @Override
    public Optional<Heard> sound() {
        return playingHere().flatMap(at -> Hearing.alongPath(world, Sound.MUSIC_BOX, at, 0));
    }

    @Override
    public boolean steer() {
        Optional<Point> box =
                playingHere().filter(at -> world.creatureHere() && world.creatureSense() != Sense.RIPPLES);
        box.ifPresent(at -> world.creature().ask(Urge.LURE, new Mood.Charmed(at.cell(), world.tick() + CHARM_TICKS)));
        return box.isPresent();
    }

    @Override
    public void tick(Command command) {
        tune = tune.flatMap(this::playOn);
    }

    private Optional<Tune> playOn(Tune playing) {
        Place place = playing.place();
        boolean reached = world.creature().mood() instanceof Mood.Charmed
                && world.creatureHere()
                && playingHere().isPresent()
                && world.creature().pose().at().distanceTo(place.at()) < REACHED_METRES;
        if (world.tick() < playing.until()) {
            return Optional.of(
                    reached ? new Tune(place, Math.min(playing.until(), world.tick() + LISTENS_TICKS)) : playing);
        }
        if (reached) {
            world.setPickups(Lists.without(world.pickups(), new Pickup(NAME, place)::equals));
            world.leaveTrace("broken-music-box", new Pose(place.at(), 0), Traces.UNTIL_FORGOTTEN);
            world.sound(Sound.BREAKAGE, place.at());
            world.cue("music-box.broken");
        }
        return Optional.empty();
    }
}
