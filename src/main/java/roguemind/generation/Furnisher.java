package roguemind.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import roguemind.content.Content;
import roguemind.content.Furnishing;
import roguemind.content.Prop;
import roguemind.content.RoomPlan;
import roguemind.content.RoomQuirk;
import roguemind.content.RoomStyle;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.CellTest;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Placement;
import roguemind.maze.Room;

/** Turns a draft's bare spaces into rooms: formations, a check for sealed pockets, then props and lamps. */
final class Furnisher {
    private static final double ODD = 1 / 12.0;

    private static final double BREAKABLES = 0.25;
    private static final int EMPTY_REACH = 3;

    private final Content content;
    private final Draft draft;
    private final Leads leads;
    private final Dice dice;

    Furnisher(Content content, Draft draft, Leads leads, Dice dice) {
        this.leads = leads;
        this.content = content;
        this.draft = draft;
        this.dice = dice;
    }

    /** Furnishes every space. Returns false if part of the leaf is cut off, and then the draft is to be thrown away. */
    boolean furnish(Optional<LaidPlan> feature, Watcher watcher) {
        List<Optional<LaidPlan>> plans = Lists.map(draft.spaces(), space -> feature.or(() -> fitPlan(space)));
        List<Rect> formations = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            Draft.Space space = draft.spaces().get(i);
            if (plans.get(i).isEmpty() && space.kind() != Room.Kind.HALLWAY) {
                formations.addAll(new Formations(draft, space, dice).raise());
            }
        }
        watcher.stage(() -> draft.sketch("formations", formations));
        if (draft.hasSealedPocket()) {
            return false;
        }
        for (int i = 0; i < plans.size(); i++) {
            Draft.Space space = draft.spaces().get(i);
            plans.get(i).ifPresentOrElse(plan -> plan.furnish(draft, space, dice), () -> furnish(space));
            if (plans.get(i).isPresent()) {
                addCover(space);
            }
            if (feature.isEmpty()) {
                addLeads(space);
            }
        }
        if (feature.isEmpty()) {
            new Traps(draft, dice).lay();
        }
        if (draft.spots().isEmpty()) {
            draft.spaces().forEach(this::spotInTheMiddle);
        }
        watcher.stage(() -> draft.sketch(
                "props", Lists.map(Lists.only(draft.props(), Placement::takesFloor), Placement::footprint)));
        return true;
    }

    /** Furnishes the rooms of the opening, each for its given use. They get no traps, oddities or items. */
    void furnishFor(List<Furnishing.Use> uses) {
        for (Draft.Space space : draft.spaces()) {
            Furnishing.Use use = uses.get(space.number());
            if (use == Furnishing.Use.FIRST_HALL) {
                new Formations(draft, space, dice).colonnade(5);
            }
            List<Furnishing> chosen = choose(use, space);
            Arranger arranger = new Arranger(draft, space, dice);
            chosen.forEach(furnishing -> furnishing.rules().forEach(arranger::arrange));
            finishRoom(space, draft.theme().decor(), chosen.stream().findFirst(), Lamps.Mood.EVEN);
        }
    }

    /** Adds a hiding place to a dead end that has none, so that a player who is chased there has a chance. */
    private void addCover(Draft.Space space) {
        Prop cover = draft.theme().cover();
        if (cover == null || draft.hasCover(space) || !draft.isDeadEnd(space)) {
            return;
        }
        for (Prop prop : List.of(cover, content.props().get("dust-sheet"))) {
            for (Furnishing.Pattern pattern :
                    List.of(Furnishing.Pattern.CORNERS, Furnishing.Pattern.WALLS, Furnishing.Pattern.WALLS)) {
                if (!draft.hasCover(space)) {
                    new Arranger(draft, space, dice).arrange(new Furnishing.Rule(pattern, prop, 1, 0));
                }
            }
        }
    }

    private void addLeads(Draft.Space space) {
        leads.leakInto(space, new Arranger(draft, space, dice), suiting(Furnishing.Use.LEAD, space));
    }

    /** A way to turn and mirror the space's plan that leaves its doorways clear. */
    private Optional<LaidPlan> fitPlan(Draft.Space space) {
        RoomPlan plan = space.plan();
        if (plan == null) {
            return Optional.empty();
        }
        return dice.shuffled(Orientation.ALL).stream()
                .map(way -> new LaidPlan(plan, space.bounds().corner(), way))
                .filter(laid -> laid.area().equals(space.bounds()) && laid.fits(draft, space))
                .findFirst();
    }

    private void furnish(Draft.Space space) {
        boolean hallway = space.kind() == Room.Kind.HALLWAY;
        Theme theme = draft.theme();

        List<Furnishing> odd = !hallway && dice.chance(ODD) ? choose(Furnishing.Use.ODDITY, space) : List.of();
        List<Furnishing> chosen = new ArrayList<>(
                odd.isEmpty() ? choose(hallway ? Furnishing.Use.HALLWAY : Furnishing.Use.ROOM, space) : odd);
        Optional<Furnishing> main = chosen.stream().findFirst();
        RoomStyle decor = main.map(Furnishing::decor).orElse(hallway ? theme.hallway() : theme.decor());
        chosen.addAll(suiting(Furnishing.Use.EVERYWHERE, space));

        Arranger arranger = new Arranger(draft, space, dice);
        // Cover comes first, or the smallest rooms would have no space left for it.
        addCover(space);
        chosen.forEach(furnishing -> furnishing.rules().forEach(arranger::arrange));
        if (!hallway && space.cells().size() >= 20) {

            arranger.arrange(new Furnishing.Rule(Furnishing.Pattern.WALLS, theme.breakable(), BREAKABLES, BREAKABLES));
        }
        fillEmptyGround(space, arranger);
        Lamps.Mood mood = odd.isEmpty() ? Lamps.moodOf(space, theme, dice) : Lamps.Mood.EVEN;
        finishRoom(
                space,
                decor,
                main,
                mood == Lamps.Mood.DARK && !lightByOneThing(space, arranger) ? Lamps.Mood.DIM : mood);
    }

    /** Tries to place one glowing prop in a dark room, and says whether it did. */
    private boolean lightByOneThing(Draft.Space space, Arranger arranger) {
        int before = draft.props().size();
        choose(Furnishing.Use.ONE_LIGHT, space)
                .forEach(furnishing -> furnishing.rules().forEach(arranger::arrange));
        return draft.props().stream()
                .skip(before)
                .anyMatch(thing -> thing.prop().light() != null);
    }

    /** Puts something wherever there is a square of bare floor too large to hold the eye. */
    private void fillEmptyGround(Draft.Space space, Arranger arranger) {
        CellTest bare = draft::isBare;
        for (Cell cell : space.bounds().shorterSide() > 2 * EMPTY_REACH ? space.cells() : List.<Cell>of()) {
            if (draft.isBare(cell) && Rect.of(cell).grown(EMPTY_REACH).allAt(bare)) {
                choose(Furnishing.Use.FILLER, space)
                        .forEach(furnishing -> furnishing
                                .rules()
                                .forEach(rule -> arranger.arrange(rule, cell.centre(), cell.centre())));
            }
        }
    }

    private void finishRoom(Draft.Space space, RoomStyle decor, Optional<Furnishing> main, Lamps.Mood mood) {
        if (mood == Lamps.Mood.DARK) {
            Lamps.signDoorways(draft, space, content.props().get("way-out-sign"));
        } else {
            Lamps.hang(draft, space, decor, main.map(Furnishing::lamp).orElse(null), mood, dice);
        }
        double height =
                main.map(Furnishing::height).filter(forced -> forced > 0).orElseGet(() -> ceiling(decor, space, dice));
        RoomQuirk quirk = main.map(Furnishing::quirk).orElse(RoomQuirk.NONE);
        draft.settle(space, space.kind(), decor, height, quirk, mood.ambience, null);
    }

    /** A ceiling's height in metres. Larger rooms are higher, so that a change of size shows in the ceiling too. */
    static double ceiling(RoomStyle decor, Draft.Space space, Dice dice) {
        double grandeur = Numbers.ramp(Math.sqrt(space.cells().size()) + dice.range(-2, 2), 4, 20);
        return Math.round(10 * (decor.lowest() + (decor.highest() - decor.lowest()) * grandeur)) / 10.0;
    }

    private List<Furnishing> choose(Furnishing.Use use, Draft.Space space) {
        List<Furnishing> suiting = suiting(use, space);
        return suiting.isEmpty() ? suiting : List.of(dice.pickWeighted(suiting, Furnishing::weight));
    }

    private List<Furnishing> suiting(Furnishing.Use use, Draft.Space space) {
        return content.furnishings()
                .where(each -> each.use() == use
                        && each.suits(draft.theme(), space.cells().size()));
    }

    private void spotInTheMiddle(Draft.Space space) {
        Point middle = space.bounds().centre();
        space.cells().stream()
                .filter(draft::isBare)
                .min(Comparator.comparingDouble(cell -> middle.distanceTo(cell.x() + 0.5, cell.y() + 0.5)))
                .ifPresent(draft::addSpot);
    }
}
