package roguemind.rules.creature;

import java.util.List;
import java.util.Optional;
import roguemind.content.Pace;
import roguemind.content.Sense;
import roguemind.content.Sound;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Creature;
import roguemind.creature.Mood;
import roguemind.creature.Senses;
import roguemind.creature.Temper;
import roguemind.creature.Urge;
import roguemind.maze.Grid;
import roguemind.maze.LinkedSight;
import roguemind.maze.Pathfinder;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.rules.Rule;
import roguemind.rules.Rules;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.World;
import roguemind.world.state.Capture;
import roguemind.world.state.Player;

/** Gives the creature its senses, lets it think and move, and says what came of that. */
public final class CreatureRules implements Rule {

    private static final double SCREENS_WITHIN = 2.5;

    private final World world;
    private final Rules rules;
    private final Director director;
    private final Pathfinder pathfinder;
    private Optional<Cell> noise = Optional.empty();

    public CreatureRules(World world, Rules rules, Director director) {
        this.rules = rules;
        this.world = world;
        this.director = director;
        pathfinder = new Pathfinder(world.grid().bounds());
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Noise made
                && world.creatureSense() != Sense.RIPPLES
                && world.stepsToCreature()
                        <= made.carries() * world.setup().difficulty().senses()) {
            noise = Optional.of(made.where());
        } else if (event instanceof Event.Rebuilt
                || event instanceof Event.WayCut
                || event instanceof Event.LinksChanged) {
            world.creature().planAgain();
        }
    }

    @Override
    public void tick(Command command) {
        if (!world.creatureHere()) {
            director.follow();
        } else if (rules.each().noneMatch(Rule::holdsCreatureStill)) {
            think(world.creature());
        }
        noise = Optional.empty();
        director.review();
    }

    private void think(Creature creature) {
        Mood before = creature.mood();
        boolean submerged = creature.head().submerged();
        Point self = creature.pose().at();
        Senses senses = new Senses(
                world.tick(),
                world.setup().difficulty(),
                world.creatureSense(),
                new Pose(self, creature.head().heading()),
                quarry(self),
                director.alertness(),
                noise,
                creature.arrived(),
                director.goals());
        creature.tick(senses, world.floor().maze(), world.erasure(), pathfinder).ifPresent(door -> {
            world.sound(Sound.DOOR_OPENS, door.doorway().cells().centre());
            world.emit(new Event.DoorForced(door.doorway()));
        });
        if (creature.mood() instanceof Mood.Staring staring && staring.since() == world.tick()) {
            world.sound(Sound.HISS, self);
        }
        if (creature.mood() instanceof Mood.Noticing noticing && noticing.since() == world.tick()) {
            world.emit(new Event.CreatureNoticed());
            world.emit(new Event.Startled());
            world.sound(Sound.CRY, self);
        }
        if (before.afterPlayer() && creature.mood() instanceof Mood.Wandering) {
            world.sound(Sound.SIGH, self);
        }
        if (submerged != creature.head().submerged()) {
            world.sound(Sound.SPLASH, self);
        }
        if (creature.strikes(senses) && !world.lift().riding()) {
            world.setCapture(new Capture(world.capture().count() + 1, world.tick(), false));
            world.emit(new Event.Caught(), Sound.CAUGHT);
            world.emit(new Event.Startled());
            creature.ask(Urge.FORCE, Mood.Wandering.from(self.cell()));
        }
    }

    private Senses.Quarry quarry(Point self) {
        Player player = world.player();
        Point at = player.pose().at();
        Optional<Point> seen = LinkedSight.apparent(world.grid(), self, at);
        List<Cell> way = world.distances().wayBack(world.grid().foothold(self.cell()));
        return new Senses.Quarry(
                seen.orElse(at),
                world.erased(at.cell()) ? at.cell() : world.grid().foothold(at.cell()),
                way.get(Math.max(way.size() / 2, way.size() - 1 - Temper.SOUND_MISPLACED_BY)),
                world.stepsToCreature(),
                seen.isPresent()
                        && !world.playerHidden()
                        && !(player.crouched()
                                && screened(at, world.creatureSeemsAt().orElse(self))),
                world.playerHidden() && player.pace() == Pace.WALKING ? Pace.CREEPING : player.pace(),
                director.din(),
                director.lingered(0));
    }

    /** Whether something bulky stands close by the player, between them and the creature. */
    private boolean screened(Point player, Point self) {
        Grid grid = world.grid();
        Point near = player.moved(player.headingTo(self), Math.min(SCREENS_WITHIN, player.distanceTo(self)));
        return grid.bounds().contains(near.cell())
                && !Sight.unbroken(grid.bounds(), player, near, index -> {
                    Placement thing = grid.furniture(index);
                    return thing == null
                            || world.erasure().erased(index)
                            || !thing.prop().bulky();
                });
    }
}
