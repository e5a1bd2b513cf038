package roguemind.front;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import roguemind.content.words.Words;
import roguemind.core.Message;
import roguemind.front.view.GameView;

/** What the program has to say for itself: in the terminal, over a run, and on a menu. Any thread may use it. */
final class Notices {
    private final GameView view;
    private final Supplier<Words> words;
    private final Set<String> unseen = new LinkedHashSet<>();

    Notices(GameView view, Supplier<Words> words) {
        this.view = view;
        this.words = words;
    }

    synchronized void tell(Message notice) {
        String text = words.get().say(notice);
        System.err.println("rogue-mind: " + text.replaceAll("\\p{Cntrl}+", " "));
        view.tell(text);
        unseen.add(text);
    }

    /** For good news, which is not worth a place on a menu. */
    void mention(Message news) {
        view.tell(words.get().say(news));
    }

    synchronized List<String> take() {
        List<String> taken = List.copyOf(unseen);
        unseen.clear();
        return taken;
    }
}
