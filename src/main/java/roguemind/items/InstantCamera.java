package roguemind.items;

import java.util.Comparator;
import java.util.Objects;
import roguemind.content.Sound;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.maze.LeafSector;
import roguemind.memory.Keepsakes;
import roguemind.rules.Item;
import roguemind.world.Event;
import roguemind.world.World;
import roguemind.world.state.DoorKey;

/** Keeps a room as it is, and hints at a key. */
public final class InstantCamera implements Item {
    public static final String NAME = "camera";

    /** The name of the sign that points to a key's room after a photograph. */
    public static final String GLOW = "glow";

    private static final double GLOW_METRES = 37;

    private final World world;

    public InstantCamera(World world) {
        this.world = world;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int dueSeconds() {
        return 50;
    }

    @Override
    public Result use() {
        Place spot = world.floorAhead();
        Cell cell = spot.at().cell();
        LeafSector leaf = world.grid().leaf(cell);
        if (leaf == null || world.kept().contains(leaf.area())) {
            world.cue("camera.needless");
            return Result.REFUSED;
        }
        world.cue(
                world.keepsakes().photographs().size() == Keepsakes.MOST_PHOTOGRAPHS ? "camera.oldest" : "camera.kept");
        world.setKeepsakes(world.keepsakes().withPhotograph(spot));
        world.floor()
                .map()
                .trace(
                        world.grid(),
                        Objects.requireNonNull(world.grid().room(cell)).bounds(),
                        world.tick());
        world.setInventory(world.inventory().flashed(world.tick()));
        world.sound(Sound.SHUTTER);
        world.emit(new Event.Noise(cell, Event.Noise.SOFT));
        showGlow(spot.at());
        return Result.USED;
    }

    /** A photograph remembers more than the player does: the glow of a key's room, through any number of walls. */
    private void showGlow(Point spot) {
        world.keys().left().stream()
                .map(DoorKey::place)
                .filter(key -> key.floor() == world.player().floor()
                        && key.at().distanceTo(spot)
                                < GLOW_METRES * world.setup().difficulty().hints())
                .min(Comparator.comparingDouble(key -> key.at().distanceTo(spot)))
                .ifPresent(key -> world.emit(new Event.Sign(GLOW, 45 * Math.rint(spot.headingTo(key.at()) / 45))));
    }
}
