package roguemind.story;

import java.util.List;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;

/** What a player has come across, by its names. Each list is sorted. */
public record Discoveries(
        List<String> notes,
        List<String> memories,
        List<String> knots,
        List<String> greatRooms,
        List<String> endings,
        @IfAbsent("[]") List<String> scenes) {
    public static final Discoveries NONE =
            new Discoveries(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    public Discoveries and(Discoveries other) {
        return new Discoveries(
                Lists.union(notes, other.notes),
                Lists.union(memories, other.memories),
                Lists.union(knots, other.knots),
                Lists.union(greatRooms, other.greatRooms),
                Lists.union(endings, other.endings),
                Lists.union(scenes, other.scenes));
    }
}
