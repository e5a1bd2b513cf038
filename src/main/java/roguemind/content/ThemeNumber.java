package roguemind.content;

import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;

/** Each number in a theme, with the line that it is on, its place there and its range. */
public enum ThemeNumber {
    DOORWAYS("doorways", 0, 1, 3, false),
    DOORS("doors", 0, 0, 1, false),
    FOG_DEPTH("fog-depth", 0, 16, Theme.CLEAREST_METRES, false),
    FORMATIONS("formations", 0, 0, 30, false),
    PILLARS("pillars", 0, 4, 12, true),
    ROOM_CELLS("room-cells", 0, 40, 300, true),
    BLOCK_CELLS("block-cells", 0, 200, 2000, true),
    CELLS_PER_ROOM("cells-per-room", 0, 20, 400, true),
    ROOM_SIDE("room-side", 0, 3, 12, false),
    ROOM_SIDE_SPREAD("room-side", 1, 0, 6, false),
    HUBS("hubs", 0, 0, 1, false),
    LOOPS("loops", 0, 0, 1, false),
    STEPS_PER_CELL("steps-per-cell", 0, 0.01, 4, false),
    TURN_CHANCE("turn-chance", 0, 0, 1, false),
    SMALLEST_BRUSH("brush", 0, 1.5, 8, false),
    LARGEST_BRUSH("brush", 1, 1.5, 8, false),
    SPOTS_APART("spots-apart", 0, 2, 40, false),
    STREETS_APART("streets-apart", 0, 6, 20, true);

    public final String line;
    public final int place;
    public final double least;
    public final double most;
    public final boolean whole;

    ThemeNumber(String line, int place, double least, double most, boolean whole) {
        this.line = line;
        this.place = place;
        this.least = least;
        this.most = most;
        this.whole = whole;
    }

    public double in(ContentSection theme) {
        ContentLine values = theme.one(line);
        return whole ? values.whole(place, (int) least, (int) most) : values.number(place, least, most);
    }

    double in(ContentSection theme, double otherwise) {
        return theme.has(line) ? in(theme) : otherwise;
    }
}
