package roguemind.knots;

import java.util.ArrayList;
import java.util.List;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.rules.Bodies;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.stage.KnotScene;
import roguemind.world.state.Knot;

/** Runs each knot's puzzle while the player is in it, counts the time toward its hints, and says what it shows. */
public final class KnotRules implements Rule {
    private static final int GLOWS_TICKS = Ticks.of(1.3);

    private static final int DARK_TICKS = Ticks.of(0.7);
    private static final int LIT_TICKS = Ticks.of(1.3);

    private record Running(PuzzleContext context, Puzzle puzzle) {}

    private final WorldView world;
    private final Events events;
    private final Building building;
    private final List<Running> running = new ArrayList<>();
    private final List<Knot> knots;
    private final Wool wool;
    private List<KnotScene> scenes = List.of();
    private int scenesFloor;

    /** After this tick the scenes stand still, and need not be worked out again. */
    private int scenesMoveUntil;

    public KnotRules(
            WorldView world, Events events, Bodies bodies, Building building, WorldState state, SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.building = building;
        for (Knot knot : state.knots()) {
            PuzzleContext context = new PuzzleContext(world, events, bodies, building, saved, running.size(), knot);
            running.add(new Running(context, Puzzles.of(context)));
        }
        wool = new Wool(world, events, saved);
        knots = Lists.view(
                running.size(), number -> running.get(number).context().knot());
    }

    /** A live view of the run's knots. */
    public List<Knot> knots() {
        return knots;
    }

    public List<KnotScene> scenes() {
        return scenes;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void start(boolean newRun) {
        scenesMoveUntil = world.tick() + GLOWS_TICKS;
        updateScenes();
    }

    @Override
    public void tick(Command command) {
        for (Running each : running) {
            PuzzleContext context = each.context();
            Knot knot = context.knot();
            if (context.playerInside() || (!knot.solved() && nudging(knot))) {
                scenesMoveUntil = world.tick() + GLOWS_TICKS;
            }
            if (knot.floor() != world.player().floor() || world.playerCaught()) {
                continue;
            }
            if (context.playerInside()) {
                play(each, command);
            } else if (world.tick() % Ticks.PER_SECOND == 0
                    && knot.progress().metAt().isEmpty()
                    && !context.hall().theme().equals(world.theme())) {
                building.reline(context.hall());
            }
        }
        if (wool.roll()
                || world.tick() <= scenesMoveUntil
                || scenesFloor != world.player().floor()) {
            updateScenes();
        }
    }

    private void play(Running each, Command command) {
        PuzzleContext context = each.context();
        if (context.knot().solved()) {
            each.puzzle().settle();
            return;
        }
        if (context.knot().progress().metAt().isEmpty()) {
            context.setProgress(context.knot().progress().met(world.tick()));
            events.emit(new Event.KnotMet(context.knot().kind()), Sound.KNOT_TIGHTENS);
        }
        context.setProgress(context.knot().progress().later());
        boolean first = !context.secondBeat();
        each.puzzle().tick(command);
        if (first && context.secondBeat()) {
            each.puzzle().twist();
        }
    }

    private void updateScenes() {
        scenesFloor = world.player().floor();
        scenes = new ArrayList<>();
        for (Running each : running) {
            if (each.context().knot().floor() == scenesFloor) {
                scenes.add(sceneOf(each));
            }
        }
        wool.scene().ifPresent(scenes::add);
    }

    private static boolean nudging(Knot knot) {
        return knot.progress().spent() >= Knot.NUDGE_TICKS;
    }

    /** What a knot shows now, with any hint. A right move adds a brief glow. */
    private KnotScene sceneOf(Running each) {
        Knot knot = each.context().knot();
        int since = world.tick() - knot.progress().answeredAt();
        double glow = Math.min(Numbers.ramp(since, -1, 8), Numbers.ramp(since, GLOWS_TICKS, 8));
        double darkness = Numbers.ramp(world.tick() - knot.progress().darkAt(), LIT_TICKS, DARK_TICKS);
        if (knot.solved()) {
            return KnotScene.of(each.puzzle().remains(), glow).withDarkness(darkness);
        }
        KnotScene scene = each.puzzle().scene();
        return scene.withDarkness(Math.max(darkness, scene.darkness()))
                .plus(
                        nudging(knot) ? each.puzzle().nudge() : List.of(),
                        each.context().playerInside() ? Math.max(0.7 * scene.warmth(), glow) : 0);
    }
}
