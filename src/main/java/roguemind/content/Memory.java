package roguemind.content;

/** One of the small things that the player knows, and the thing from home that it turns up as once it is lost. */
public record Memory(String id, String text, Prop prop) {
    static Memory read(ContentSection entry, Content content) {
        return new Memory(
                entry.id(), entry.one("text").sentence(), entry.one("prop").pick(0, content.props()));
    }
}
