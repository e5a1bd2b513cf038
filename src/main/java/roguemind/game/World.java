package roguemind.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.Theme;
import roguemind.core.Lists;
import roguemind.creature.Creature;
import roguemind.creature.Erasure;
import roguemind.items.PinnedPrints;
import roguemind.knots.KnotRules;
import roguemind.memory.Aim;
import roguemind.memory.Keepsakes;
import roguemind.rules.Acts;
import roguemind.rules.Belongings;
import roguemind.rules.Bodies;
import roguemind.rules.Building;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Doors;
import roguemind.rules.KeptRooms;
import roguemind.rules.Rules;
import roguemind.rules.TraceRules;
import roguemind.rules.creature.Director;
import roguemind.rules.creature.Erasing;
import roguemind.rules.perception.Afterimages;
import roguemind.rules.perception.HearingAndTouch;
import roguemind.rules.player.Bargain;
import roguemind.rules.player.EyeRules;
import roguemind.rules.player.ForcedBlink;
import roguemind.rules.player.KeyRules;
import roguemind.rules.player.LargeMap;
import roguemind.rules.player.LiftRules;
import roguemind.rules.player.MemoryRules;
import roguemind.rules.player.Raiding;
import roguemind.rules.player.Reading;
import roguemind.rules.player.Shoving;
import roguemind.rules.player.Stillness;
import roguemind.scenes.JoScenes;
import roguemind.scenes.RisingWater;
import roguemind.world.Act;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Floor;
import roguemind.world.Perceived;
import roguemind.world.SaveRegistry;
import roguemind.world.Vision;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.stage.JoMoment;
import roguemind.world.stage.KnotScene;
import roguemind.world.state.Afterimage;
import roguemind.world.state.Capture;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Eyes;
import roguemind.world.state.Flood;
import roguemind.world.state.Inventory;
import roguemind.world.state.Journal;
import roguemind.world.state.Knot;
import roguemind.world.state.Law;
import roguemind.world.state.Lift;
import roguemind.world.state.Memories;
import roguemind.world.state.Offer;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.Outcome;
import roguemind.world.state.Pickup;
import roguemind.world.state.Player;
import roguemind.world.state.Print;
import roguemind.world.state.Shove;
import roguemind.world.state.Traces;

/** Puts together the owners of a run's state, and answers each question about the run by asking its owner. It has no setters. */
final class World implements WorldView {
    final Events events;
    final Rules rules;
    final Bodies bodies;
    final CreatureArbiter arbiter;
    final Acts acts;
    final Belongings belongings;
    final KeptRooms kept;
    final TraceRules traces;
    final Doors doors;
    final Building building;
    final Director director;
    final Erasing erasing;
    final Shoving shoving;
    final KeyRules keys;
    final LiftRules lift;
    final ForcedBlink blink;
    final EyeRules eyes;
    final MemoryRules memories;
    final Bargain bargain;
    final Raiding raiding;
    final Stillness stillness;
    final Reading reading;
    final LargeMap map;
    final PinnedPrints prints;
    final KnotRules knots;
    final JoScenes jo;
    final RisingWater water;
    final Afterimages afterimages;
    final HearingAndTouch senses;

    private final Content content;
    private final Setup setup;
    private final List<Theme> themes;
    private final List<Floor> floors;
    private final Vision vision = new Vision();
    private int tick;

    World(WorldState state, SaveRegistry saved, Content content) {
        this.content = content;
        setup = state.setup();
        tick = state.tick();
        themes = IntStream.rangeClosed(0, DoorKeys.COUNT)
                .mapToObj(found -> state.setup().theme(content, found))
                .toList();
        floors = IntStream.range(0, state.floors().size())
                .mapToObj(number -> new Floor(number, state.floors().get(number)))
                .toList();
        // An owner may ask about those that are made before it.
        events = new Events(this);
        rules = new Rules(this, events);
        bodies = new Bodies(this, events, state);
        arbiter = new CreatureArbiter(this);
        acts = new Acts(this, events, state);
        belongings = new Belongings(this, state);
        kept = new KeptRooms(state);
        traces = new TraceRules(this, state);
        doors = new Doors(this, events);
        building = new Building(this, events, rules, saved);
        director = new Director(this, events, bodies, arbiter, saved);
        erasing = new Erasing(this, events, state, saved);
        shoving = new Shoving(this, events, building);
        keys = new KeyRules(this, events, doors, acts, state);
        lift = new LiftRules(this, events, bodies, arbiter, doors, building, director, state);
        blink = new ForcedBlink(this, saved);
        eyes = new EyeRules(this, events, bodies, building, blink, state, saved);
        memories = new MemoryRules(this, events, kept, state);
        bargain = new Bargain(this, events, memories, director, saved);
        raiding = new Raiding(this, memories, director, saved);
        stillness = new Stillness(this, saved);
        reading = new Reading(this, events, kept, state);
        map = new LargeMap(this, state);
        prints = new PinnedPrints(this, events, building, traces, state);
        knots = new KnotRules(this, events, bodies, building, state, saved);
        jo = new JoScenes(this, events, bodies, director, saved);
        water = new RisingWater(this, events, bodies, state, saved);
        afterimages = new Afterimages(this, events, state, saved);
        senses = new HearingAndTouch(this, belongings, prints::canPin);
    }

    WorldState state() {
        return new WorldState(
                setup,
                tick,
                outcome(),
                largeMap(),
                acts.atTheDoor(),
                Lists.map(floors, Floor::state),
                player(),
                eyes(),
                keys(),
                pickups(),
                inventory(),
                traces(),
                keepsakes(),
                journal(),
                capture(),
                opening(),
                lift(),
                creature().state(),
                memories(),
                afterimage(),
                prints(),
                erasure().state(),
                List.copyOf(knots()),
                water.flood());
    }

    /** Clears the events and advances the clock, which stops when the run ends. */
    void beginTick() {
        events.beginTick();
        tick += outcome() == Outcome.PLAYING ? 1 : 0;
    }

    @Override
    public <T> T law(Law<T> law) {
        return rules.laws().get(law);
    }

    @Override
    public Theme themeOf(int floor) {
        return themes.get(Math.max(keys().found(), setup.depth(floor)));
    }

    @Override
    public Content content() {
        return content;
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public int tick() {
        return tick;
    }

    @Override
    public Act act() {
        return acts.now();
    }

    @Override
    public Outcome outcome() {
        return acts.outcome();
    }

    @Override
    public OpeningProgress opening() {
        return acts.opening();
    }

    @Override
    public List<Floor> floors() {
        return floors;
    }

    @Override
    public Player player() {
        return bodies.player();
    }

    @Override
    public Creature creature() {
        return bodies.creature();
    }

    @Override
    public Capture capture() {
        return bodies.capture();
    }

    @Override
    public Eyes eyes() {
        return eyes.eyes();
    }

    @Override
    public @Nullable Aim aim() {
        return eyes.aim();
    }

    @Override
    public DoorKeys keys() {
        return keys.keys();
    }

    @Override
    public List<Pickup> pickups() {
        return belongings.pickups();
    }

    @Override
    public Inventory inventory() {
        return belongings.inventory();
    }

    @Override
    public Traces traces() {
        return traces.all();
    }

    @Override
    public Keepsakes keepsakes() {
        return kept.keepsakes();
    }

    @Override
    public Journal journal() {
        return reading.journal();
    }

    @Override
    public Lift lift() {
        return lift.lift();
    }

    @Override
    public Memories memories() {
        return memories.memories();
    }

    @Override
    public Optional<Afterimage> afterimage() {
        return afterimages.showing();
    }

    @Override
    public List<Print> prints() {
        return prints.prints();
    }

    @Override
    public List<Shove> shoves() {
        return shoving.sliding();
    }

    @Override
    public List<Knot> knots() {
        return knots.knots();
    }

    @Override
    public List<KnotScene> knotScenes() {
        return knots.scenes();
    }

    @Override
    public Flood flood() {
        return law(Law.WATER) ? water.flood() : Flood.NONE;
    }

    @Override
    public @Nullable Offer offer() {
        return bargain.offer();
    }

    @Override
    public Optional<Memories.Change> taking() {
        return raiding.taking();
    }

    @Override
    public double unnoticed() {
        return stillness.left();
    }

    @Override
    public boolean largeMap() {
        return map.isOpen();
    }

    @Override
    public Perceived perceived() {
        return senses.perceived();
    }

    @Override
    public Erasure erasure() {
        return erasing.erasure();
    }

    @Override
    public Vision vision() {
        return vision;
    }

    @Override
    public List<Event> events() {
        return events.all();
    }

    @Override
    public List<JoMoment> moments() {
        return jo.moments();
    }

    @Override
    public List<String> scenesPlayed() {
        return jo.played();
    }
}
