package roguemind.world.setup;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import roguemind.content.Condition;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.content.Thing;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.generation.LandmarkPlanner;
import roguemind.generation.NewBuilding;
import roguemind.generation.stages.Watcher;

/** All that decides a run before its first command.
 *
 * @param packs the names of the content packs that the run is built with
 * @param forgotten the things whose memories are lost from the start
 */
public record Setup(
        Seed seed,
        Difficulty difficulty,
        int floors,
        int floorSize,
        @IfAbsent("\"full\"") Opening opening,
        @IfAbsent("{fromSeed: false, kinds: []}") KnotChoice knots,
        @IfAbsent("[]") List<Condition> conditions,
        @IfAbsent("[]") List<String> packs,
        @IfAbsent("[]") List<Thing> forgotten,

        @IfAbsent("{wanted: [], leftOut: [car-park, flooded-street, primary-school]}")
        ThemeChoice themes) {
    /** Which opening a run has. That changes only the first few rooms. */
    public enum Opening {
        FULL,
        SHORT
    }

    public static final int MOST_FLOORS = 9;
    public static final int SMALLEST_FLOOR = 64;
    public static final int USUAL_FLOOR = 96;
    public static final int LARGEST_FLOOR = 320;

    public Setup {
        conditions = conditions.stream().distinct().sorted().toList();
        forgotten = forgotten.stream().distinct().sorted().toList();
        // Everyone gets the same building from the seed of the day.
        packs = seed.daily() ? List.of() : packs.stream().distinct().sorted().toList();
    }

    public Setup(Seed seed, Difficulty difficulty, int floors, int floorSize) {
        this(
                seed,
                difficulty,
                floors,
                floorSize,
                Opening.FULL,
                KnotChoice.FROM_SEED,
                List.of(),
                List.of(),
                List.of(),
                ThemeChoice.FROM_SEED);
    }

    public static Setup of(Seed seed) {
        return new Setup(seed, Difficulty.NORMAL, 1, USUAL_FLOOR);
    }

    /** Refuses a setup that is out of range. */
    public Setup checked() {
        BadInput.unless(floors >= 1 && floors <= MOST_FLOORS, Message.of("error.floors", MOST_FLOORS, floors));
        BadInput.unless(
                floorSize >= SMALLEST_FLOOR && floorSize <= LARGEST_FLOOR,
                Message.of("error.floor-size", SMALLEST_FLOOR, LARGEST_FLOOR, floorSize));
        BadInput.unless(
                forgotten.size() <= Thing.MOST_FORGOTTEN,
                Message.of("error.forgotten", Thing.MOST_FORGOTTEN, forgotten.size()));
        BadInput.unless(
                Lists.all(conditions, condition -> Lists.all(forgotten, condition::allows)),
                Message.of("error.no-way"));
        return this;
    }

    public Setup withForgotten(List<Thing> things) {
        return new Setup(seed, difficulty, floors, floorSize, opening, knots, conditions, packs, things, themes);
    }

    public Setup withShape(Difficulty otherDifficulty, int otherFloors, int otherSize) {
        return new Setup(
                seed, otherDifficulty, otherFloors, otherSize, opening, knots, conditions, packs, forgotten, themes);
    }

    public Setup withSeed(Seed other) {
        return new Setup(other, difficulty, floors, floorSize, opening, knots, conditions, packs, forgotten, themes);
    }

    public Setup withOpening(Opening other) {
        return new Setup(seed, difficulty, floors, floorSize, other, knots, conditions, packs, forgotten, themes);
    }

    public Setup withKnots(KnotChoice other) {
        return new Setup(seed, difficulty, floors, floorSize, opening, other, conditions, packs, forgotten, themes);
    }

    public Setup withConditions(List<Condition> others) {
        return new Setup(seed, difficulty, floors, floorSize, opening, knots, others, packs, forgotten, themes);
    }

    public Setup withThemes(ThemeChoice other) {
        return new Setup(seed, difficulty, floors, floorSize, opening, knots, conditions, packs, forgotten, other);
    }

    public Setup withPacks(List<String> others) {
        return new Setup(seed, difficulty, floors, floorSize, opening, knots, conditions, others, forgotten, themes);
    }

    public RunKind kind() {
        return new RunKind(difficulty, floors, floorSize, knots, !packs.isEmpty(), conditions);
    }

    /** The great room of a theme that the player is shown first. */
    public Optional<RoomPlan> firstGreatRoom(Content content, Theme theme) {
        return dice("great room " + theme.id())
                .pickAny(content.plans().where(plan -> plan.is(RoomPlan.Role.GREAT, theme)));
    }

    /** The number of keys whose theme a floor is in at the least. The deeper half of three or more floors is in the last. */
    public int depth(int floor) {
        return floors <= 2 ? 1 + floor : 1 + (2 * floor + floors - 2) / (floors - 1);
    }

    /** The room of each far key. */
    public List<RoomPlan> keyRooms(Content content) {
        return dice("key rooms")
                .shuffled(content.plans().where(plan -> plan.role() == RoomPlan.Role.KEY))
                .subList(0, 2);
    }

    /** The kind of knot for each far key, or none. */
    public List<KnotKind> knotKinds() {
        return knots.resolve(dice("knots"), conditions);
    }

    /** The building as it is first built, with a hall for each knot. */
    public NewBuilding generateBuilding(Content content, List<RoomPlan> halls, Watcher watcher) {
        return generateBuilding(content, floor -> theme(content, depth(floor)), halls, watcher);
    }

    /** The building as it is first built, with every floor in one theme. */
    public NewBuilding generateBuilding(Content content, Theme theme, List<RoomPlan> halls, Watcher watcher) {
        return generateBuilding(content, floor -> theme, halls, watcher);
    }

    private NewBuilding generateBuilding(
            Content content, IntFunction<Theme> themes, List<RoomPlan> halls, Watcher watcher) {
        return new LandmarkPlanner(content, themes, floorSize, difficulty.loops(), dice("building"), watcher)
                .generateBuilding(floors, keyRooms(content), halls, firstGreatRoom(content, themes.apply(0)));
    }

    /** The random numbers for one concern, which are independent of every other's. */
    public Dice dice(String concern) {
        return Dice.of(seed, concern);
    }

    /** The theme for a number of keys found. */
    public Theme theme(Content content, int keysFound) {
        int keys = Math.max(1, keysFound);
        return themes.resolve(dice("theme " + keys), content, keys);
    }
}
