package roguemind.render.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Material;
import roguemind.content.Motion;
import roguemind.content.Prop;
import roguemind.core.Numbers;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;
import roguemind.render.pixel.WideRgb;
import roguemind.render.texture.FlatTexture;
import roguemind.render.texture.TexturePainter;
import roguemind.render.texture.Textures;

/**
 * Paints props, a box at a time and a column at a time. In a prop's own axes, the nearness at which a ray crosses each
 * face is linear in the column, so finding a box's near and far edges takes no division.
 */
final class BoxPainter {
    /** Beyond this depth a grain is finer than a pixel. */
    private static final double GRAIN_METRES = 11;

    private static final double NEAR = 1 / Occlusion.NEAREST;

    private final Frame frame;

    private final Occlusion occlusion;
    private final int[] pixels;
    private Camera camera;
    private int stripLeft;
    private int stripRight;

    // The eye and the rays in the prop's own axes, and how the prop is lit.
    private double eyeX;
    private double eyeY;
    private double rayX;
    private double rayY;
    private double rayStepX;
    private double rayStepY;
    private double forwardX;
    private double forwardY;
    private int light;
    private int haze;
    private int clarity;
    private int glow;
    private int acrossShade;
    private int frontShade;
    private boolean near;
    private boolean unlit;

    /** The number for the next face, or 0 to paint in colour. */
    private int face;

    BoxPainter(Frame frame) {
        this(frame, frame.picture.pixels, frame.occlusion);
    }

    /** Paints somewhere other than the frame's picture. */
    BoxPainter(Frame frame, int[] pixels, Occlusion occlusion) {
        this.frame = frame;
        camera = frame.camera;
        this.occlusion = occlusion;
        this.pixels = pixels;
    }

    /** From here on, each face is filled with a number of its own in place of a colour, counting on from this. */
    void numberFacesFrom(int first) {
        face = first;
    }

    /** While this is set, what would glow does not. */
    void setUnlit(boolean now) {
        unlit = now;
    }

    void use(View view) {
        camera = view.camera;
        stripLeft = view.left;
        stripRight = view.right;
    }

    /** To the frame's own camera, and the whole of its picture. */
    void useWholeFrame() {
        camera = frame.camera;
        stripLeft = 0;
        stripRight = camera.width;
    }

    /** Paints a prop whose origin is {@code lift} above the floor. With a {@code flip} of -1 it is upside down. */
    void paint(Prop prop, double x, double y, double heading, double lift, int flip, boolean overWater) {
        double depth = camera.depth(x, y);
        double radius = prop.radius();
        if (depth > -radius && depth < Fog.FAR && showsBetween(depth, camera.aside(x, y), radius)) {
            paint(prop, x, y, heading, lift, flip, overWater, frame.light.upperAt(x, y));
        }
    }

    /** For something in the player's hand, which may reach into a wall. */
    void paintLitFromHere(Prop prop, double x, double y, double heading, double lift) {
        paint(prop, x, y, heading, lift, 1, false, frame.light.upperAt(camera.x, camera.y));
    }

    private void paint(
            Prop prop, double x, double y, double heading, double lift, int flip, boolean overWater, int lamplight) {
        double depth = camera.depth(x, y);
        double frontX = Math.cos(Math.toRadians(heading));
        double frontY = Math.sin(Math.toRadians(heading));
        // A prop's x axis runs to the right for someone who faces its front.
        eyeX = (camera.x - x) * frontY - (camera.y - y) * frontX;
        eyeY = (camera.x - x) * frontX + (camera.y - y) * frontY;
        rayX = camera.rayX * frontY - camera.rayY * frontX;
        rayY = camera.rayX * frontX + camera.rayY * frontY;
        forwardX = camera.forwardX * frontY - camera.forwardY * frontX;
        forwardY = camera.forwardX * frontX + camera.forwardY * frontY;
        rayStepX = -forwardY / camera.focal;
        rayStepY = forwardX / camera.focal;
        clarity = frame.fog.clarity(Math.max(0, depth));
        glow = Fog.glow(Math.max(0, depth));
        light = RgbMath.dim(RgbMath.mix(lamplight, 0xFFFFFF, 36), frame.fog.strength(clarity));
        frontShade = 196 + (int) (36 * frontY * frontY);
        acrossShade = 186 + (int) (36 * frontX * frontX);
        near = depth < GRAIN_METRES && face == 0;
        List<Prop.Box> boxes = prop.boxes();
        Motion motion = prop.motion();
        double restingY = eyeY;
        for (int i = 0; i < boxes.size(); i++) {
            Prop.Box box = boxes.get(i);
            if (motion != null) {
                eyeY = restingY - motion.offset(box, frame.fog.seconds + x + 0.7 * y);
            }
            paint(box, lift + (flip > 0 ? box.z0() : -box.z1()), lift + (flip > 0 ? box.z1() : -box.z0()), overWater);
        }
    }

    /** Whether any column of a prop's bounding circle is in this strip and in front of the wall. */
    private boolean showsBetween(double depth, double aside, double radius) {
        if (depth <= radius + NEAR) {
            return Math.abs(aside) < (depth + radius) * camera.width / (2 * camera.focal) + radius;
        }
        double nearest = 1 / (depth - radius);
        double farthest = 1 / (depth + radius);
        int left = Math.max(stripLeft, column(aside - radius, aside < radius ? nearest : farthest));
        int right = Math.min(stripRight, column(aside + radius, aside > -radius ? nearest : farthest) + 1);
        for (int x = left; x < right; x++) {
            if (occlusion.wall[x] < nearest) {
                return true;
            }
        }
        return false;
    }

    private int column(double aside, double nearness) {
        return (int) (camera.width / 2.0 + aside * camera.focal * nearness + 0.5);
    }

    private void paint(Prop.Box box, double low, double high, boolean overWater) {
        double x0 = box.x0() - eyeX;
        double x1 = box.x1() - eyeX;
        double y0 = box.y0() - eyeY;
        double y1 = box.y1() - eyeY;
        int left = stripRight;
        int right = stripLeft;
        double farthest = 0;
        double lastDepth = x0 * forwardX + y1 * forwardY;
        double lastAside = y1 * forwardX - x0 * forwardY;
        // Goes round the corners. One behind the eye has no column, so its edges are cut where they pass the eye.
        for (int corner = 0; corner < 4; corner++) {
            double cornerX = corner == 1 || corner == 2 ? x1 : x0;
            double cornerY = corner < 2 ? y0 : y1;
            double depth = cornerX * forwardX + cornerY * forwardY;
            double aside = cornerY * forwardX - cornerX * forwardY;
            if (depth >= NEAR) {
                int column = column(aside, 1 / depth);
                left = Math.min(left, column);
                right = Math.max(right, column);
            }
            if ((depth >= NEAR) != (lastDepth >= NEAR)) {
                int column =
                        column(aside + (lastAside - aside) * (NEAR - depth) / (lastDepth - depth), Occlusion.NEAREST);
                left = Math.min(left, column);
                right = Math.max(right, column);
            }
            farthest = Math.max(farthest, depth);
            lastDepth = depth;
            lastAside = aside;
        }
        boolean underThePicture =
                camera.z > high && (camera.z - high) * camera.focal > (camera.height - camera.horizon) * farthest;
        boolean overIt = camera.z < low && (low - camera.z) * camera.focal > camera.horizon * farthest;
        left = Math.max(left, stripLeft);
        right = Math.min(right, stripRight);
        if (left < right && !underThePicture && !overIt) {
            columns(box, left, right, low, high, overWater);
        }
    }

    private void columns(Prop.Box box, int left, int right, double low, double high, boolean overWater) {
        Material grain = box.grain();
        FlatTexture texture = near && grain != null ? frame.textures.flat(grain.index()) : null;
        int base = colourOf(box, texture == null && grain != null);
        boolean glass = box.finish() == Prop.Finish.GLASS;
        if (glass && face > 0) {
            return;
        }
        boolean matt = box.finish() == Prop.Finish.MATT || glass;
        haze = frame.fog.haze(matt ? clarity : glow);
        int across = RgbMath.dim(base, matt ? acrossShade : 236);
        int front = RgbMath.dim(base, matt ? frontShade : 256);
        int flat = matt && camera.z < low ? RgbMath.dim(base, 140) : base;
        if (face > 0) {
            haze = 0;
            across = face++;
            front = face++;
            flat = face++;
        }
        double toLeft = 1 / (box.x0() - eyeX);
        double toRight = 1 / (box.x1() - eyeX);
        double toBack = 1 / (box.y0() - eyeY);
        double toFront = 1 / (box.y1() - eyeY);
        boolean betweenX = toLeft < 0 && toRight > 0;
        boolean betweenY = toBack < 0 && toFront > 0;
        for (int x = left; x < right; x++) {
            double dx = rayX + x * rayStepX;
            double dy = rayY + x * rayStepY;
            // Where the ray enters and leaves the space between each pair of faces.
            double greaterX = Math.max(dx * toLeft, dx * toRight);
            double greaterY = Math.max(dy * toBack, dy * toFront);
            double entersX = betweenX ? Occlusion.NEAREST : greaterX;
            double entersY = betweenY ? Occlusion.NEAREST : greaterY;
            double enters = Math.min(occlusion.near[x], Math.min(entersX, entersY));
            double leaves = Math.max(
                    occlusion.wall[x],
                    Math.max(
                            betweenX ? greaterX : Math.min(dx * toLeft, dx * toRight),
                            betweenY ? greaterY : Math.min(dy * toBack, dy * toFront)));
            if (enters <= leaves) {
                continue;
            }

            int rows = occlusion.rows(x, enters);
            int first = Occlusion.top(rows);
            int last = Occlusion.bottom(rows);
            int top = Numbers.clamp(camera.row(high, enters), first, last);
            int bottom = Numbers.clamp(camera.row(low, enters), first, last);
            // With its top or its underside, if the eye is above or below it.
            int highest = camera.z > high ? Math.max(first, camera.row(high, leaves)) : top;
            int lowest = camera.z < low ? Math.min(last, camera.row(low, leaves)) : bottom;
            occlusion.addProp(x, (float) enters, highest, lowest);
            int colour = entersX < entersY ? across : front;
            if (glass) {
                pane(
                        x,
                        top,
                        bottom,
                        enters,
                        colour + haze,
                        entersX < entersY ? eyeY + dy / enters : eyeX + dx / enters);
                continue;
            }
            if (enters < occlusion.near[x] && top < bottom) {
                if (texture == null) {
                    plain(x, top, bottom, enters, 0, colour + haze);
                } else {
                    grainedSide(
                            x,
                            top,
                            bottom,
                            enters,
                            colour,
                            texture,
                            entersX < entersY ? eyeY + dy / enters : eyeX + dx / enters);
                }
                if (overWater) {
                    reflection(x, camera.row(-low, enters), camera.row(-high, enters), enters, colour + haze);
                }
            }
            flat(x, highest, top, high, flat, texture, dx, dy);
            flat(x, bottom, lowest, low, flat, null, dx, dy);
        }
    }

    private int colourOf(Prop.Box box, boolean grainLeftOut) {
        return switch (unlit ? Prop.Finish.MATT : box.finish()) {
            case MATT, GLASS -> RgbMath.lit(grainLeftOut ? RgbMath.dim(box.colour(), 236) : box.colour(), light);
            case GLOW -> RgbMath.dim(box.colour(), (int) (glow * (0.4 + 0.6 * frame.fog.power)));
            case SCREEN ->
                RgbMath.dim(
                        box.colour(),
                        (glow
                                        * (190
                                                + (int) (60
                                                        * Noise.smooth(
                                                                (float) (frame.fog.seconds * 1.5
                                                                        + 40 * Math.abs(box.z0() + box.x0())),
                                                                0,
                                                                1000,
                                                                1,
                                                                0))))
                                >> 8);
            case FLICKER -> RgbMath.dim(box.colour(), (glow * frame.fog.flicker) >> 8);
        };
    }

    /** These loops run for a few pixels each, so they count in a long, which the compiler leaves as it is written. */
    private void plain(int x, int top, int bottom, double nearness, double step, int colour) {
        int[] depths = occlusion.props;
        int[] out = pixels;
        int width = camera.width;
        int depth = occlusion.epoch + (int) (nearness * Occlusion.SCALE);
        int deeper = (int) (step * Occlusion.SCALE);
        int at = x * camera.height + top;
        int pixel = top * width + x;
        for (long left = Math.max(0, bottom - top); left != 0; left--, at++, pixel += width, depth += deeper) {
            if (depth >= depths[at]) {
                depths[at] = depth;
                out[pixel] = colour;
            }
        }
    }

    /** Tints what is behind it, with a streak or two of reflection, and hides nothing. */
    private void pane(int x, int top, int bottom, double nearness, int colour, double along) {
        int[] depths = occlusion.props;
        int depth = occlusion.epoch + (int) (nearness * Occlusion.SCALE);
        int clear = RgbMath.dim(colour, 56);
        int streaked = RgbMath.dim(colour, 90);
        // In 65536ths of the width of a streak, which is one in every eight.
        int step = (int) (4 * 65536 * camera.perFocal / nearness);
        int position = (int) (8 * 65536 * (along + 16)) + step * (int) (camera.horizon - top);
        int at = x * camera.height + top;
        int pixel = top * camera.width + x;
        for (long left = Math.max(0, bottom - top); left != 0; left--, at++, pixel += camera.width, position -= step) {
            if (depth >= depths[at]) {
                pixels[pixel] = (position & 0x70000) == 0
                        ? RgbMath.dim(pixels[pixel], 256 - 90) + streaked
                        : RgbMath.dim(pixels[pixel], 256 - 56) + clear;
            }
        }
    }

    private void grainedSide(int x, int top, int bottom, double nearness, int colour, FlatTexture grain, double along) {
        int[] depths = occlusion.props;
        int depth = occlusion.epoch + (int) (nearness * Occlusion.SCALE);
        double texelsAPixel = TexturePainter.TEXELS_A_METRE / (nearness * camera.focal);
        int blur = Textures.halvings(texelsAPixel * 1.5, 2);
        byte[] texels = grain.copy(blur, blur);
        int texelColumn = (texel(along) >> blur) * TexturePainter.WIDTH;
        int position = (int)
                ((camera.z * TexturePainter.TEXELS_A_METRE + (camera.horizon - top - 0.5) * texelsAPixel) * 65536);
        int step = (int) (texelsAPixel * 65536);
        int at = x * camera.height + top;
        int[] out = pixels;
        int width = camera.width;
        int pixel = top * width + x;
        long channels = WideRgb.of(colour);
        long wideHaze = WideRgb.of(haze) << 8;
        for (long left = Math.max(0, bottom - top); left != 0; left--, at++, pixel += width, position -= step) {
            if (depth >= depths[at]) {
                depths[at] = depth;
                long texel = texels[texelColumn + ((position >> 16) & (TexturePainter.WIDTH - 1))] & 255;
                out[pixel] = WideRgb.colour(channels * texel + wideHaze, WideRgb.WHOLES);
            }
        }
    }

    /** A top or an underside, whose nearness grows evenly with the distance from the horizon. */
    private void flat(
            int x,
            int top,
            int bottom,
            double metresUp,
            int colour,
            @Nullable FlatTexture grain,
            double dx,
            double dy) {
        if (top >= bottom) {
            return;
        }
        int[] depths = occlusion.props;
        double step = 1 / ((camera.z - metresUp) * camera.focal);
        double nearness = (top + 0.5 - camera.horizon) * step;
        if (grain == null) {
            plain(x, top, bottom, nearness, step, colour + haze);
            return;
        }
        byte[] texels = grain.copy(1, 1);
        for (int y = top, at = x * camera.height + top; y < bottom; y++, at++, nearness += step) {
            int depth = occlusion.epoch + (int) (nearness * Occlusion.SCALE);
            if (depth >= depths[at]) {
                depths[at] = depth;
                float metres = 1 / (float) nearness;
                pixels[y * camera.width + x] = RgbMath.dim(
                                colour,
                                texels[texel(eyeY + dy * metres) / 2 * TexturePainter.WIDTH + texel(eyeX + dx * metres)]
                                        & 255)
                        + haze;
            }
        }
    }

    private static int texel(double metres) {
        return (int) ((metres + 16) * TexturePainter.TEXELS_A_METRE) & (TexturePainter.WIDTH - 1);
    }

    /** The side again, upside down in the water, wherever no prop has been drawn. */
    private void reflection(int x, int top, int bottom, double nearness, int colour) {
        int[] depths = occlusion.props;
        for (int y = Math.max(top, camera.row(0, nearness)), at = x * camera.height + y; y < bottom; y++, at++) {
            if (depths[at] < occlusion.epoch) {
                depths[at] = occlusion.epoch;
                pixels[y * camera.width + x] = RgbMath.mix(pixels[y * camera.width + x], colour, 70);
            }
        }
    }
}
