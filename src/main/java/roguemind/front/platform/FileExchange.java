package roguemind.front.platform;

import java.util.Optional;
import java.util.function.BiConsumer;

/** Hands files to the player and takes theirs, where the store is not a folder that they can open. */
public interface FileExchange {
    void give(String name, String text);

    /** Asks the player for files, and hands on each one's name and text. A file that is too large has no text. */
    void ask(BiConsumer<String, Optional<String>> each);
}
