package roguemind.render.texture;

import java.util.Arrays;
import roguemind.content.material.Material;
import roguemind.core.Numbers;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;

/** Paints a material's coats onto texels. */
public final class TexturePainter {
    public static final int TEXELS_A_METRE = 64;

    /** Every texture is two metres across. */
    public static final int WIDTH = 2 * TEXELS_A_METRE;

    private static final int PLASTER = 0xC8BCA4;

    private TexturePainter() {}

    /** The colours of a material, column by column from the floor up. Its shading repeats every two metres of height. Unless it is {@code mottled}, it has only its pattern. */
    static int[] of(Material material, int height, boolean mottled) {
        int[] colours = new int[WIDTH * height];
        float[] shade = new float[WIDTH * WIDTH];
        Arrays.fill(shade, 1);
        int salt = 1000 * material.index();
        for (Material.Coat coat : material.coats()) {
            if (coat instanceof Material.Patch patch) {
                for (int u = texels(patch.left()); u < Math.min(WIDTH, texels(patch.right())); u++) {
                    int bottom = u * height + Math.min(height, texels(patch.bottom()));
                    Arrays.fill(colours, bottom, u * height + Math.min(height, texels(patch.top())), patch.colour());
                }
            } else if (coat instanceof Material.Pasted pasted) {
                for (int at = 0; at < colours.length; at++) {
                    int colour = pasted.picture().at(at / height, at % height);
                    colours[at] = RgbMath.mix(colours[at], colour & 0xFFFFFF, RgbMath.amount((colour >>> 24) / 255.0));
                }
            } else if (coat instanceof Material.Mottle mottle && mottled) {
                mottle(shade, mottle, salt += 131);
            } else if (coat instanceof Material.Joints joints) {
                joints(shade, joints, false);
            } else if (coat instanceof Material.Bond bond) {
                joints(shade, bond.joints(), true);
            } else if (coat instanceof Material.Squares squares && (mottled || !squares.random())) {
                squares(shade, squares);
            } else if (coat instanceof Material.Motif motif) {
                motif(shade, motif);
            }
        }
        for (int u = 0; u < WIDTH; u++) {
            for (int v = 0; v < height; v++) {
                colours[u * height + v] = RgbMath.scaled(colours[u * height + v], shade[u * WIDTH + v % WIDTH]);
            }
        }
        return colours;
    }

    /** A wall whose surface has fallen away from the floor up, to a ragged edge of broken plaster. */
    static int[] peeled(Material surface, Material under, boolean mottled) {
        int height = WallTexture.HEIGHT;
        int[] colours = of(surface, height, mottled);
        int[] bare = of(under, height, mottled);
        for (int u = 0; u < WIDTH; u++) {
            for (int v = 0; v < height; v++) {
                float across = u / (float) WIDTH;
                float up = v % WIDTH / (float) WIDTH;
                double hole = 0.66
                        - v / (double) WIDTH
                        + 0.07 * Noise.smooth(across * 3, 0, 3, 1, 11)
                        + 0.075 * Noise.smooth(across * 9, up * 12, 9, 12, 3)
                        + 0.025 * Noise.smooth(across * 26, up * 26, 26, 26, 0);
                int at = u * height + v;
                // Above the edge the courses still show through, for someone too close to see it.
                int worn = RgbMath.mix(colours[at], bare[at], (int) (110 * Numbers.ramp(hole, -0.4, 0)));
                int edge = hole > 0.015 ? RgbMath.dim(bare[at], 150) : RgbMath.mix(colours[at], PLASTER, 170);
                colours[at] = hole > 0.03 ? bare[at] : hole > 0 ? edge : worn;
            }
        }
        return colours;
    }

    private static void mottle(float[] shade, Material.Mottle mottle, int salt) {
        int across = Math.max(1, (int) Math.round(2 / mottle.width()));
        int up = Math.max(1, (int) Math.round(2 / mottle.height()));
        for (int i = 0; i < shade.length; i++) {
            int u = i / WIDTH;
            float noise = Noise.smooth(u * across / (float) WIDTH, i % WIDTH * up / (float) WIDTH, across, up, salt);
            shade[i] *= 1 + (float) mottle.strength() * noise;
        }
    }

    private static void joints(float[] shade, Material.Joints joints, boolean staggered) {
        int across = texels(joints.across());
        int up = texels(joints.up());
        int thickness = Math.max(1, texels(joints.thickness()));
        for (int i = 0; i < shade.length; i++) {
            int shift = staggered && up > 0 ? i % WIDTH / up * across / 2 : 0;
            if ((across > 0 && (i / WIDTH + shift) % across < thickness) || (up > 0 && i % WIDTH % up < thickness)) {
                shade[i] *= 1 - (float) joints.strength();
            }
        }
    }

    private static void squares(float[] shade, Material.Squares squares) {
        int across = Math.max(1, texels(squares.width()));
        int up = Math.max(1, texels(squares.height()));
        for (int i = 0; i < shade.length; i++) {
            int column = i / WIDTH / across;
            int row = i % WIDTH / up;
            float tone = squares.random() ? Noise.at(column, row) : (column + row) % 2 * 2 - 1;
            shade[i] *= 1 + (float) squares.strength() * tone;
        }
    }

    private static void motif(float[] shade, Material.Motif motif) {
        int across = texels(motif.across());
        int up = texels(motif.up());
        for (int i = 0; i < shade.length; i++) {
            int u = i / WIDTH;
            int fromMiddle = 2 * Math.abs(u % across - across / 2) + Math.abs((i + u / across * up / 2) % up - up / 2);
            shade[i] *= fromMiddle == 0 || fromMiddle == 4 || fromMiddle == 5 ? 1 - (float) motif.strength() : 1;
        }
    }

    private static int texels(double metres) {
        return (int) Math.round(metres * TEXELS_A_METRE);
    }
}
