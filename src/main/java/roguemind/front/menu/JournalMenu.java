package roguemind.front.menu;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.KnotKind;
import roguemind.content.Memory;
import roguemind.content.RoomPlan;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.front.page.Row;
import roguemind.front.view.Illustration;
import roguemind.story.Discoveries;
import roguemind.story.Ending;

/** All that the player has found in any run, with a gap for each thing that they have not. */
record JournalMenu(MenuHost app, Discoveries found) {
    /** One thing that can be found, and what stands in its place until it is. */
    private record Entry(
            boolean found,
            String text,
            String missing,
            @Nullable Illustration picture) {}

    Page page() {
        Page page = app.page("journal");
        Content content = app.content();
        String gap = app.say("journal.missing");
        chapter(
                page,
                "menu.notes",
                "menu.about-notes",
                content.notes().all().stream()
                        .map(note -> new Entry(
                                found.notes().contains(note.id()), note.text(app.words(), false), gap, null)));
        chapter(
                page,
                "journal.memories",
                "help.memories",
                content.memories().all().stream()
                        .map(memory -> new Entry(
                                found.memories().contains(memory.id()),
                                describe(memory),
                                gap,
                                new Illustration.OfProp(memory.prop()))));
        chapter(
                page,
                "menu.knots",
                "help.knots",
                Stream.of(KnotKind.values())
                        .map(kind -> new Entry(
                                found.knots().contains(EnumNames.of(kind)),
                                app.say("knot." + EnumNames.of(kind) + ".name"),
                                gap,
                                new Illustration.OfProp(content.props().get(emblem(kind))))));
        chapter(
                page,
                "journal.great-rooms",
                "help.great-rooms",
                content.plans().where(plan -> plan.role() == RoomPlan.Role.GREAT).stream()
                        .map(plan -> new Entry(
                                found.greatRooms().contains(plan.id()),
                                app.words().of(Words.Group.GREAT, plan.id(), plan.id()),
                                gap,
                                new Illustration.OfRoom(plan))));
        chapter(
                page,
                "journal.endings",
                "help.endings",
                Stream.of(Ending.values()).map(ending -> {
                    String name = EnumNames.of(ending);
                    String how = app.say(
                            "journal.ending." + name + ".how", Ending.RECOVERED_FOR_HOME, Ending.NOTES_FOR_HOME);
                    return new Entry(
                            found.endings().contains(name),
                            app.say("journal.ending." + name),
                            how,
                            new Illustration.OfEnding(ending));
                }));
        return app.withBack(page);
    }

    private String describe(Memory memory) {
        return memory.text(app.words())
                + memory.holds()
                        .map(thing -> " (" + app.say("thing." + EnumNames.of(thing)) + ")")
                        .orElse("");
    }

    /** The prop that a knot is remembered by. */
    private static String emblem(KnotKind kind) {
        return switch (kind) {
            case SHY_DOOR -> "knot-door";
            case LONG_CORRIDOR -> "corridor-end";
            case SAME_ROOM -> "knot-wool-ball";
            case CHAIRS -> "knot-waiting-chair";
            case MAP_DOOR -> "wall-map";
            case REFLECTION -> "knot-mirror-door";
            case OLD_PRINT -> "tripod";
            case SMALL_DOOR -> "tiny-door";
        };
    }

    private void chapter(Page contents, String title, String help, Stream<Entry> things) {
        List<Entry> entries = things.toList();
        String count =
                app.say("menu.so-many-of", entries.stream().filter(Entry::found).count(), entries.size());
        contents.add(new Row.Button(
                app.say(title),
                count,
                app.say(help),
                () -> app.open(() -> {
                    Page page = app.withBack(new Page(app.words(), app.say(title)));
                    entries.forEach(entry -> page.add(
                            entry.found()
                                    ? new Row.Passage(entry.text(), app.say(help), Ink.CREAM, entry.picture())
                                    : new Row.Passage(entry.missing(), page.help("missing"), Ink.FAINT, null)));
                    return page;
                })));
    }
}
