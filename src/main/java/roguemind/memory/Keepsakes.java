package roguemind.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.core.IfAbsent;
import roguemind.core.geometry.Place;

/** The rooms that the player has made unforgettable: by meeting the creature, reading a note, taking a photograph or seeing a great room. The nest is kept with them. */
public record Keepsakes(
        Optional<Place> firstSighting,
        List<Place> notes,
        List<Place> photographs,
        @IfAbsent("[]") List<Place> greatRooms,
        @IfAbsent("[]") Optional<Place> nest) {
    public static final Keepsakes NONE =
            new Keepsakes(Optional.empty(), List.of(), List.of(), List.of(), Optional.empty());
    public static final int MOST_PHOTOGRAPHS = 3;

    public List<Place> all() {
        List<Place> all = new ArrayList<>(notes);
        all.addAll(photographs);
        all.addAll(greatRooms);
        firstSighting.ifPresent(all::add);
        nest.ifPresent(all::add);
        return all;
    }
}
