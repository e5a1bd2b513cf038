package roguemind.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import roguemind.core.BadInput;
import roguemind.core.Message;

/** All the content of one kind, by name and in the order of the files. */
public final class Registry<T> {
    private final String kind;
    private final Map<String, T> byId = new HashMap<>();
    private final List<T> inOrder = new ArrayList<>();

    Registry(String kind) {
        this.kind = kind;
    }

    /** Takes this kind's entries out of the list and reads them. */
    void stock(List<ContentSection> entries, Function<ContentSection, T> reader) {
        for (ContentSection entry : entries) {
            if (entry.kind().equals(kind)) {
                T thing = reader.apply(entry);
                entry.refuseLeftovers();
                if (byId.put(entry.id(), thing) != null) {
                    throw entry.mistake("there is already a " + kind + " called " + entry.id());
                }
                inOrder.add(thing);
            }
        }
        entries.removeIf(entry -> entry.kind().equals(kind));
    }

    public T get(String id) {
        T thing = byId.get(id);
        if (thing == null) {
            throw new BadInput(Message.of("error.no-such-content", kind, id));
        }
        return thing;
    }

    public List<T> all() {
        return Collections.unmodifiableList(inOrder);
    }

    public List<T> where(Predicate<T> test) {
        return inOrder.stream().filter(test).toList();
    }

    public int size() {
        return inOrder.size();
    }
}
