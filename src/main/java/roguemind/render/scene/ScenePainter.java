package roguemind.render.scene;

import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.Cores;
import roguemind.maze.Placement;
import roguemind.render.figure.CapturePainter;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Shift;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.texture.Textures;
import roguemind.world.WorldView;
import roguemind.world.stage.KnotScene;
import roguemind.world.state.Capture;
import roguemind.world.state.Law;
import roguemind.world.state.Traces;

/** Paints all that is seen in perspective. Its steps are called in the order that they are written in. */
public final class ScenePainter implements AutoCloseable {
    private final Frame frame;
    private final Cores cores;
    private final IntConsumer paintStrip;
    private final Darkroom darkroom;
    private final PrintPainter prints;
    private final AfterimagePainter afterimage;
    private final PropPainter props;
    private final CapturePainter capture;
    private final ForgottenPainter forgotten;
    private final PencilPainter pencil;
    private final ReflectionPainter reflection;
    private @Nullable WorldView painting;

    public ScenePainter(Picture picture, Content content, Textures textures, Cores cores) {
        frame = new Frame(picture, content, textures);
        this.cores = cores;
        int count = cores.count();
        List<Strip> strips = IntStream.range(0, count)
                .mapToObj(i -> new Strip(frame, picture.width * i / count, picture.width * (i + 1) / count))
                .toList();
        paintStrip = i -> strips.get(i).paint(Objects.requireNonNull(painting));
        darkroom = new Darkroom(content, textures);
        prints = new PrintPainter(frame, darkroom);
        afterimage = new AfterimagePainter(frame);
        props = new PropPainter(frame);
        capture = new CapturePainter(picture);
        forgotten = new ForgottenPainter(frame);
        pencil = new PencilPainter(frame);
        reflection = new ReflectionPainter(frame);
    }

    public void shift(Shift now) {
        frame.shift = now;
    }

    public void developPrints(WorldView world) {
        darkroom.develop(world);
    }

    /** Looking some degrees to the right of the player's heading. */
    public void building(WorldView world, List<Traces.Trace> relics, ViewOptions options, double turn) {
        frame.relics = relics;
        frame.set(world, options, turn);
        painting = world;
        cores.run(paintStrip);
        frame.light.bakeAhead(frame.camera.x, frame.camera.y);
        prints.paintHanging(world);
        for (int i = 0; i < world.knotScenes().size(); i++) {
            paintKnot(world.knotScenes().get(i), world, options);
        }
        if (world.afterimage().isPresent()) {
            afterimage.paint(
                    world.afterimage().get(), world.tick(), options.gentleAfterimage(), world.law(Law.FURNITURE));
        }
    }

    private void paintKnot(KnotScene scene, WorldView world, ViewOptions options) {
        if (scene.reflection().isPresent()) {
            reflection.paint(scene.reflection().get());
        }
        for (int i = 0; i < scene.ghosts().size(); i++) {
            Placement ghost = scene.ghosts().get(i);
            if (ghost.at().distanceTo(world.player().pose().at()) < Fog.FAR) {
                afterimage.paint(ghost, options.gentleAfterimage());
            }
        }
    }

    public void hands(WorldView world) {
        props.paintHand(world);
        prints.paintInHand(world);
        prints.paintOverlay(world);
    }

    /** What forgetting does to all that is painted so far. */
    public void forgotten(WorldView world) {
        forgotten.paint(world);
    }

    public void closeUp(Capture.Kind kind, double seconds) {
        capture.paint(kind, seconds);
    }

    /** What is drawn on the eyelids, and perhaps an arrow over the nearest cover. */
    public void pencil(WorldView world, boolean pointsOutCover) {
        pencil.paint(world, pointsOutCover);
        forgotten.paintOnLids(world);
    }

    /** The colour of the light on the player. */
    public int lightHere() {
        return RgbMath.dim(frame.light.floor.at(frame.camera.x, frame.camera.y), RgbMath.amount(frame.fog.power));
    }

    /** How near the creature feels, eased from frame to frame. */
    public double dread() {
        return frame.fog.dread;
    }

    @Override
    public void close() {
        cores.close();
    }
}
