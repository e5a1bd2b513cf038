package roguemind.core;

import java.util.stream.IntStream;

/** Numbered things that get joined into groups (union-find), for growing spanning trees. */
public final class UnionFind {
    private final int[] leaders;

    public UnionFind(int things) {
        leaders = IntStream.range(0, things).toArray();
    }

    /** Joins two things' groups, and says whether they were apart until now. */
    public boolean join(int a, int b) {
        int first = leaderOf(a);
        int second = leaderOf(b);
        leaders[first] = second;
        return first != second;
    }

    private int leaderOf(int thing) {
        int at = thing;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }
}
