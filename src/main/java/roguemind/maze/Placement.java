package roguemind.maze;

import roguemind.content.Prop;
import roguemind.core.IfAbsent;
import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/**
 * A prop in a room, with its front toward {@code heading}.
 *
 * @param shoved whether it has been knocked out of its place, after which it takes up no cell
 */
public record Placement(
        Prop prop,
        Point at,
        double heading,
        boolean upsideDown,
        @IfAbsent("false") boolean shoved) {
    public Placement(Prop prop, Point at, double heading) {
        this(prop, at, heading, false);
    }

    public Placement(Prop prop, Point at, double heading, boolean upsideDown) {
        this(prop, at, heading, upsideDown, false);
    }

    /** The whole cells under it. A prop may stand a little askew within them. */
    public Rect footprint() {
        boolean sideways = Side.nearest(heading).dx() != 0;
        int width = sideways ? prop.depth() : prop.width();
        int height = sideways ? prop.width() : prop.depth();
        return new Rect((int) Math.round(at.x() - width / 2.0), (int) Math.round(at.y() - height / 2.0), width, height);
    }

    public boolean takesFloor() {
        return !upsideDown && !shoved && prop.role().takesFloor();
    }

    /** The cells at its back. */
    public Rect behind() {
        return footprint().beside(front().opposite());
    }

    public Side front() {
        return Side.nearest(heading);
    }

    /** Whether the prop is a hiding place that is stood in and looked out of by its front, such as a cupboard. */
    public boolean isSteppedInto() {
        Prop.Cover cover = prop.cover();
        return cover != null && cover.kind() != Prop.Cover.Kind.UNDER;
    }

    /** How far a point is to the right of the prop's middle, for someone who faces its front. */
    public double across(Point point) {
        return (point.x() - at.x()) * Angles.sin(heading) - (point.y() - at.y()) * Angles.cos(heading);
    }

    /** How far a point is in front of the prop's middle. */
    public double before(Point point) {
        return (point.x() - at.x()) * Angles.cos(heading) + (point.y() - at.y()) * Angles.sin(heading);
    }

    public Point point(double across, double before) {
        return at.moved(heading - 90, across).moved(heading, before);
    }

    /** Metres from a point to the prop's outline, or less than 0 inside it. */
    public double gapTo(Point point) {
        Prop.Outline outline = prop.outline();
        double x = across(point);
        double y = before(point);
        double dx = Math.max(outline.x0() - x, x - outline.x1());
        double dy = Math.max(outline.y0() - y, y - outline.y1());
        return dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy);
    }

    /** The height of the tallest part of the prop that is within some metres of a point, or 0. */
    public double heightNear(Point point, double metres) {
        double x = across(point);
        double y = before(point);
        return prop.boxes().stream()
                .filter(box -> Prop.Outline.meetsABody(box)
                        && x > box.x0() - metres
                        && x < box.x1() + metres
                        && y > box.y0() - metres
                        && y < box.y1() + metres)
                .mapToDouble(Prop.Box::z1)
                .max()
                .orElse(0);
    }

    /** The nearest point that is some metres inside the outline, or as far inside as its width allows. */
    public Point nearest(Point point, double inset) {
        Prop.Outline outline = prop.outline();
        return point(
                within(across(point), outline.x0(), outline.x1(), inset),
                within(before(point), outline.y0(), outline.y1(), inset));
    }

    private static double within(double value, double least, double most, double inset) {
        double margin = Math.min(inset, (most - least) / 2);
        return Numbers.clamp(value, least + margin, most - margin);
    }
}
