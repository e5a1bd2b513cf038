package roguemind.core;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the first part on the caller's thread and each other on a thread of its own. An executor would allocate. */
public final class ThreadedCores implements Cores {
    private final List<Thread> threads = new ArrayList<>();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger jobs = new AtomicInteger();
    private IntConsumer job = part -> {};
    private @Nullable Thread caller;
    private volatile @Nullable RuntimeException failure;

    public ThreadedCores(int count) {
        IntStream.range(1, count).forEach(part -> threads.add(Background.thread("strip", () -> work(part))));
        threads.forEach(Thread::start);
    }

    @Override
    public int count() {
        return threads.size() + 1;
    }

    @Override
    public void run(IntConsumer part) {
        job = part;
        caller = Thread.currentThread();
        unfinished.set(threads.size());
        jobs.incrementAndGet();
        for (int i = 0; i < threads.size(); i++) {
            LockSupport.unpark(threads.get(i));
        }
        part.accept(0);
        while (unfinished.get() > 0) {
            LockSupport.park();
        }
        RuntimeException failed = failure;
        if (failed != null) {
            throw failed;
        }
    }

    private void work(int part) {
        int done = 0;
        while (!Thread.currentThread().isInterrupted()) {
            if (jobs.get() == done) {
                LockSupport.park();
                continue;
            }
            done++;
            try {
                job.accept(part);
            } catch (RuntimeException e) {
                failure = e;
            }
            unfinished.decrementAndGet();
            LockSupport.unpark(caller);
        }
    }

    @Override
    public void close() {
        threads.forEach(Thread::interrupt);
    }
}
