package roguemind.content;

import org.jspecify.annotations.Nullable;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;

/**
 * What the building is like while the player has found a number of keys.
 *
 * @param doorways doorways wanted for each leaf; above 1, the extra ones make loops
 * @param doors the share of doorways that have a door
 * @param hallway the decor of hallways
 * @param fogMetres the depth at which there is nothing left but fog
 * @param formations the budget for formations, in cells for each 100 of a room
 * @param pillarsApart the spacing of a grid of pillars in each room, or 0 for none
 * @param fence what fences are made of
 * @param block what pairs are made of; quads and singles are pillars of wall
 * @param tone the sound of an empty room
 * @param cover what is put in a dead end that has nothing to hide in
 */
public record Theme(
        String id,
        int keys,
        Method method,
        double doorways,
        double doors,
        RoomStyle decor,
        RoomStyle hallway,
        int fog,
        double fogMetres,
        Tone tone,
        double formations,
        int pillarsApart,
        Prop fence,
        Prop block,
        Prop trap,
        Prop breakable,
        Sense sense,
        @Nullable Prop cover) {
    /** The depth of the thinnest fog. */
    public static final double CLEAREST_METRES = 36;

    /** The depth of the fog with the lights out. */
    public static final double DARK_METRES = 9;

    public static final int USUAL_ROOM_CELLS = 90;

    /** The sound of an empty room. */
    public enum Tone {
        HUM,
        VENTILATION,
        LAPPING,
        TRAFFIC,
        PIPES,
        RAIN;

        /** Whether it comes from water, and so is heard in the dark too. */
        public boolean wet() {
            return this == LAPPING || this == RAIN;
        }
    }

    /** Which architect fills a sector, with that architect's numbers. */
    public sealed interface Method {}

    /** Single rooms, of so many cells on average. */
    public record Partitioned(int roomCells) implements Method {}

    /** Rooms scattered over a block and joined by hallways. Sizes are in cells. */
    public record Scattered(
            int blockCells, int cellsPerRoom, double meanSide, double sideSpread, double hubShare, double loopShare)
            implements Method {}

    /** A walker with a round brush that wears away a solid block. With {@code streetsApart} above 0 it keeps to a grid of that spacing, and its brush is square. */
    public record Eroded(
            int blockCells,
            double stepsPerCell,
            double turnChance,
            double smallBrush,
            double largeBrush,
            double spotsApart,
            int streetsApart)
            implements Method {}

    // A name says which it is. The generated ones would compare every box of every prop in it.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Theme theme && theme.id.equals(id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    static Theme read(ContentSection entry, Content content) {
        RoomStyle decor = RoomStyle.forgettable(entry.one("decor"), content);
        return new Theme(
                entry.id(),
                entry.one("keys").whole(0, 1, 3),
                method(entry),
                ThemeNumber.DOORWAYS.in(entry),
                ThemeNumber.DOORS.in(entry),
                decor,
                entry.orElse("hallway", decor, line -> RoomStyle.forgettable(line, content)),
                entry.one("fog").colour(0),
                ThemeNumber.FOG_DEPTH.in(entry, CLEAREST_METRES),
                entry.one("tone").choice(0, Tone.class),
                ThemeNumber.FORMATIONS.in(entry),
                (int) ThemeNumber.PILLARS.in(entry, 0),
                PropReader.oneCell(entry.one("fence"), Prop.Role.SOLID, content),
                PropReader.oneCell(entry.one("block"), Prop.Role.SOLID, content),
                PropReader.inRole(entry.one("trap"), 0, Prop.Role.TRAP, content),
                PropReader.inRole(entry.one("breakable"), 0, Prop.Role.BREAKABLE, content),
                entry.choice("hunts-by", Sense.SIGHT),
                entry.orNull("cover", line -> cover(line, content)));
    }

    private static Prop cover(ContentLine line, Content content) {
        Prop prop = line.pick(0, content.props());
        if (prop.cover() == null) {
            throw line.mistake(prop.id() + " cannot be hidden in");
        }
        return prop;
    }

    private static Method method(ContentSection entry) {
        ContentLine line = entry.one("architect");
        return switch (line.word(0)) {
            case "office" -> new Partitioned((int) ThemeNumber.ROOM_CELLS.in(entry, USUAL_ROOM_CELLS));
            case "ward" ->
                new Scattered(
                        blockCells(entry),
                        (int) ThemeNumber.CELLS_PER_ROOM.in(entry),
                        ThemeNumber.ROOM_SIDE.in(entry),
                        ThemeNumber.ROOM_SIDE_SPREAD.in(entry),
                        ThemeNumber.HUBS.in(entry),
                        ThemeNumber.LOOPS.in(entry));
            case "baths" ->
                new Eroded(
                        blockCells(entry),
                        ThemeNumber.STEPS_PER_CELL.in(entry),
                        ThemeNumber.TURN_CHANCE.in(entry),
                        ThemeNumber.SMALLEST_BRUSH.in(entry),
                        ThemeNumber.LARGEST_BRUSH.in(entry),
                        ThemeNumber.SPOTS_APART.in(entry),
                        (int) ThemeNumber.STREETS_APART.in(entry, 0));
            default -> throw line.mistake("'" + line.word(0) + "' is not one of office, ward, baths");
        };
    }

    private static int blockCells(ContentSection entry) {
        return (int) ThemeNumber.BLOCK_CELLS.in(entry);
    }
}
