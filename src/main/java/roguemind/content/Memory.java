package roguemind.content;

import roguemind.content.syntax.ContentSection;
import roguemind.content.words.Words;

/** One of the small things that the player knows, and the thing from home that it turns up as once it is lost. */
public record Memory(String id, String text, Prop prop) {
    private static final int LONGEST = 80;

    static Memory read(ContentSection entry, Content content) {
        return new Memory(
                entry.id(), entry.one("text").sentence(LONGEST), PropReader.forAnyRoom(entry.one("prop"), 0, content));
    }

    public String text(Words words) {
        return words.of(Words.Group.REMEMBER, id, text);
    }
}
