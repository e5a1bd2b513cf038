package roguemind.rules;

import java.util.List;
import java.util.Optional;
import roguemind.core.Lists;
import roguemind.core.geometry.Place;
import roguemind.memory.Keepsakes;
import roguemind.world.WorldState;

/** Owns the {@link Keepsakes}: the rooms that are never rebuilt because of something that the player did in them. */
public final class KeptRooms {
    private static final int MOST_NOTES = 2;

    private Keepsakes kept;

    public KeptRooms(WorldState state) {
        kept = state.keepsakes();
    }

    public Keepsakes keepsakes() {
        return kept;
    }

    public void keepFirstSighting(Place place) {
        kept = new Keepsakes(Optional.of(place), kept.notes(), kept.photographs(), kept.greatRooms(), kept.nest());
    }

    public void keepNote(Place place) {
        kept = new Keepsakes(
                kept.firstSighting(),
                latest(kept.notes(), place, MOST_NOTES),
                kept.photographs(),
                kept.greatRooms(),
                kept.nest());
    }

    public void keepPhotograph(Place place) {
        kept = new Keepsakes(
                kept.firstSighting(),
                kept.notes(),
                latest(kept.photographs(), place, Keepsakes.MOST_PHOTOGRAPHS),
                kept.greatRooms(),
                kept.nest());
    }

    public void keepGreatRoom(Place place) {
        keepGreatRooms(Lists.plus(kept.greatRooms(), place));
    }

    public void releaseGreatRoom(Place place) {
        keepGreatRooms(Lists.without(kept.greatRooms(), place::equals));
    }

    private void keepGreatRooms(List<Place> places) {
        kept = new Keepsakes(kept.firstSighting(), kept.notes(), kept.photographs(), places, kept.nest());
    }

    public void keepNest(Place place) {
        kept = new Keepsakes(
                kept.firstSighting(), kept.notes(), kept.photographs(), kept.greatRooms(), Optional.of(place));
    }

    private static List<Place> latest(List<Place> earlier, Place place, int most) {
        List<Place> all = Lists.plus(Lists.without(earlier, place::equals), place);
        return List.copyOf(all.subList(Math.max(0, all.size() - most), all.size()));
    }
}
