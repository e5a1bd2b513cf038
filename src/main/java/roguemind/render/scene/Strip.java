package roguemind.render.scene;

import java.util.List;
import roguemind.render.figure.CreaturePainter;
import roguemind.render.figure.JoAtHomePainter;
import roguemind.render.frame.Frame;
import roguemind.world.WorldView;
import roguemind.world.stage.JoMoment;

/** A range of columns with painters of its own, so that strips can be painted side by side on several cores. */
final class Strip {
    /** Her wash has no fog on it, so she is left out where there would be much. */
    private static final double JO_METRES = 20;

    private final PropPainter propPainter;
    private final CreaturePainter creaturePainter;

    private final JoAtHomePainter joPainter;
    private final GlowPainter glowPainter;
    private final Raycaster raycaster;

    Strip(Frame frame, int left, int right) {

        raycaster = new Raycaster(frame, left, right);
        glowPainter = new GlowPainter(frame);
        propPainter = new PropPainter(frame);
        creaturePainter = new CreaturePainter(frame);
        joPainter = new JoAtHomePainter(frame);
    }

    void paint(WorldView world) {
        raycaster.paint();
        LinkViews views = raycaster.views();
        for (int pass = 0; pass < views.passes(); pass++) {
            propPainter.paint(world, views.beginPass(pass));
        }

        // The direct view comes last, so that whatever is painted afterwards takes a link for a wall.
        for (int pass = views.passes() - 1; pass >= 0; pass--) {
            View view = views.beginPass(pass);
            propPainter.paintPrizes(world, view);
            glowPainter.paint(view);
            for (int i = 0; i < world.moments().size(); i++) {
                JoMoment moment = world.moments().get(i);
                if (view.takes(moment.jo().at())
                        && moment.jo().at().distanceTo(view.camera.x, view.camera.y) < JO_METRES) {
                    joPainter.paint(moment, world.tick(), view.camera, view.left, view.right);
                }
            }
            if (world.creatureHere()
                    && !world.playerCaught()
                    && view.takes(world.creature().pose().at())) {
                creaturePainter.paint(world.creature(), world.tick(), view.camera, view.left, view.right);
            }
        }
    }

    /** The building and its lamps alone. */
    void paintUnpeopled() {
        raycaster.paint();
        LinkViews views = raycaster.views();
        for (int pass = 0; pass < views.passes(); pass++) {
            propPainter.paintFurniture(views.beginPass(pass), List.of());
        }
        for (int pass = views.passes() - 1; pass >= 0; pass--) {
            glowPainter.paint(views.beginPass(pass));
        }
    }
}
