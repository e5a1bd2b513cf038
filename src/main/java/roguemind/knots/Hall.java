package roguemind.knots;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.KnotKind;
import roguemind.content.RoomPlan;
import roguemind.content.RoomStyle;
import roguemind.core.EnumNames;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/** A knot's room while it is being laid out, with its entrance in the bottom wall and its gate in the top one. */
final class Hall {
    private final Content content;
    private final Rect inside;
    private final int entrance;
    private final int gate;
    private final double ceiling;
    private final Set<Cell> walls = new LinkedHashSet<>();
    private final List<RoomPlan.Piece> pieces = new ArrayList<>();
    private final List<RoomPlan.Mouth> mouths = new ArrayList<>();
    private @Nullable RoomStyle decor;

    /** The entrance and the gate are each given by the first of their two columns. */
    Hall(Content content, int width, int height, int entrance, int gate, double ceiling) {
        this.content = content;
        inside = new Rect(0, 0, width, height);
        this.entrance = entrance;
        this.gate = gate;
        this.ceiling = ceiling;
        put("tangle", entrance + 1, height - 0.5, Side.NORTH);
    }

    /** Gives the hall a named decor, in place of the theme's surfaces and lamps. */
    Hall lined(String name) {
        decor = content.decors().get(name);
        return this;
    }

    Hall wall(Rect cells) {
        walls.addAll(cells.cells());
        return this;
    }

    Hall dig(Rect cells) {
        cells.cells().forEach(walls::remove);
        return this;
    }

    Hall mouth(char name, Rect cells, Side through) {
        mouths.add(new RoomPlan.Mouth(name, cells, through));
        return this;
    }

    Hall put(String prop, double x, double y, Side facing) {
        pieces.add(new RoomPlan.Piece(content.props().get(prop), new Point(x, y), facing.heading()));
        return this;
    }

    Hall put(String prop, Cell cell, Side facing) {
        return put(prop, cell.x() + 0.5, cell.y() + 0.5, facing);
    }

    /** Adds a curtain to hide behind, in a corner by the entrance's wall, for when the creature is let in. */
    Hall withCover() {
        return put(
                "long-curtain",
                new Cell(2 * entrance + 2 > inside.width() ? 0 : inside.width() - 1, inside.height() - 1),
                Side.NORTH);
    }

    RoomPlan plan(KnotKind kind) {
        return new RoomPlan(
                EnumNames.of(kind),
                RoomPlan.Role.KNOT,
                List.of(),
                inside.width(),
                inside.height(),
                decor,
                ceiling,
                decor != null,
                List.copyOf(walls),
                List.copyOf(pieces),
                List.of(new RoomPlan.Gap(new Rect(entrance, inside.height(), 2, 1), '+')),
                Map.of('*', new Cell(gate, -1)),
                null,
                List.of(),
                List.copyOf(mouths),
                false);
    }
}
