package roguemind.render.texture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.RoomStyle;
import roguemind.content.material.Material;

/** Every material's textures, each painted when it is first needed. They never change, so renderers may share them. */
public final class Textures {
    private final List<Material> materials;
    private final Material brick;
    /** Each material, and then it again with brick showing through. */
    private final @Nullable WallTexture[] walls;

    private final @Nullable FlatTexture[] flats;
    // The same again, as they are drawn on paper.
    private final @Nullable GreyTexture[] wallInks;
    private final @Nullable GreyTexture[] flatInks;

    public Textures(Content content) {
        materials = content.materials().all();
        brick = content.materials().get("brick");
        walls = new WallTexture[2 * materials.size()];
        flats = new FlatTexture[materials.size()];
        wallInks = new GreyTexture[walls.length];
        flatInks = new GreyTexture[flats.length];
    }

    /** Paints all that a decor needs now, so that the frame which first shows it is not late. Any thread may call it. */
    public void prepare(RoomStyle decor) {
        wall(decor.wall(), true);
        wall(decor.door(), false);
        flat(decor.floor().index());
        flat(decor.ceiling().index());
        wall(decor.wall(), false);
        wallInk(decor.wall(), false);
        flatInk(decor.floor().index());
        flatInk(decor.ceiling().index());
    }

    /** Paints every texture at every distance, so that a benchmark times nothing but frames. */
    public void prepareAll() {
        for (Material material : materials) {
            wall(material, false);
            wall(material, true);
            flat(material.index()).shades.blurAll();
            wallInk(material, false).blurAll();
            wallInk(material, true).blurAll();
            flatInk(material.index()).blurAll();
        }
    }

    /** How many times to halve a texture, for a pixel that covers some texels of it. */
    public static int halvings(double texels, int most) {
        return Math.min(most, 31 - Integer.numberOfLeadingZeros((int) texels | 1));
    }

    // Two threads may paint the same texture at once. That does no harm: both get the same, through final fields.
    public WallTexture wall(Material material, boolean bricked) {
        int slot = 2 * material.index() + (bricked ? 1 : 0);
        WallTexture texture = walls[slot];
        if (texture == null) {
            texture = new WallTexture(painted(material, bricked, true));
            walls[slot] = texture;
        }
        return texture;
    }

    public FlatTexture flat(int material) {
        FlatTexture texture = flats[material];
        if (texture == null) {
            texture = new FlatTexture(materials.get(material));
            flats[material] = texture;
        }
        return texture;
    }

    public GreyTexture wallInk(Material material, boolean bricked) {
        int slot = 2 * material.index() + (bricked ? 1 : 0);
        GreyTexture ink = wallInks[slot];
        if (ink == null) {
            ink = GreyTexture.inkOf(painted(material, bricked, false));
            wallInks[slot] = ink;
        }
        return ink;
    }

    public GreyTexture flatInk(int material) {
        GreyTexture ink = flatInks[material];
        if (ink == null) {
            ink = GreyTexture.inkOf(TexturePainter.of(materials.get(material), TexturePainter.WIDTH, false));
            flatInks[material] = ink;
        }
        return ink;
    }

    private int[] painted(Material material, boolean bricked, boolean mottled) {
        return bricked
                ? TexturePainter.peeled(material, brick, mottled)
                : TexturePainter.of(material, WallTexture.HEIGHT, mottled);
    }
}
