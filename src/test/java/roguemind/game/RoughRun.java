package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.core.Cores;
import roguemind.core.Dice;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.maze.Distances;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.Tile;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.texture.Textures;
import roguemind.save.SaveText;
import roguemind.testing.Plays;
import roguemind.testing.RoughPlayer;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Perceived;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.Eyes;
import roguemind.world.state.Outcome;

/**
 * One run of rough play. Beside it a twin is saved and loaded at random ticks, and must keep step. Every so often the player is
 * carried to a place where features meet, which would take minutes to walk to.
 */
final class RoughRun {
    enum Case {
        SAVE,
        FRAME,
        PRINT_CROSSED,
        LIFT_RIDDEN,
        WAY_MADE,
        CAUGHT,
        FLOOD,
        ENDING
    }

    private static final int LEGS = 6;
    private static final int TICKS_A_LEG = Ticks.of(30);
    private static final Textures TEXTURES = new Textures(Plays.CONTENT);

    private final Dice dice;
    private final Renderer renderer = new Renderer(new Picture(96, 54), Plays.CONTENT, TEXTURES, Font.OWN, Cores.ONE);
    private final Set<Case> met = EnumSet.noneOf(Case.class);
    private Game unbroken;
    private Game resumed;

    RoughRun(int seed) {
        dice = new Dice(seed);
        Setup setup = Plays.setup(
                        "rough-" + seed,
                        dice.pick(List.of(Difficulty.values())),
                        dice.between(1, 3),
                        dice.chance(0.8) ? 64 : 96)
                .withOpening(dice.chance(0.8) ? Setup.Opening.SHORT : Setup.Opening.FULL)
                .withConditions(dice.shuffled(List.of(Condition.values())).subList(0, dice.below(4)));
        unbroken = Plays.equipped(Plays.until(
                dice.chance(0.5) ? setup : Plays.forgetting(setup, dice.between(1, 6), dice),
                game -> game.world().keys().locksOpen() > 0));
        resumed = unbroken;
    }

    /** Gives the kinds of moment that it came to. */
    Set<Case> play() {
        for (int leg = 0; leg < LEGS && unbroken.world().outcome() == Outcome.PLAYING; leg++) {
            carrySomewhere();
            resumed = SaveText.open(SaveText.of(unbroken));
            RoughPlayer player = new RoughPlayer(unbroken, dice);
            for (int tick = 0; tick < TICKS_A_LEG; tick++) {
                step(player.next());
            }
            saveAndLoad();
        }
        return met;
    }

    private void carrySomewhere() {
        WorldView world = unbroken.world();
        if (!world.opening().over() || world.playerCaught() || world.lift().riding()) {
            return;
        }
        if (dice.chance(0.35) && !world.keys().left().isEmpty()) {
            unbroken = Plays.withKeys(unbroken, world.keys().found() + 1);
        }
        double edge = world.setup().floorSize();
        List<Point> places = new ArrayList<>(List.of(
                world.keys().doorstep(),
                world.creature().pose().at(),
                new Point(edge, dice.range(0, edge)),
                new Point(dice.range(0, edge), dice.chance(0.5) ? 0 : edge)));
        world.knots().forEach(knot -> places.add(knot.site().hall().centre()));
        world.lift().button().ifPresent(button -> places.addAll(Collections.nCopies(3, button)));
        Point wanted = dice.pick(places);
        Grid grid = world.grid();
        Distances walk = new Distances(grid);
        walk.measure(grid.foothold(world.player().pose().cell()), Distances.FAR, Tile::passable);
        walk.between(0, Distances.FAR - 1).stream()
                .filter(grid::bareFloor)
                .min(Comparator.comparingDouble(cell -> cell.centre().distanceTo(wanted)))
                .ifPresent(cell -> unbroken = Plays.placed(unbroken, new Pose(cell.centre(), 0)));
    }

    private void step(Command command) {
        List<Event> events = unbroken.tick(command);
        assertThat(comparable(resumed.tick(command)))
                .as("events at tick %d", tick())
                .isEqualTo(comparable(events));
        requireSameOnScreen();
        Promises.nothingIsBuiltOnABody(unbroken.world());
        note(events);
        // Most faults lie just after something has happened.
        boolean eventful = events.stream()
                .anyMatch(event -> !(event instanceof Event.Sounded
                        || event instanceof Event.Rebuilt
                        || event instanceof Event.Cue));
        boolean astride = !Feet.under(unbroken.world().player().pose().at())
                .all(cell -> !unbroken.world().grid().linked(cell));
        double chance = eventful ? 0.1 : astride || unbroken.world().eyes().held() >= Eyes.FORGET_TICKS ? 0.01 : 0.001;
        if (dice.chance(chance)) {
            saveAndLoad();
        }
        if (dice.chance(4 * chance)) {
            renderer.draw(resumed.world(), resumed.story(), ViewOptions.DEFAULT);
            met.add(Case.FRAME);
        }
    }

    private int tick() {
        return unbroken.world().tick();
    }

    private void note(List<Event> events) {
        WorldView world = unbroken.world();
        meet(
                Case.PRINT_CROSSED,
                events.contains(new Event.LinkCrossed())
                        && world.prints().stream().anyMatch(print -> print.pin().isPresent()));
        meet(Case.LIFT_RIDDEN, events.contains(new Event.LiftRidden()));
        meet(Case.WAY_MADE, Plays.happened(unbroken, Event.WayMade.class));
        meet(Case.CAUGHT, world.playerCaught());
        meet(Case.FLOOD, world.flood().risen() > 0);
        meet(Case.ENDING, world.outcome() != Outcome.PLAYING);
    }

    private void meet(Case kind, boolean now) {
        if (now) {
            met.add(kind);
        }
    }

    private void saveAndLoad() {
        String saved = SaveText.of(resumed);
        SaveText.assertSame(saved, SaveText.of(unbroken), "at tick " + tick());
        resumed = SaveText.open(saved);
        SaveText.assertSame(SaveText.of(resumed), saved, "on loading at tick " + tick());
        requireSameOnScreen();
        met.add(Case.SAVE);
    }

    private void requireSameOnScreen() {
        assertThat(onScreen(resumed)).as("at tick %d", tick()).isEqualTo(onScreen(unbroken));
    }

    /** With what no save holds, because it is worked out afresh. */
    private static List<Object> onScreen(Game game) {
        WorldView world = game.world();
        Perceived perceived = world.perceived();
        return Arrays.asList(
                world.player(),
                world.creature().pose(),
                world.aim(),
                perceived.sounds(),
                perceived.needle(),
                perceived.dread(),
                perceived.cover(),
                perceived.canPin(),
                perceived.inReach() == null,
                game.story().captions(),
                game.story().text(),
                game.story()
                        .ending()
                        .map(ending -> List.of(
                                ending.scene(),
                                ending.secondsOnBeat(),
                                ending.turn(),
                                ending.progress(),
                                ending.figures().in(Plays.CONTENT.words()))));
    }

    /** A target is part of one game, so it equals none in another. */
    private static List<Object> comparable(List<Event> events) {
        return events.stream()
                .map(event ->
                        event instanceof Event.Interacted touch ? touch.target().getClass() : (Object) event)
                .toList();
    }
}
