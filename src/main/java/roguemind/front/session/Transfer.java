package roguemind.front.session;

import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.front.platform.FileExchange;
import roguemind.game.Game;
import roguemind.save.HistoryFile;
import roguemind.save.RecordsFile;
import roguemind.save.SaveSlot;
import roguemind.save.SavedGame;
import roguemind.save.files.Disk;
import roguemind.save.files.Json;
import roguemind.save.files.RereadableText;
import roguemind.save.files.Store;
import roguemind.save.settings.SettingsFile;

/** Moves a player's texts between a store and files, which are just as the desktop keeps them in its folder. */
public record Transfer(Store store, Content content, LiveSettings preferences) {
    private static final List<String> OTHERS =
            List.of(RecordsFile.NAME, HistoryFile.NAME, SettingsFile.NAME, "crash.log");

    /** The names of what can be exported, apart from the saves. */
    public List<String> others() {
        return Lists.only(OTHERS, store::has);
    }

    /** A save gets a high number, so that in the desktop's folder it takes the place of no other. */
    public void export(String name, FileExchange exchange) {
        int number = 100 + (int) (store.writtenAt(name) % (SaveSlot.MOST_SLOTS - 99));
        try {
            exchange.give(
                    OTHERS.contains(name) ? name : Store.numbered(SaveSlot.FIRST, number),
                    store.read(name, Store.MOST_BYTES, CodingErrorAction.REPLACE)
                            .whole());
        } catch (IOException e) {
            throw new BadInput(Message.of("error.cannot-read", name, Disk.cause(e)), e);
        }
    }

    /** Takes in a file by what it holds, whatever it is called. A save is added, and records are merged. Says what happened. */
    public Message take(String name, String text) {
        try {
            Optional<Message> notice = switch (kindOf(text)) {
                case "format" -> takeSave(text);
                case "bestTicks" -> takeRecords(name, text);
                case "runs" -> takeHistory(name, text);
                default -> takeSettings(text);
            };
            return notice.orElse(Message.of("notice.imported", name));
        } catch (BadInput e) {
            return Message.of("error.cannot-load", name, e.message());
        }
    }

    /** The first name in it that only one kind of file has. Settings have none, and may not even be strict JSON. */
    private static String kindOf(String text) {
        try {
            JsonReader in = Json.reader(new StringReader(text));
            for (in.beginObject(); in.hasNext(); in.skipValue()) {
                String name = in.nextName();
                if (List.of("format", "bestTicks", "runs").contains(name)) {
                    return name;
                }
            }
            return "";
        } catch (IOException e) {
            return "";
        }
    }

    private Optional<Message> takeSave(String text) {
        Game game = SavedGame.read(RereadableText.of(text), content);
        return keep(() -> {
            try (SaveSlot slot = SaveSlot.claimEmpty(store)) {
                slot.write(game.snapshot(), content);
            }
            return Optional.empty();
        });
    }

    /** A store that cannot be written is not the file's fault. */
    private static Optional<Message> keep(Supplier<Optional<Message>> writing) {
        try {
            return writing.get();
        } catch (BadInput e) {
            return Optional.of(Message.of("notice.not-saved", e.message()));
        }
    }

    private Optional<Message> takeRecords(String name, String text) {
        RecordsFile.Reading reading = RecordsFile.parse(name, text);
        return reading.leftAlone()
                .or(() -> keep(() -> RecordsFile.add(store, reading.records())))
                .or(() -> partly(name, reading.damaged()));
    }

    private Optional<Message> takeHistory(String name, String text) {
        HistoryFile.Reading reading = HistoryFile.parse(name, text, content);
        return reading.leftAlone()
                .or(() -> keep(() -> HistoryFile.add(store, reading.runs(), content)))
                .or(() -> partly(name, reading.damaged()));
    }

    private static Optional<Message> partly(String name, boolean damaged) {
        return damaged ? Optional.of(Message.of("notice.imported-partly", name)) : Optional.empty();
    }

    /** A file with any mistake is refused whole, since it may be no settings at all. */
    private Optional<Message> takeSettings(String text) {
        SettingsFile.Reading reading = SettingsFile.parse(text);
        if (!reading.problems().isEmpty()) {
            throw new BadInput(reading.problems().get(0));
        }
        preferences.use(preferences.now().and(reading.settings()));
        return Optional.empty();
    }
}
