package roguemind.rules.perception;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import roguemind.content.Condition;
import roguemind.content.Sound;
import roguemind.core.Numbers;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.creature.Mood;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.rules.Rule;
import roguemind.rules.Rules;
import roguemind.rules.player.Reach;
import roguemind.world.Command;
import roguemind.world.Guidance;
import roguemind.world.Heard;
import roguemind.world.Hearing;
import roguemind.world.Perceived;
import roguemind.world.World;
import roguemind.world.state.DoorKey;

/** Comes last, and works out what the player now hears, feels and could touch. */
public final class HearingAndTouch implements Rule {
    private static final double DREAD_FROM_STEPS = 18;
    private static final double COVER_FROM_DREAD = 0.3;
    private static final double COVER_METRES = 8;
    private static final int MOST_COVER = 2;

    private final World world;
    private final Rules rules;

    public HearingAndTouch(World world, Rules rules) {
        this.world = world;
        this.rules = rules;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void open(boolean newRun) {
        tick(Command.WAIT);
    }

    @Override
    public void tick(Command command) {
        boolean hands = !world.lift().riding() && !world.eyes().shut();
        Perceived.Near inReach = hands && !world.playerCaught() ? Reach.of(world, rules) : null;
        world.setPerceived(new Perceived(
                world.playerCaught() ? List.of() : sounds(),
                inReach,
                Guidance.needle(world),
                dread(),
                cover(),
                rules.each().anyMatch(Rule::offersPin)));
    }

    private List<Point> cover() {
        Grid grid = world.grid();
        if (!world.opening().over()
                || world.playerHidden()
                || (dread() < COVER_FROM_DREAD && !world.creature().mood().afterPlayer())) {
            return List.of();
        }
        Point player = world.player().pose().at();
        return Rect.around(player, COVER_METRES).cellsWhere(cell -> grid.cover(cell) != null).stream()
                .filter(cell -> world.vision().sees(cell, grid) && !world.erased(cell))
                .flatMap(cell -> Stream.ofNullable(grid.cover(cell)))
                .map(thing -> thing.isSteppedInto() ? thing.at().moved(thing.heading(), 0.6) : thing.at())
                .distinct()
                .filter(at -> Sight.clear(grid, player, at))
                .sorted(Comparator.comparingDouble(player::distanceTo))
                .limit(MOST_COVER)
                .toList();
    }

    /** It is felt through a wall too, though less. Asleep it is not felt at all. */
    private double dread() {
        if (!world.creatureHere() || world.creature().mood() instanceof Mood.Sleeping) {
            return 0;
        }
        double metres =
                world.player().pose().at().distanceTo(world.creature().pose().at());
        return Numbers.ramp(Math.min(world.stepsToCreature(), 2.5 * metres), DREAD_FROM_STEPS, 2);
    }

    private List<Heard> sounds() {
        List<Heard> sounds = new ArrayList<>();
        if (world.creatureHere()) {
            world.creature()
                    .voice()
                    .map(this::disguised)
                    .flatMap(voice -> Hearing.alongPath(
                            world, voice, world.creature().pose().at(), 0))
                    .ifPresent(sounds::add);
        }
        addGoals(sounds);
        rules.each().forEach(rule -> rule.sound().ifPresent(sounds::add));
        for (LeafSector leaf : world.grid().leavesNear(world.player().pose().at(), 0)) {
            for (Placement placement : leaf.props()) {
                Sound tell = placement.prop().sound();
                if (tell != null) {
                    Hearing.alongPath(world, tell, placement.at(), 0).ifPresent(sounds::add);
                }
            }
        }
        return sounds;
    }

    private Sound disguised(Sound voice) {
        Mood mood = world.creature().mood();
        return world.setup().has(Condition.MIMIC)
                        && world.opening().over()
                        && !mood.afterPlayer()
                        && !(mood instanceof Mood.Pounding)
                ? world.keys().left().stream()
                        .flatMap(key -> key.sound().stream())
                        .findFirst()
                        .orElse(Sound.KNOCKING)
                : voice;
    }

    /** The places that the player is looking for. */
    private void addGoals(List<Heard> sounds) {
        int floor = world.player().floor();
        for (DoorKey key : world.keys().left()) {
            if (key.place().floor() == floor && world.opening().over()) {
                key.sound().stream()
                        .flatMap(sound -> ofHome(sound, key))
                        .forEach(heard -> sounds.add(
                                Hearing.vague(heard, world.player().pose().at())));
            }
        }
        if (Guidance.goalElsewhere(world) && world.opening().over() && !world.playerIn(Room.Kind.LIFT)) {
            world.lift()
                    .button()
                    .flatMap(button -> Hearing.alongPath(world, Sound.LIFT_BELL, button, Guidance.extraReach(world)))
                    .ifPresent(sounds::add);
        }
        if (floor == 0 && world.keys().left().isEmpty() && !world.doorSlammed()) {
            bothWays(Sound.KNOCKING, world.keys().doorstep()).forEach(sounds::add);
        }
    }

    /** Within its knot a key's room is not heard, since that would only lead the wrong way. */
    private Stream<Heard> ofHome(Sound sound, DoorKey key) {
        return world.knotHere().filter(knot -> !knot.solved()).isPresent()
                ? Stream.empty()
                : bothWays(sound, Guidance.wayTo(world, key));
    }

    private Stream<Heard> bothWays(Sound sound, Point source) {
        return Stream.concat(
                Hearing.alongPath(world, sound, source, Guidance.extraReach(world)).stream(),
                Hearing.throughWall(world, sound, source).stream());
    }
}
