package roguemind.render.scene;

import java.util.Arrays;
import roguemind.core.Ticks;
import roguemind.maze.Doorway;
import roguemind.maze.Placement;
import roguemind.memory.RememberedRoom;
import roguemind.memory.RoomRay;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.world.state.Afterimage;

/** Finds the lines of a remembered room: along its floor and ceiling, up its corners, and wherever two faces of its furniture meet. */
final class AfterimagePainter {
    /** The view must reach this far into the room's old ground, so that it never shows through a wall that still stands. */
    private static final double LEAST_DEPTH = 0.5;

    private static final int NOTHING = 0;
    private static final int NO_WALL = -2;
    /** The lines across each column: the ceiling's, and the floor's or a lintel's. */
    private static final int EDGES = 2;

    private final Frame frame;
    private final Camera camera;
    /** A number for each face of the furniture. */
    private final int[] faces;

    private final Occlusion occlusion;
    private final BoxPainter boxes;
    private final BurningLines lines;
    private final RoomRay ray = new RoomRay();

    // For each column: the wall that it ends on, the jamb beyond that, the rows of its lines, and the rows that show.
    private final int[] walls;
    private final int[] jambs;
    private final int[] edges;
    private final int[] feet;
    private final int[] tops;
    /** The nearness at which the room begins. Real furniture in front of that hides it. */
    private final float[] begins;

    AfterimagePainter(Frame frame) {
        this.frame = frame;
        camera = frame.camera;
        faces = new int[camera.width * camera.height];
        occlusion = new Occlusion(camera.width, camera.height);
        boxes = new BoxPainter(frame, faces, occlusion);
        lines = new BurningLines(frame);
        walls = new int[camera.width];
        jambs = new int[camera.width];
        edges = new int[camera.width * EDGES];
        feet = new int[camera.width];
        tops = new int[camera.width];
        begins = new float[camera.width];
    }

    /** Forgotten furniture is lines already, and a second set over those could not be read. */
    void paint(Afterimage image, int tick, boolean gentle, boolean furnished) {
        RememberedRoom room = image.room();
        beginProps();
        for (int x = 0; x < camera.width; x++) {
            cast(room, x);
        }
        for (int i = 0; furnished && i < room.props().size(); i++) {
            Placement thing = room.props().get(i);
            boxes.paint(thing.prop(), thing.at().x(), thing.at().y(), thing.heading(), 0);
        }
        lines.begin(tick - image.since(), tick - image.burnsFrom(), image.heading(), gentle);
        for (int x = 1; x < camera.width; x++) {
            drawRoom(x);
        }
        drawProps();
    }

    /** Paints a single prop as a drawing that does not burn. */
    void paint(Placement ghost, boolean gentle) {
        beginProps();
        System.arraycopy(frame.occlusion.wall, 0, occlusion.wall, 0, camera.width);
        Arrays.fill(begins, (float) Occlusion.NEAREST);
        boxes.paint(ghost.prop(), ghost.at().x(), ghost.at().y(), ghost.heading(), 0);
        lines.begin(Ticks.PER_SECOND, -1, 0, gentle);
        drawProps();
    }

    private void beginProps() {
        occlusion.beginFrame();
        boxes.useWholeFrame();
        boxes.shading.numberFacesFrom(1);
    }

    private void cast(RememberedRoom room, int x) {
        double deepest = 1 / frame.occlusion.wall[x] - LEAST_DEPTH;
        if (!ray.cast(room, camera.x, camera.y, camera.rayX(x), camera.rayY(x), deepest)) {
            occlusion.wall[x] = (float) Occlusion.NEAREST;
            walls[x] = NO_WALL;
            return;
        }
        double near = 1 / (ray.enters() + 0.02);
        double far = 1 / Math.max(1e-3, ray.leaves());
        tops[x] = Math.max(Occlusion.unpackTop(frame.occlusion.rows(x, near)), camera.row(room.height(), near));
        edges[EDGES * x] = camera.row(room.height(), far);
        edges[EDGES * x + 1] = camera.row(ray.opening() ? Doorway.HEIGHT : 0, far);
        feet[x] = camera.row(0, far);
        walls[x] = ray.wall();
        jambs[x] = ray.opening() ? ray.jamb() : NO_WALL;
        begins[x] = (float) near;
        occlusion.wall[x] = (float) far;
        occlusion.addEdge(x, near, tops[x], camera.height);
    }

    private void drawRoom(int x) {
        if (walls[x] == NO_WALL || walls[x - 1] == NO_WALL) {
            return;
        }
        boolean sameWall = walls[x] == walls[x - 1];
        int nearer = feet[x] > feet[x - 1] ? x : x - 1;
        if (!sameWall) {
            drawUpright(x, edges[EDGES * nearer], feet[nearer]);
        } else if (jambs[x] != jambs[x - 1]) {
            drawUpright(x, Math.min(edges[EDGES * x + 1], edges[EDGES * x - 1]), feet[x]);
        }
        for (int edge = 0; edge < EDGES; edge++) {
            int row = edges[EDGES * x + edge];
            int before = sameWall ? edges[EDGES * (x - 1) + edge] : row;
            if (row > 0) {
                drawUpright(x, Math.min(row, before + 1), Math.max(row + 1, before));
            }
        }
    }

    private void drawUpright(int x, int top, int bottom) {
        for (int y = Math.max(top, tops[x]); y < Math.min(bottom, camera.height); y++) {
            if (faceAt(x, y) == NOTHING) {
                dot(x, y);
            }
        }
    }

    /** A line goes wherever the face to the right or below is another. */
    private void drawProps() {
        for (int x = 0; x < camera.width - 1; x++) {
            int top = Math.max(0, Math.min(occlusion.firstPropRow[x] - 1, occlusion.firstPropRow[x + 1]));
            int bottom = Math.min(camera.height - 1, Math.max(occlusion.endPropRow[x], occlusion.endPropRow[x + 1]));
            for (int y = top, face = top < bottom ? faceAt(x, top) : NOTHING; y < bottom; y++) {
                int below = faceAt(x, y + 1);
                if (face != below || face != faceAt(x + 1, y)) {
                    dot(x, y);
                }
                face = below;
            }
        }
    }

    private int faceAt(int x, int y) {
        return occlusion.props[x * camera.height + y] > occlusion.epoch ? faces[y * camera.width + x] : NOTHING;
    }

    private void dot(int x, int y) {
        if (frame.occlusion.nearestProp[x] < begins[x] || frame.occlusion.clearOfProps(x, y, begins[x])) {
            lines.dot(x, y);
        }
    }
}
