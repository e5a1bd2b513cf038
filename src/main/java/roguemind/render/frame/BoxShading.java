package roguemind.render.frame;

import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.content.material.Material;
import roguemind.render.light.LightProbe;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;
import roguemind.render.texture.FlatTexture;

/** Works out the colours of a box's faces under the frame's light and fog. Its public fields hold those of the last box. */
public final class BoxShading {
    /** Beyond this depth a grain is finer than a pixel. */
    private static final double GRAIN_METRES = 11;

    // The colours of the left and right, the front and back, and the top or underside, without the haze.
    public int across;
    public int front;
    public int flat;

    public int haze;
    public @Nullable FlatTexture grain;
    /** Whether its sides darken toward the floor. */
    public boolean graded;

    private final Frame frame;

    // How the prop is lit.
    private final LightProbe probe = new LightProbe();
    private int strength;
    private int clarity;
    private int glow;

    private boolean near;
    private boolean unlit;
    private int leastLight;

    /** The number for the next face, or 0 to paint in colour. */
    private int face;

    public BoxShading(Frame frame) {
        this.frame = frame;
    }

    /** From here on, each face gets a number of its own in place of a colour, starting at {@code first}. */
    public void numberFacesFrom(int first) {
        face = first;
    }

    /** While this is above 0, things have that much light of their own, out of 256, so that they can be found in the dark. */
    public void setLeastLight(int amount) {
        leastLight = amount;
    }

    /** While this is set, boxes that would glow are matt. */
    public void setUnlit(boolean now) {
        unlit = now;
    }

    /** Measures the light for the next prop at a point. Its front faces along a unit vector. */
    public void lightAt(double x, double y, double z, double frontX, double frontY) {
        if (face == 0) {
            probe.measure(frame.light, x, y, z, frontX, frontY);
        }
    }

    public int clarity() {
        return clarity;
    }

    public void beginProp(double depth) {
        clarity = frame.fog.clarity(Math.max(0, depth));
        glow = Fog.glow(Math.max(0, depth));
        strength = frame.fog.strength(clarity);
        near = depth < GRAIN_METRES && face == 0;
    }

    /** Shades the three faces that are turned toward the eye. Returns false for a box that is left out: glass, while faces are numbered. */
    public boolean shade(Prop.Box box, boolean fromRight, boolean fromFront, boolean fromBelow) {
        boolean glass = box.finish() == Prop.Finish.GLASS;
        Material material = box.grain();
        grain = near && material != null ? frame.textures.flat(material.index()) : null;
        if (face == 0) {
            boolean matt = box.finish() == Prop.Finish.MATT || glass || unlit;
            int base = colourOf(box, grain == null && material != null);
            haze = frame.fog.haze(matt ? clarity : glow);
            across = matt ? lit(base, fromRight ? LightProbe.RIGHT : LightProbe.LEFT) : RgbMath.dim(base, 236);
            front = matt ? lit(base, fromFront ? LightProbe.FRONT : LightProbe.BACK) : base;
            flat = matt ? lit(base, fromBelow ? LightProbe.BOTTOM : LightProbe.TOP) : base;
            graded = matt;
        } else if (!glass) {
            graded = false;
            haze = 0;
            across = face++;
            front = face++;
            flat = face++;
        }
        return face == 0 || !glass;
    }

    public int lit(int colour, int side) {
        return RgbMath.lit(colour, RgbMath.dim(RgbMath.mix(probe.sides[side], 0xFFFFFF, leastLight), strength));
    }

    private int colourOf(Prop.Box box, boolean grainLeftOut) {
        return switch (unlit ? Prop.Finish.MATT : box.finish()) {
            case MATT, GLASS -> grainLeftOut ? RgbMath.dim(box.colour(), 236) : box.colour();
            case GLOW -> RgbMath.dim(box.colour(), (int) (glow * (0.4 + 0.6 * frame.fog.power)));
            case SCREEN -> {
                float phase = (float) (frame.fog.seconds * 1.5 + 40 * Math.abs(box.z0() + box.x0()));
                yield RgbMath.dim(box.colour(), (glow * (190 + (int) (60 * Noise.smooth(phase)))) >> 8);
            }
            case FLICKER -> RgbMath.dim(box.colour(), (glow * frame.fog.flicker) >> 8);
        };
    }
}
