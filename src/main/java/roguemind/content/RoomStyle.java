package roguemind.content;

import org.jspecify.annotations.Nullable;
import roguemind.content.material.Material;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;

/**
 * What a room is lined and lit with.
 * @param riser the face of a step
 * @param lowest the ceiling of a closet, in metres
 * @param highest the ceiling of a hall
 * @param ambient the light where no lamp reaches
 * @param spill the light that falls out through the room's doorways, or 0; only rooms that never change may have it
 * @param failingLamp takes the place of a few of the lamps
 */
public record RoomStyle(
        String id,
        Material wall,
        Material floor,
        Material ceiling,
        Material door,
        Material riser,
        Surface surface,
        double lowest,
        double highest,
        int ambient,
        int spill,
        Prop lamp,
        Prop failingLamp,
        int lampSpacing) {
    /** A ceiling must clear the player's eyes. */
    public static final double LOWEST = 1.8;

    public static final double HIGHEST = 8;

    /** What feet land on. Water also mirrors the room. */
    public enum Surface {
        CARPET,
        LINO,
        WOOD,
        WATER
    }

    // A name says which it is. The generated ones would compare every box of every prop in it.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RoomStyle style && style.id.equals(id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    static RoomStyle read(ContentSection entry, Content content) {
        ContentLine height = entry.one("height");
        ContentLine lamps = entry.one("lamps");
        return new RoomStyle(
                entry.id(),
                entry.one("wall").pick(0, content.materials()),
                entry.one("floor").pick(0, content.materials()),
                entry.one("ceiling").pick(0, content.materials()),
                entry.one("door").pick(0, content.materials()),
                entry.optional("riser").orElse(entry.one("floor")).pick(0, content.materials()),
                entry.one("surface").choice(0, Surface.class),
                ceiling(height, 0),
                ceiling(height, 1),
                entry.one("ambient").colour(0),
                entry.orElse("spill", 0, line -> line.colour(0)),
                PropReader.inRole(lamps, 1, Prop.Role.TRIM, content),
                PropReader.inRole(lamps, lamps.size() > 2 ? 2 : 1, Prop.Role.TRIM, content),
                lamps.whole(0, 2, 20));
    }

    static double ceiling(ContentLine line, int index) {
        return line.number(index, LOWEST, HIGHEST);
    }

    /** The style that a line names, for a room that may be rebuilt. */
    static RoomStyle forgettable(ContentLine line, Content content) {
        RoomStyle style = line.pick(0, content.decors());
        if (style.spill != 0) {
            throw line.mistake(style.id + " spills light into other rooms, so only a key's room can have it");
        }
        return style;
    }
}
