package roguemind.render.text;

import roguemind.render.pixel.Picture;

/** Text set in the game's letters, as a picture of its own: white on black, with room above for accents. */
public final class TextBlock {
    /** Enough for a mistake with its file and its list of names. */
    private static final int MOST_LETTERS = 2000;

    private TextBlock() {}

    public static Picture of(Font font, String text, int scale, int mostWidth) {
        int letters = Math.min(text.length(), MOST_LETTERS);
        TextLayout measured =
                new TextLayout(new Picture(0, 0), font, letters).plain(text).set(scale, mostWidth);
        Picture picture = new Picture(
                Math.max(1, measured.width()), Math.max(Font.ROWS * scale, measured.height()) + Glyph.ABOVE * scale);
        new TextLayout(picture, font, letters).plain(text).set(scale, mostWidth).draw(0, Glyph.ABOVE * scale, 0xFFFFFF);
        return picture;
    }
}
