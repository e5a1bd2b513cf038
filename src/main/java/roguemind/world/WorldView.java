package roguemind.world;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.RoomStyle;
import roguemind.content.Sense;
import roguemind.content.Theme;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.creature.Creature;
import roguemind.creature.Diverted;
import roguemind.creature.Erasure;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.LinkedSight;
import roguemind.maze.Placement;
import roguemind.maze.PotentiallyVisible;
import roguemind.maze.Room;
import roguemind.memory.Aim;
import roguemind.memory.Keepsakes;
import roguemind.world.setup.Setup;
import roguemind.world.stage.JoMoment;
import roguemind.world.stage.KnotScene;
import roguemind.world.state.Afterimage;
import roguemind.world.state.Capture;
import roguemind.world.state.DoorKey;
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

/** A run as it stands, for whatever only looks at it. */
public interface WorldView {
    Content content();

    Setup setup();

    int tick();

    Outcome outcome();

    List<Floor> floors();

    Player player();

    Eyes eyes();

    DoorKeys keys();

    List<Pickup> pickups();

    Inventory inventory();

    Traces traces();

    Keepsakes keepsakes();

    Journal journal();

    Capture capture();

    OpeningProgress opening();

    Lift lift();

    Creature creature();

    /** How far the creature has turned each cell of its floor to white paper. */
    Erasure erasure();

    /** The theme that a floor is being rebuilt in. */
    Theme themeOf(int floor);

    /** The flood as the player finds it, which is none while water is forgotten. */
    Flood flood();

    Memories memories();

    /** The two memories that shut eyes may pay with, or null. */
    @Nullable
    Offer offer();

    /** The lost memory that is being taken back, if any. */
    Optional<Memories.Change> taking();

    /** From 0 to 1: how much is left of the time for which the creature takes a still player for furniture. It is 0 unless it does so now. */
    double unnoticed();

    Optional<Afterimage> afterimage();

    List<Print> prints();

    /** The loose things that are still sliding from a shove. They are only for the eye, and are not saved. */
    List<Shove> shoves();

    List<Knot> knots();

    /** What each knot on the player's floor shows. */
    List<KnotScene> knotScenes();

    /** The scenes with Jo on the player's floor. */
    List<JoMoment> moments();

    /** The ids of the scenes in which the player has done their part, in order. */
    List<String> scenesPlayed();

    /** The wall that the player's closing eyes are aimed at and whether it will open, or null. */
    @Nullable
    Aim aim();

    boolean largeMap();

    Act act();

    /** The answer to a question about how the building works just now. */
    <T> T law(Law<T> law);

    Vision vision();

    Perceived perceived();

    /** What the rules have emitted in the latest tick. */
    List<Event> events();

    /** The player's floor. */
    default Floor floor() {
        return floors().get(player().floor());
    }

    /** The theme that the player's floor is being rebuilt in. */
    default Theme theme() {
        return themeOf(player().floor());
    }

    default Grid grid() {
        return floor().grid();
    }

    /** The player's room, or null in a doorway. */
    default @Nullable Room room() {
        return grid().room(grid().index(player().pose().at()));
    }

    default boolean playerIn(Room.Kind kind) {
        Room room = room();
        return room != null && room.kind() == kind;
    }

    /** The knot whose hall the player is in. */
    default Optional<Knot> knotHere() {
        for (int i = 0; i < knots().size(); i++) {
            if (knots().get(i).holds(player())) {
                return Optional.of(knots().get(i));
            }
        }
        return Optional.empty();
    }

    default Optional<Knot> knotRound(DoorKey key) {
        return Lists.first(knots(), knot -> knot.guards(key));
    }

    /** From 0 to 1: how far a key has come out of its scene. */
    default double keyRisen(DoorKey key) {
        for (int i = 0; i < moments().size(); i++) {
            if (moments().get(i).key().place().at().distanceTo(key.place().at()) == 0) {
                return moments().get(i).keyRisen(tick());
            }
        }
        return 1;
    }

    default Activity activity() {
        return playerCaught() ? Activity.CAUGHT : lift().riding() ? Activity.RIDING : Activity.FREE;
    }

    default boolean playerCaught() {
        return capture().holds(tick());
    }

    /** Where the way home leads on the player's floor: to the sealed door, or below the top floor to the lift. */
    default Point exit() {
        return player().floor() == 0 ? keys().doorstep() : lift().button().orElseThrow();
    }

    /** The areas of the landmarks and keepsakes on the player's floor. */
    default List<Rect> kept() {
        return floor().kept(keepsakes());
    }

    default boolean creatureHere() {
        return creature().floor() == player().floor() && !(creature().mood() instanceof Diverted.Forgotten);
    }

    default boolean creatureInSight() {
        return creatureHere()
                && vision().sees(grid().index(creature().pose().at()))
                && creatureSeemsAt().isPresent();
    }

    /** Where the creature appears from the player's place, if nothing opaque is between. Through a link that is not where it is. */
    default Optional<Point> creatureSeemsAt() {
        return creatureHere()
                ? LinkedSight.apparent(
                        grid(), player().pose().at(), creature().pose().at())
                : Optional.empty();
    }

    /** Steps from the player to each cell, as far out as any rule needs. */
    default Distances distances() {
        return floor().distancesFrom(player().pose().at(), Guidance.stepsMeasured(this));
    }

    /** Whether the creature has rubbed out what stands on a cell of the player's floor. */
    default boolean erased(Cell cell) {
        return creatureHere() && erasure().erased(grid().index(cell));
    }

    /** The hiding place that the player is in or diving into, or null. */
    default @Nullable Placement playerCover() {
        return law(Law.FURNITURE) ? player().cover(grid()) : null;
    }

    /** Whether a thing that is no hiding place would do for one, as a chair would for a child. */
    default boolean fitsUnder(Placement thing) {
        return law(Law.HIDES_UNDER_ANYTHING)
                && law(Law.FURNITURE)
                && thing.prop().legged()
                && !flood().sinks(thing.prop());
    }

    /** Whether the player is in cover that the creature cannot see into. */
    default boolean playerHidden() {
        int index = grid().index(player().shelter());
        Placement thing = grid().furniture(index);
        return thing != null
                && (playerCover() != null
                        || (player().crouched()
                                && fitsUnder(thing)
                                && thing.gapTo(player().pose().at()) < 0.1))
                && !(creatureHere() && erasure().erased(index));
    }

    /** Whether the player is choosing what to forget, when their keys lean and do not walk. */
    default boolean choosing() {
        Offer offer = offer();
        return offer != null && offer.open();
    }

    /** Whether a room's floor is under water. */
    default boolean wet(Room room) {
        return room.decor().surface() == RoomStyle.Surface.WATER && law(Law.WATER);
    }

    /** Whether the item in hand is held up. Otherwise it is nearly out of the picture. */
    default boolean itemRaised() {
        return perceived().itemWanted() || inventory().fresh(tick());
    }

    /** How the creature hunts where it stands. It cannot go under a dry floor. */
    default Sense creatureSense() {
        return senseAt(
                floors().get(creature().floor()).grid(), creature().pose().at());
    }

    default Sense senseAt(Grid grid, Point at) {
        int lining = grid.lining(grid.index(at));
        LeafSector leaf = grid.leaf(lining);
        Room room = grid.room(lining);
        return leaf == null || room == null || (leaf.theme().sense() == Sense.RIPPLES && !wet(room))
                ? Sense.SIGHT
                : leaf.theme().sense();
    }

    default int stepsToCreature() {
        return creatureHere() ? distances().to(grid().foothold(creature().pose().cell())) : Distances.FAR;
    }

    /** The theme of the room that the player is in, whose fog they see through. */
    default Theme themeHere() {
        LeafSector leaf = grid().leaf(grid().lining(grid().index(player().pose().at())));
        return leaf == null ? theme() : leaf.theme();
    }

    /** The depth at which there is nothing left but fog. */
    default double fogMetres() {
        return law(Law.DARK)
                ? Theme.DARK_METRES
                : law(Law.SHADOWS) ? themeHere().fogMetres() : Theme.CLEAREST_METRES;
    }

    default PotentiallyVisible potentiallyVisible() {
        return floor().potentiallyVisibleFrom(player().pose().cell());
    }

    /** Bare floor in front of the player, or failing that the nearest there is. */
    default Place floorAhead() {
        Pose pose = player().pose();
        Point ahead = pose.at().moved(pose.heading(), 1);
        return new Place(
                player().floor(),
                Rect.of(pose.cell()).grown(2).cells().stream()
                        .filter(cell -> grid().bareFloor(cell) && distances().to(cell) <= 2)
                        .map(Cell::centre)
                        .min(Comparator.comparingDouble(ahead::distanceTo))
                        .orElse(pose.at()));
    }

    /** Whether the next capture would end the run, once some more memories had been given. */
    default boolean nextCaptureEnds(int given) {
        Difficulty difficulty = setup().difficulty();
        return difficulty.creatureStrikes()
                && memories().endedBy(difficulty, capture().count() + 1, given + difficulty.memoriesTaken());
    }
}
