package roguemind.story;

import java.util.List;
import java.util.Optional;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.world.Event;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Knot;
import roguemind.world.state.Outcome;

/** Keeps the player's {@link Past}, and adds this run to it as it goes. */
final class Chronicle {
    private final WorldView world;
    private Past past;

    Chronicle(WorldView world, SaveRegistry saved) {
        this.world = world;
        past = saved.keep(Past.NAME, Past.NONE, this::past);
        discover(List.of(), List.of());
    }

    Past past() {
        return past;
    }

    /** Merges in the past from other runs. A resumed run keeps its own {@code returning} and {@code lastRun}, whatever was played meanwhile. */
    void recall(Past earlier) {
        past = past.and(
                world.tick() == 0
                        ? earlier
                        : new Past(earlier.lessons(), false, earlier.found(), earlier.wins(), Optional.empty()));
    }

    void learn(String lesson) {
        past = past.and(new Past(List.of(lesson), false));
    }

    void watch(List<Event> events) {
        for (Event event : events) {
            if (event instanceof Event.GreatRoomEntered entered) {
                discover(List.of(entered.id()), List.of());
            } else if (event instanceof Event.NoteRead
                    || event instanceof Event.ScenePlayed
                    || event instanceof Event.MemoryFound
                    || event instanceof Event.KnotMet) {
                discover(List.of(), List.of());
            }
        }
    }

    void end(Ending ending) {
        discover(List.of(), List.of(EnumNames.of(ending)));
        List<String> win = ending == Ending.LOST
                ? List.of()
                : List.of(Long.toHexString(world.setup()
                        .dice(world.setup().kind().key() + world.tick())
                        .state()));
        past = past.and(new Past(List.of(), false, Discoveries.NONE, win, Optional.of(LastRun.of(world))));
    }

    /** Records these discoveries, and any others that the world shows. A memory counts once it has been fetched back or carried out. */
    private void discover(List<String> greatRooms, List<String> endings) {
        List<String> kept =
                world.outcome() == Outcome.ESCAPED ? world.memories().held() : List.of();
        List<Knot> met =
                Lists.only(world.knots(), knot -> knot.progress().metAt().isPresent());
        List<String> knots = Lists.map(met, knot -> EnumNames.of(knot.kind()));
        List<String> memories = Lists.union(world.memories().recovered(), kept);
        Discoveries found =
                new Discoveries(world.journal().read(), memories, knots, greatRooms, endings, world.scenesPlayed());
        past = past.and(new Past(List.of(), false, found, List.of(), Optional.empty()));
    }
}
