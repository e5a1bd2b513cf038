package roguemind.desktop.menu;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import roguemind.core.Platform;
import roguemind.game.Game;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.settings.Setting.Control;
import roguemind.story.RunSummary;
import roguemind.world.setup.RunKind;

/** The parts of the menus that are only read. */
final class InfoPages {
    private InfoPages() {}

    static void mainControls(MenuHost app, MenuPage page) {
        page.fact(app.say("menu.walk"), () -> app.controlNames().walk());
        page.fact(
                app.say("menu.look"),
                () -> app.pad().inUse() ? app.controlNames().look() : app.say("menu.look-with"));
        BiConsumer<String, Control> row = (name, control) ->
                page.fact(app.say(name), () -> app.controlNames().name(control));
        row.accept("menu.run", Control.SPRINT);
        row.accept("menu.control.crouch", Control.CROUCH);
        row.accept("menu.control.look-back", Control.LOOK_BACK);
        row.accept("menu.interact", Control.INTERACT);
        row.accept("menu.use", Control.USE);
        row.accept("menu.close-eyes", Control.CLOSE_EYES);
        row.accept("menu.control.map", Control.MAP);

        page.fact(
                app.say("menu.control.switch-screen"),
                () -> Platform.CURRENT == Platform.MAC
                        ? app.say("menu.mac-full-screen")
                        : app.bindings().name(Control.SWITCH_SCREEN));
    }

    static MenuPage notes(MenuHost app, Game game, Runnable back) {
        MenuPage page = new MenuPage(app, app.say("menu.notes"), back);
        page.button(app.say("menu.back"), back);
        List<String> held = game.world().memories().held();
        if (!held.isEmpty()) {
            page.passage(app.say(
                    "menu.memories",
                    held.stream()
                            .map(id -> game.world().content().memories().get(id).text(app.words()))
                            .collect(Collectors.joining("; "))));
        }
        IntStream.rangeClosed(1, game.world().keys().found()).forEach(key -> page.passage(app.say("memory." + key)));
        game.world()
                .journal()
                .read()
                .forEach(note -> page.passage(
                        game.world().journal().words(note, game.world().content(), app.words())));
        page.gap();
        page.text(app.say("menu.about-notes"), Skin.FAINT);
        return page;
    }

    static PlayerRecords stored(MenuHost app) {
        RecordsFile.check(app.launch().home()).ifPresent(app::tell);
        return RecordsFile.read(app.launch().home()).records();
    }

    static MenuPage records(MenuHost app, Runnable back) {
        PlayerRecords records = stored(app);
        MenuPage page = new MenuPage(app, app.say("menu.records"), back);
        page.button(app.say("menu.back"), back);
        page.gap();
        if (records.bestTicks().isEmpty()) {
            page.text(app.say("menu.no-records"), Skin.FAINT);
        }
        for (boolean present : List.of(true, false)) {
            records.bestTicks().forEach((key, ticks) -> {
                if (key.endsWith(PlayerRecords.PRESENT_RULES) == present) {
                    String kind = key.replace(PlayerRecords.PRESENT_RULES, "");
                    page.passage(app.say(
                            present ? "menu.best" : "menu.best.earlier",
                            RunSummary.clock(ticks),
                            RunKind.fromKey(kind)
                                    .map(known -> RunSummary.kind(app.words(), known))
                                    .orElse(kind)));
                }
            });
        }
        return page;
    }

    static MenuPage credits(MenuHost app, Runnable back) {
        MenuPage page = new MenuPage(app, app.say("menu.credits"), back);
        page.text(app.say("menu.licence"), Skin.CREAM);
        page.gap();
        page.fact("Commons IO", () -> "Apache 2.0");
        page.fact("Gson", () -> "Apache 2.0");
        page.fact("picocli", () -> "Apache 2.0");
        page.fact("JTS Topology Suite", () -> "EDL 1.0");
        page.fact("JvmDowngrader", () -> "LGPL 2.1");
        page.fact("LWJGL", () -> "BSD");
        page.fact("SDL", () -> "zlib");
        page.gap();
        page.text(app.say("menu.other-licences"), Skin.FAINT);
        page.gap();
        page.button(app.say("menu.back"), back);
        return page;
    }
}
