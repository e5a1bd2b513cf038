package roguemind.render.scene;

import roguemind.render.frame.Frame;
import roguemind.world.WorldView;

/** A range of columns with painters of its own, so that strips can be painted side by side on several cores. */
final class Strip {
    private final PropPainter propPainter;
    private final CreaturePainter creaturePainter;

    private final ErasurePainter erasurePainter;
    private final FloodPainter floodPainter;
    private final Raycaster raycaster;
    private final int left;
    private final int right;

    Strip(Frame frame, int left, int right) {
        this.left = left;
        this.right = right;
        raycaster = new Raycaster(frame, left, right);
        erasurePainter = new ErasurePainter(frame, raycaster.views());
        floodPainter = new FloodPainter(frame);
        propPainter = new PropPainter(frame);
        creaturePainter = new CreaturePainter(frame);
    }

    void paint(WorldView world) {
        raycaster.paint();
        LinkViews views = raycaster.views();
        for (int pass = 0; pass < views.passes(); pass++) {
            propPainter.paint(world, views.beginPass(pass));
        }
        erasurePainter.paint(left, right);
        // The direct view comes last, so that whatever is painted afterwards takes a link for a wall.
        for (int pass = views.passes() - 1; pass >= 0; pass--) {
            View view = views.beginPass(pass);
            propPainter.paintPrizes(world, view);
            creaturePainter.paint(world, view);
        }
        floodPainter.paint(views, left, right);
    }
}
