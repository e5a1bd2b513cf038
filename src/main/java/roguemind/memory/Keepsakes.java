package roguemind.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.core.geometry.Place;

/** The rooms that the player has made unforgettable: by meeting the creature, reading a note, taking a photograph or seeing a great room. */
public record Keepsakes(
        Optional<Place> firstSighting,
        List<Place> notes,
        List<Place> photographs,
        @IfAbsent("[]") List<Place> greatRooms) {
    public static final Keepsakes NONE = new Keepsakes(Optional.empty(), List.of(), List.of(), List.of());
    public static final int MOST_PHOTOGRAPHS = 3;

    private static final int MOST_NOTES = 2;

    public Keepsakes withSighting(Place place) {
        return new Keepsakes(Optional.of(place), notes, photographs, greatRooms);
    }

    public Keepsakes withNote(Place place) {
        return new Keepsakes(firstSighting, latest(notes, place, MOST_NOTES), photographs, greatRooms);
    }

    public Keepsakes withPhotograph(Place place) {
        return new Keepsakes(firstSighting, notes, latest(photographs, place, MOST_PHOTOGRAPHS), greatRooms);
    }

    public Keepsakes withGreatRoom(Place place) {
        return new Keepsakes(firstSighting, notes, photographs, Lists.plus(greatRooms, place));
    }

    private static List<Place> latest(List<Place> earlier, Place place, int most) {
        List<Place> all = Stream.concat(earlier.stream().filter(each -> !each.equals(place)), Stream.of(place))
                .toList();
        return List.copyOf(all.subList(Math.max(0, all.size() - most), all.size()));
    }

    public List<Place> all() {
        List<Place> all = new ArrayList<>(notes);
        all.addAll(photographs);
        all.addAll(greatRooms);
        firstSighting.ifPresent(all::add);
        return all;
    }
}
