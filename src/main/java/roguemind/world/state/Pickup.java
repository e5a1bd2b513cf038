package roguemind.world.state;

import roguemind.core.geometry.Place;

/** An item lying in the building. An item goes by its name, which is also that of its prop and its words. */
public record Pickup(String item, Place place) {
    /** Metres from the floor to the middle of a key or an item. */
    public static final double HOVER_HEIGHT = 1.02;
}
