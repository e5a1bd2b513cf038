package roguemind.desktop.menu;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import roguemind.core.BadInput;
import roguemind.core.Platform;
import roguemind.desktop.input.Bindings;
import roguemind.game.Game;
import roguemind.save.PlayerRecords;
import roguemind.save.settings.Setting.Control;
import roguemind.story.RunSummary;

/** The parts of the menus that are only read. */
final class InfoPages {
    private InfoPages() {}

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

    /** Records that cannot be read are reported, and shown as none. */
    static PlayerRecords stored(MenuHost app) {
        try {
            return PlayerRecords.read(app.launch().home());
        } catch (BadInput e) {
            app.tell(e.message());
            return PlayerRecords.NONE;
        }
    }

    static MenuPage records(MenuHost app, Runnable back) {
        PlayerRecords records = stored(app);
        MenuPage page = new MenuPage(app, app.say("menu.records"), back);
        page.button(app.say("menu.back"), back);
        page.gap();
        if (records.bestTicks().isEmpty()) {
            page.text(app.say("menu.no-records"), Skin.FAINT);
        }
        records.bestTicks()
                .forEach((kind, ticks) -> page.passage(app.say(
                        "menu.best",
                        RunSummary.clock(ticks),
                        RunSummary.kind(app.content().words(), kind))));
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
}
