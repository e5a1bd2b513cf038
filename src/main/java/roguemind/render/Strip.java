package roguemind.render;

import roguemind.world.WorldView;

/** A range of columns with painters of its own, so that strips can be painted side by side on several cores. */
final class Strip {
    final Scenery scenery;
    final Figure figure;

    private final Raycaster raycaster;
    private final int left;
    private final int right;

    Strip(Stage stage, int left, int right) {
        this.left = left;
        this.right = right;
        raycaster = new Raycaster(stage, left, right);
        scenery = new Scenery(stage);
        figure = new Figure(stage);
    }

    void paint(WorldView world) {
        raycaster.paint();
        scenery.paint(world, raycaster.leaves(), left, right);
        figure.paint(world, left, right);
    }
}
