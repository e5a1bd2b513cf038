package roguemind.save.files;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A player's texts by name, such as save.json: files in a folder, or a browser's storage. A failed change is a {@link BadInput}. */
public interface Store {
    /** The longest text. A save of nine of the largest floors comes to about a third of this. */
    int MOST_BYTES = 48 << 20;

    /** Writes a text. */
    interface Writing {
        void to(Writer text) throws IOException;
    }

    /** A name that this copy of the game has to itself. */
    interface Claim extends AutoCloseable {
        /** Where nothing can be locked, a claim is lost when another copy writes under its name. */
        default boolean held() {
            return true;
        }

        @Override
        void close();
    }

    /** Whether there is such a place at all. */
    boolean usable();

    List<String> names();

    boolean has(String name);

    /** In milliseconds since 1970. */
    long writtenAt(String name);

    /** What to call it in a message. */
    String where(String name);

    RereadableText read(String name, int mostBytes, CodingErrorAction strayBytes) throws IOException;

    /** Replaces a text wholly or not at all. The check reads what was written first, and may refuse it. */
    void write(String name, Writing text, Consumer<RereadableText> check);

    default void write(String name, String text) {
        write(name, out -> out.write(text), written -> {});
    }

    void remove(String name);

    /** Nothing if another copy of the game has it. */
    Optional<Claim> claim(String name);

    /** Reads, changes and writes a text while no other copy of the game can. */
    <T> T exclusively(String name, Supplier<T> change);

    /** Copies a text that could not be wholly read, unless that has been done already. Says where the copy is. */
    String keepAside(String name);

    /** The first of name.ext, name-2.ext, name-3.ext and so on that is not taken. */
    default String unused(String name) {
        int number = 1;
        while (has(numbered(name, number))) {
            number++;
        }
        return numbered(name, number);
    }

    static String numbered(String name, int number) {
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        return number == 1 ? name : name.substring(0, dot) + "-" + number + name.substring(dot);
    }
}
