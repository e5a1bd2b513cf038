package roguemind.rules;

import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.creature.Creature;
import roguemind.creature.Mood;
import roguemind.creature.Senses;
import roguemind.creature.Urge;
import roguemind.maze.Sight;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.World;
import roguemind.world.state.Capture;

/** Gives the creature its senses, lets it think and move, and says what came of that. */
public final class CreatureRules implements Rule {

    private final World world;
    private final Director director;
    private Optional<Cell> noise = Optional.empty();

    public CreatureRules(World world, Director director) {
        this.world = world;
        this.director = director;
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Noise made
                && world.stepsToCreature()
                        <= made.carries() * world.setup().difficulty().senses()) {
            noise = Optional.of(made.where());
        } else if (event instanceof Event.Rebuilt || event instanceof Event.WayCut) {
            world.creature().planAgain();
        }
    }

    @Override
    public void tick(Command command) {
        if (world.creatureHere()) {
            think(world.creature());
        } else {
            director.follow();
        }
        noise = Optional.empty();
        director.review();
    }

    private void think(Creature creature) {
        Mood before = creature.mood();
        Point self = creature.pose().at();
        Point player = world.player().pose().at();
        Senses senses = new Senses(
                world.tick(),
                world.setup().difficulty(),
                self,
                player,
                world.stepsToCreature(),
                Sight.clear(world.grid(), self, player),
                world.player().sprinting(),
                noise,
                creature.arrived(),
                director.goals());
        creature.tick(senses, world.floor().maze(), world.floor().pathfinder())
                .ifPresent(door ->
                        world.sound(Sound.DOOR_OPENS, door.doorway().cells().centre()));
        if (creature.mood() instanceof Mood.Noticing noticing && noticing.since() == world.tick()) {
            world.emit(new Event.CreatureNoticed());
            world.emit(new Event.Startled());
            world.sound(Sound.CRY, self);
        }
        if (before.afterPlayer() && creature.mood() instanceof Mood.Wandering) {
            world.sound(Sound.SIGH, self);
        }
        if (creature.strikes(senses) && !world.lift().riding()) {
            world.setCapture(new Capture(world.capture().count() + 1, world.tick()));
            world.emit(new Event.Caught(), Sound.CAUGHT);
            world.emit(new Event.Startled());
            creature.ask(Urge.FORCE, Mood.Wandering.from(self.cell()));
        }
    }
}
