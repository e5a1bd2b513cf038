package roguemind.front.view;

import roguemind.content.Content;
import roguemind.render.texture.Textures;

/** The content, and its textures: painted once, and shared by every renderer that a change of resolution brings. */
public record Assets(Content content, Textures textures) {
    public Assets(Content content) {
        this(content, new Textures(content));
    }

    /** The same, unless the other content has other packs. */
    public Assets with(Content other) {
        return other.packs().equals(content.packs()) ? this : new Assets(other);
    }
}
