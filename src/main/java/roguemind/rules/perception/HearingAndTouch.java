package roguemind.rules.perception;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.creature.Roaming;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.rules.Belongings;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.rules.player.Reach;
import roguemind.world.Act;
import roguemind.world.Activity;
import roguemind.world.Command;
import roguemind.world.Guidance;
import roguemind.world.Heard;
import roguemind.world.Hearing;
import roguemind.world.Perceived;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Inventory;
import roguemind.world.state.Law;

/** Comes last, and works out what the player now hears, feels and could touch. */
public final class HearingAndTouch implements Rule {
    private static final double DREAD_FROM_STEPS = 18;
    private static final double COVER_FROM_DREAD = 0.3;
    private static final double COVER_METRES = 8;

    private final WorldView world;
    private final Belongings belongings;
    private final BooleanSupplier canPin;
    private final WayHome wayHome;
    private Perceived perceived = Perceived.NOTHING;

    public HearingAndTouch(WorldView world, Belongings belongings, BooleanSupplier canPin) {
        this.world = world;
        this.belongings = belongings;
        this.canPin = canPin;
        wayHome = new WayHome(world);
    }

    public Perceived perceived() {
        return perceived;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void start(boolean newRun) {
        tick(Command.WAIT);
    }

    @Override
    public void tick(Command command) {
        boolean handsFree = world.activity() == Activity.FREE && !world.eyes().shut();
        double dread = dread();
        perceived = new Perceived(
                world.playerCaught() ? List.of() : sounds(),
                handsFree ? Reach.of(world, belongings) : null,
                Guidance.needle(world),
                dread,
                nearestCover(dread),
                canPin.getAsBoolean(),
                handsFree && itemWanted(),
                wayHome.lit());
    }

    private boolean itemWanted() {
        Inventory inventory = world.inventory();
        return !inventory.slots().isEmpty()
                && world.act() != Act.OPENING
                && !world.playerHidden()
                && belongings
                        .kind(inventory.slots().get(inventory.inHand()).item())
                        .wanted();
    }

    private Optional<Point> nearestCover(double dread) {
        Grid grid = world.grid();
        if (world.act() == Act.OPENING
                || world.playerHidden()
                || !world.law(Law.FURNITURE)
                || (dread < COVER_FROM_DREAD && !world.creature().mood().afterPlayer())) {
            return Optional.empty();
        }
        Point player = world.player().pose().at();
        Point nearest = null;
        Rect near = Rect.around(player, COVER_METRES);
        for (int index = world.vision().next(0);
                index >= 0;
                index = world.vision().next(index + 1)) {
            Placement thing = grid.cover(index);
            if (thing != null
                    && near.contains(grid.cell(index))
                    && !world.erased(grid.cell(index))
                    && !world.flood().sinks(thing.prop())) {
                Point at = thing.isSteppedInto() ? thing.at().moved(thing.heading(), 0.6) : thing.at();
                if ((nearest == null || player.distanceTo(at) < player.distanceTo(nearest))
                        && Sight.clear(grid, player, at)) {
                    nearest = at;
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** How near the creature feels, from 0 to 1. It is felt less through a wall, and not at all while it sleeps. */
    private double dread() {
        if (!world.creatureHere() || world.creature().mood() instanceof Roaming.Sleeping) {
            return 0;
        }
        double metres =
                world.player().pose().at().distanceTo(world.creature().pose().at());
        return Numbers.ramp(Math.min(world.stepsToCreature(), 2.5 * metres), DREAD_FROM_STEPS, 2);
    }

    private List<Heard> sounds() {
        List<Heard> sounds = new ArrayList<>(4);
        Optional<Sound> voice = world.creature().voice();
        if (world.creatureHere() && voice.isPresent()) {
            add(
                    sounds,
                    Hearing.alongPath(
                            world,
                            world.law(Law.SOUND)
                                    ? world.law(Law.CREATURE_DISGUISE).orElse(voice.get())
                                    : voice.get(),
                            world.creature().pose().at(),
                            0));
        }
        if (world.act() != Act.OPENING) {
            addGoals(sounds);
        }
        for (int i = 0; i < belongings.kinds().size(); i++) {
            add(sounds, belongings.kinds().get(i).sound());
        }
        for (LeafSector leaf : world.grid().leavesNear(world.player().pose().at(), 0)) {
            for (Placement thing : leaf.propsToHear()) {
                add(
                        sounds,
                        Hearing.alongPath(
                                world, Objects.requireNonNull(thing.prop().sound()), thing.at(), 0));
            }
        }
        return sounds;
    }

    private static void add(List<Heard> sounds, Optional<Heard> heard) {
        if (heard.isPresent()) {
            sounds.add(heard.get());
        }
    }

    /** Adds the sounds of the places that the player is looking for. In an unsolved knot no key's room is heard, since that would mislead. */
    private void addGoals(List<Heard> sounds) {
        int floor = world.player().floor();

        if (world.knotHere().filter(knot -> !knot.solved()).isEmpty()) {
            for (DoorKey key : world.keys().left()) {
                if (key.place().floor() == floor
                        && key.far()
                        && Lists.none(
                                world.moments(),
                                moment -> moment.begun() && moment.key().equals(key))) {
                    addBothWays(sounds, key.sound().orElseThrow(), Guidance.wayTo(world, key));
                }
            }
        }
        if (Guidance.goalElsewhere(world) && !world.playerIn(Room.Kind.LIFT)) {
            add(
                    sounds,
                    world.lift()
                            .button()
                            .flatMap(button ->
                                    Hearing.alongPath(world, Sound.LIFT_BELL, button, Guidance.extraReach(world))));
        }
        if (floor == 0 && world.act() == Act.FLOOD) {
            addBothWays(sounds, Sound.KNOCKING, world.keys().doorstep());
        }
    }

    private void addBothWays(List<Heard> sounds, Sound sound, Point source) {
        add(sounds, Hearing.alongPath(world, sound, source, Guidance.extraReach(world)));
        add(sounds, Hearing.throughWall(world, sound, source));
    }
}
