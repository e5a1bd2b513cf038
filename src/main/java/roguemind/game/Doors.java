package roguemind.game;

import java.util.List;
import roguemind.content.Sound;
import roguemind.core.Rect;
import roguemind.maze.Door;
import roguemind.maze.Feet;

/** Opening and shutting doors on the player's floor, with the noise that makes. */
record Doors(Game game) {
    void open(Door door) {
        game.floor().maze().open(door);
        game.sound(Sound.DOOR_OPENS, door.doorway().cells().centre());
    }

    /** A door never shuts on a body, or once the creature has forced it. */
    boolean blocked(Door door) {
        Rect cells = door.doorway().cells();
        return cells.overlaps(Feet.under(game.player().pose().at()))
                || (game.creatureHere()
                        && (cells.overlaps(Feet.under(game.creature().pose().at()))
                                || game.creature().holds(door, game.grid())));
    }

    /** Shuts every one of the doors, or none if any is blocked. */
    boolean shut(List<Door> doors, Sound sound) {
        if (doors.stream().anyMatch(this::blocked)) {
            return false;
        }
        for (Door door : doors) {
            if (door.open()) {
                game.floor().maze().shut(door);
                game.sound(sound, door.doorway().cells().centre());
            }
        }
        return true;
    }

    void push(Door door) {
        if (door.locked()) {
            game.sound(Sound.RATTLE, door.doorway().cells().centre());
            game.narrator().say(game, "door-held");
        } else if (!door.open()) {
            open(door);
            game.haunting.hear(game, door.doorway().cells().corner(), Haunting.DOOR_CARRIES);
        } else {
            shut(List.of(door), Sound.DOOR_SHUTS);
        }
    }
}
