package roguemind.game;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.KnotKind;
import roguemind.core.Dice;
import roguemind.core.EnumNames;
import roguemind.core.Seed;
import roguemind.items.InstantCamera;
import roguemind.items.ItemChoice;
import roguemind.story.Discoveries;
import roguemind.story.Past;
import roguemind.world.WrongStart;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;
import roguemind.world.state.DoorKeys;

/** Chooses a seed for a player who has not. It picks among seeds and changes none, so the one that it gives is the same for a friend. */
public final class FreshSeeds {
    private static final int MOST_TRIED = 8000;
    private static final int COMPARED = 60;

    private FreshSeeds() {}

    /** The same setup, with the seed that holds the most knots, and then the most scenes with Jo and great rooms, that the player has not met. Short openings come in turn, and a first run is in the first three themes. */
    public static Setup next(Setup like, Past past, Content content, long entropy) {
        Discoveries met = past.found();
        Set<KnotKind> unmet = met.knots().isEmpty()
                ? KnotChoice.FIRST
                : Stream.of(KnotKind.values())
                        .filter(kind -> !met.knots().contains(EnumNames.of(kind)) && kind.suits(like.conditions()))
                        .collect(Collectors.toSet());
        long wanted = !like.knots().fromSeed()
                ? 0
                : Math.min(unmet.size(), unmet.stream().allMatch(KnotKind::backwards) ? 1 : 2);
        Dice dice = new Dice(entropy);
        return Stream.generate(() -> like.withSeed(Seed.readable(dice.fork().state())))
                .limit(MOST_TRIED)
                .filter(setup -> past.lastRun().stream()
                        .allMatch(last -> WrongStart.of(setup) == (last.wrongStart() + 1) % WrongStart.KINDS))
                .filter(setup -> past.lastRun().isPresent() || inFirstThemes(setup, content))
                // The camera is the hardest item to understand.
                .filter(setup ->
                        past.lastRun().isPresent() || !ItemChoice.of(setup).equals(InstantCamera.NAME))
                .filter(setup ->
                        setup.knotKinds().stream().filter(unmet::contains).count() >= wanted)
                .limit(met.greatRooms().isEmpty() && met.scenes().isEmpty() ? 1 : COMPARED)
                .max(Comparator.comparingLong(
                        setup -> newScenes(setup, met, content) + newGreatRooms(setup, met, content)))
                .orElse(like);
    }

    /** A theme that was asked for, or is a pack's, is not a first run's to refuse. */
    private static boolean inFirstThemes(Setup setup, Content content) {
        return IntStream.rangeClosed(1, DoorKeys.COUNT)
                .mapToObj(keys -> setup.theme(content, keys).id())
                .allMatch(id -> setup.themes().wanted().contains(id)
                        || !ThemeChoice.RELEASED.leftOut().contains(id));
    }

    private static long newGreatRooms(Setup setup, Discoveries met, Content content) {
        return IntStream.rangeClosed(1, DoorKeys.COUNT)
                .mapToObj(keys -> setup.firstGreatRoom(content, setup.theme(content, keys)))
                .flatMap(Optional::stream)
                .filter(room -> !met.greatRooms().contains(room.id()))
                .count();
    }

    private static long newScenes(Setup setup, Discoveries met, Content content) {
        return setup.keyRooms(content).stream()
                .flatMap(room -> content.sceneIn(room).stream())
                .filter(scene -> !met.scenes().contains(scene.id()))
                .count();
    }
}
