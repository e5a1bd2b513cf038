package roguemind.desktop.menu;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Note;
import roguemind.core.BadInput;
import roguemind.core.Platform;
import roguemind.core.Ticks;
import roguemind.desktop.input.Bindings;
import roguemind.game.Game;
import roguemind.save.PlayerRecords;
import roguemind.save.settings.Setting.Control;

/** The parts of the menus that are only read. */
final class InfoPages {
    private InfoPages() {}

    static String clock(int ticks) {
        int seconds = ticks / Ticks.PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    static void mainControls(MenuHost app, MenuPage page) {
        Bindings bindings = app.bindings();
        page.fact(app.say("menu.walk"), bindings.movementKeys());
        page.fact(app.say("menu.look"), app.say("menu.look-with"));
        page.fact(app.say("menu.run"), bindings.name(Control.SPRINT));
        page.fact(app.say("menu.control.crouch"), bindings.name(Control.CROUCH));
        page.fact(app.say("menu.control.look-back"), bindings.name(Control.LOOK_BACK));
        page.fact(app.say("menu.interact"), bindings.name(Control.INTERACT));
        page.fact(app.say("menu.use"), bindings.name(Control.USE));
        page.fact(app.say("menu.close-eyes"), bindings.name(Control.CLOSE_EYES));
        page.fact(app.say("menu.control.map"), bindings.name(Control.MAP));
        page.fact(app.say("menu.control.pause"), bindings.name(Control.PAUSE));
        page.fact(
                app.say("menu.control.switch-screen"),
                Platform.CURRENT == Platform.MAC
                        ? app.say("menu.mac-full-screen")
                        : bindings.name(Control.SWITCH_SCREEN));
    }

    static MenuPage notes(MenuHost app, Game game, Runnable back) {
        MenuPage page = new MenuPage(app, app.say("menu.notes"), back);
        page.button(app.say("menu.back"), back);
        List<String> held = game.world().memories().held();
        if (!held.isEmpty()) {
            page.passage(app.say(
                    "menu.memories",
                    held.stream()
                            .map(id -> app.content().memories().get(id).text())
                            .collect(Collectors.joining("; "))));
        }
        IntStream.rangeClosed(1, game.world().keys().found())
                .forEach(key -> page.passage(game.world().content().words().get("memory." + key)));
        game.world()
                .journal()
                .read()
                .forEach(note -> page.passage(
                        game.world().journal().words(note, game.world().content())));
        page.gap();
        page.text(app.say("menu.about-notes"), Skin.FAINT);
        return page;
    }

    static MenuPage records(MenuHost app, Runnable back) {
        PlayerRecords records = PlayerRecords.NONE;
        try {
            records = PlayerRecords.read(app.launch().home());
        } catch (BadInput e) {
            app.tell(e.message());
        }
        Set<String> found = records.notes();
        List<Note> notes = app.content().notes().where(note -> found.contains(note.id()));
        MenuPage page = new MenuPage(app, app.say("menu.records"), back);
        if (records.bestTicks().isEmpty()) {
            page.text(app.say("menu.no-records"), Skin.FAINT);
        }
        records.bestTicks().forEach((kind, ticks) -> page.fact(app.say("menu.best", kind(app, kind)), clock(ticks)));
        page.fact(
                app.say("menu.notes-found"),
                app.say("menu.so-many-of", notes.size(), app.content().notes().size()));
        page.gap();
        page.button(app.say("menu.back"), back);
        notes.forEach(note -> page.passage(note.first()));
        return page;
    }

    static MenuPage credits(MenuHost app, Runnable back) {
        MenuPage page = new MenuPage(app, app.say("menu.credits"), back);
        page.text(app.say("menu.licence"), Skin.CREAM);
        page.gap();
        page.fact("Commons IO", "Apache 2.0");
        page.fact("Gson", "Apache 2.0");
        page.fact("picocli", "Apache 2.0");
        page.fact("JTS Topology Suite", "EDL 1.0");
        page.fact("JvmDowngrader's helpers", "LGPL 2.1");
        page.gap();
        page.text(app.say("menu.other-licences"), Skin.FAINT);
        page.gap();
        page.button(app.say("menu.back"), back);
        return page;
    }

    /** Puts into words a kind of run as records.json spells it, such as "normal, 2 floors, size 64". */
    static String kind(MenuHost app, String stored) {
        return Stream.of(stored.split(", "))
                .map(part -> {
                    String name = "menu.kind." + part.replaceAll("[\\d ]", "");
                    return app.content().words().has(name) ? app.say(name, part.replaceAll("\\D", "")) : part;
                })
                .collect(Collectors.joining(", "));
    }
}
