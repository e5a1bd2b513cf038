package roguemind.front.menu;

import java.util.List;
import roguemind.content.Pack;
import roguemind.core.Lists;
import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.front.page.Row;
import roguemind.front.session.LiveContent;
import roguemind.packs.Packs;
import roguemind.save.settings.Setting;

/** Turns packs on and off, and says why any cannot be used. */
record PacksMenu(MenuHost app, String folder) {
    /** A pack may hold a thousand. */
    private static final int MOST_UNREAD = 20;

    Page page() {
        Page page = app.page("packs");
        Packs packs = app.live().packs();
        List<String> off = LiveContent.off(app.preferences().now());
        for (String name : packs.names()) {
            List<String> flipped = off.contains(name) ? Lists.without(off, name::equals) : Lists.plus(off, name);
            Pack.About about = packs.about(name);
            page.add(new Row.Option(
                    about.author().isEmpty() ? about.title() : app.say("menu.pack-by", about.title(), about.author()),
                    app.say(off.contains(name) ? "menu.off" : "menu.on"),
                    page.help("pack"),
                    way -> app.preferences().set(Setting.Text.PACKS_OFF, String.join("/", flipped))));
        }
        packs.refusals()
                .forEach(refusal -> page.passage(
                        app.say("notice.pack-left-out", refusal.name(), refusal.cause()), Ink.ALARM, "pack-mistake"));
        packs.unread(List.of()).stream()
                .limit(MOST_UNREAD)
                .forEach(line -> page.passage(app.words().say(line), Ink.ALARM, "pack-mistake"));
        page.button("workshop", app.platform()::openWorkshop);
        app.withBack(page).gap();
        page.text(app.say("menu.about-packs", folder), Ink.FAINT);
        return page;
    }
}
