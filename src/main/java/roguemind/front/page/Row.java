package roguemind.front.page;

import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import roguemind.front.view.Illustration;

/** One row of a page, in the words that it has now. */
public sealed interface Row {
    /** What is on its left. */
    String name();

    /** What is on its right. */
    default String value() {
        return "";
    }

    default int colour() {
        return Ink.CREAM;
    }

    /** Its name and value, for a screen reader. */
    default String spoken() {
        return value().isEmpty() ? name() : name() + ": " + value();
    }

    /** A row that is only read. With no words it is a gap. */
    record Text(String name, String value, int colour) implements Row {}

    /** A row that can have the focus. */
    sealed interface Stop extends Row {
        String help();
    }

    record Button(String name, String value, String help, Runnable choose) implements Stop {}

    /** One of a few values. Choosing it steps on by 1, and the left arrow by -1. */
    record Option(String name, String value, String help, IntConsumer step) implements Stop {}

    /** {@code share} is from 0 to 1. */
    record Slider(String name, String value, String help, double share, DoubleConsumer set) implements Stop {}

    record Field(String name, String help, LineEditor editor) implements Stop {
        @Override
        public String value() {
            return editor.text();
        }
    }

    /** Text that the focus can stop on, so that a long page can be read without a mouse. */
    record Passage(
            String name, String help, int colour, @Nullable Illustration picture) implements Stop {}
}
