package roguemind.audio;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import roguemind.content.Prop;
import roguemind.content.RoomQuirk;
import roguemind.content.RoomStyle;
import roguemind.content.Theme;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.geometry.Pose;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** The sound of the room itself: its echo, and a tone that comes from its lamps. So a dark room is a silent one. */
final class RoomSound {
    private static final int TICKS_BETWEEN_LOOKS = 6;
    // A lamp is heard in full at the first distance, and not at all from the second.
    private static final double LOUD_METRES = 1.5;
    private static final double SILENT_METRES = 5.5;
    private static final double FARTHEST_WALL = 10;

    private final Echo echo;
    private final Map<Theme.Tone, Surround> tones = new EnumMap<>(Theme.Tone.class);

    private double level;
    private double lean;

    RoomSound(Mixer mixer, Clips clips) {
        echo = mixer.echo;
        for (Theme.Tone tone : Theme.Tone.values()) {
            tones.put(tone, new Surround(mixer, clips.of(tone), Mixer.Bus.AMBIENCE));
        }
    }

    void play(Theme.Tone tone, double loudness, double toward) {
        Objects.requireNonNull(tones.get(tone)).play(loudness, toward, 0);
    }

    /** From 0 to 1: how near a lit lamp is. */
    double lit() {
        return Math.min(1, level);
    }

    /** {@code calm} scales the tone. */
    void follow(WorldView world, LeafSector leaf, Room room, double calm) {
        if (world.tick() % TICKS_BETWEEN_LOOKS == 0) {
            boolean soft = room.decor().surface() == RoomStyle.Surface.CARPET;
            echo.resize(Numbers.ramp(Math.sqrt(room.cells() * room.height()), 5, 45) * (soft ? 0.65 : 1));
            echo.setWall(0, metresToWall(world, -90), soft ? 0.4 : 0.55);
            echo.setWall(1, metresToWall(world, 90), soft ? 0.4 : 0.55);
            findLamps(world, leaf);
        }
        boolean hums = room.quirk() != RoomQuirk.NO_HUM && room.kind() != Room.Kind.KEY;

        double heard = leaf.theme().tone().wet() ? (world.law(Law.WATER) ? Math.max(0.4, level) : 0) : level;
        play(leaf.theme().tone(), hums ? calm * heard : 0, lean);
    }

    private static double metresToWall(WorldView world, double turn) {
        Pose eye = world.player().eye();
        double metres = 0.5;
        while (metres < FARTHEST_WALL
                && world.grid()
                                .tile(eye.at()
                                        .moved(eye.heading() + turn, metres)
                                        .cell())
                        != Tile.WALL) {
            metres += 0.75;
        }
        return metres;
    }

    private void findLamps(WorldView world, LeafSector leaf) {
        Pose eye = world.player().eye();
        double sum = 0;
        double aside = 0;
        for (Placement thing : leaf.props()) {
            Prop.Light light = thing.prop().light();
            double loudness = light == null || !thing.prop().is(Prop.Trait.HANGS)
                    ? 0
                    : Numbers.ramp(eye.at().distanceTo(thing.at()), SILENT_METRES, LOUD_METRES);
            if (loudness > 0
                    && !(world.creatureHere()
                            && Lists.any(
                                    world.erasure().deadLamps(),
                                    dead -> dead.at().equals(thing.at())))) {
                sum += loudness;
                aside += loudness * Math.sin(Math.toRadians(eye.turnTo(thing.at())));
            }
        }
        level = Math.min(1.3, sum);
        lean = sum == 0 ? 0 : aside / sum;
    }
}
