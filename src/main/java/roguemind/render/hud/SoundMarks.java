package roguemind.render.hud;

import java.util.List;
import roguemind.content.Mark;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.story.Caption;
import roguemind.story.CaptionStyle;
import roguemind.world.WorldView;
import roguemind.world.state.Player;

/** Shows each sound as a mark on a ring round the picture, with ahead at the top. On shut eyes, ripples spread from it. */
final class SoundMarks {
    private static final double RIPPLE_POINTS = 70;
    private static final int RIPPLES = 3;
    /** Marks closer together than this stand one inside the other. */
    private static final double CROWDED_DEGREES = 14;

    private static final String[] FIGURE = {
        "...###...",
        "...###...",
        "....#....",
        "..#####..",
        ".#.###.#.",
        "#..###..#",
        "#...#...#",
        "#..#.#..#",
        "...#.#...",
        "...#.#...",
        "..##.##.."
    };
    private static final String[] FIGURE_GONE = {
        "...#.#...",
        "....#....",
        ".........",
        "..#.#.#..",
        ".#.....#.",
        "....#....",
        "#.......#",
        "...#.#...",
        ".........",
        "...#.#...",
        "........."
    };
    private static final String[] BOLT = {
        "...###.", "..###..", ".###...", "#######", "...###.", "..###..", "..##...", ".##....", ".#....."
    };
    private static final String[] HOUSE = {
        ".....#.....",
        "....###.##.",
        "...#######.",
        "..########.",
        ".#########.",
        "###########",
        ".#########.",
        ".###...###.",
        ".###...###.",
        ".###...###."
    };
    private static final String[] DOOR = {
        "#######", "#######", "#######", "#######", "####..#", "####..#", "#######", "#######", "#######", "#######",
        "#######"
    };
    private static final String[] SPEECH = {
        ".#########.",
        "###########",
        "###########",
        "##.##.##.##",
        "###########",
        ".#########.",
        "..###......",
        "..##.......",
        "..#........"
    };

    private static final String[] THREAD = {
        "...#####...",
        "..##...##..",
        ".##.....##.",
        ".##.....##.",
        "..##...##..",
        "...##.##...",
        "....###....",
        "...##.##...",
        "####...####"
    };
    private final Picture picture;
    private final int unit;

    SoundMarks(Picture picture) {
        this.picture = picture;
        unit = picture.unit();
    }

    /** The most pressing is drawn last, so that nothing covers it. */
    void draw(WorldView world, List<Caption> captions, CaptionStyle style) {
        boolean blind = world.eyes().shut();
        if (blind) {
            double stride = world.player().walked() / Player.STRIDE % 1;
            picture.arc(
                    picture.width / 2.0,
                    picture.height + 20 * unit,
                    (20 + RIPPLE_POINTS * stride) * unit,
                    180,
                    180,
                    unit,
                    faded(0x787060, stride));
        }
        for (int i = captions.size() - 1; i >= 0; i--) {
            Caption caption = captions.get(i);
            double turn = turnTo(caption, world);
            double inward = (13 + 17 * crowding(captions, i, world) + (caption.mark() == Mark.ALARM ? 7 : 0)) * unit;
            double across = Math.sin(Math.toRadians(turn)) * (picture.width * 0.41 - inward);
            double up = Math.cos(Math.toRadians(turn)) * (picture.height / 2.0 - inward - 4 * unit);
            // The ring is dented where it would cross the map.
            double corner = (MapPanel.CORNER_POINTS + 5) * unit + inward;
            double dent = across > 0 && up > 0
                    ? Math.min(
                            1, Math.max((picture.width / 2.0 - corner) / across, (picture.height / 2.0 - corner) / up))
                    : 1;
            // A sound from inside the head stands off the ring, so that nobody walks toward it.
            int x = caption.pointed()
                    ? (int) (picture.width / 2.0 + across * dent)
                    : (14 + 16 * crowding(captions, i, world)) * unit;
            int y = caption.pointed() ? (int) (picture.height / 2.0 - up * dent) : 42 * unit;
            int colour = colourOf(caption.mark());
            for (int ripple = 0; ripple < RIPPLES && blind; ripple++) {
                double spread = (Ticks.seconds(world.tick()) * (caption.mark() == Mark.ALARM ? 0.8 : 0.45)
                                + ripple / (double) RIPPLES)
                        % 1;
                picture.arc(x, y, (10 + RIPPLE_POINTS * spread) * unit, 0, 360, unit, faded(colour, spread));
            }
            if (style.of(i) == CaptionStyle.MARKS) {
                mark(caption, x, y, turn, colour);
            }
        }
    }

    private void mark(Caption caption, int x, int y, double turn, int colour) {
        int scale = caption.mark() == Mark.ALARM ? 2 * unit : unit;
        picture.badge(
                shapeOf(caption.mark()),
                x,
                y,
                scale,
                caption.throughWall() ? RgbMath.dim(colour, 170) : colour,
                Hud.DARK);
        // Waves on its outer side say that it is a sound, and which way it lies.
        for (int wave = 0; wave < (caption.throughWall() ? 1 : 2) && caption.pointed(); wave++) {
            picture.arc(x + unit, y + unit, 9 * scale + 3 * wave * unit, turn - 125, 70, unit, Hud.DARK);
            picture.arc(x, y, 9 * scale + 3 * wave * unit, turn - 125, 70, unit, colour);
        }
    }

    private static int faded(int colour, double spread) {
        return RgbMath.mix(colour, ScreenEffects.LID, RgbMath.amount(0.25 + 0.75 * spread));
    }

    private static double turnTo(Caption caption, WorldView world) {
        return caption.pointed() ? Angles.turn(world.player().gaze(), caption.heading()) : 0;
    }

    private static int crowding(List<Caption> captions, int index, WorldView world) {
        int near = 0;
        for (int i = 0; i < index; i++) {
            near += captions.get(i).pointed() == captions.get(index).pointed()
                            && Math.abs(Angles.turn(turnTo(captions.get(i), world), turnTo(captions.get(index), world)))
                                    < CROWDED_DEGREES
                    ? (captions.get(i).mark() == Mark.ALARM ? 2 : 1)
                    : 0;
        }
        return near;
    }

    private static String[] shapeOf(Mark mark) {
        return switch (mark) {
            case ALARM, DANGER -> FIGURE;
            case RELIEF -> FIGURE_GONE;
            case HAZARD -> BOLT;
            case HOME -> HOUSE;
            case KNOT -> THREAD;
            case DOOR -> DOOR;
            case VOICE -> SPEECH;
        };
    }

    static int colourOf(Mark mark) {
        return switch (mark) {
            case ALARM -> 0xFF6850;
            case DANGER -> 0xFF9C88;
            case HAZARD -> 0xF0F060;
            case HOME, KNOT -> 0xFFB860;
            case VOICE -> 0xA8D0F0;
            case RELIEF, DOOR -> Hud.CREAM;
        };
    }
}
