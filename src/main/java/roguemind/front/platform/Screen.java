package roguemind.front.platform;

import roguemind.core.Cores;
import roguemind.core.Size;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;

/** Where pictures are shown. */
public interface Screen {
    /** In the units that the pointer's place is given in. */
    Size size();

    /** Shows a picture as large as fits, with hard-edged pixels. */
    void show(Picture picture);

    /** For a screen reader: the row that has the focus, and all that the page says. Both are empty in play. */
    void describe(String focus, String page);

    /** The game's letters, and whatever the platform can lend for other scripts. */
    Font font();

    /** For drawing a picture of some size. */
    Cores cores(Size picture);

    boolean inFront();

    boolean fullScreen();

    void setFullScreen(boolean wanted);
}
