package roguemind.render.text;

import roguemind.render.pixel.Picture;

/** Text set in the game's letters, as a picture of its own: white on black, with room above for accents. */
public final class TextBlock {
    private TextBlock() {}

    public static Picture of(Font font, String text, int scale, int mostWidth) {
        TextLayout measured =
                new TextLayout(new Picture(0, 0), font).plain(text).set(scale, mostWidth);
        Picture picture = new Picture(
                Math.max(1, measured.width()), Math.max(Font.ROWS * scale, measured.height()) + Glyph.ABOVE * scale);
        new TextLayout(picture, font).plain(text).set(scale, mostWidth).draw(0, Glyph.ABOVE * scale, 0xFFFFFF);
        return picture;
    }
}
