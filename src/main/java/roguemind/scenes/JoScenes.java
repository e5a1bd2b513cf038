package roguemind.scenes;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.KeyScene;
import roguemind.content.RoomPlan;
import roguemind.content.Sound;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Ticks;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Point;
import roguemind.creature.Creature;
import roguemind.creature.Diverted;
import roguemind.maze.Feet;
import roguemind.rules.Bodies;
import roguemind.rules.Rule;
import roguemind.rules.creature.Director;
import roguemind.world.Amendment;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.stage.JoMoment;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** Plays the scene with Jo in each key's room. She asks for one small thing, and the key comes out of it. The creature keeps away meanwhile. */
public final class JoScenes implements Rule, Amendment {
    /** Further than a chore can be reached from. */
    private static final double STAYS_METRES = 2.6;

    private static final double WISHES_METRES = 3.5;
    private static final double BODY_METRES = 0.55;

    /** After this long in the room she does it herself, so that nobody is stuck. */
    private static final int PATIENCE_TICKS = Ticks.of(40);

    private static final int LAST_WORDS_TICKS = Ticks.of(6);

    /**
     * How far a scene has got.
     *
     * @param since the tick at which the phase began
     * @param spent ticks for which the player has been in the room
     */
    public record Progress(String scene, int phase, int since, int spent) {
        boolean inTime() {
            return spent < PATIENCE_TICKS;
        }
    }

    /** The scenes that the player has come into, in order. */
    public record State(List<Progress> scenes) {}

    private final WorldView world;
    private final Events events;
    private final Bodies bodies;
    private final Director director;
    private List<Progress> progress;
    private List<JoMoment> moments = List.of();

    public JoScenes(WorldView world, Events events, Bodies bodies, Director director, SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.bodies = bodies;
        this.director = director;
        progress = saved.keep("jo-scenes", new State(List.of()), () -> new State(progress))
                .scenes();
    }

    /** Those of the player's floor. */
    public List<JoMoment> moments() {
        return moments;
    }

    public List<String> played() {
        return Lists.map(
                Lists.only(
                        progress,
                        each -> each.inTime()
                                && each.phase() == scene(each.scene()).lastPhase()),
                Progress::scene);
    }

    private KeyScene scene(String id) {
        return world.content().scenes().get(id);
    }

    private List<DoorKey> staged() {
        return Stream.concat(
                        world.keys().left().stream(), Stream.of(world.keys().last()))
                .filter(key -> key.stage().isPresent())
                .toList();
    }

    /** Refuses a save whose scenes could not be played. */
    @Override
    public void start(boolean newRun) {
        for (DoorKey key : staged()) {
            DoorKey.Stage stage = key.stage().orElseThrow();
            RoomPlan room = scene(stage.scene()).room();
            BadInput.unless(
                    Orientation.ALL.contains(stage.way())
                            && stage.way()
                                    .cover(stage.room().corner(), room.width(), room.height())
                                    .equals(stage.room())
                            && stage.room().contains(key.place().at().cell()),
                    Message.of("damaged.room-size"));
        }
        progress.forEach(each -> BadInput.unless(
                each.phase() >= 0 && each.phase() <= scene(each.scene()).lastPhase(),
                Message.of("damaged.wrong-kind")));
        updateMoments();
    }

    private Progress progressOf(DoorKey.Stage stage) {
        return Lists.first(progress, each -> each.scene().equals(stage.scene()))
                .orElseGet(() -> new Progress(stage.scene(), 0, 0, 0));
    }

    private void set(Progress now) {
        progress = Lists.plus(Lists.without(progress, each -> each.scene().equals(now.scene())), now);
    }

    private @Nullable JoMoment here() {
        Point player = world.player().pose().at();
        for (int i = 0; i < moments.size(); i++) {
            JoMoment moment = moments.get(i);
            if (moment.leftAt() == JoMoment.NOT_YET
                    && moment.key().stage().orElseThrow().room().contains((int) player.x(), (int) player.y())) {
                return moment;
            }
        }
        return null;
    }

    @Override
    public Laws apply(Laws laws, WorldView run) {
        JoMoment moment = here();
        return moment != null && moment.keyRisen(run.tick()) < 1 ? laws.with(Law.CREATURE_ALERT, false) : laws;
    }

    @Override
    public void tick(Command command) {
        JoMoment moment = here();
        if (moment != null) {
            keepClearOf(moment.jo().at());
            if (moment.endedAt() == JoMoment.NOT_YET) {
                play(moment.key().stage().orElseThrow(), moment.scene());
            }
        }
        if (moment != null || Lists.any(moments, each -> each.line() != null)) {
            updateMoments();
        }
    }

    private void keepClearOf(Point jo) {
        Point player = world.player().pose().at();
        Point aside = jo.moved(jo.headingTo(player), BODY_METRES);
        if (player.distanceTo(jo) < BODY_METRES && Feet.fitsPlayer(world.grid(), aside)) {
            bodies.push(aside);
        }
    }

    private void play(DoorKey.Stage stage, KeyScene scene) {
        Creature creature = world.creature();
        if (world.creatureHere()
                && !(creature.mood() instanceof Diverted.Fleeing)
                && (creature.mood().afterPlayer()
                        || stage.room().grown(1).contains(creature.pose().cell()))) {
            director.driveOff();
        }
        Progress was = progressOf(stage);
        Progress now = new Progress(was.scene(), was.phase(), was.since(), was.spent() + 1);
        set(now);
        KeyScene.Step step = scene.steps().get(now.phase() / 2);
        double metres = stage.lay(step.at()).distanceTo(world.player().pose().at());
        boolean wish = step.verb() == KeyScene.Verb.WISH;
        if (!now.inTime()) {
            enter(now, scene.lastPhase());
        } else if (now.phase() % 2 == 0) {
            if (wish && metres < WISHES_METRES && world.eyes().shut()) {
                begin(now, step);
            }
        } else if (metres > (wish ? WISHES_METRES : STAYS_METRES)) {
            enter(now, now.phase() - 1);
        } else if (world.tick() - now.since() >= step.ticks()
                && !(wish && world.eyes().shut())) {
            enter(now, now.phase() + 1);
        }
    }

    private void begin(Progress now, KeyScene.Step step) {
        events.sound(step.sound());
        enter(now, now.phase() + 1);
    }

    private void enter(Progress now, int phase) {
        set(new Progress(now.scene(), phase, world.tick(), now.spent()));
        if (phase == scene(now.scene()).lastPhase()) {
            events.sound(Sound.MEMORY_FOUND);
            if (now.inTime()) {
                events.emit(new Event.ScenePlayed(now.scene()));
            }
        }
    }

    @Override
    public void hear(Event event) {
        JoMoment moment = here();
        if (moment != null && event instanceof Event.Interacted touch && touch.target() instanceof Target.Chore) {
            Progress now = progressOf(moment.key().stage().orElseThrow());
            begin(now, moment.scene().steps().get(now.phase() / 2));
        } else if (event instanceof Event.KeyTaken
                || event instanceof Event.LiftRidden
                || event instanceof Event.Woke) {
            updateMoments();
        }
    }

    private void updateMoments() {
        moments = Lists.map(
                Lists.only(
                        staged(), key -> key.place().floor() == world.player().floor()),
                this::momentOf);
    }

    private JoMoment momentOf(DoorKey key) {
        DoorKey.Stage stage = key.stage().orElseThrow();
        KeyScene scene = scene(stage.scene());
        Progress now = progressOf(stage);
        boolean over = now.phase() == scene.lastPhase();
        boolean taken = !world.keys().left().contains(key);
        boolean present = !taken && stage.room().contains(world.player().pose().cell());
        List<KeyScene.Piece> pieces =
                Lists.only(scene.pieces(), piece -> piece.first() <= now.phase() && now.phase() <= piece.last());
        String name = "scene." + scene.id() + ".";
        KeyScene.Step step = over || now.phase() % 2 == 1 ? null : scene.steps().get(now.phase() / 2);
        String line = !over
                ? name + now.phase()
                : world.tick() - now.since() > LAST_WORDS_TICKS
                        ? null
                        : now.inTime() ? name + "end" : "scene.never-mind";
        return new JoMoment(
                scene,
                key,
                stage.lay(scene.jo()),
                pieces.stream()
                        .flatMap(piece -> piece.pose().stream()
                                .map(pose -> new JoMoment.Shown(piece.prop(), stage.lay(pose), piece.height())))
                        .toList(),
                Lists.first(pieces, piece -> present && piece.pose().isEmpty())
                        .map(KeyScene.Piece::prop)
                        .orElse(null),
                step == null || !present
                        ? null
                        : new JoMoment.Chore(
                                stage.lay(step.at()),
                                step.height(),
                                step.verb() == KeyScene.Verb.TOUCH ? name + now.phase() + ".do" : null),
                present && line != null && world.content().words().has(line) ? line : null,
                now.phase() > 0,
                over ? now.since() : JoMoment.NOT_YET,
                taken ? world.keys().lastTakenAt() : JoMoment.NOT_YET);
    }
}
