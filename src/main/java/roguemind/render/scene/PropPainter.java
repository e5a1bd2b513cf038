package roguemind.render.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Motion;
import roguemind.content.Prop;
import roguemind.content.Sound;
import roguemind.content.syntax.Registry;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.Noise;
import roguemind.world.Heard;
import roguemind.world.WorldView;
import roguemind.world.stage.JoMoment;
import roguemind.world.state.DoorKey;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Inventory;
import roguemind.world.state.Memories;
import roguemind.world.state.Pickup;
import roguemind.world.state.Shove;
import roguemind.world.state.Traces;

/** Decides which props there are to paint: those of the leaves in view, and those that the rules put in the world. */
final class PropPainter {

    private static final double LOCKS_APART = 0.66;
    private static final double LOCKS_BACK = 0.32;
    private static final double KEY_RISES_METRES = 0.45;
    private static final int SPARKS = 12;
    private static final int NOTES = 4;
    private static final double FOLDS_METRES = 0.45;
    // What is to be found, and what shows the way, has some light of its own.
    private static final int PRIZE_LIGHT = 130;
    private static final int LEAD_LIGHT = 70;
    private static final double RAISES_SECONDS = 0.3;

    private final Frame frame;
    private final BoxPainter boxes;
    private final Prop key;
    private final Prop lock;
    private final Prop openLock;

    private final Prop sill;
    private final Prop gate;
    private final Prop quaver;
    private final Prop glint;
    private final Prop spark;
    private final Prop crack;
    private View view;
    /** Null in a photograph, or an ending. */
    private @Nullable WorldView world;

    // How far the hand is up, from 0 to 1, and when that was.
    private double handUp;
    private double handSeconds = Double.NEGATIVE_INFINITY;

    PropPainter(Frame frame) {
        this.frame = frame;
        view = new View(0, frame.camera);
        boxes = new BoxPainter(frame);
        Registry<Prop> props = frame.content.props();
        key = props.get("key");
        lock = props.get("lock");
        openLock = props.get("open-lock");

        sill = props.get("window-sill");
        gate = props.get("barred-gate");
        quaver = props.get("music-box-quaver");
        glint = props.get("jo-glint");
        spark = props.get("lock-spark");
        crack = props.get("great-door-crack");
    }

    /** Paints the props, window sills and bars that are part of the building. */
    void paintFurniture(View seen, List<Doorway> windows) {
        view = seen;
        boxes.use(seen);
        boxes.erasable = true;
        boxes.shading.setLeastLight(0);
        List<LeafSector> leaves = seen.leaves;
        for (int i = 0; i < leaves.size(); i++) {
            paintAll(leaves.get(i).props());
        }

        for (int i = 0; i < windows.size(); i++) {
            paintWindow(windows.get(i));
        }
    }

    void paint(WorldView world, View seen) {
        this.world = world;
        paintFurniture(seen, seen.astride == null ? world.floor().maze().windows() : List.of());
        int floor = world.player().floor();

        paint(world.traces().all(), floor);
        paint(frame.relics, floor);
        for (int i = 0; i < world.knotScenes().size(); i++) {
            paintAll(world.knotScenes().get(i).pieces());
        }
        if (floor == 0 && seen.astride == null) {
            paintLocks(world.keys(), world.tick());
        }
    }

    /** The things to pick up, which the creature's white leaves in colour. */
    void paintPrizes(WorldView world, View seen) {
        view = seen;
        boxes.use(seen);
        boxes.erasable = false;
        boxes.shading.setLeastLight(PRIZE_LIGHT);
        int floor = world.player().floor();
        for (int i = 0; i < world.keys().left().size(); i++) {
            DoorKey left = world.keys().left().get(i);
            double risen = world.keyRisen(left);
            if (risen > 0) {
                hover(key, left.place(), floor, KEY_RISES_METRES * (1 - risen));
            }
        }
        for (int i = 0; i < world.moments().size(); i++) {
            paint(world.moments().get(i));
        }
        for (int i = 0; i < world.pickups().size(); i++) {
            Pickup pickup = world.pickups().get(i);
            hover(propOf(pickup.item()), pickup.place(), floor, 0);
            if (pickup.item().equals("music-box")
                    && tunePlays(world)
                    && view.takes(pickup.place().at())) {
                paintTune(pickup.place().at());
            }
        }
        for (int i = 0; i < world.memories().lost().size(); i++) {
            Memories.Lost thing = world.memories().lost().get(i);
            hover(frame.content.memories().get(thing.id()).prop(), thing.place(), floor, 0);
        }
    }

    private void paint(JoMoment moment) {
        for (int i = 0; i < moment.things().size(); i++) {
            JoMoment.Shown thing = moment.things().get(i);
            Point at = thing.pose().at();
            Motion motion = thing.prop().motion();
            if (view.takes(at)) {
                boxes.paint(
                        thing.prop(),
                        at.x(),
                        at.y(),
                        thing.pose().heading() + (motion == null ? 0 : motion.turn(frame.fog.seconds)),
                        thing.height());
            }
        }
        JoMoment.Chore chore = moment.chore();
        if (chore != null && chore.label() != null && view.takes(chore.at())) {
            double seconds = frame.fog.seconds;
            boxes.paint(
                    glint, chore.at().x(), chore.at().y(), 60 * seconds, chore.height() + 0.02 * Math.sin(3 * seconds));
        }
    }

    private static boolean tunePlays(WorldView world) {
        List<Heard> sounds = world.perceived().sounds();
        for (int i = 0; i < sounds.size(); i++) {
            if (sounds.get(i).sound() == Sound.MUSIC_BOX) {
                return true;
            }
        }
        return false;
    }

    /** Notes drift up from a box that is playing, so that it is seen to. */
    private void paintTune(Point box) {
        Camera camera = view.camera;
        double facing = Math.toDegrees(Math.atan2(-camera.forwardY, -camera.forwardX));
        for (int note = 0; note < NOTES; note++) {
            double risen = (frame.fog.seconds * 0.35 + note / (double) NOTES) % 1;
            double aside = (note % 2 == 0 ? 1 : -1) * (0.15 + 0.6 * risen);
            boxes.paint(
                    quaver,
                    box.x() - aside * camera.forwardY,
                    box.y() + aside * camera.forwardX,
                    facing,
                    Ground.under(frame.light.grid, box) + Pickup.HOVER_HEIGHT + 0.2 + 0.8 * risen);
        }
    }

    private void paintAll(List<Placement> placements) {
        for (int i = 0; i < placements.size(); i++) {
            paint(placements.get(i));
        }
    }

    private void paint(List<Traces.Trace> traces, int floor) {
        for (int i = 0; i < traces.size(); i++) {
            if (traces.get(i).floor() == floor) {
                paint(traces.get(i).placement());
            }
        }
    }

    private void paint(Placement placement) {
        Grid grid = frame.light.grid;
        Point at = placement.at();
        Room room = grid.room(grid.index((int) at.x(), (int) at.y()));
        if (room != null && view.takes(at)) {
            Prop prop = placement.prop();
            Motion motion = prop.motion();
            boolean hangs = prop.is(Prop.Trait.HANGS);
            boolean blackout = frame.fog.darkness > 0.5 && hangs && !room.kind().landmark();
            boolean overhead = placement.upsideDown() || hangs;
            double lift = overhead ? room.height() : Ground.under(grid, at);
            double heading = placement.heading()
                    + (motion == null ? 0 : motion.turn(frame.fog.seconds))
                    + (frame.chairsPoint
                                    || !prop.is(Prop.Trait.POINTS)
                                    || room.kind().landmark()
                            ? 0
                            : 180 * Noise.at((int) at.x(), (int) at.y()));
            boolean overWater = !overhead && lift == 0 && frame.wet(room.decor());
            int index = grid.index(at);
            // As lines, nobody could tell which way a red chair faces.
            boxes.columns.outlined = !frame.furniture
                    && !(frame.chairsPoint && prop.is(Prop.Trait.POINTS))
                    && !overhead
                    && prop.role().takesFloor()
                    && prop.role() != Prop.Role.TRAP
                    && !grid.barrier(index)
                    && !room.kind().landmark();
            boxes.shading.setUnlit(frame.light.outages.dead(placement, grid) || blackout);
            boxes.shading.setLeastLight(prop.is(Prop.Trait.LEAD) && !prop.role().needsWall() ? LEAD_LIGHT : 0);
            Shove shove = placement.shoved() ? shoveOf(placement) : null;
            if (shove == null) {
                boxes.paint(
                        prop,
                        at.x(),
                        at.y(),
                        heading,
                        lift,
                        placement.upsideDown() ? -1 : standing(placement),
                        overWater);
            } else {
                paintSliding(shove, lift, overWater);
            }
            boxes.shading.setUnlit(false);
            boxes.columns.outlined = false;
        }
    }

    /** The share of its height that a thing has. What does not stop the creature folds flat under it, like the paper that it is. */
    private double standing(Placement thing) {
        WorldView now = world;
        if (now == null || !now.creatureHere() || !thing.prop().role().takesFloor()) {
            return 1;
        }
        Point creature = now.creature().pose().at();
        return creature.distanceTo(thing.at()) < thing.prop().radius() + FOLDS_METRES
                        && (thing.shoved() || now.erasure().erased(now.grid().index(thing.at())))
                ? 0.08 + 0.92 * Numbers.ramp(thing.gapTo(creature), 0.1, FOLDS_METRES)
                : 1;
    }

    private @Nullable Shove shoveOf(Placement placement) {
        for (int i = frame.shoves.size() - 1; i >= 0; i--) {
            if (frame.shoves.get(i).to().at().distanceTo(placement.at()) == 0) {
                return frame.shoves.get(i);
            }
        }
        return null;
    }

    /** It starts fast, and slows to a stop. */
    private void paintSliding(Shove shove, double lift, boolean overWater) {
        double left = Numbers.ramp(frame.fog.seconds * Ticks.PER_SECOND - shove.tick(), Shove.SLIDES_TICKS, 0);
        double back = left * left;
        Placement from = shove.from();
        Placement to = shove.to();
        boxes.paint(
                to.prop(),
                to.at().x() + back * (from.at().x() - to.at().x()),
                to.at().y() + back * (from.at().y() - to.at().y()),
                to.heading() + back * Angles.turn(to.heading(), from.heading()),
                lift,
                1,
                overWater);
    }

    private void paintWindow(Doorway window) {
        Rect cells = window.cells();
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                boxes.paint(
                        window.kind() == Doorway.Kind.BARRED ? gate : sill,
                        x + 0.5,
                        y + 0.5,
                        window.through().heading(),
                        0);
            }
        }
    }

    /** Things to pick up hang in the air and sway, because the floor at one's feet is out of the picture. */
    private void hover(Prop prop, Place place, int floor, double lower) {
        if (place.floor() == floor && view.takes(place.at())) {
            double seconds = frame.fog.seconds;
            double facing = Math.toDegrees(Math.atan2(-view.camera.forwardY, -view.camera.forwardX));
            Point at = place.at();
            double afloat = frame.waterLevel == Frame.DRY ? Double.NEGATIVE_INFINITY : frame.waterLevel * 0.01 + 0.1;
            double lift = Math.max(afloat, Ground.under(frame.light.grid, at) + Pickup.HOVER_HEIGHT)
                    - lower
                    + 0.03 * Math.sin(seconds * 2);
            boxes.paint(prop, at.x(), at.y(), facing + 40 * Math.sin(seconds * 1.3), lift);
        }
    }

    private void paintLocks(DoorKeys keys, int tick) {
        Pose door = keys.door();
        double frontX = Math.cos(Math.toRadians(door.heading()));
        double frontY = Math.sin(Math.toRadians(door.heading()));
        boolean opening = keys.locksOpen() == DoorKeys.COUNT;
        for (int i = 0; i < DoorKeys.COUNT && !(opening && keys.turningSince().isPresent()); i++) {
            double along = (i - 1) * LOCKS_APART;
            double x = door.at().x() - LOCKS_BACK * frontX + along * frontY;
            double y = door.at().y() - LOCKS_BACK * frontY - along * frontX;
            boxes.paint(i < keys.locksOpen() ? openLock : lock, x, y, door.heading(), 0.1);
        }
        // A ring of sparks closes round the lock that is turning, and then the crack between the leaves widens.
        for (int i = 0; i < SPARKS * keys.turned(tick); i++) {
            double round = 2 * Math.PI * i / SPARKS;
            double along = opening
                    ? 0.07 * (i % 2 == 0 ? i / 2.0 : -(i + 1) / 2.0)
                    : (keys.locksOpen() - 1) * LOCKS_APART + 0.3 * Math.sin(round);
            double x = door.at().x() - LOCKS_BACK * frontX + along * frontY;
            double y = door.at().y() - LOCKS_BACK * frontY - along * frontX;
            boxes.paint(opening ? crack : spark, x, y, door.heading(), opening ? 0 : 1.38 + 0.3 * Math.cos(round));
        }
    }

    /** The item in hand, low on the right, in front of everything and lit by the room. It is lowered until it is wanted. */
    void paintHand(WorldView world) {
        Inventory inventory = world.inventory();
        Prop lent = null;
        for (int i = 0; i < world.moments().size() && lent == null; i++) {
            lent = world.moments().get(i).inHand();
        }
        if (lent == null && inventory.slots().isEmpty()) {
            return;
        }
        Camera camera = frame.camera;
        handUp = Numbers.approach(
                handUp,
                lent != null || world.itemRaised() ? 1 : 0,
                Math.abs(frame.fog.seconds - handSeconds) / RAISES_SECONDS);
        handSeconds = frame.fog.seconds;
        double raised = Math.sin(Math.PI * Numbers.ramp(world.tick() - inventory.usedAt(), 0, Ticks.of(0.5)));
        double ahead = camera.focal / camera.span * 2.5;
        double aside = 0.8 - 0.3 * raised + 1.25 * (camera.width / camera.span - 1);
        double up = -0.03
                + 0.13 * handUp
                + 0.16 * raised
                - 0.008 * Math.sin(world.player().walked() * 2);
        double row = camera.height - camera.span * 9 / 16 * up;
        frame.occlusion.beginFrame();
        boxes.useWholeFrame();
        Prop held = lent != null
                ? lent
                : propOf(inventory.slots().get(inventory.inHand()).item());
        double x = camera.x + ahead * camera.forwardX - aside * camera.forwardY;
        double y = camera.y + ahead * camera.forwardY + aside * camera.forwardX;
        double heading = world.player().pose().heading() + frame.shift.turn() + (held.is(Prop.Trait.AIMED) ? -12 : 170);
        boxes.shading.setUnlit(true);
        boxes.paintLitFromHere(held, x, y, heading, camera.z - (row - camera.horizon) * ahead / camera.focal);
        boxes.shading.setUnlit(false);
    }

    private Prop propOf(String item) {
        return frame.content.props().get(item);
    }
}
