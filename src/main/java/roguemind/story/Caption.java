package roguemind.story;

import roguemind.content.Mark;
import roguemind.content.words.Words;

/**
 * Something heard that matters, to be shown as a mark or in a few words.
 *
 * @param name that of its words, after {@code caption.}
 * @param pointed whether it comes from somewhere, which is toward {@code heading}
 */
public record Caption(String name, boolean throughWall, boolean pointed, double heading, Mark mark, int until) {
    /** The name of the words that follow a caption's own if it came through a wall. */
    public static final String THROUGH_WALL = "through-wall";

    public String text(Words words) {
        return words.caption(name) + (throughWall ? words.caption(THROUGH_WALL) : "");
    }
}
