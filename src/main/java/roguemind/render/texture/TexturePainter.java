package roguemind.render.texture;

import java.util.Arrays;
import roguemind.content.Material;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;

/** Paints a material's coats onto texels. */
public final class TexturePainter {
    public static final int TEXELS_A_METRE = 64;

    /** Every texture is two metres across. */
    public static final int WIDTH = 2 * TEXELS_A_METRE;

    private TexturePainter() {}

    /** The colours of a material, column by column from the floor up. Its shading repeats every two metres of height. */
    static int[] of(Material material, int height) {
        int[] colours = new int[WIDTH * height];
        float[] shade = new float[WIDTH * WIDTH];
        Arrays.fill(shade, 1);
        int salt = 1000 * material.index();
        for (Material.Coat coat : material.coats()) {
            if (coat instanceof Material.Patch patch) {
                for (int u = texels(patch.left()); u < Math.min(WIDTH, texels(patch.right())); u++) {
                    Arrays.fill(
                            colours,
                            u * height + Math.min(height, texels(patch.bottom())),
                            u * height + Math.min(height, texels(patch.top())),
                            patch.colour());
                }
            } else if (coat instanceof Material.Mottle mottle) {
                mottle(shade, mottle, salt += 131);
            } else if (coat instanceof Material.Joints joints) {
                joints(shade, joints);
            } else if (coat instanceof Material.Squares squares) {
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

    private static void mottle(float[] shade, Material.Mottle mottle, int salt) {
        int across = Math.max(1, (int) Math.round(2 / mottle.width()));
        int up = Math.max(1, (int) Math.round(2 / mottle.height()));
        for (int i = 0; i < shade.length; i++) {
            int u = i / WIDTH;
            shade[i] *= 1
                    + (float) mottle.strength()
                            * Noise.smooth(
                                    u * across / (float) WIDTH, i % WIDTH * up / (float) WIDTH, across, up, salt);
        }
    }

    private static void joints(float[] shade, Material.Joints joints) {
        int across = texels(joints.across());
        int up = texels(joints.up());
        int thickness = Math.max(1, texels(joints.thickness()));
        for (int i = 0; i < shade.length; i++) {
            if ((across > 0 && i / WIDTH % across < thickness) || (up > 0 && i % WIDTH % up < thickness)) {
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
            shade[i] *= 1
                    + (float) squares.strength()
                            * (squares.random() ? Noise.at(column, row) : (column + row) % 2 * 2 - 1);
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
