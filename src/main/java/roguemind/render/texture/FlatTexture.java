package roguemind.render.texture;

import roguemind.content.material.Material;
import roguemind.render.pixel.RgbMath;

/** A floor, a ceiling or a prop's grain: one tint, and a brightness for each texel, so that lighting a pixel takes one multiplication. */
public final class FlatTexture {
    public final int tint;
    public final GreyTexture shades;

    FlatTexture(Material material) {
        int[] colours = TexturePainter.of(material, TexturePainter.WIDTH, true);
        int brightest = 0;
        for (int colour : colours) {
            brightest = RgbMath.brightness(colour) > RgbMath.brightness(brightest) ? colour : brightest;
        }
        tint = brightest;
        byte[] texels = new byte[colours.length];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = (byte) (255 * RgbMath.brightness(colours[i]) / Math.max(1, RgbMath.brightness(brightest)));
        }
        shades = new GreyTexture(texels);
    }
}
