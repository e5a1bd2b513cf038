package roguemind.autoplay;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.story.Marks;
import roguemind.story.Story;
import roguemind.world.Event;
import roguemind.world.Heard;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** What a built-in player makes of sounds. Each heading is to the nearest eighth, and comes with no distance. */
sealed interface Ears {
    /** The way to a creature that is hunting. */
    Optional<Double> alarm();

    /** Whether the creature has just cried out. */
    boolean cry();

    /** Whether it has just given up. */
    boolean relief();

    /** Whether it is hunting from out of sight. */
    boolean roundACorner();

    /** Whether it is about, and not hunting. */
    boolean about();

    /** The way to the place that is being looked for. */
    Optional<Double> home();

    /** It is called once a tick. */
    default void listen() {}

    /** With no sound, danger has no side, and is taken to be behind. */
    private static double bearing(WorldView world, double heading) {
        return Perception.nearestEighth(
                world.law(Law.SOUND) ? heading : world.player().pose().heading() + 180);
    }

    record Open(WorldView world, Story story) implements Ears {
        private static final Set<Sound> ALARMS = EnumSet.of(Sound.CRY, Sound.RUNNING, Sound.SCRATCHING);
        private static final Set<Sound> ABOUT = EnumSet.of(
                Sound.HISS, Sound.BREATHING, Sound.SHUFFLING, Sound.SNIFFING, Sound.SCRATCHING, Sound.GLIDING);
        private static final Set<Sound> HOMELY =
                EnumSet.of(Sound.KETTLE, Sound.RADIO, Sound.RAIN, Sound.CLOCK, Sound.KNOCKING, Sound.LIFT_BELL);

        @Override
        public Optional<Double> alarm() {
            return hears(ALARMS);
        }

        @Override
        public boolean cry() {
            return hears(Set.of(Sound.CRY)).isPresent();
        }

        @Override
        public boolean relief() {
            return hears(Set.of(Sound.SIGH, Sound.SHRIEK)).isPresent();
        }

        @Override
        public boolean roundACorner() {
            return Lists.any(
                    world.perceived().sounds(), heard -> ALARMS.contains(heard.sound()) && heard.muffling() > 0);
        }

        @Override
        public boolean about() {
            return hears(ABOUT).isPresent();
        }

        @Override
        public Optional<Double> home() {
            return hears(HOMELY);
        }

        /** The heading of any of these sounds, if one is heard now along a path that can be walked. */
        private Optional<Double> hears(Set<Sound> sounds) {
            Stream<Heard> made = story.events().stream()
                    .flatMap(event ->
                            event instanceof Event.Sounded sounded ? Stream.of(sounded.heard()) : Stream.empty());
            return Stream.concat(world.perceived().sounds().stream(), made)
                    .filter(heard -> heard.way() != Heard.Way.THROUGH_WALL && sounds.contains(heard.sound()))
                    .map(heard -> bearing(world, heard.heading()))
                    .findFirst();
        }
    }

    /** With the sound off there are only the two marks. */
    final class Muted implements Ears {
        private static final int OUT_OF_MIND_TICKS = Ticks.of(2.5);

        private final WorldView world;
        private final Story story;
        private boolean hunted;
        private boolean huntedBefore;
        private int seenAt = Ticks.LONG_AGO;

        Muted(WorldView world, Story story) {
            this.world = world;
            this.story = story;
        }

        @Override
        public void listen() {
            huntedBefore = hunted;
            hunted = alarm().isPresent();
            seenAt = world.creatureInSight() ? world.tick() : seenAt;
        }

        @Override
        public Optional<Double> alarm() {
            return Optional.ofNullable(story.marks().danger())
                    .filter(Marks.Danger::hunting)
                    .map(danger -> bearing(world, danger.heading()));
        }

        @Override
        public boolean cry() {
            return hunted && !huntedBefore;
        }

        @Override
        public boolean relief() {
            return huntedBefore && !hunted;
        }

        @Override
        public boolean roundACorner() {
            return hunted && world.tick() - seenAt > OUT_OF_MIND_TICKS;
        }

        @Override
        public boolean about() {
            return story.marks().danger() != null && !hunted;
        }

        @Override
        public Optional<Double> home() {
            return Optional.ofNullable(story.marks().home()).map(home -> Perception.nearestEighth(home.heading()));
        }
    }
}
