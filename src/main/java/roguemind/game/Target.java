package roguemind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import roguemind.content.Sound;
import roguemind.core.Place;
import roguemind.core.Tags;
import roguemind.maze.Door;
import roguemind.maze.Leaf;
import roguemind.maze.Maze;
import roguemind.maze.Placement;

/** Something within reach, and what {@code interact} does to it. */
public sealed interface Target {
    /** The name of the words that label it on the screen. */
    String label(Game game);

    void use(Game game);

    record KeyFound(Keys.Key key) implements Target {
        @Override
        public String label(Game game) {
            return "reach.key";
        }

        @Override
        public void use(Game game) {
            game.keys().take(game, key);
        }
    }

    record ItemFound(Finds.Find find) implements Target {
        @Override
        public String label(Game game) {
            return "reach." + Tags.of(find.item());
        }

        @Override
        public void use(Game game) {
            game.finds().take(find);
            game.inventory().add(game, find.item());
        }
    }

    record SealedDoor() implements Target {
        @Override
        public String label(Game game) {
            Keys keys = game.keys();
            return keys.locksOpen() == Keys.COUNT
                    ? "reach.leave"
                    : keys.locksOpen() < keys.found() ? "reach.lock" : "reach.no-key";
        }

        @Override
        public void use(Game game) {
            game.keys().tryDoor(game);
        }
    }

    record Handle(Door door) implements Target {
        @Override
        public String label(Game game) {
            return door.open() ? "reach.shut" : "reach.open";
        }

        @Override
        public void use(Game game) {
            game.doors().push(door);
        }
    }

    record Breakable(Leaf leaf, Placement placement) implements Target {
        @Override
        public String label(Game game) {
            return "reach.break";
        }

        @Override
        public void use(Game game) {
            List<Placement> props = new ArrayList<>(leaf.props());
            props.set(
                    props.indexOf(placement),
                    new Placement(
                            Objects.requireNonNull(placement.prop().remains()), placement.at(), placement.heading()));
            Maze maze = game.floor().maze();
            maze.install(maze.layout().altered(leaf.withProps(props)));
            game.noise(Sound.BREAKAGE, placement.at());
        }
    }

    record Paper(Placement placement) implements Target {
        @Override
        public String label(Game game) {
            return game.narrator().page() == null ? "reach.read" : "reach.put-back";
        }

        @Override
        public void use(Game game) {
            if (game.narrator().page() == null) {
                game.journal().read(game, new Place(game.player().floor(), placement.at()));
            } else {
                game.narrator().closePage();
            }
        }
    }

    record LiftButton() implements Target {
        @Override
        public String label(Game game) {
            return game.player().floor() == game.setup().floors() - 1 ? "reach.lift-up" : "reach.lift-down";
        }

        @Override
        public void use(Game game) {
            game.lift().press(game);
        }
    }
}
