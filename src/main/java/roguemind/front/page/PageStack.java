package roguemind.front.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import roguemind.core.geometry.Cell;
import roguemind.front.input.KeyPress;
import roguemind.front.input.MenuMove;

/** The pages that are open, one on top of another, and what keys and the pointer do to the top one. */
public final class PageStack {
    private static final int NOTCHES_A_PAGE = 4;

    private final List<OpenPage> pages = new ArrayList<>();
    private final Supplier<List<String>> notices;
    private final Runnable changed;

    /** {@code changed} is called whenever what is shown may have. */
    public PageStack(Supplier<List<String>> notices, Runnable changed) {
        this.notices = notices;
        this.changed = changed;
    }

    public Optional<OpenPage> top() {
        return pages.isEmpty() ? Optional.empty() : Optional.of(pages.get(pages.size() - 1));
    }

    public void open(Supplier<Page> page) {
        pages.add(new OpenPage(page));
        refresh();
    }

    /** Closes every page, and opens one. */
    public void begin(Supplier<Page> page) {
        pages.clear();
        open(page);
    }

    public void closeAll() {
        pages.clear();
    }

    /** To the page before, as it was left. */
    public void back() {
        if (pages.size() > 1) {
            pages.remove(pages.size() - 1);
        }
        refresh();
    }

    /** Shows every word and value afresh. */
    public void refresh() {
        top().ifPresent(page -> {
            page.rebuild(notices.get());
            changed.run();
        });
    }

    public Optional<LineEditor> editor() {
        return top().map(page -> page.focused() instanceof Row.Field field ? field.editor() : null);
    }

    /** Does something that may change what a page says, or which page it is. */
    private void act(Consumer<OpenPage> action) {
        top().ifPresent(page -> {
            page.dropNotices();
            action.accept(page);
            refresh();
        });
    }

    private void look(Consumer<OpenPage> action) {
        top().ifPresent(page -> {
            action.accept(page);
            changed.run();
        });
    }

    public void move(MenuMove move) {
        switch (move) {
            case UP, DOWN -> look(page -> page.moveFocus(move == MenuMove.UP ? -1 : 1));
            case LEFT, RIGHT -> act(page -> page.step(move == MenuMove.LEFT ? -1 : 1));
            case CHOOSE -> act(OpenPage::choose);
            case BACK ->
                act(page -> Objects.requireNonNullElse(page.page().back, (Runnable) this::back)
                        .run());
        }
    }

    public void key(KeyPress press) {
        if (editor().filter(editor -> editor.edit(press)).isPresent()) {
            refresh();
            return;
        }
        int way = press.name().equals("Home") || press.name().equals("Page up") ? -1 : 1;
        switch (press.name()) {
            case "Up" -> move(MenuMove.UP);
            case "Down" -> move(MenuMove.DOWN);
            case "Left" -> move(MenuMove.LEFT);
            case "Right" -> move(MenuMove.RIGHT);
            case "Tab" -> move(press.with(KeyPress.Modifier.SHIFT) ? MenuMove.UP : MenuMove.DOWN);
            case "Enter", "Space" -> move(MenuMove.CHOOSE);
            case "Escape" -> move(MenuMove.BACK);
            case "Home", "End" -> look(page -> page.moveToEnd(way));
            case "Page up", "Page down" -> look(page -> page.scrollBy(way * NOTCHES_A_PAGE));
            default -> look(page -> {});
        }
    }

    public void type(String text) {
        editor().ifPresent(editor -> act(page -> editor.insert(text)));
    }

    public void paste(String text) {
        top().map(page -> page.page().paste).ifPresent(paste -> act(page -> paste.accept(text)));
    }

    /** The pointer has moved to a pixel of the menu's picture. */
    public void point(Cell at) {
        top().filter(page -> page.point(at))
                .ifPresent(page -> (page.sliding() ? (Runnable) this::refresh : changed).run());
    }

    public void press(Cell at) {
        top().ifPresent(page -> {
            if (page.press(at)) {
                move(MenuMove.CHOOSE);
            } else {
                refresh();
            }
        });
    }

    public void release() {
        pages.forEach(OpenPage::release);
    }

    public void scroll(double notchesDown) {
        look(page -> page.scrollBy(notchesDown));
    }
}
