package roguemind.story;

import roguemind.content.Words;

/**
 * A few words for something heard.
 *
 * @param name that of its words, after {@code caption.}
 * @param pointed whether it has an arrow, toward {@code heading}
 */
public record Caption(String name, boolean throughWall, boolean pointed, double heading, boolean urgent, int until) {
    /** The name of the words that follow a caption's own if it came through a wall. */
    public static final String THROUGH_WALL = "through-wall";

    public String text(Words words) {
        return words.caption(name) + (throughWall ? words.caption(THROUGH_WALL) : "");
    }
}
