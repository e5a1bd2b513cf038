package roguemind.rules.perception;

import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.World;

/** Works out what the player sees, and keeps the room from which they first see the creature. */
public final class Looking implements Rule {

    private final World world;

    public Looking(World world) {
        this.world = world;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void open(boolean newRun) {
        look();
    }

    @Override
    public void tick(Command command) {
        look();
        if (world.keepsakes().firstSighting().isEmpty() && world.creatureInSight()) {
            world.setKeepsakes(world.keepsakes().withSighting(world.floorAhead()));
            world.emit(new Event.CreatureMet());
        }
    }

    private void look() {
        world.vision()
                .look(
                        world.grid(),
                        world.player().eye(),
                        world.fogMetres(),
                        world.eyes().shut() || world.playerCaught());
    }
}
