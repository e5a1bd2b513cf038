package roguemind.content;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.content.words.Words;
import roguemind.core.Lists;

/**
 * A scrap of the story, pinned to a wall. Some say something else when they are read again.
 *
 * @param themes the only themes that it is found in, or none
 * @param room the only room that it is found in, or null
 */
public record Note(
        String id,
        String first,
        String again,
        List<Theme> themes,
        @Nullable String room) {
    /** In characters. More would not fit on the screen in large text. */
    private static final int LONGEST = 300;

    static Note read(ContentSection entry, Content content) {
        String first = entry.one("text").sentence(LONGEST);
        return new Note(
                entry.id(),
                first,
                entry.orElse("again", first, line -> line.sentence(LONGEST)),
                entry.pickAll("themes", content.themes()),
                entry.orNull("room", line -> room(line, content)));
    }

    private static String room(ContentLine line, Content content) {
        RoomPlan room = line.pick(0, content.plans());
        if (Lists.none(room.pieces(), piece -> piece.prop().role() == Prop.Role.NOTE)) {
            throw line.mistake(room.id()
                    + " has no paper on its wall to read this on: give it 'use n note', and an n beside a wall");
        }
        return room.id();
    }

    /** Whether it is one of those that are found in order, wherever the player is. */
    public boolean anywhere() {
        return themes.isEmpty() && room == null;
    }

    public String text(Words words, boolean reread) {
        return reread && !again.equals(first)
                ? words.of(Words.Group.AGAIN, id, again)
                : words.of(Words.Group.NOTE, id, first);
    }
}
