package roguemind.rules.creature;

import java.util.List;
import java.util.Optional;
import roguemind.content.Pace;
import roguemind.content.Sense;
import roguemind.content.Sound;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Chasing;
import roguemind.creature.Creature;
import roguemind.creature.Mood;
import roguemind.creature.Priority;
import roguemind.creature.Roaming;
import roguemind.creature.Senses;
import roguemind.creature.Temper;
import roguemind.maze.Grid;
import roguemind.maze.LinkedSight;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.memory.Aim;
import roguemind.rules.Bodies;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Rule;
import roguemind.world.Activity;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Player;

/** Gives the creature its senses, lets it think and move, and says what came of that. */
public final class CreatureRules implements Rule {

    private static final double SCREENS_WITHIN = 2.5;

    private final WorldView world;
    private final Events events;
    private final Bodies bodies;
    private final CreatureArbiter arbiter;
    private final Director director;

    private Optional<Cell> noise = Optional.empty();

    public CreatureRules(WorldView world, Events events, Bodies bodies, CreatureArbiter arbiter, Director director) {
        this.world = world;
        this.events = events;
        this.bodies = bodies;
        this.arbiter = arbiter;
        this.director = director;
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Noise made
                && world.creatureSense() != Sense.RIPPLES
                && world.law(Law.CREATURE_HEARS)
                && world.stepsToCreature()
                        <= made.carries() * world.setup().difficulty().senses()) {
            noise = Optional.of(made.where());
        } else if (event instanceof Event.Rebuilt
                || event instanceof Event.WayCut
                || event instanceof Event.BarsMoved
                || event instanceof Event.LinksChanged) {
            world.creature().planAgain();
        }
    }

    @Override
    public void tick(Command command) {
        if (world.creature().floor() != world.player().floor()) {
            director.followToThisFloor();
        } else if (world.creatureHere() && !world.law(Law.CREATURE_FROZEN) && !falters()) {
            think(world.creature());
        }
        noise = Optional.empty();
        arbiter.endRound();
        director.trackHunt();
    }

    /** While it is being forgotten, all that it does takes three times as long. So whoever has a wall between them is not caught with their eyes shut. */
    private boolean falters() {
        Aim aim = world.aim();
        return aim != null && aim.creature() && world.eyes().forgetting() < 1 && world.tick() % 3 != 0;
    }

    private void think(Creature creature) {
        Mood before = creature.mood();
        boolean submerged = creature.head().submerged();
        Point self = creature.pose().at();
        Senses senses = new Senses(
                world.tick(),
                world.setup().difficulty(),
                world.creatureSense(),
                new Senses.Powers(
                        world.law(Law.CREATURE_SIGHT),
                        world.law(Law.CREATURE_HEARS),
                        world.law(Law.FURNITURE),
                        world.law(Law.LOSES_THE_UNSEEN_BEYOND)),
                new Pose(self, creature.head().heading()),
                describePlayer(self),
                director.alertness(),
                noise,
                creature.arrived(),
                director.goals());
        bodies.stepCreature(senses).ifPresent(door -> {
            events.sound(Sound.DOOR_OPENS, door.doorway().cells().centre());
            events.emit(new Event.DoorForced(door.doorway()));
        });
        if (creature.mood() instanceof Chasing.Staring staring && staring.since() == world.tick()) {
            events.sound(Sound.HISS, self);
        }
        if (creature.mood() instanceof Chasing.Noticing noticing && noticing.since() == world.tick()) {
            events.emit(new Event.CreatureNoticed());
            events.emit(new Event.Startled());
            events.sound(Sound.CRY, self);
        }
        if (before.afterPlayer() && creature.mood() instanceof Roaming.Wandering) {
            events.sound(Sound.SIGH, self);
            events.cue(
                    before instanceof Chasing.Hunting && senses.quarry().steps() > Temper.SOUND_MISPLACED_BY
                            ? "outrun"
                            : "forgot-you");
        }
        if (submerged != creature.head().submerged()) {
            events.sound(Sound.SPLASH, self);
        }
        if (creature.strikes(senses) && world.activity() == Activity.FREE) {
            bodies.capturePlayer(false);
            arbiter.request(Priority.FORCED, Roaming.Wandering.from(self.cell()));
        }
    }

    private Senses.Quarry describePlayer(Point self) {
        Player player = world.player();
        Point at = player.pose().at();
        Optional<Point> seen = LinkedSight.apparent(world.grid(), self, at);
        List<Cell> way = world.distances().wayBack(world.grid().foothold(self.cell()));
        return new Senses.Quarry(
                seen.orElse(at),
                world.erased(at.cell()) || !world.law(Law.FURNITURE)
                        ? at.cell()
                        : world.grid().foothold(at),
                way.get(Math.max(way.size() / 2, way.size() - 1 - Temper.SOUND_MISPLACED_BY)),
                world.stepsToCreature(),
                seen.isPresent()
                        && !world.playerHidden()
                        && world.unnoticed() == 0
                        && !(player.crouched()
                                && world.law(Law.FURNITURE)
                                && screened(at, world.creatureSeemsAt().orElse(self))),
                world.playerHidden() && player.pace() == Pace.WALKING ? Pace.CREEPING : player.pace(),
                director.sprintNoise(),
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
