package roguemind.content;

import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import roguemind.content.material.Material;
import roguemind.core.Lists;
import roguemind.core.Numbers;

/**
 * A thing built from boxes. Its origin is on the floor in the middle of its footprint; x runs across it, y toward its
 * front, and z up.
 *
 * @param seat what stands in front of it, as a chair does at a desk
 * @param remains what a breakable leaves behind
 * @param radius metres from its origin to its farthest corner
 * @param outline what feet meet of it
 */
public record Prop(
        String id,
        Role role,
        int width,
        int depth,
        Set<Trait> traits,
        List<Box> boxes,
        @Nullable Light light,
        @Nullable Sound sound,
        @Nullable Prop seat,
        @Nullable Prop remains,
        @Nullable Cover cover,
        @Nullable Motion motion,
        double radius,
        Outline outline) {

    /** In square metres. A larger side would be a flat fill up close, so it is given scuffs if it has no grain. */
    public static final double LARGEST_PLAIN_SIDE = 0.3;

    /** What a prop means to the rules. */
    public enum Role {
        SOLID,
        BREAKABLE,
        TRAP,
        /** Feet pass through it. */
        TRIM,
        /** Trim that needs a wall behind it. */
        MOUNTED,
        NOTE,
        SEALED_DOOR;

        public boolean takesFloor() {
            return this != TRIM && !needsWall();
        }

        public boolean needsWall() {
            return this == MOUNTED || this == NOTE;
        }
    }

    /** What a line of one word says of it. */
    public enum Trait {
        /** Its z is measured from the ceiling. */
        HANGS,
        /** It shows the player that they are on the way to a key. */
        LEAD,
        /** It is always turned to face the way. */
        POINTS,
        /** In the hand, its front is away from the player. */
        AIMED,
        /** It is light enough to be shoved aside. */
        LOOSE,
        /** Its flat boxes are seen through a ragged hole in the wall. */
        TORN,
        /** Its last box is a painting, which is another in each place. */
        CANVAS
    }

    /** Whether a box is lit by the lamps or glows by itself. */
    public enum Finish {
        MATT,
        GLOW,
        /** Glows unsteadily, as a failing tube does. */
        FLICKER,
        /** Glows with a picture that shifts. */
        SCREEN,
        GLASS
    }

    /** One box of a prop; a material, if it has one, gives its colour a grain. */
    public record Box(
            double x0,
            double y0,
            double z0,
            double x1,
            double y1,
            double z1,
            int colour,
            Finish finish,
            @Nullable Material grain) {
        private boolean large() {
            return Math.max(x1 - x0, y1 - y0) >= 0.55 && z1 - z0 >= 0.5;
        }

        Box moved(double x, double y, double z) {
            return new Box(x0 + x, y0 + y, z0 + z, x1 + x, y1 + y, z1 + z, colour, finish, grain);
        }

        private Box scaled(double by, double aboutY, double aboutZ) {
            double back = aboutY + (y0 - aboutY) * by;
            double front = aboutY + (y1 - aboutY) * by;
            double bottom = aboutZ + (z0 - aboutZ) * by;
            double top = aboutZ + (z1 - aboutZ) * by;
            return new Box(x0 * by, back, bottom, x1 * by, front, top, colour, finish, grain);
        }

        Box mirroredAcross() {
            return new Box(-x1, y0, z0, -x0, y1, z1, colour, finish, grain);
        }

        Box mirroredToBack() {
            return new Box(x0, -y1, z0, x1, -y0, z1, colour, finish, grain);
        }
    }

    public record Light(int colour, double strength, double radius) {}

    /** How a prop is hidden in. */
    public record Cover(Kind kind, double eyeHeight) {
        public enum Kind {
            /** By crawling under it, from any side. */
            UNDER,
            /** By stepping in at its front, as into a cupboard. */
            INSIDE,
            /** By stepping through any side, as through a curtain. Its front is for looking out of. */
            BEHIND
        }
    }

    /** The rectangle round all of a prop that is between a walker's shins and their head, and the height of its top. */
    public record Outline(double x0, double y0, double x1, double y1, double top) {
        /** Anything lower than this is stepped over. */
        private static final double SHIN = 0.45;

        private static final double HEAD = 1.6;
        /** Up to this height a thing can be vaulted, and is below the picture of someone who stands at it. */
        public static final double WAIST = 1.2;
        /** Something low is at least this thick, or whoever it stopped would be too near to see it. */
        private static final double THINNEST_LOW = 0.44;

        /** It is cut to the prop's cells, so that a path over free cells is always free. */
        static Outline of(List<Box> boxes, int width, int depth) {
            List<Box> met = Lists.only(boxes, Outline::meetsABody);
            double top = met.stream().mapToDouble(Box::z1).max().orElse(0);
            double x0 = edge(met, Box::x0, -1, width);
            double y0 = edge(met, Box::y0, -1, depth);
            double x1 = edge(met, Box::x1, 1, width);
            double y1 = edge(met, Box::y1, 1, depth);
            double padX = top > WAIST ? 0 : Math.max(0, THINNEST_LOW - x1 + x0) / 2;
            double padY = top > WAIST ? 0 : Math.max(0, THINNEST_LOW - y1 + y0) / 2;
            return new Outline(x0 - padX, y0 - padY, x1 + padX, y1 + padY, top);
        }

        public static boolean meetsABody(Box box) {
            return box.z1 > SHIN && box.z0 < HEAD;
        }

        private static double edge(List<Box> boxes, ToDoubleFunction<Box> side, int sign, int cells) {
            double farthest = boxes.stream()
                    .mapToDouble(box -> sign * side.applyAsDouble(box))
                    .max()
                    .orElse(cells / 2.0);
            return sign * Numbers.clamp(farthest, -cells / 2.0, cells / 2.0);
        }

        public boolean flat() {
            return top == 0;
        }

        public boolean low() {
            return top <= WAIST;
        }
    }

    /** Whether there is enough of it to crouch behind. */
    public boolean bulky() {
        return Lists.any(boxes, box -> box.large() && box.z0 < 0.5);
    }

    /** Whether it cannot be seen over. */
    public boolean tall() {
        return role.takesFloor() && Lists.any(boxes, box -> box.large() && box.finish != Finish.GLASS && box.z1 > 1.45);
    }

    /** Whether it has a seat or a top on legs, and is no hiding place for a grown person. */
    public boolean legged() {
        boolean raised = false;
        for (int i = 0; i < boxes.size() && role == Role.SOLID && cover == null; i++) {
            Box box = boxes.get(i);
            boolean broad = Math.min(box.x1 - box.x0, box.y1 - box.y0) >= 0.34;
            if (broad && box.z0 < 0.35 && box.z1 > 0.25) {
                return false;
            }
            raised |= broad && box.z0 >= 0.35 && box.z0 < 1;
        }
        return raised;
    }

    public boolean glazed() {
        return Lists.any(boxes, box -> box.finish == Finish.GLASS);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** A copy that is smaller or larger about a point of its back, and is only for the eye. */
    public Prop scaled(double scale, double aboutHeight) {
        double back = -depth / 2.0;
        List<Box> resized =
                boxes.stream().map(box -> box.scaled(scale, back, aboutHeight)).toList();
        return new Prop(
                id, role, width, depth, traits, resized, light, sound, seat, remains, cover, motion, radius, outline);
    }
}
