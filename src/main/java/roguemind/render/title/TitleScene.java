package roguemind.render.title;

import roguemind.content.Content;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.scene.TableauPainter;
import roguemind.render.texture.Textures;

/** A corridor with Jo's empty chair in it. The white comes down it and goes back, and shows what is standing in the dark. */
public final class TitleScene {
    public static final String ROOM = "title-corridor";

    private static final double EYE_METRES = 1.45;
    /** Brings the corridor out from behind the menu. */
    private static final double TURN_DEGREES = -24;

    private static final double TIDE_SECONDS = 26;
    private static final double FAR_METRES = 17;
    private static final double NEAR_METRES = 7.5;
    private static final double CREATURE_METRES = 9;
    private static final int FLESH = 0x020103;

    private final TableauPainter tableau;

    public TitleScene(Picture picture, Content content, Textures textures) {
        tableau = new TableauPainter(picture, content, textures);
    }

    public void paint(double seconds, ViewOptions options) {
        double tide = 0.5 - 0.5 * Math.cos(2 * Math.PI * (seconds / TIDE_SECONDS + 0.3));
        paint(seconds, 0.8 * Math.sin(seconds / 5), FAR_METRES + tide * (NEAR_METRES - FAR_METRES), options);
    }

    /** With no white, so that the creature can only just be made out: for setting the brightness by. */
    public void paintDark(ViewOptions options) {
        paint(0, 0, 2 * FAR_METRES, options);
    }

    private void paint(double seconds, double sway, double paperBeyond, ViewOptions options) {
        tableau.look(ROOM, EYE_METRES, TURN_DEGREES + sway, -2, seconds, options);
        tableau.paint(TableauPainter.Jo.AWAY, 0, paperBeyond);
        tableau.paintCreature(CREATURE_METRES, -0.2, FLESH, 256);
    }
}
