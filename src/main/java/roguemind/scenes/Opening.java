package roguemind.scenes;

import java.util.List;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Sound;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.creature.Creature;
import roguemind.creature.Mood;
import roguemind.creature.Urge;
import roguemind.generation.LaidPlan;
import roguemind.generation.OpeningWing;
import roguemind.maze.LeafSector;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.World;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.OpeningProgress.Step;

/** Stages the first change and the first meeting, in the rooms of the {@link OpeningWing}. */
public final class Opening implements Rule {

    private final World world;
    private final Building building;
    private final OpeningWing wing;
    private final Rect hall;
    private final Rect fourth;
    private final LaidPlan den;
    private final List<Rect> galleries;

    public Opening(World world, Building building) {
        this.world = world;
        this.building = building;
        Content content = world.content();
        wing = world.opening().wing();
        hall = wing.room(OpeningWing.Part.HALL, content).area();
        fourth = wing.room(OpeningWing.Part.FOURTH, content).area();
        den = wing.room(OpeningWing.Part.DEN, content);
        galleries = List.of(
                wing.room(OpeningWing.Part.WEST_GALLERY, content).area(),
                wing.room(OpeningWing.Part.EAST_GALLERY, content).area());
    }

    @Override
    public List<LeafSector> keepsInMind() {
        return !world.opening().staging() || world.player().floor() != 0
                ? List.of()
                : Stream.of(OpeningWing.Part.values())
                        .flatMap(part -> Stream.ofNullable(world.grid()
                                .leaf(wing.room(part, world.content()).corner())))
                        .toList();
    }

    @Override
    public void tick(Command command) {
        Point player = world.player().pose().at();
        boolean inHall = hall.contains(player.cell());
        Step step = world.opening().stage();
        if (step == Step.UNSEEN && inHall) {
            reach(Step.VISITED);
        } else if (step == Step.VISITED && !inHall) {
            changeFirstRoom();
        } else if (step == Step.CHANGED && fourth.contains(player.cell())) {
            world.emit(new Event.Cue("opening.dead-end", true));
        } else if (step == Step.CHANGED && inHall) {
            reach(Step.NOTICED);
            world.cue("opening.changed");
        }
        if (world.opening().over() && world.opening().staging()) {
            stageMeeting(player);
        }
    }

    private void reach(Step step) {
        world.setOpening(new OpeningProgress(wing, step));
    }

    private void changeFirstRoom() {
        if (building.swapRoom(
                hall,
                layout -> wing.with(
                        OpeningWing.Part.HALL, layout, world.setup().theme(world.content(), 1), world.content()))) {
            reach(Step.CHANGED);
            world.emit(new Event.OpeningEnded());
            world.sound(Sound.WALLS_SHIFT, hall.centre());
            world.creature().ask(Urge.FORCE, new Mood.Watching(den.mark('*'), false, 0));
        }
    }

    private void stageMeeting(Point player) {
        Creature creature = world.creature();
        if (!(creature.mood() instanceof Mood.Watching watching)) {
            if (world.opening().stage() == Step.WATCHED && creature.mood() instanceof Mood.Sleeping) {
                world.sound(Sound.SIGH, creature.pose().at());
                world.cue("opening.forgotten");
            }
            reach(Step.DONE);
        } else if (watching.met()) {
            return;
        } else if (world.creatureInSight() && galleries.stream().anyMatch(gallery -> gallery.contains(player.cell()))) {
            reach(Step.WATCHED);
            creature.ask(Urge.SUMMONS, new Mood.Watching(watching.post(), true, world.tick()));
            world.cue("opening.watched");
        } else if (!wing.area().grown(2).contains(player.cell())) {
            // Someone who found another way out has missed the meeting.
            creature.ask(Urge.SUMMONS, new Mood.Sleeping());
        } else {
            // It waits at the far end of whichever window the player will pass, where they cannot fail to see it.
            boolean west =
                    galleries.get(0).distanceTo(player) < galleries.get(1).distanceTo(player);
            creature.ask(
                    Urge.SUMMONS,
                    new Mood.Watching(
                            den.way().lay(new Cell(west ? 0 : den.plan().width() - 1, 5), den.area()), false, 0));
        }
    }
}
