package roguemind.front.menu;

import java.util.List;
import java.util.Optional;
import roguemind.core.Message;
import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.front.page.Row;
import roguemind.front.platform.FileExchange;
import roguemind.front.session.Transfer;
import roguemind.save.SaveSlot;
import roguemind.save.files.Store;

/** Export and import, where the player cannot reach their files as a folder. */
final class TransferMenu {
    private final MenuHost app;
    private final FileExchange exchange;
    private final Runnable imported;
    private final Transfer transfer;
    private final SavedRunsMenu saves;

    private TransferMenu(MenuHost app, FileExchange exchange, Runnable imported) {
        this.app = app;
        this.exchange = exchange;
        this.imported = imported;
        transfer = new Transfer(app.store(), app.content(), app.preferences());
        saves = new SavedRunsMenu(app, List::of, () -> {});
    }

    /** Adds the row that opens it, on a platform that needs one. */
    static void offer(MenuHost app, Page page, Runnable imported) {
        app.platform()
                .exchange()
                .ifPresent(exchange ->
                        page.button("transfer", () -> app.open(new TransferMenu(app, exchange, imported)::page)));
    }

    private Page page() {
        Page page = saves.list("transfer", SaveSlot.saves(app.store()), this::export);
        page.addFirst(new Row.Text(app.say("menu.about-transfer"), "", Ink.FAINT));
        for (String name : transfer.others()) {
            page.add(new Row.Button(name, "", page.help("export"), () -> export(name)));
        }
        page.button("import", () -> exchange.ask(this::take));
        return app.withBack(page);
    }

    private void export(String name) {
        app.attempt(() -> transfer.export(name, exchange));
    }

    private void take(String name, Optional<String> text) {
        app.tell(text.map(whole -> transfer.take(name, whole))
                .orElse(Message.of("error.cannot-load", name, Message.of("error.too-large", Store.MOST_BYTES >> 20))));
        imported.run();
    }
}
