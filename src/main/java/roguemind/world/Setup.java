package roguemind.world;

import java.util.List;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.IfAbsent;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.generation.LandmarkPlanner;
import roguemind.generation.NewBuilding;
import roguemind.generation.Watcher;

/** All that decides a run before its first command. */
public record Setup(
        Seed seed,
        Difficulty difficulty,
        int floors,
        int floorSize,
        @IfAbsent("\"full\"") Opening opening,
        @IfAbsent("{fromSeed: false, kinds: []}") KnotChoice knots) {
    /** It changes only the first few rooms. */
    public enum Opening {
        FULL,
        SHORT
    }

    public static final int MOST_FLOORS = 9;
    public static final int SMALLEST_FLOOR = 64;
    public static final int USUAL_FLOOR = 96;
    public static final int LARGEST_FLOOR = 320;

    public Setup(Seed seed, Difficulty difficulty, int floors, int floorSize) {
        this(seed, difficulty, floors, floorSize, Opening.FULL, KnotChoice.FROM_SEED);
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
        return this;
    }

    public Setup withSeed(Seed other) {
        return new Setup(other, difficulty, floors, floorSize, opening, knots);
    }

    public Setup withOpening(Opening other) {
        return new Setup(seed, difficulty, floors, floorSize, other, knots);
    }

    public Setup withKnots(KnotChoice other) {
        return new Setup(seed, difficulty, floors, floorSize, opening, other);
    }

    /** One for each far key, or none. */
    public List<KnotKind> knotKinds() {
        return knots.resolve(dice("knots"));
    }

    /** For someone's first run: another seed as fresh as this one, which has the knots that newcomers enjoy most. */
    public Setup withFirstKnots() {
        Dice dice = dice("first run");
        return knots.fromSeed()
                ? Stream.generate(() -> withSeed(Seed.readable(dice.fork().state())))
                        .filter(setup -> setup.knotKinds().containsAll(KnotChoice.FIRST))
                        .findFirst()
                        .orElseThrow()
                : this;
    }

    /** The building as it is first built, which for a run is in the theme of the first key. It has a hall for each knot. */
    public NewBuilding survey(Content content, Theme theme, List<RoomPlan> halls, Watcher watcher) {
        return new LandmarkPlanner(content, theme, floorSize, difficulty.loops(), dice("building"), watcher)
                .survey(floors, halls);
    }

    /** Each concern has a stream of chance of its own. */
    public Dice dice(String concern) {
        return Dice.of(seed, concern);
    }

    /** The theme for a number of keys found. Where several themes ask for the same number, the seed picks one. */
    public Theme theme(Content content, int keysFound) {
        int keys = Math.max(1, keysFound);
        return dice("theme " + keys).pick(content.themes().where(theme -> theme.keys() == keys));
    }
}
