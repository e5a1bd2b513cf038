package roguemind.render.title;

import java.util.List;
import roguemind.core.Numbers;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;

/** The game's name in pencil. Its last letters are being forgotten. */
public final class DrawnName {
    public static final String NAME = "ROGUE MIND";
    /** Its size in points. */
    public static final int WIDTH = 196;

    public static final int HEIGHT = 34;

    /** The strokes of each letter, as the digits of x and y on a grid of 7 by 10, with a space where the pencil is lifted. */
    private static final List<String> LETTERS = List.of(
            "0900 0040616345052569",
            "20406267492907022030",
            "61402002072949676535",
            "000729496760",
            "60000969 0444",
            "",
            "0900356069",
            "3039 1050 1959",
            "09006960",
            "0009 0030626639 3909");

    private static final double ACROSS = 2.45;
    private static final double DOWN = 3.2;
    private static final double PITCH = 20.3;
    private static final int PASSES = 3;
    /** A hand-drawn line is redrawn this often, as in a cartoon. */
    private static final double DRAWINGS_A_SECOND = 2.5;

    private DrawnName() {}

    public static void draw(Picture picture, int left, int top, int scale, int colour, double seconds) {
        int drawing = (int) (seconds * DRAWINGS_A_SECOND) % 3;
        for (int letter = 0; letter < LETTERS.size(); letter++) {
            double start = letter * PITCH - (letter > 5 ? 9 : 0) - (letter > 6 ? 2 : 0) - (letter > 7 ? 4 : 0);
            double gone = Numbers.ramp(letter, 6, 9) * (0.5 + 0.2 * Math.sin(seconds / 3));
            String strokes = LETTERS.get(letter);
            for (int pass = 0; pass < PASSES; pass++) {
                Pencil pencil = new Pencil(
                        picture,
                        left + start * scale,
                        top + 2.0 * scale,
                        scale,
                        colour,
                        pass,
                        gone,
                        letter + 16 * (pass + PASSES * drawing));
                for (int at = 0; at + 3 < strokes.length(); at += strokes.charAt(at + 2) == ' ' ? 3 : 2) {
                    if (strokes.charAt(at + 2) != ' ') {
                        pencil.line(strokes, at);
                    }
                }
            }
        }
    }

    /** One going-over of a letter. The first is firm, and the others are light and stray further. */
    private record Pencil(
            Picture picture, double left, double top, int scale, int colour, int pass, double gone, int salt) {
        void line(String strokes, int at) {
            double fromX = place(strokes, at, ACROSS);
            double fromY = place(strokes, at + 1, DOWN);
            double toX = place(strokes, at + 2, ACROSS);
            double toY = place(strokes, at + 3, DOWN);
            int steps = 1 + (int) (Math.hypot(toX - fromX, toY - fromY) * scale);
            int thickness = pass == 0 ? 2 * scale : Math.max(1, scale / 2);
            for (int step = 0; step <= steps; step++) {
                double share = step / (double) steps;
                double y = fromY + share * (toY - fromY);
                // It leans, as writing does.
                double x = fromX + share * (toX - fromX) + 0.09 * (9 * DOWN - y);
                boolean rubbedOut =
                        pass == 0 && 0.5 + 0.5 * Noise.smooth((float) (x / 3), (float) (y / 3), salt % 16) < gone;
                if (!rubbedOut) {
                    int grain = (int) (60 * Noise.at((int) (7 * x) + at, (int) y));
                    picture.tint(
                            (int) (left + x * scale),
                            (int) (top + y * scale),
                            thickness,
                            thickness,
                            colour,
                            (pass == 0 ? 130 : 110) + grain);
                }
            }
        }

        private double place(String strokes, int at, double size) {
            return size * (strokes.charAt(at) - '0') + (pass == 0 ? 0.45 : 1.7) * Noise.at(at, salt);
        }
    }
}
