package roguemind.front.page;

import roguemind.core.Size;
import roguemind.render.text.TextLayout;
import roguemind.render.title.DrawnName;

/** Where a page's parts go in a picture: a column of rows down the left, and the help along the bottom. All is in pixels. */
final class PageLayout {
    private static final int COLUMN_POINTS = 250;
    private static final int TITLE_COLUMN_POINTS = 222;
    private static final int SLIDER_POINTS = 64;
    private static final int FIELD_POINTS = 160;

    final int scale;
    final int columnWidth;
    /** The height that the rows are seen in. */
    final int viewHeight;

    final int contentHeight;
    final int left;
    final int right;
    final boolean drawnName;
    private final TextLayout text;
    private final Size size;
    private final Page page;
    /** One more than there are rows. */
    private final int[] tops;

    PageLayout(Page page, Size size, int scale, TextLayout text) {
        this.page = page;
        this.size = size;
        this.scale = scale;
        this.text = text;
        drawnName = page.title.equals(DrawnName.NAME);
        columnWidth = Math.min(size.width(), (drawnName ? TITLE_COLUMN_POINTS : COLUMN_POINTS) * scale);
        left = 12 * scale;
        right = columnWidth - 12 * scale;
        tops = new int[page.rows.size() + 1];
        tops[0] = titleTop() + (drawnName ? DrawnName.HEIGHT * scale : title().height()) + 5 * scale;
        int tallestHelp = 0;
        for (int i = 0; i < page.rows.size(); i++) {
            Row row = page.rows.get(i);
            tops[i + 1] = tops[i] + height(row);
            tallestHelp = row instanceof Row.Stop stop
                    ? Math.max(tallestHelp, help(stop).height())
                    : tallestHelp;
        }
        contentHeight = tops[page.rows.size()] + 4 * scale;
        viewHeight = size.height() - Math.min(size.height() / 3, tallestHelp + 8 * scale);
    }

    int titleTop() {
        return (drawnName && size.height() >= 240 * scale ? 24 : 8) * scale;
    }

    private int height(Row row) {
        if (row.name().isEmpty() && row instanceof Row.Text) {
            return 4 * scale;
        }
        int lines = Math.max(
                name(row).height(), row instanceof Row.Field ? 0 : value(row).height());
        return lines + (row instanceof Row.Stop ? 5 : 2) * scale;
    }

    int top(int row) {
        return tops[row];
    }

    int bottom(int row) {
        return tops[row + 1];
    }

    int mostScroll() {
        return Math.max(0, contentHeight - viewHeight);
    }

    // Each of these sets some text, ready to be measured or drawn.

    TextLayout title() {
        return text.clear().plain(page.title).set(2 * scale, right - left);
    }

    TextLayout name(Row row) {
        int taken =
                controlWidth(row) + (row instanceof Row.Field ? 0 : value(row).width());
        return text.clear().plain(row.name()).set(scale, right - left - (taken == 0 ? 0 : taken + 6 * scale));
    }

    TextLayout value(Row row) {
        return text.clear().plain(row.value()).set(scale, (right - left) * 3 / 5);
    }

    TextLayout help(Row.Stop row) {
        return text.clear().plain(row.help()).set(scale, size.width() - 2 * left);
    }

    /** Of a slider's track or a box for text, which ends at the right of its row. */
    int controlWidth(Row row) {
        return row instanceof Row.Slider
                ? SLIDER_POINTS * scale
                : row instanceof Row.Field ? Math.min(FIELD_POINTS * scale, (right - left) * 3 / 4) : 0;
    }
}
