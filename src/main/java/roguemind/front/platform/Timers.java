package roguemind.front.platform;

/** Puts work off. */
public interface Timers {
    /** Runs it on the thread that the menus and the input are on. Any thread may call this. */
    void later(int millis, Runnable work);
}
