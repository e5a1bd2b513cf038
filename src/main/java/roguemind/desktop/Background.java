package roguemind.desktop;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Threads that do not keep the program alive, and whose failures are reported like any other crash. */
final class Background {
    private Background() {}

    static Thread start(String name, Runnable work) {
        Thread thread = thread(name, work);
        thread.start();
        return thread;
    }

    static Thread thread(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    static <T> CompletableFuture<T> supply(String name, Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> start(name, task));
    }
}
