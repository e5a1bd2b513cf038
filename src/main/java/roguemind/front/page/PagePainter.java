package roguemind.front.page;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.core.Size;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.text.TextLayout;
import roguemind.render.title.DrawnName;

/** Draws a page over whatever is in a picture. Nothing that it is given is ever anything but text. */
public final class PagePainter {
    /** Enough for a mistake with its file and its list of names. */
    private static final int MOST_LETTERS = 2000;
    /** More than fit in a box for text. */
    private static final int MOST_SHOWN = 80;

    private static final int SHADING = 226;
    private static final int FADE_POINTS = 28;
    private static final int ASIDE_LINE_POINTS = 11;
    private static final int CARD = 0xF0ECE0;

    private final Picture picture;
    private final TextLayout text;

    public PagePainter(Picture picture, Font font) {
        this.picture = picture;
        text = new TextLayout(picture, font, MOST_LETTERS);
    }

    /** {@code card} goes beside the rows, if there is room for it. */
    public void paint(OpenPage open, int scale, double seconds, @Nullable Picture card) {
        Page page = open.page();
        PageLayout layout = new PageLayout(page, new Size(picture.width, picture.height), scale, text);
        open.fit(layout);
        shade(layout);
        aside(page.aside, layout);
        if (card != null) {
            card(card, layout);
        }
        layout.help(open.focused()).draw(layout.left, layout.viewHeight + 5 * scale, Ink.FAINT);
        picture.clip(0, 0, layout.columnWidth, layout.viewHeight);
        if (layout.drawnName) {
            DrawnName.draw(picture, layout.left, layout.titleTop() - open.scroll(), scale, Ink.CREAM, seconds);
        } else {
            layout.title().draw(layout.left, layout.titleTop() - open.scroll(), Ink.CREAM);
        }
        for (int i = 0; i < page.rows.size(); i++) {
            int top = layout.top(i) - open.scroll();
            int height = layout.bottom(i) - layout.top(i);
            if (top + height > 0 && top < layout.viewHeight) {
                row(page.rows.get(i), top, height, i == open.focus(), layout);
            }
        }
        scrollBar(open.scroll(), layout);
        picture.unclip();
    }

    private void shade(PageLayout layout) {
        picture.tint(0, 0, layout.columnWidth, layout.viewHeight, Ink.SHADE, SHADING);
        for (int step = 0; step < FADE_POINTS; step++) {
            int amount = SHADING * (FADE_POINTS - step) / (FADE_POINTS + 1);
            picture.tint(
                    layout.columnWidth + step * layout.scale, 0, layout.scale, layout.viewHeight, Ink.SHADE, amount);
        }
        picture.fill(0, layout.viewHeight, picture.width, picture.height, Ink.SHADE);
    }

    private void aside(List<Row> facts, PageLayout layout) {
        int scale = layout.scale;
        int width = 0;
        for (Row fact : facts) {
            width = Math.max(
                    width,
                    oneLine(fact.name(), scale).width()
                            + oneLine(fact.value(), scale).width()
                            + 10 * scale);
        }
        int right = picture.width - 12 * scale;
        int top = layout.viewHeight - (ASIDE_LINE_POINTS * facts.size() + 8) * scale;
        if (!facts.isEmpty() && right - width - 6 * scale > layout.columnWidth && top > 0) {
            picture.tint(
                    right - width - 6 * scale,
                    top - 5 * scale,
                    width + 12 * scale,
                    (ASIDE_LINE_POINTS * facts.size() + 7) * scale,
                    Ink.SHADE,
                    SHADING);
            for (Row fact : facts) {
                oneLine(fact.name(), scale).draw(right - width, top, fact.colour());
                TextLayout value = oneLine(fact.value(), scale);
                value.draw(right - value.width(), top, Ink.GOLD);
                top += ASIDE_LINE_POINTS * scale;
            }
        }
    }

    private void card(Picture card, PageLayout layout) {
        int times = Math.min(
                (picture.width - layout.columnWidth) / (card.width + 16), layout.viewHeight / (card.height + 24));
        int left = (picture.width + layout.columnWidth - times * card.width) / 2;
        int top = (layout.viewHeight - times * (card.height + 8)) / 2;
        if (times > 0) {
            picture.fill(left - 4 * times, top - 4 * times, (card.width + 8) * times, (card.height + 18) * times, CARD);
            picture.stretch(card, left, top, card.width * times, card.height * times);
        }
    }

    /** The row with the focus has a frame round it, so that it is not told by colour alone. */
    private void row(Row row, int top, int height, boolean focused, PageLayout layout) {
        int scale = layout.scale;
        int line = top + (row instanceof Row.Stop ? 3 : 1) * scale;
        int control = layout.right - layout.controlWidth(row);
        if (focused) {
            picture.outline(
                    layout.left - 4 * scale, top, layout.right - layout.left + 8 * scale, height, scale, Ink.GOLD);
        }
        layout.name(row).draw(layout.left, line, row.colour());
        if (row instanceof Row.Field field) {
            field(field.editor(), control, top, focused, layout);
            return;
        }
        if (row instanceof Row.Slider slider) {
            int travel = layout.controlWidth(row) - 4 * scale;
            picture.fill(control, line + 3 * scale, layout.controlWidth(row), scale, Ink.TRACK);
            picture.fill(control + (int) (slider.share() * travel), line - scale, 4 * scale, 9 * scale, Ink.GOLD);
        }
        TextLayout value = layout.value(row);
        value.draw(control - value.width() - (row instanceof Row.Slider ? 4 * scale : 0), line, Ink.GOLD);
    }

    private void field(LineEditor editor, int left, int top, boolean focused, PageLayout layout) {
        int scale = layout.scale;
        int width = layout.right - left;
        int first = Math.max(0, editor.caret() - MOST_SHOWN);
        int toCaret =
                oneLine(editor.text().substring(first, editor.caret()), scale).width();
        TextLayout shown = oneLine(
                editor.text().substring(first, Math.min(editor.text().length(), editor.caret() + MOST_SHOWN)), scale);
        int start = left + Math.min(2 * scale, width - 3 * scale - toCaret);
        picture.fill(left, top + scale, width, 12 * scale, Ink.WELL);
        picture.clip(left, 0, width, layout.viewHeight);
        if (focused && editor.allSelected()) {
            picture.fill(start, top + 2 * scale, shown.width(), 10 * scale, Ink.TRACK);
        } else if (focused) {
            picture.fill(start + toCaret, top + 2 * scale, scale, 10 * scale, Ink.GOLD);
        }
        shown.draw(start, top + 3 * scale, Ink.CREAM);
        picture.clip(0, 0, layout.columnWidth, layout.viewHeight);
    }

    private TextLayout oneLine(String line, int scale) {
        return text.clear().plain(line).set(scale, Integer.MAX_VALUE);
    }

    private void scrollBar(int scroll, PageLayout layout) {
        if (layout.mostScroll() > 0) {
            int left = layout.columnWidth - 5 * layout.scale;
            double share = layout.viewHeight / (double) layout.contentHeight;
            picture.fill(left, 0, 3 * layout.scale, layout.viewHeight, Ink.WELL);
            picture.fill(
                    left, (int) (scroll * share), 3 * layout.scale, 1 + (int) (layout.viewHeight * share), Ink.FAINT);
        }
    }
}
