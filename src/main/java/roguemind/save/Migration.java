package roguemind.save;

import com.google.gson.JsonObject;
import roguemind.content.Content;

/** Rewrites a save of one format as the next, before it is bound. Once its format has been released, it is never changed. */
interface Migration {

    /** The whole file but for its floors. */
    void save(JsonObject save, Content content);

    /** Floors come one at a time, because together they may not fit in memory as JSON. */
    default void floor(JsonObject floor) {}
}
