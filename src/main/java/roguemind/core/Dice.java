package roguemind.core;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.hipparchus.util.FastMath;
import roguemind.core.geometry.Angles;

/** A stream of chance (SplitMix64) whose whole state is one number, so that a save can hold it. */
public final class Dice {
    private long state;

    public Dice(long state) {
        this.state = state;
    }

    /** Each concern names its own stream, so that adding a prop never moves the creature. */
    public static Dice of(Seed seed, String concern) {
        long hash = 0;
        for (byte letter : (seed.text() + "/" + concern).getBytes(StandardCharsets.UTF_8)) {
            hash = new Dice(hash + letter).next();
        }
        return new Dice(hash);
    }

    /** A new, independent stream, so that however often a stage draws from it, this one moves on only once. */
    public Dice fork() {
        return new Dice(next());
    }

    public long state() {
        return state;
    }

    private long next() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** From 0 up to, but never, 1. */
    public double unit() {
        return (next() >>> 11) * 0x1p-53;
    }

    public int below(int bound) {
        return (int) (unit() * bound);
    }

    /** Both ends included. */
    public int between(int least, int most) {
        return least + below(most - least + 1);
    }

    public double range(double least, double most) {
        return least + unit() * (most - least);
    }

    public boolean chance(double probability) {
        return unit() < probability;
    }

    public double gaussian() {
        return Math.sqrt(-2 * FastMath.log(1 - unit())) * Angles.cos(360 * unit());
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    public <T> Optional<T> pickAny(List<T> choices) {
        return choices.isEmpty() ? Optional.empty() : Optional.of(pick(choices));
    }

    public <T> T pickWeighted(List<T> choices, ToDoubleFunction<T> weight) {
        double total = 0;
        for (T choice : choices) {
            total += weight.applyAsDouble(choice);
        }
        double roll = unit() * total;
        for (T choice : choices) {
            roll -= weight.applyAsDouble(choice);
            if (roll < 0) {
                return choice;
            }
        }
        return choices.get(choices.size() - 1);
    }

    public <T> List<T> shuffled(Collection<T> things) {
        List<T> shuffled = new ArrayList<>(things);
        for (int i = shuffled.size() - 1; i > 0; i--) {
            Collections.swap(shuffled, i, below(i + 1));
        }
        return shuffled;
    }
}
