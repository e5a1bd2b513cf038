package roguemind.front.page;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.geometry.Cell;

/** A page that has been opened, with the place that the player has got to in it. */
public final class OpenPage {
    private static final int SLIDER_STEPS = 40;

    private enum Drag {
        NOTHING,
        SLIDER,
        SCROLL_BAR
    }

    private final Supplier<Page> source;
    private final Set<String> notices = new LinkedHashSet<>();
    private Page page;
    private @Nullable PageLayout layout;
    private int focus;
    private int scroll;
    private int noticesShown;
    private boolean revealing = true;
    private Drag drag = Drag.NOTHING;

    public OpenPage(Supplier<Page> source) {
        this.source = source;
        page = source.get();
        focus = nextStop(page.start - 1, 1);
    }

    public Page page() {
        return page;
    }

    public Row.Stop focused() {
        return (Row.Stop) page.rows.get(focus);
    }

    int focus() {
        return focus;
    }

    int scroll() {
        return scroll;
    }

    /** Makes the page again, with any news at its top. The focus stays on its row, even if that has moved. */
    void rebuild(List<String> news) {
        String was = focused().name();
        notices.addAll(news);
        page = source.get();
        page.rows.addAll(
                0,
                notices.stream()
                        .map(notice -> new Row.Text(notice, "", Ink.ALARM))
                        .toList());
        int place = Numbers.clamp(focus - noticesShown + notices.size(), 0, page.rows.size() - 1);
        noticesShown = notices.size();
        focus = IntStream.concat(IntStream.of(place), IntStream.range(0, page.rows.size()))
                .filter(row -> page.rows.get(row) instanceof Row.Stop stop
                        && stop.name().equals(was))
                .findFirst()
                .orElse(nextStop(place - 1, 1));
        scroll = news.isEmpty() ? scroll : 0;
        revealing |= !news.isEmpty();
    }

    void dropNotices() {
        notices.clear();
    }

    private int nextStop(int from, int way) {
        int row = from;
        do {
            row = Math.floorMod(row + way, page.rows.size());
        } while (!(page.rows.get(row) instanceof Row.Stop));
        return row;
    }

    /** Takes the layout that it is about to be drawn in, and scrolls to the focus if that has been moved by a key. */
    void fit(PageLayout now) {
        revealing |= layout == null || layout.scale != now.scale || layout.viewHeight != now.viewHeight;
        layout = now;
        if (revealing) {
            // At either end, the words above the first row or below the last come into view too.
            scroll = nextStop(focus, -1) >= focus ? 0 : nextStop(focus, 1) <= focus ? now.mostScroll() : scroll;
            scroll = Math.min(now.top(focus), Math.max(scroll, now.bottom(focus) - now.viewHeight));
        }
        revealing = false;
        scroll = Numbers.clamp(scroll, 0, now.mostScroll());
    }

    /** Up by -1 or down by 1. A row that is taller than the view is read to its end first. */
    void moveFocus(int way) {
        if (way > 0 && layout != null && !revealing && layout.bottom(focus) > scroll + layout.viewHeight) {
            scroll += layout.viewHeight / 2;
        } else {
            focus = nextStop(focus, way);
            revealing = true;
        }
    }

    /** To the first row by -1, or the last by 1. */
    void moveToEnd(int way) {
        focus = way < 0 ? nextStop(-1, 1) : nextStop(0, -1);
        revealing = true;
    }

    /** Left by -1 or right by 1. */
    void step(int way) {
        if (focused() instanceof Row.Option option) {
            option.step().accept(way);
        } else if (focused() instanceof Row.Slider slider) {
            set(slider, slider.share() + way / (double) SLIDER_STEPS);
        }
    }

    private static void set(Row.Slider slider, double share) {
        slider.set().accept(Math.round(Numbers.clamp(share, 0, 1) * SLIDER_STEPS) / (double) SLIDER_STEPS);
    }

    void choose() {
        Row.Stop row = focused();
        if (row instanceof Row.Button button) {
            button.choose().run();
        } else if (row instanceof Row.Option) {
            step(1);
        } else if (page.enter != null) {
            page.enter.run();
        }
    }

    void scrollBy(double notches) {
        scroll += layout == null ? 0 : (int) (notches * 24 * layout.scale);
    }

    /** Follows the pointer, and says whether that changed anything. */
    boolean point(Cell at) {
        if (layout == null) {
            return false;
        }
        if (drag == Drag.SCROLL_BAR) {
            scroll = at.y() * layout.contentHeight / layout.viewHeight - layout.viewHeight / 2;
        } else if (drag == Drag.SLIDER && focused() instanceof Row.Slider slider) {
            set(slider, 1 - (layout.right - at.x()) / (double) layout.controlWidth(slider));
        } else {
            int was = focus;
            focus = rowAt(at, layout).orElse(focus);
            return focus != was;
        }
        return true;
    }

    boolean sliding() {
        return drag == Drag.SLIDER;
    }

    private OptionalInt rowAt(Cell at, PageLayout places) {
        return IntStream.range(0, page.rows.size())
                .filter(row -> page.rows.get(row) instanceof Row.Stop
                        && at.x() < places.right + 4 * places.scale
                        && at.y() < places.viewHeight
                        && at.y() + scroll >= places.top(row)
                        && at.y() + scroll < places.bottom(row))
                .findFirst();
    }

    /** The left button goes down. Says whether that chooses the row with the focus. */
    boolean press(Cell at) {
        if (layout == null) {
            return false;
        }
        drag = Drag.NOTHING;
        point(at);
        boolean onRow = rowAt(at, layout).isPresent();
        if (onRow
                && focused() instanceof Row.Slider slider
                && at.x() >= layout.right - layout.controlWidth(slider) - 2 * layout.scale) {
            drag = Drag.SLIDER;
        } else if (at.x() >= layout.right + 4 * layout.scale && at.x() < layout.columnWidth) {
            drag = Drag.SCROLL_BAR;
        }
        point(at);
        return onRow && (focused() instanceof Row.Button || focused() instanceof Row.Option);
    }

    void release() {
        drag = Drag.NOTHING;
    }

    /** All that it says, for a screen reader. */
    public String spoken() {
        return Stream.concat(Stream.of(page.title), page.rows.stream().map(Row::spoken))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}
