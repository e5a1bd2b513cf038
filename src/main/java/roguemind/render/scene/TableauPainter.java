package roguemind.render.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.Theme;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.generation.LaidPlan;
import roguemind.maze.Grid;
import roguemind.render.figure.CreaturePainter;
import roguemind.render.figure.JoPainter;
import roguemind.render.frame.Frame;
import roguemind.render.frame.ViewOptions;
import roguemind.render.light.LightMap;
import roguemind.render.pixel.Picture;
import roguemind.render.texture.Textures;

/** Paints a room of an ending or of the title, seen from its {@code @}, with Jo and the red chair on its {@code *}. */
public final class TableauPainter {
    /** Jo sits a little back from her mark, and not square to the bed. */
    private static final double BACK_METRES = 0.35;

    private static final double ASKEW_DEGREES = 32;

    /** A wall near the edge of a floor would show brick. */
    private static final int MARGIN = 8;

    public enum Jo {
        SITTING,
        /** She is paper, and her chair is not. */
        FORGOTTEN,
        STANDING,
        /** Her chair is still there. */
        AWAY,
        GONE
    }

    private final Frame frame;
    private final Raycaster raycaster;
    private final PropPainter props;
    private final BoxPainter boxes;
    private final JoPainter figure;
    private final CreaturePainter creature;

    private @Nullable LaidPlan room;
    private Point eye = new Point(0, 0);
    private Point seat = eye;
    private Point doorward = eye;
    private double toEye;

    public TableauPainter(Picture picture, Content content, Textures textures) {
        frame = new Frame(picture, content, textures);
        raycaster = new Raycaster(frame, 0, picture.width);
        props = new PropPainter(frame);
        boxes = new BoxPainter(frame);
        figure = new JoPainter(frame);
        creature = new CreaturePainter(frame);
    }

    /** Places the camera in a plan's room. With no turn it looks south. */
    public void look(String plan, double eyeHeight, double turn, double pitch, double seconds, ViewOptions options) {
        if (room == null || !room.plan().id().equals(plan) || frame.light.brightness != options.brightness()) {
            build(plan, options.brightness());
        }
        frame.camera.place(eye, Side.SOUTH.heading() + turn, eyeHeight, pitch, options.fieldOfView());
        frame.fog.seconds = seconds;
    }

    private void build(String plan, double brightness) {
        LaidPlan laid = new LaidPlan(frame.content.plans().get(plan), new Cell(MARGIN, MARGIN), Orientation.ALL.get(0));
        Theme theme = frame.content.themes().all().get(0);
        int side = laid.area().longerSide() + 2 * MARGIN;
        Grid grid = Grid.of(new Rect(0, 0, side, side), laid.leaf(theme));
        frame.light = new LightMap(grid, brightness);
        frame.fog.ease(theme, 1);
        room = laid;
        eye = laid.mark('@').centre();
        toEye = laid.mark('*').centre().headingTo(eye);
        seat = laid.mark('*').centre().moved(toEye, -BACK_METRES);
        doorward = seat.moved(toEye + ASKEW_DEGREES, -0.82);
    }

    /** Paints the view that {@link #look} set up.
     *
     * @param noticed from 0, with her eyes on the crossword, to 1
     * @param paperBeyond the metres from the eye at which the room has gone to paper */
    public void paint(Jo jo, double noticed, double paperBeyond) {
        frame.white.closeIn(frame.light.grid, paperBeyond);
        frame.occlusion.beginFrame();
        frame.light.beginFrame(0, false);
        raycaster.paint();
        props.paintFurniture(raycaster.views().beginPass(0), List.of());
        boxes.useWholeFrame();
        if (jo == Jo.GONE) {
            return;
        }
        boxes.paint(
                frame.content.props().get(jo == Jo.STANDING ? "carried-chair" : "red-chair"),
                seat.x(),
                seat.y(),
                toEye + ASKEW_DEGREES,
                0);
        if (jo == Jo.STANDING) {
            figure.leaving(doorward, toEye + ASKEW_DEGREES);
        } else if (jo != Jo.AWAY) {
            figure.sitting(seat, toEye + ASKEW_DEGREES, noticed, jo == Jo.FORGOTTEN);
        }
    }

    /** Paints the creature's shape over the room, facing the eye from some metres ahead and to the right of it. */
    public void paintCreature(double ahead, double right, int colour, int opacity) {
        Point at = eye.moved(Side.SOUTH.heading(), ahead).moved(Side.WEST.heading(), right);
        creature.paintShape(new Pose(at, at.headingTo(eye)), 0.2, colour, opacity, 0.04, 0.02);
    }
}
