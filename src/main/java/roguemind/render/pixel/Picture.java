package roguemind.render.pixel;

import roguemind.core.Size;

/** The pixels of a frame, row by row, with the flat drawing that the HUD needs. Everything is clipped. */
public final class Picture {
    public static final Size USUAL = new Size(480, 270);

    private static final String[] POINTER_UP = {
        "...#...", "..###..", ".#####.", "##.#.##", "...#...", "...#...", "...#..."
    };
    private static final String[] POINTER_UP_RIGHT = {
        "..#####", "....###", "...####", "..##..#", ".##...#", "##.....", "#......"
    };

    public final int width;
    public final int height;
    public final int[] pixels;
    private int clipLeft;
    private int clipTop;
    private int clipRight;
    private int clipBottom;

    /** Draws into an array that someone else owns, such as an image's. */
    public Picture(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        clipRight = width;
        clipBottom = height;
    }

    public Picture(int width, int height) {
        this(width, height, new int[width * height]);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int[] pixels() {
        return pixels;
    }

    /** The size of one of the HUD's pixels, which is designed at 480 x 270. */
    public int unit() {
        return Math.max(1, (Math.min(height, width * 9 / 16) + 60) / 270);
    }

    public void clip(int x, int y, int across, int down) {
        clipLeft = Math.max(0, x);
        clipTop = Math.max(0, y);
        clipRight = Math.min(width, x + across);
        clipBottom = Math.min(height, y + down);
    }

    public void unclip() {
        clip(0, 0, width, height);
    }

    public void fill(int x, int y, int across, int down, int colour) {
        int left = Math.max(x, clipLeft);
        int right = Math.min(x + across, clipRight);
        for (int row = Math.max(y, clipTop), end = Math.min(y + down, clipBottom); row < end; row++) {
            for (int at = row * width + left, last = row * width + right; at < last; at++) {
                pixels[at] = colour;
            }
        }
    }

    /** Copies the whole of another picture into a part of this one, stretched with hard-edged pixels. */
    public void stretch(Picture source, int x, int y, int across, int down) {
        int left = Math.max(x, clipLeft);
        int count = Math.min(x + across, clipRight) - left;
        long step = ((long) source.width << 16) / across;
        for (int row = Math.max(y, clipTop), last = -1; row < Math.min(y + down, clipBottom) && count > 0; row++) {
            int from = (row - y) * source.height / down * source.width;
            int to = row * width + left;
            if (from == last) {
                System.arraycopy(pixels, to - width, pixels, to, count);
            } else {
                for (int i = 0; i < count; i++) {
                    pixels[to + i] = source.pixels[from + (int) (((left - x + i) * step) >> 16)];
                }
            }
            last = from;
        }
    }

    /** A fill of a few pixels, for which a loop would take longer to start than to run. */
    public void dab(int x, int y, int across, int down, int colour) {
        boolean tiny = across >= 1 && across <= 2 && down >= 1 && down <= 2;
        if (!tiny || x < clipLeft || y < clipTop || x + across > clipRight || y + down > clipBottom) {
            fill(x, y, across, down, colour);
            return;
        }
        int first = y * width + x;
        int last = first + (down - 1) * width;
        pixels[first] = colour;
        pixels[first + across - 1] = colour;
        pixels[last] = colour;
        pixels[last + across - 1] = colour;
    }

    /** A square, which is nearly always one pixel. */
    public void dot(int x, int y, int side, int colour) {
        if (side > 1) {
            fill(x, y, side, side, colour);
        } else if (x >= clipLeft && x < clipRight && y >= clipTop && y < clipBottom) {
            pixels[y * width + x] = colour;
        }
    }

    /** Mixes a colour in, by an amount from 0 to 256. */
    public void tint(int x, int y, int across, int down, int colour, int amount) {
        int left = Math.max(x, clipLeft);
        int right = Math.min(x + across, clipRight);
        for (int row = Math.max(y, clipTop), end = Math.min(y + down, clipBottom); row < end; row++) {
            tintRow(row * width + left, right - left, colour, amount);
        }
    }

    /** Puts what has been drawn under a coloured light. */
    public void light(int x, int y, int across, int down, int light) {
        int left = Math.max(x, clipLeft);
        int right = Math.min(x + across, clipRight);
        for (int row = Math.max(y, clipTop), end = Math.min(y + down, clipBottom); row < end; row++) {
            for (int at = row * width + left, last = row * width + right; at < last; at++) {
                pixels[at] = RgbMath.lit(pixels[at], light);
            }
        }
    }

    /** As {@link #tint}, from an index into the pixels, with no clipping. */
    public void tintRow(int start, int count, int colour, int amount) {
        int added = RgbMath.dim(colour, amount);
        int[] out = pixels;
        for (int at = start; at < start + count; at++) {
            out[at] = RgbMath.dim(out[at], 256 - amount) + added;
        }
    }

    public void outline(int x, int y, int across, int down, int thickness, int colour) {
        fill(x, y, across, thickness, colour);
        fill(x, y + down - thickness, across, thickness, colour);
        fill(x, y, thickness, down, colour);
        fill(x + across - thickness, y, thickness, down, colour);
    }

    public void line(double x0, double y0, double x1, double y1, int thickness, int colour) {
        int steps = 1 + (int) Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
        for (int i = 0; i <= steps; i++) {
            dot((int) (x0 + (x1 - x0) * i / steps), (int) (y0 + (y1 - y0) * i / steps), thickness, colour);
        }
    }

    /** A small drawing, in which {@code #} is the colour and any other character is left alone. */
    public void stamp(String[] drawing, int left, int top, int scale, int colour) {
        for (int row = 0; row < drawing.length; row++) {
            for (int column = 0; column < drawing[row].length(); column++) {
                if (drawing[row].charAt(column) == '#') {
                    dot(left + column * scale, top + row * scale, scale, colour);
                }
            }
        }
    }

    /** As {@link #stamp}, about its middle, and edged so that it shows on anything. */
    public void badge(String[] drawing, int x, int y, int scale, int colour, int edge) {
        int left = x - drawing[0].length() * scale / 2;
        int top = y - drawing.length * scale / 2;
        for (int near = 0; near < 9; near++) {
            stamp(drawing, left + (near % 3 - 1) * unit(), top + (near / 3 - 1) * unit(), scale, edge);
        }
        stamp(drawing, left, top, scale, colour);
    }

    /** Part of a circle. At 0 degrees it is to the right of its middle, and at 90 below. */
    public void arc(double x, double y, double radius, double fromDegrees, double degrees, int thickness, int colour) {
        int steps = 1 + (int) (radius * Math.toRadians(degrees));
        double turnCos = Math.cos(Math.toRadians(degrees) / steps);
        double turnSin = Math.sin(Math.toRadians(degrees) / steps);
        double dx = radius * Math.cos(Math.toRadians(fromDegrees));
        double dy = radius * Math.sin(Math.toRadians(fromDegrees));
        for (int i = 0; i <= steps; i++) {
            dot((int) (x + dx), (int) (y + dy), thickness, colour);
            double turned = dx * turnCos - dy * turnSin;
            dy = dx * turnSin + dy * turnCos;
            dx = turned;
        }
    }

    /** An arrow with a shaft, seven points square, in one of eight directions clockwise from up. */
    public void pointer(int left, int top, int eighths, int scale, int colour) {
        String[] drawing = eighths % 2 == 0 ? POINTER_UP : POINTER_UP_RIGHT;
        for (int i = 0; i < 49; i++) {
            int x = i % 7;
            int y = i / 7;
            if (drawing[y].charAt(x) == '#') {
                for (int turn = 0; turn < eighths / 2; turn++) {
                    int turned = 6 - y;
                    y = x;
                    x = turned;
                }
                dot(left + x * scale, top + y * scale, scale, colour);
            }
        }
    }

    /** A notched arrowhead about a point. At 0 degrees it points right, and at 90 down. */
    public void arrow(double x, double y, double degrees, double size, int colour) {
        double cos = Math.cos(Math.toRadians(degrees)) / size;
        double sin = Math.sin(Math.toRadians(degrees)) / size;
        for (int row = Math.max(0, (int) (y - size - 1)); row <= y + size && row < height; row++) {
            for (int column = Math.max(0, (int) (x - size - 1)); column <= x + size && column < width; column++) {
                double along = (column + 0.5 - x) * cos + (row + 0.5 - y) * sin;
                double across = Math.abs((row + 0.5 - y) * cos - (column + 0.5 - x) * sin);
                if (across < (1.1 - along) * 0.44 && along > -0.42 - 0.6 * across) {
                    dot(column, row, 1, colour);
                }
            }
        }
    }
}
