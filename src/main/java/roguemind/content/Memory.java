package roguemind.content;

import java.util.Optional;
import roguemind.content.syntax.ContentSection;
import roguemind.content.words.Words;

/** One of the small things that the player knows, and the thing from home that it turns up as once it is lost. One that names nothing to hold can hold anything. */
public record Memory(String id, String text, Prop prop, Optional<Thing> holds) {
    private static final int LONGEST = 80;

    static Memory read(ContentSection entry, Content content) {
        return new Memory(
                entry.id(),
                entry.one("text").sentence(LONGEST),
                PropReader.forAnyRoom(entry.one("prop"), 0, content),
                entry.optional("holds").map(line -> line.choice(0, Thing.class)));
    }

    public String text(Words words) {
        return words.of(Words.Group.REMEMBER, id, text);
    }
}
