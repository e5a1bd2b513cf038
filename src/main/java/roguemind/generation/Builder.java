package roguemind.generation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.geometry.Rect;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.LeafSector;
import roguemind.maze.Sector;

/** The one path by which a sector is built or rebuilt. */
public final class Builder {
    private static final int MOST_DRAFTS = 6;

    private final Content content;
    private final Dice dice;
    private final Watcher watcher;

    public Builder(Content content, Dice dice, Watcher watcher) {
        this.content = content;
        this.dice = dice;
        this.watcher = watcher;
    }

    /** The layout with one sector built anew, or nothing if no draft passed its checks. */
    public Optional<FloorLayout> rebuild(FloorLayout layout, Brief brief) {
        return rebuild(layout, brief, MOST_DRAFTS);
    }

    Optional<FloorLayout> rebuild(FloorLayout layout, Brief brief, int mostDrafts) {
        List<Doorway> kept = brief.keptIn(layout);
        Census census = Census.of(layout, brief);
        for (int tries = 0; tries < mostDrafts; tries++) {
            Optional<FloorLayout> built = draft(layout, brief, kept, census);
            if (built.isPresent()) {
                return built;
            }
        }
        return Optional.empty();
    }

    private Optional<FloorLayout> draft(FloorLayout layout, Brief brief, List<Doorway> kept, Census census) {
        List<RoomPlan> plans = content.plans().where(plan -> plan.suits(brief.theme()));
        Partition partition = new Partition(brief, kept, census.typicalRoom(), plans, dice.fork());
        Sector sector = partition.divide();
        if (sector == null) {
            return Optional.empty();
        }
        List<Rect> plots = sector.leaves().stream()
                .filter(leaf -> !brief.reserved().contains(leaf))
                .map(LeafSector::area)
                .toList();
        watcher.stage(() -> new Watcher.Sketch(
                Watcher.FIRST_STAGE, brief.area(), plots, Lists.map(brief.reserved(), LeafSector::area), List.of()));

        List<Doorway> between = new Connections(plots, brief, dice.fork())
                .cut(
                        kept,
                        census.doorwaysWanted(plots.size() + brief.reserved().size())
                                - brief.promised().size());
        watcher.stage(() -> new Watcher.Sketch(
                "doorways and loops", brief.area(), plots, Lists.map(between, Doorway::cells), List.of()));

        List<Doorway> known = Stream.concat(kept.stream(), between.stream()).toList();
        List<Doorway> cut = new ArrayList<>(brief.promised());
        cut.addAll(between);
        for (Rect plot : plots) {
            Rect near = plot.grown(1);
            Draft draft = new Draft(
                    plot,
                    brief.theme(),
                    Lists.only(known, doorway -> near.overlaps(doorway.cells()) && doorway.borders(plot)));
            Architect.of(brief.theme(), plot, partition.planFor(plot), content).fill(draft, dice.fork(), watcher);
            if (!new Furnisher(content, draft, brief.leads(), dice.fork()).furnish(brief.featureAt(plot), watcher)) {
                return Optional.empty();
            }
            LeafSector leaf = draft.finish();
            sector = sector.with(brief.leads().turned(leaf).orElse(leaf));
            cut.addAll(draft.innerDoorways());
        }
        return Inspection.passes(sector, cut, layout.bordering(brief.area()))
                ? Optional.of(layout.rebuilt(sector, cut))
                : Optional.empty();
    }

    /**
     * What the rest of the floor is like, so that rebuilds keep room sizes and the number of doorways steady.
     *
     * @param typicalRoom the area at which the partition tends to stop
     * @param owed doorways that the rest of the floor is short of
     */
    private record Census(double typicalRoom, double doorwaysPerLeaf, double owed) {

        private static final double USUAL_STOP = 120;

        /** Where the crowding settles in a long run. A new floor starts there, so that it has nowhere to drift. */
        private static final double FIRST_CROWDING = 1.08;

        static Census of(FloorLayout layout, Brief brief) {
            double rooms = 0;
            double wanted = 0;
            double owed = 0;
            for (LeafSector leaf : layout.root().leaves()) {
                if (!leaf.rooms().isEmpty() && leaf.theme().method() instanceof Theme.Partitioned numbers) {
                    rooms++;
                    wanted += (leaf.area().width() + 1) * (leaf.area().height() + 1) / (double) numbers.roomCells();
                }
                if (!brief.area().contains(leaf.area())) {
                    owed += leaf.theme().doorways() * brief.loops();
                }
            }
            for (Doorway doorway : layout.doorways()) {
                if (doorway.kind() != Doorway.Kind.WINDOW
                        && !brief.area().overlaps(doorway.cells())
                        && layout.root().smallestHolding(doorway.cells()) instanceof Sector.Split) {
                    owed--;
                }
            }
            // Too many rooms make the next ones larger, and too few make them smaller.
            double crowding = wanted == 0 ? FIRST_CROWDING : Numbers.clamp(rooms / wanted, 0.6, 1.5);
            double scale = brief.theme().method() instanceof Theme.Partitioned numbers
                    ? numbers.roomCells() / (double) Theme.USUAL_ROOM_CELLS
                    : 1;
            return new Census(
                    scale * USUAL_STOP * crowding * crowding * crowding * crowding,
                    brief.theme().doorways() * brief.loops(),
                    owed);
        }

        /** How many doorways a sector of so many leaves should get. It allows for the rest of the floor, or the total would creep up. */
        int doorwaysWanted(int leaves) {
            return (int) Math.round(leaves * doorwaysPerLeaf + Math.min(owed, 0.25 * leaves));
        }
    }
}
