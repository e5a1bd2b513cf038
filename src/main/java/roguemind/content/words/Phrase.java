package roguemind.content.words;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something to say, in whichever language is asked for. It keeps its last answer, so that a frame allocates nothing. */
public final class Phrase {
    private final Function<Words, String> wording;
    private @Nullable Words language;
    private String text = "";

    public Phrase(Function<Words, String> wording) {
        this.wording = wording;
    }

    public synchronized String in(Words words) {
        if (!words.equals(language)) {
            language = words;
            text = wording.apply(words);
        }
        return text;
    }
}
