package roguemind.front.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import roguemind.content.words.Words;

/**
 * What a page of a menu holds. It is made afresh after every change. A row that is added by a name such as {@code resume} says the
 * line {@code menu.resume}, and has {@code help.resume} for its help.
 */
public final class Page {
    /** What goes on round a page. */
    public enum Surroundings {
        PLAIN,
        /** A sample of each kind of sound, for setting the volumes by. */
        SOUNDS,
        /** A dark scene, for setting the brightness by. */
        DARK
    }

    final String title;
    final List<Row> rows = new ArrayList<>();
    /** Facts that stand beside the rows, where there is room for them. */
    final List<Row> aside = new ArrayList<>();

    private final Words words;
    int start;
    Surroundings surroundings = Surroundings.PLAIN;

    @Nullable
    Runnable back;

    @Nullable
    Runnable enter;

    @Nullable
    Consumer<String> paste;

    public Page(Words words, String title) {
        this.words = words;
        this.title = title;
    }

    public String title() {
        return title;
    }

    public List<Row> rows() {
        return Collections.unmodifiableList(rows);
    }

    public Surroundings surroundings() {
        return surroundings;
    }

    public void add(Row row) {
        rows.add(row);
    }

    public void addFirst(Row row) {
        rows.add(0, row);
    }

    public void gap() {
        text("", Ink.FAINT);
    }

    public void text(String text, int colour) {
        add(new Row.Text(text, "", colour));
    }

    /** A name on the left and a value on the right, which are only read. */
    public void fact(String name, String value) {
        add(new Row.Text(name, value, Ink.FAINT));
    }

    public void aside(String name, String value) {
        aside.add(new Row.Text(name, value, Ink.FAINT));
    }

    public void passage(String text, int colour, String help) {
        add(new Row.Passage(text, help(help), colour, null));
    }

    public void button(String name, Runnable choose) {
        button(name, "", choose);
    }

    public void button(String name, String value, Runnable choose) {
        add(new Row.Button(name(name), value, help(name), choose));
    }

    public void option(String name, String value, IntConsumer step) {
        add(new Row.Option(name(name), value, help(name), step));
    }

    /** Goes round a list, either way. */
    public <T> void option(String name, List<T> values, T value, Function<T, String> say, Consumer<T> set) {
        option(
                name,
                say.apply(value),
                way -> set.accept(values.get(Math.floorMod(values.indexOf(value) + way, values.size()))));
    }

    public void slider(String name, String value, double share, DoubleConsumer set) {
        add(new Row.Slider(name(name), value, help(name), share, set));
    }

    public void field(String name, LineEditor editor) {
        add(new Row.Field(name(name), help(name), editor));
    }

    private String name(String name) {
        return words.get("menu." + name);
    }

    public String help(String name) {
        return words.get("help." + name);
    }

    /** The row added last is the one that the page opens on. */
    public void startHere() {
        start = rows.size() - 1;
    }

    public void surround(Surroundings other) {
        surroundings = other;
    }

    /** What Escape does, in place of going back to the page before. */
    public void onBack(Runnable action) {
        back = action;
    }

    /** What Enter does on a slider or a box for text. */
    public void onEnter(Runnable action) {
        enter = action;
    }

    /** Takes whatever is pasted on this page. */
    public void onPaste(Consumer<String> action) {
        paste = action;
    }
}
