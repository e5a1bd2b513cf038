package roguemind.desktop.menu;

import java.util.List;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.KnotKind;
import roguemind.content.RoomPlan;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.story.Discoveries;
import roguemind.story.Ending;

/** All that the player has found in any run, with a gap for each thing that they have not. */
record JournalMenu(MenuHost app, Discoveries found, Runnable leave) {
    /** One thing that can be found, and what stands in its place until it is. */
    private record Entry(boolean found, String text, String missing) {}

    MenuPage page() {
        MenuPage page = new MenuPage(app, app.say("menu.journal"), leave);
        Content content = app.content();
        String gap = app.say("journal.missing");
        chapter(
                page,
                "menu.notes",
                content.notes().all().stream()
                        .map(note -> new Entry(found.notes().contains(note.id()), note.text(app.words(), false), gap)));
        Stream<Entry> memories = content.memories().all().stream()
                .map(memory -> new Entry(
                        found.memories().contains(memory.id()),
                        memory.text(app.words())
                                + memory.holds()
                                        .map(thing -> " (" + app.say("thing." + EnumNames.of(thing)) + ")")
                                        .orElse(""),
                        gap));
        chapter(page, "journal.memories", memories);
        chapter(
                page,
                "menu.knots",
                Stream.of(KnotKind.values())
                        .map(EnumNames::of)
                        .map(kind -> new Entry(found.knots().contains(kind), app.say("knot." + kind + ".name"), gap)));
        chapter(
                page,
                "journal.great-rooms",
                content.plans().where(plan -> plan.role() == RoomPlan.Role.GREAT).stream()
                        .map(RoomPlan::id)
                        .map(id -> new Entry(
                                found.greatRooms().contains(id), app.words().of(Words.Group.GREAT, id, id), gap)));
        Stream<Entry> endings = Stream.of(Ending.values()).map(EnumNames::of).map(name -> {
            String how = app.say("journal.ending." + name + ".how", Ending.RECOVERED_FOR_HOME, Ending.NOTES_FOR_HOME);
            return new Entry(found.endings().contains(name), app.say("journal.ending." + name), how);
        });
        chapter(page, "journal.endings", endings);
        page.button(app.say("menu.back"), leave);
        return page;
    }

    private void chapter(MenuPage contents, String title, Stream<Entry> things) {
        List<Entry> entries = things.toList();
        contents.option(
                app.say(title),
                () -> app.say(
                        "menu.so-many-of", entries.stream().filter(Entry::found).count(), entries.size()),
                refresh -> app.show(() -> {
                    MenuPage page = new MenuPage(app, app.say(title), this::back);
                    page.button(app.say("menu.back"), this::back);
                    entries.forEach(entry -> page.passage(
                            entry.found() ? entry.text() : entry.missing(), entry.found() ? Skin.CREAM : Skin.FAINT));
                    return page;
                }));
    }

    private void back() {
        app.show(this::page);
    }
}
