package roguemind.web;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CodingErrorAction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.save.files.RereadableText;
import roguemind.save.files.Store;

/** The player's texts, in the browser's storage. Tabs cannot lock one, so each notices when another has written it. */
final class BrowserStore implements Store {
    private final Host host;
    /** When each text was written, as far as this tab knows. */
    private final Map<String, Long> known = new HashMap<>();

    BrowserStore(Host host) {
        this.host = host;
    }

    @Override
    public boolean usable() {
        return true;
    }

    @Override
    public List<String> names() {
        return List.of(host.storedNames());
    }

    @Override
    public boolean has(String name) {
        return writtenAt(name) != 0;
    }

    @Override
    public long writtenAt(String name) {
        return (long) host.storedAt(name);
    }

    @Override
    public String where(String name) {
        return name;
    }

    @Override
    public RereadableText read(String name, int mostBytes, CodingErrorAction strayBytes) {
        String text = host.stored(name);
        if (text == null) {
            throw new BadInput(Message.of("error.no-file"));
        }
        return RereadableText.of(text);
    }

    @Override
    public void write(String name, Writing writing, Consumer<RereadableText> check) {
        StringWriter out = new StringWriter();
        try {
            writing.to(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String text = out.toString();
        check.accept(RereadableText.of(text));
        String failure = host.store(name, text);
        known.put(name, writtenAt(name));
        BadInput.unless(failure.isEmpty(), Message.of("notice.storage-" + failure));
    }

    @Override
    public void remove(String name) {
        host.unstore(name);
        known.put(name, 0L);
    }

    @Override
    public Optional<Claim> claim(String name) {
        known.put(name, writtenAt(name));
        return Optional.of(new Claim() {
            @Override
            public boolean held() {
                return !has(name) || Objects.equals(known.get(name), writtenAt(name));
            }

            @Override
            public void close() {}
        });
    }

    @Override
    public <T> T exclusively(String name, Supplier<T> change) {
        return change.get();
    }

    @Override
    public String keepAside(String name) {
        String text = Objects.requireNonNullElse(host.stored(name), "");
        return Lists.first(names(), other -> !other.equals(name) && text.equals(host.stored(other)))
                .orElseGet(() -> {
                    String copy = unused("unread-" + name);
                    write(copy, text);
                    return copy;
                });
    }
}
