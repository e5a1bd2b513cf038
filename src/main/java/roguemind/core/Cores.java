package roguemind.core;

import java.util.function.IntConsumer;

/** Runs the parts of one job side by side, and waits for them all. */
public interface Cores extends AutoCloseable {
    /** The caller's own. */
    Cores ONE = new Cores() {
        @Override
        public int count() {
            return 1;
        }

        @Override
        public void run(IntConsumer part) {
            part.accept(0);
        }
    };

    int count();

    /** Each part is given its number, from 0. */
    void run(IntConsumer part);

    @Override
    default void close() {}
}
