package roguemind.knots;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import roguemind.content.Sound;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.SavedParts;
import roguemind.world.World;
import roguemind.world.state.Knot;
import roguemind.world.state.KnotScene;

/** Runs each knot's puzzle while the player is in it, counts the time toward its hints, and says what it shows. */
public final class KnotRules implements Rule {
    private static final int GLOWS_TICKS = Ticks.of(1.2);

    private record Running(Stagehand stage, Puzzle puzzle) {}

    private final World world;
    private final Building building;
    private final List<Running> knots;

    public KnotRules(World world, Building building, SavedParts saved) {
        this.world = world;
        this.building = building;
        knots = IntStream.range(0, world.knots().size())
                .mapToObj(number -> new Stagehand(world, building, saved, number))
                .map(stage -> new Running(stage, Puzzles.of(stage)))
                .toList();
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void open(boolean newRun) {
        show();
    }

    @Override
    public void save(Map<String, Object> parts) {
        knots.forEach(each ->
                each.puzzle().state().ifPresent(state -> parts.put(each.stage().name(), state)));
    }

    @Override
    public void tick(Command command) {
        for (Running each : knots) {
            Stagehand stage = each.stage();
            Knot knot = stage.knot();
            if (knot.floor() != world.player().floor() || world.playerCaught()) {
                continue;
            }
            if (stage.playerInside() && knot.solved()) {
                each.puzzle().settle();
            } else if (stage.playerInside()) {
                if (knot.progress().metAt().isEmpty()) {
                    stage.setProgress(knot.progress().met(world.tick()));
                    world.emit(new Event.KnotMet(knot.kind()), Sound.KNOT_TIGHTENS);
                }
                stage.setProgress(stage.knot().progress().later());
                each.puzzle().tick(command);
            } else if (world.tick() % Ticks.PER_SECOND == 0
                    && knot.progress().metAt().isEmpty()
                    && !stage.hall().theme().equals(world.theme())) {
                building.reline(stage.hall());
            }
        }
        show();
    }

    private void show() {
        world.setKnotScenes(knots.stream()
                .filter(each -> each.stage().knot().floor() == world.player().floor())
                .map(this::sceneOf)
                .toList());
    }

    /** A right move glows for a moment, on top of whatever warmth there is. */
    private KnotScene sceneOf(Running each) {
        Stagehand stage = each.stage();
        Knot.Progress progress = stage.knot().progress();
        int since = world.tick() - progress.answeredAt();
        double glow = Math.min(Numbers.ramp(since, -1, 8), Numbers.ramp(since, GLOWS_TICKS, 8));
        if (stage.knot().solved()) {
            return KnotScene.of(each.puzzle().remains(), glow);
        }
        KnotScene scene = each.puzzle().scene();
        return scene.plus(
                progress.stalled() >= Knot.NUDGE_TICKS || progress.longestStall() >= Knot.OBLIQUE_TICKS
                        ? each.puzzle().nudge()
                        : List.of(),
                stage.playerInside() ? Math.max(0.7 * scene.warmth(), glow) : 0);
    }
}
