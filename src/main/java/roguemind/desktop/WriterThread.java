package roguemind.desktop;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import roguemind.core.Background;
import roguemind.front.platform.Worker;

/** The one thread that writes saves and settings. */
final class WriterThread implements Worker {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> Background.thread("saving", work));

    @Override
    public void start(Runnable work) {
        thread.execute(work);
    }

    @Override
    public <T> T await(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, thread).join();
    }
}
