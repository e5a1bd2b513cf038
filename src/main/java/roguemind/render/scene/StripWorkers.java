package roguemind.render.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import roguemind.world.WorldView;

/** Paints the first strip on the caller's thread and each other on a thread of its own. An executor would allocate. */
final class StripWorkers implements AutoCloseable {
    private final List<Strip> strips;
    private final List<Thread> threads = new ArrayList<>();
    private final AtomicInteger painting = new AtomicInteger();
    private @Nullable WorldView world;
    private @Nullable Thread caller;
    private volatile @Nullable RuntimeException failure;
    private final AtomicInteger frame = new AtomicInteger();

    StripWorkers(List<Strip> strips) {
        this.strips = strips;
        for (Strip strip : strips.subList(1, strips.size())) {
            Thread thread = new Thread(() -> work(strip), "strip");
            thread.setDaemon(true);
            threads.add(thread);
        }
        threads.forEach(Thread::start);
    }

    void paint(WorldView scene) {
        world = scene;
        caller = Thread.currentThread();
        painting.set(threads.size());
        frame.incrementAndGet();
        for (int i = 0; i < threads.size(); i++) {
            LockSupport.unpark(threads.get(i));
        }
        strips.get(0).paint(scene);
        while (painting.get() > 0) {
            LockSupport.park();
        }
        RuntimeException failed = failure;
        if (failed != null) {
            throw failed;
        }
    }

    private void work(Strip strip) {
        int painted = 0;
        while (!Thread.currentThread().isInterrupted()) {
            if (frame.get() == painted) {
                LockSupport.park();
                continue;
            }
            painted++;
            try {
                strip.paint(Objects.requireNonNull(world));
            } catch (RuntimeException e) {
                failure = e;
            }
            painting.decrementAndGet();
            LockSupport.unpark(caller);
        }
    }

    @Override
    public void close() {
        threads.forEach(Thread::interrupt);
    }
}
