package roguemind.content.material;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;

/**
 * A surface, as coats of paint applied in order. The renderer turns it into a texture.
 *
 * @param index its place on the shelf, so that a frame can find its texture without a map
 */
public record Material(String id, int index, List<Coat> coats) {
    /** One pass over the surface. Lengths are metres, and heights are measured up from the floor. */
    public sealed interface Coat {}

    public record Patch(double left, double bottom, double right, double top, int colour) implements Coat {}

    /** Soft light and dark blotches of a given size. */
    public record Mottle(double width, double height, double strength) implements Coat {}

    /** Lines at regular spacings; a spacing of 0 leaves that direction out. */
    public record Joints(double across, double up, double thickness, double strength) implements Coat {}

    /** Joints as between bricks, with every other course shifted by half. */
    public record Bond(Joints joints) implements Coat {}

    /** Squares that alternate in shade, or with {@code random} each take a shade of their own. */
    public record Squares(double width, double height, double strength, boolean random) implements Coat {}

    /** A small diamond, printed at regular spacings with every other column dropped by half. */
    public record Motif(double across, double up, double strength) implements Coat {}

    public record Pasted(Bitmap picture) implements Coat {}

    /** The name that a {@code picture} line's file is looked for under: without its folders, and in small letters. */
    public static String pictureName(String path) {
        return Normalizer.normalize(path.replaceFirst(".*[/\\\\]", "").replace("\"", ""), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT);
    }

    public static Material read(ContentSection entry, int index, Map<String, Bitmap> pictures) {
        return new Material(
                entry.id(),
                index,
                entry.all().stream().map(line -> coat(line, pictures)).toList());
    }

    private static Joints joints(ContentLine line) {
        return new Joints(line.number(0, 0, 8), line.number(1, 0, 8), line.number(2, 0, 1), line.number(3, -1, 1));
    }

    private static Squares squares(ContentLine line, boolean random) {
        return new Squares(line.number(0, 0.01, 8), line.number(1, 0.01, 8), line.number(2, 0, 1), random);
    }

    private static Coat coat(ContentLine line, Map<String, Bitmap> pictures) {
        return switch (line.name()) {
            case "picture" ->
                new Pasted(Optional.ofNullable(pictures.get(pictureName(line.sentence())))
                        .orElseThrow(() -> line.mistake(
                                "this pack has no PNG called '" + line.sentence() + "' that can be used")));
            case "fill" -> new Patch(0, 0, 99, 99, line.colour(0));
            case "band" -> new Patch(0, line.number(0), 99, line.number(1), line.colour(2));
            case "patch" -> new Patch(line.number(0), line.number(1), line.number(2), line.number(3), line.colour(4));
            case "mottle" -> new Mottle(line.number(0, 0.01, 8), line.number(1, 0.01, 8), line.number(2, 0, 1));
            case "joints" -> joints(line);
            case "bond" -> new Bond(joints(line));
            case "checker" -> squares(line, false);
            case "tiles" -> squares(line, true);
            case "motif" -> new Motif(line.number(0, 0.1, 2), line.number(1, 0.1, 2), line.number(2, -1, 1));
            default -> throw line.mistake("a material has no '" + line.name() + "'");
        };
    }
}
