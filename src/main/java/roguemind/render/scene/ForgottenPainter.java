package roguemind.render.scene;

import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Creature;
import roguemind.creature.Diverted;
import roguemind.memory.Aim;
import roguemind.render.figure.CreaturePainter;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.RgbMath;
import roguemind.world.Forgettable;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** What forgetting does to the finished view: drains its colour, shows the creature through walls, and burns its drawing when it is forgotten. */
final class ForgottenPainter {
    private static final int SMEAR = 0xFF3C20;
    private static final int PENCIL = 0xF8F0D0;
    private static final int GRAPHITE = 0x141828;
    private static final int EMBER = 0xFF8830;
    private static final double SHINES_METRES = 26;
    private static final double DRAINS_A_TICK = 1.0 / Ticks.of(0.8);
    private static final int BURNS_TICKS = Ticks.of(2.5);

    private final Frame frame;
    private final CreaturePainter creature;

    private @Nullable WorldView watched;
    private @Nullable Aim aimed;
    private @Nullable Pose behindTheWall;
    private double grey;
    private double soaked;
    private int lastTick = Ticks.LONG_AGO;

    ForgottenPainter(Frame frame) {
        this.frame = frame;
        creature = new CreaturePainter(frame);
    }

    void paint(WorldView world) {
        if (!world.equals(watched)) {
            watched = world;
            aimed = null;
            behindTheWall = null;
        }
        int ticks = Math.abs(world.tick() - lastTick);
        grey = Numbers.approach(grey, world.law(Law.COLOUR) ? 0 : 1, ticks * DRAINS_A_TICK);
        lastTick = world.tick();
        if (grey > 0) {
            drain(frame.picture.pixels, RgbMath.amount(grey));
        }
        Creature body = world.creature();
        if (world.law(Law.CREATURE_SHINES) && world.creatureHere() && !world.playerCaught()) {
            double near = Numbers.ramp(
                    body.pose().at().distanceTo(frame.camera.x, frame.camera.y), SHINES_METRES, SHINES_METRES * 0.7);
            creature.paintShape(body.pose(), body.walked(), SMEAR, RgbMath.amount(0.55 * grey * near), 0.22, 0);
        }
        paintThroughTheWall(world, body, ticks);
        if (body.mood() instanceof Diverted.Forgotten gone
                && world.memories().latest().isPresent()) {
            // It waits for the eyes, which open as its price is paid.
            int paidAt = world.memories().latest().get().tick();
            double burnt = Numbers.ramp(world.tick() - paidAt, 0, BURNS_TICKS);
            if (paidAt >= gone.since()
                    && burnt < 1
                    && body.floor() == world.player().floor()) {
                creature.paintShape(
                        inView(gone.was()),
                        0,
                        RgbMath.mix(PENCIL, EMBER, RgbMath.amount(3 * burnt)),
                        RgbMath.amount(1.6 * (1 - burnt)),
                        0.04 + 0.3 * burnt,
                        0.55 * burnt);
            }
        }
    }

    /** While it waits behind a wall, its figure soaks through with its white. */
    private void paintThroughTheWall(WorldView world, Creature body, int ticks) {
        Point at = body.pose().at();
        boolean waits = Forgettable.showsThrough(world);
        soaked = Numbers.approach(
                soaked,
                waits ? Numbers.ramp(at.distanceTo(frame.camera.x, frame.camera.y), Forgettable.SHOWS_METRES, 8) : 0,
                ticks * DRAINS_A_TICK);
        if (soaked > 0 && waits) {
            creature.paintShape(
                    body.pose(),
                    body.walked(),
                    world.law(Law.FEAR) ? GRAPHITE : PENCIL,
                    RgbMath.amount(0.8 * soaked),
                    0.05,
                    0.1);
        }
    }

    /** On the eyelids: the figure that shut eyes are about to forget, or have. */
    void paintOnLids(WorldView world) {
        Aim aim = world.aim();
        if (aim != null && aim.creature()) {
            Creature body = world.creature();
            Pose pose = body.mood() instanceof Diverted.Forgotten gone ? gone.was() : body.pose();
            if (!aim.equals(aimed)) {
                aimed = aim;
                behindTheWall = new Pose(
                        aim.spot().moved(aim.through().heading(), 2.5),
                        aim.through().opposite().heading());
            }
            creature.paintShape(
                    inView(pose),
                    body.walked(),
                    PENCIL,
                    RgbMath.amount(world.eyes().closure()),
                    0.03,
                    0.22 * world.eyes().forgetting());
        }
    }

    /** Its room may be wide, so one that is off to a side is drawn behind the wall that was faced. */
    private Pose inView(Pose pose) {
        Point at = pose.at();
        return behindTheWall == null
                        || Math.abs(frame.camera.aside(at.x(), at.y())) < 0.4 * frame.camera.depth(at.x(), at.y())
                ? pose
                : behindTheWall;
    }

    private static void drain(int[] pixels, int amount) {
        if (amount == 256) {
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = greyOf(pixels[i]);
            }
        } else {
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = RgbMath.mix(pixels[i], greyOf(pixels[i]), amount);
            }
        }
    }

    /** Red counts for little, so that a red chair goes dark and does not vanish against a wall. */
    private static int greyOf(int colour) {
        int level = (2 * RgbMath.red(colour) + 10 * RgbMath.green(colour) + 4 * RgbMath.blue(colour)) >> 4;
        // The darks are lifted by half, since only colour told them apart.
        return (level + ((level * (255 - level)) >> 9)) * 0x010101;
    }
}
