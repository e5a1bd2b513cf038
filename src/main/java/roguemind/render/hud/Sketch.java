package roguemind.render.hud;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import roguemind.content.Prop;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;

/** A small drawing of a prop from the front, in ink and wash. It is made from the prop's boxes, so a pack's memories get one too. */
public final class Sketch {
    private static final int NOTHING = -1;
    private static final int WASH = 170;

    private final int side;
    private final int[] colours;

    /** It fits a square of {@code side} dots, the outermost of which are its outline. */
    public Sketch(Prop prop, int side) {
        this.side = side;
        int[] filled = fill(prop, side);
        colours = new int[filled.length];
        for (int at = 0; at < filled.length; at++) {
            colours[at] = filled[at] != NOTHING
                    ? RgbMath.mix(Minimap.PAPER, filled[at], WASH)
                    : touches(filled, at) ? Minimap.INK : NOTHING;
        }
    }

    private static int[] fill(Prop prop, int side) {
        DoubleSummaryStatistics across = prop.boxes().stream()
                .flatMapToDouble(box -> DoubleStream.of(box.x0(), box.x1()))
                .summaryStatistics();
        DoubleSummaryStatistics up = prop.boxes().stream()
                .flatMapToDouble(box -> DoubleStream.of(box.z0(), box.z1()))
                .summaryStatistics();
        double scale = (side - 2) / Math.max(across.getMax() - across.getMin(), up.getMax() - up.getMin());
        double left = side / 2.0 - scale * (across.getMax() + across.getMin()) / 2;
        double top = side / 2.0 + scale * (up.getMax() + up.getMin()) / 2;
        Picture drawing = new Picture(side, side);
        Arrays.fill(drawing.pixels, NOTHING);
        drawing.clip(1, 1, side - 2, side - 2);
        for (Prop.Box box : prop.boxes().stream()
                .sorted(Comparator.comparingDouble(Prop.Box::y1))
                .toList()) {
            int x = (int) Math.round(left + scale * box.x0());
            int y = (int) Math.round(top - scale * box.z1());
            // Even the thinnest part gets a dot.
            drawing.fill(
                    x,
                    y,
                    Math.max(1, (int) Math.round(left + scale * box.x1()) - x),
                    Math.max(1, (int) Math.round(top - scale * box.z0()) - y),
                    box.colour());
        }
        return drawing.pixels;
    }

    private boolean touches(int[] filled, int at) {
        return IntStream.of(at - 1, at + 1, at - side, at + side)
                .anyMatch(next -> next >= 0 && next < filled.length && filled[next] != NOTHING);
    }

    /** Draws it about its middle, under a light. As {@code rubbed} goes from 0 to 1 it is rubbed out, down to a dotted outline. */
    public void draw(Picture picture, int x, int y, int scale, int light, double rubbed) {
        for (int at = 0; at < colours.length; at++) {
            int column = at % side;
            int row = at / side;
            boolean gone = rubbed > 0.02
                    && rubbed > 0.02 + 0.76 * (column + row) / (2.0 * side) + 0.1 * (1 + Noise.at(column - row, 0));
            // Light and dark by turns, so that it shows on any wall.
            boolean dotted = colours[at] == Minimap.INK;
            if (colours[at] != NOTHING && (!gone || dotted)) {
                picture.dot(
                        x + (column - side / 2) * scale,
                        y + (row - side / 2) * scale,
                        scale,
                        RgbMath.lit(
                                !gone ? colours[at] : (column + row) % 2 == 0 ? StatusPanel.DULL : Hud.DARK, light));
            }
        }
    }
}
