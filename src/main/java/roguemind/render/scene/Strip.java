package roguemind.render.scene;

import roguemind.render.frame.Frame;
import roguemind.world.WorldView;

/** A range of columns with painters of its own, so that strips can be painted side by side on several cores. */
final class Strip {
    private final PropPainter propPainter;
    private final CreaturePainter creaturePainter;

    private final ErasurePainter erasurePainter;
    private final Raycaster raycaster;
    private final int left;
    private final int right;

    Strip(Frame frame, int left, int right) {
        this.left = left;
        this.right = right;
        raycaster = new Raycaster(frame, left, right);
        erasurePainter = new ErasurePainter(frame);
        propPainter = new PropPainter(frame);
        creaturePainter = new CreaturePainter(frame);
    }

    void paint(WorldView world) {
        raycaster.paint();
        propPainter.paint(world, raycaster.leaves(), left, right);
        erasurePainter.paint(left, right);
        creaturePainter.paint(world, left, right);
    }
}
