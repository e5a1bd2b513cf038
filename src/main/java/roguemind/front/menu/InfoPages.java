package roguemind.front.menu;

import java.util.List;
import java.util.stream.IntStream;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.Resources;
import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.front.page.Row;
import roguemind.save.settings.Setting.Control;
import roguemind.world.WorldView;

/** The parts of the menus that are only read. */
final class InfoPages {
    private static final List<Control> MAIN_CONTROLS = List.of(
            Control.SPRINT,
            Control.CROUCH,
            Control.LOOK_BACK,
            Control.INTERACT,
            Control.USE,
            Control.CLOSE_EYES,
            Control.MAP);

    /** Each with its licence. */
    private static final List<String> LIBRARIES = List.of(
            "Commons IO: Apache 2.0",
            "FlatLaf: Apache 2.0",
            "Gson: Apache 2.0",
            "Hipparchus: Apache 2.0",
            "picocli: Apache 2.0",
            "TeaVM: Apache 2.0",
            "JTS Topology Suite: EDL 1.0",
            "JvmDowngrader: LGPL 2.1",
            "LWJGL: BSD",
            "SDL: zlib");

    private InfoPages() {}

    static void mainControls(MenuHost app, Page page) {
        page.aside(app.say("menu.walk"), app.controlNames().walk());
        page.aside(app.say("menu.look"), app.pad().inUse() ? app.controlNames().look() : app.say("menu.look-with"));
        MAIN_CONTROLS.forEach(control -> page.aside(
                app.say("menu.control." + EnumNames.of(control)),
                app.controlNames().name(control)));
    }

    static Page notes(MenuHost app, WorldView world) {
        Page page = app.withBack(app.page("notes"));
        List<String> held = Lists.map(
                world.memories().held(),
                id -> world.content().memories().get(id).text(app.words()));
        if (!held.isEmpty()) {
            page.passage(app.say("menu.memories", String.join("; ", held)), Ink.CREAM, "memories");
        }
        IntStream.rangeClosed(1, world.keys().found())
                .forEach(key -> page.passage(app.say("memory." + key), Ink.CREAM, "key-memory"));
        world.journal()
                .read()
                .forEach(note -> page.add(new Row.Passage(
                        world.journal().words(note, world.content(), app.words()),
                        app.say("menu.about-notes"),
                        Ink.CREAM,
                        null)));
        return page;
    }

    static Page credits(MenuHost app) {
        Page page = app.page("credits");
        page.fact(app.say("menu.version"), Resources.text("version.txt").strip());
        page.gap();
        page.text(app.say("menu.licence"), Ink.CREAM);
        page.gap();
        LIBRARIES.stream().map(line -> line.split(": ", -1)).forEach(library -> page.fact(library[0], library[1]));
        page.gap();
        page.text(app.say("menu.other-licences"), Ink.FAINT);
        page.gap();
        return app.withBack(page);
    }
}
