package roguemind.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Sound;
import roguemind.core.geometry.Point;
import roguemind.world.state.Law;

/** The queue of a tick's events. No rule hears one until the rule that emitted it has finished, so an effect is never heard before its cause. */
public final class Events {
    private final WorldView world;
    private List<Event> events = new ArrayList<>();
    private int delivered;

    public Events(WorldView world) {
        this.world = world;
    }

    public void beginTick() {
        events = new ArrayList<>();
        delivered = 0;
    }

    /** The oldest event that the rules have not heard yet, or null. */
    public @Nullable Event takeNext() {
        return delivered < events.size() ? events.get(delivered++) : null;
    }

    /** All of this tick's so far, in order. */
    public List<Event> all() {
        return events;
    }

    public void emit(Event event) {
        events.add(event);
    }

    /** An event with a sound of its own, which has no direction. */
    public void emit(Event event, Sound sound) {
        events.add(event);
        sound(sound);
    }

    /** A sound from the player's own hands, feet or head. */
    public void sound(Sound sound) {
        if (world.law(Law.SOUND) || Hearing.felt(sound)) {
            emit(new Event.Sounded(Heard.within(sound)));
        }
    }

    /** A sound from a place, which is dropped if the player is too far off to hear it. */
    public void sound(Sound sound, Point source) {
        Hearing.alongPath(world, sound, source, 0).map(Event.Sounded::new).ifPresent(this::emit);
    }

    /** A sound that the creature may hear too. */
    public void noise(Sound sound, Point source) {
        sound(sound, source);
        emit(new Event.Noise(world.player().pose().cell(), Event.Noise.LOUD));
    }

    /** Has the story show the line of this name in {@code words.txt}. */
    public void cue(String name) {
        emit(new Event.Cue(name, false));
    }
}
