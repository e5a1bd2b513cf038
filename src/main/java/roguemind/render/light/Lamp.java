package roguemind.render.light;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Motion;
import roguemind.content.Prop;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.maze.Placement;
import roguemind.maze.WallFace;
import roguemind.render.pixel.RgbMath;

/** A source of light, as one leaf sees it. Its colour is linear, so that lamps add up. Objects are reused, since a frame may not allocate. */
public final class Lamp {
    /** How far the last of its light gets, for each metre of the radius that its entry gives. */
    private static final float REACH = 1.4f;
    /** A swinging shade tilts, so its pool moves further than its bulb. */
    private static final double SWING = 2.5;

    private static final double OFF_THE_WALL = 0.3;

    public float x;
    public float y;
    public float z;
    // Where it is seen, which is not quite where a swinging lamp shines from.
    public float bulbX;
    public float bulbY;
    /** Half the width of what glows, in metres, or 0 if nothing does. */
    public float size;
    /** As its entry gives it. */
    public int colour;

    public float strength;
    public boolean on;
    /** Whether it hangs, and so shines mostly down. */
    public boolean hangs;
    /** Whether it is in another leaf, and shines in by a doorway or a link. */
    public boolean foreign;

    float red;
    float green;
    float blue;
    float reach;
    float perReachSquared;
    /** The square of the distance at which it has its stated strength. */
    float range;
    /** Where its prop stands, in its own leaf. */
    Point home = new Point(0, 0);

    @Nullable
    Placement source;
    /** The link that it shines out of, if any. */
    @Nullable
    WallFace through;
    /** Which of its leaf's {@link Blockers} are within its reach. */
    final BitSet blockers = new BitSet(Blockers.USUAL);

    /** Becomes the light of a prop, at the middle of what glows. */
    void set(Placement thing, Prop.Light light, double floor, double ceiling) {
        Prop prop = thing.prop();
        double across = 0;
        double before = 0;
        double up = 0;
        double weights = 0;
        size = 0;
        for (int i = 0; i < prop.boxes().size(); i++) {
            Prop.Box box = prop.boxes().get(i);
            boolean glows = box.finish() != Prop.Finish.MATT && box.finish() != Prop.Finish.GLASS;
            double width = Math.max(box.x1() - box.x0(), box.y1() - box.y0());
            double weight = glows ? width : 1e-5;
            across += weight * (box.x0() + box.x1()) / 2;
            before += weight * (box.y0() + box.y1()) / 2;
            up += weight * (box.z0() + box.z1()) / 2;
            weights += weight;
            size = glows ? Math.max(size, (float) width / 2) : size;
        }
        weights = Math.max(weights, 1e-9);
        across /= weights;
        before = Math.max(before / weights, (size > 0 ? 1 : 2) * OFF_THE_WALL - prop.depth() / 2.0);
        up /= weights;
        double frontX = Math.cos(Math.toRadians(thing.heading()));
        double frontY = Math.sin(Math.toRadians(thing.heading()));
        hangs = prop.is(Prop.Trait.HANGS) && !thing.upsideDown();
        place(
                thing.at().x() + before * frontX + across * frontY,
                thing.at().y() + before * frontY - across * frontX,
                light.colour(),
                light.strength(),
                light.radius());
        z = (float) (hangs ? ceiling + up : thing.upsideDown() ? ceiling - up : floor + Math.max(up, 0.25));
        double metres = Math.max(0.4 * light.radius(), (hangs ? 0.8 : 0.7) * (z - floor));
        range = (float) (metres * metres);
        home = thing.at();
        source = thing;
    }

    /** Becomes the glow of a landmark, in a doorway of its own. */
    void setSpill(double atX, double atY, int spill) {
        place(atX, atY, spill, 0.5, 4.5);
        z = 1.3f;
        range = 4;
        size = 0;
        hangs = false;
        foreign = true;
        source = null;
    }

    private void place(double atX, double atY, int rgb, double power, double radius) {
        x = (float) atX;
        y = (float) atY;
        bulbX = x;
        bulbY = y;
        colour = rgb;
        strength = (float) power;
        red = Tone.linear(RgbMath.red(rgb)) * strength;
        green = Tone.linear(RgbMath.green(rgb)) * strength;
        blue = Tone.linear(RgbMath.blue(rgb)) * strength;
        reach = REACH * (float) radius;
        perReachSquared = 1 / (reach * reach);
        on = true;
        foreign = false;
        through = null;
    }

    /** Follows its prop, if that swings. Says whether it moved. */
    boolean swing(double seconds) {
        Placement thing = source;
        Motion motion = thing == null || foreign ? null : thing.prop().motion();
        if (thing == null || motion == null || motion.kind() != Motion.Kind.SWING) {
            return false;
        }
        List<Prop.Box> boxes = thing.prop().boxes();
        double ahead = SWING * motion.offset(boxes.get(boxes.size() - 1), seconds + home.x() + 0.7 * home.y());
        float wasX = x;
        float wasY = y;
        x = (float) (home.x() + ahead * Math.cos(Math.toRadians(thing.heading())));
        y = (float) (home.y() + ahead * Math.sin(Math.toRadians(thing.heading())));
        bulbX = (float) (home.x() + (x - home.x()) / SWING);
        bulbY = (float) (home.y() + (y - home.y()) / SWING);
        return x != wasX || y != wasY;
    }

    boolean within(float atX, float atY) {
        return (x - atX) * (x - atX) + (y - atY) * (y - atY) <= reach * reach;
    }

    /** Whether the line to it from a point passes through the link that it shines out of. */
    boolean showsThrough(WallFace face, float fromX, float fromY) {
        Rect cells = face.cells();
        boolean upright = face.through().dx() != 0;
        double plane = upright
                ? cells.x() + (1 - face.through().dx()) / 2.0
                : cells.y() + (1 - face.through().dy()) / 2.0;
        double share = upright ? (plane - fromX) / (x - fromX) : (plane - fromY) / (y - fromY);
        double along = upright ? fromY + share * (y - fromY) - cells.y() : fromX + share * (x - fromX) - cells.x();
        return share >= 0 && share <= 1 && along >= 0 && along <= cells.area();
    }
}
