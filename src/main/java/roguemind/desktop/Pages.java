package roguemind.desktop;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import roguemind.content.Content;
import roguemind.content.Note;
import roguemind.core.BadInput;
import roguemind.core.Platform;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.save.Records;
import roguemind.save.Setting.Control;

/** The parts of the menus that are only read. */
final class Pages {
    private Pages() {}

    static String clock(int ticks) {
        int seconds = ticks / Ticks.PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    static void mainControls(MenuPage page, Bindings bindings) {
        page.fact("Walk", bindings.movementKeys());
        page.fact("Look", "mouse or arrows");
        page.fact("Run", bindings.name(Control.SPRINT));
        page.fact("Take, open, read", bindings.name(Control.INTERACT));
        page.fact("Use an item", bindings.name(Control.USE));
        page.fact("Close your eyes", bindings.name(Control.CLOSE_EYES));
        page.fact("Map", bindings.name(Control.MAP));
        page.fact("Pause", bindings.name(Control.PAUSE));
        page.fact(
                "Full screen",
                Platform.CURRENT == Platform.MAC ? "Control Command F" : bindings.name(Control.SWITCH_SCREEN));
    }

    static MenuPage notes(App app, Game game, Runnable back) {
        MenuPage page = new MenuPage(app, "Notes", back);
        page.button("Back", back);
        IntStream.rangeClosed(1, game.world().keys().found())
                .forEach(key -> page.passage(game.world().content().words().get("memory." + key)));
        game.world()
                .journal()
                .read()
                .forEach(note -> page.passage(
                        game.world().journal().words(note, game.world().content())));
        page.gap();
        page.text("Notes are pinned to walls. Not all of them say the same thing twice.", Skin.FAINT);
        return page;
    }

    static MenuPage records(App app, Runnable back) {
        Records records = Records.NONE;
        try {
            records = Records.read(app.launch.home());
        } catch (BadInput e) {
            app.tell(String.valueOf(e.getMessage()));
        }
        Set<String> found = records.notes();
        List<Note> notes = Content.standard().notes().where(note -> found.contains(note.id()));
        MenuPage page = new MenuPage(app, "Records", back);
        if (records.bestTicks().isEmpty()) {
            page.text("You have not woken up yet.", Skin.FAINT);
        }
        records.bestTicks().forEach((kind, ticks) -> page.fact("Best on " + kind, clock(ticks)));
        page.fact(
                "Notes found",
                notes.size() + " of " + Content.standard().notes().size());
        page.gap();
        page.button("Back", back);
        notes.forEach(note -> page.passage(note.first()));
        return page;
    }

    static MenuPage credits(App app, Runnable back) {
        MenuPage page = new MenuPage(app, "Credits", back);
        page.text(
                "Rogue Mind is free software under the MIT licence. Every picture and sound in it is made by its own code.",
                Skin.CREAM);
        page.gap();
        page.fact("Commons IO", "Apache 2.0");
        page.fact("Gson", "Apache 2.0");
        page.fact("picocli", "Apache 2.0");
        page.fact("JTS Topology Suite", "EDL 1.0");
        page.fact("JvmDowngrader's helpers", "LGPL 2.1");
        page.gap();
        page.text("Their licences are in the jar, under META-INF/licenses.", Skin.FAINT);
        page.gap();
        page.button("Back", back);
        return page;
    }
}
