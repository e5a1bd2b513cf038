package roguemind.front.platform;

import java.util.function.Supplier;

/** Somewhere to do slow work in order, away from the frames if there are threads. */
public interface Worker {
    /** The caller's own thread. */
    Worker INLINE = new Worker() {
        @Override
        public void start(Runnable work) {
            work.run();
        }

        @Override
        public <T> T await(Supplier<T> work) {
            return work.get();
        }
    };

    void start(Runnable work);

    /** Returns once this is done, and so is all that was started before it. */
    <T> T await(Supplier<T> work);
}
