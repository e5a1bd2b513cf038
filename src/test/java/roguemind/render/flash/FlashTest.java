package roguemind.render.flash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Roamer;
import roguemind.autoplay.Style;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.core.Size;
import roguemind.core.Ticks;
import roguemind.creature.Chasing;
import roguemind.creature.Roaming;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.story.CaptionStyle;
import roguemind.story.Ending;
import roguemind.story.Past;
import roguemind.testing.Endings;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;
import roguemind.world.state.Law;

/**
 * What the player sees passes the {@link FlashMeter}. By default it is a share of the cases, in a small picture. {@code
 * -Dflash=SEED} plays them all, with whole runs of that seed at the usual size, and prints each reading.
 */
class FlashTest {
    private static final boolean FULL = System.getProperty("flash") != null;
    private static final String SEED = System.getProperty("flash", "flash");

    private static final Size SMALL = FULL ? new Size(160, 90) : new Size(80, 45);
    private static final List<Integer> FRAME_RATES = List.of(60, 30, 144, 60, 240, 90);
    private static final double SECONDS = FULL ? 3 : 1.5;

    /** The brightest and widest picture, with all that can move or flicker. */
    private static final ViewOptions HARSH = new ViewOptions(
            110, 2, true, true, true, true, true, false, CaptionStyle.WORDS, ViewOptions.DEFAULT.keyNames());

    private enum Place {
        LIT_ROOM,
        DARKEST_ROOM,
        BESIDE_THE_CREATURE;

        private static final Game LIT = Plays.equipped(Roamer.afterOpening(Plays.setup(SEED)));

        /** With the camera in hand. */
        Game game() {
            Game game = switch (this) {
                case LIT_ROOM -> new Game(LIT.snapshot(), Plays.CONTENT);
                case DARKEST_ROOM -> {
                    Game room = Plays.equipped(Scenario.of(Difficulty.CALM, "baths", "#\n#....\n#.@.o\n#...."));
                    yield Plays.with(room, "setup", room.world().setup().withConditions(List.of(Condition.DARK)));
                }
                case BESIDE_THE_CREATURE ->
                    Plays.equipped(Plays.inMood(
                            Scenario.of(Difficulty.CALM, "ward", "#\n#.........\n#C..@.....\n#........."),
                            new Roaming.Sleeping()));
            };
            game.tick(Command.of(Action.ITEM_2));
            return game;
        }
    }

    /** Cases take turns with the frame rates and the options. */
    private static Screening screening(int turn) {
        return new Screening(
                SMALL, FRAME_RATES.get(turn % FRAME_RATES.size()), turn % 5 == 4 ? HARSH : ViewOptions.DEFAULT);
    }

    /** Each from 2 to 15 times a second, or just one. */
    private static int[] rates(int one) {
        return FULL ? IntStream.rangeClosed(2, 15).toArray() : new int[] {one};
    }

    private static void check(String what, Screening screening, FlashMeter meter) {
        String reading = what + ", " + screening + ": " + meter;
        if (FULL) {
            System.out.println(reading);
        }
        assertThat(meter.passes()).as(reading).isTrue();
    }

    private static void play(String what, Screening screening, Game game, double seconds, IntFunction<Command> at) {
        int[] ticks = {0};
        check(what, screening, screening.watch(game, seconds, () -> at.apply(ticks[0]++)));
    }

    private static boolean firstHalf(int tick, int timesASecond) {
        return tick * 2 * timesASecond / Ticks.PER_SECOND % 2 == 0;
    }

    private static Command tapping(Action action, int timesASecond, int tick) {
        boolean down = firstHalf(tick, timesASecond);
        boolean counts = Action.HELD.contains(action) || tick == 0 || !firstHalf(tick - 1, timesASecond);
        return down && counts ? new Command(action == Action.SPRINT ? 1 : 0, 0, 0, 0, Set.of(action)) : Command.WAIT;
    }

    private static Command turning(double turn, double pitch) {
        return new Command(0, 0, turn, pitch, Set.of());
    }

    @ParameterizedTest
    @EnumSource
    void aBuiltInPlayersRun(Style style) {
        Playthrough run =
                new Playthrough(Plays.CONTENT, Plays.setup(SEED + style, Difficulty.NORMAL, 1, 96), style, true);
        Game game = run.game();
        while (!FULL && !game.world().opening().over()) {
            run.step();
        }
        int end = game.world().tick() + Ticks.of(!FULL ? 10 : style == Style.IDLE ? 4 * 60 : 30 * 60);
        Screening screening = new Screening(FULL ? Picture.USUAL : SMALL, 60, ViewOptions.DEFAULT);
        FlashMeter meter =
                screening.watch(game, () -> !run.over() && game.world().tick() < end, run::next);

        check(style + " to tick " + game.world().tick() + ", " + game.world().outcome(), screening, meter);
        assertThat(meter.reading(Threshold.GENERAL).flashes()).isPositive();
    }

    /** Painted bays, rows of pegs and rain go by quickly. */
    @Test
    void aSprintThroughTheLaterThemes() {
        Setup setup = Plays.setup(SEED, Difficulty.CALM, 1, FULL ? 96 : 64)
                .withKnots(KnotChoice.NONE)
                .withThemes(new ThemeChoice(ThemeChoice.RELEASED.leftOut(), List.of()));
        Playthrough run = new Playthrough(Plays.CONTENT, setup, Style.SPRINTER, true);
        WorldView world = run.game().world();
        for (int keys = 1; keys <= 3; keys++) {
            while (world.keys().found() < keys || !world.opening().over()) {
                run.step();
            }
            int end = world.tick() + Ticks.of(FULL ? 300 : 8);
            int had = keys;
            Screening screening = new Screening(FULL ? Picture.USUAL : SMALL, 60, ViewOptions.DEFAULT);
            check(
                    world.theme().id(),
                    screening,
                    screening.watch(
                            run.game(),
                            () -> !run.over()
                                    && world.tick() < end
                                    && world.keys().found() == had,
                            run::next));
        }
    }

    /** Each thing alone in a full run, and otherwise six at a time. The runner is in and out of brick, where they all come back. */
    @ParameterizedTest
    @EnumSource
    void aRunWithThingsForgotten(Thing thing) {
        List<Thing> all = List.of(Thing.values());
        List<Thing> six = IntStream.range(0, 6)
                .mapToObj(i -> all.get((all.indexOf(thing) + i) % all.size()))
                .toList();
        for (List<Thing> gone : FULL ? List.of(List.of(thing), six) : List.of(six)) {
            Playthrough run = new Playthrough(
                    Plays.CONTENT,
                    Plays.setup(SEED + thing, Difficulty.CALM, 1, 64)
                            .withOpening(Setup.Opening.SHORT)
                            .withForgotten(gone),
                    Style.SPRINTER,
                    true);
            Screening screening = screening(FULL ? all.indexOf(thing) : 1);
            check("without " + gone, screening, screening.watch(run.game(), FULL ? 150 : 16, run::next));
        }
    }

    /** Everything comes and goes at the edge of the brick. */
    @Test
    void steppingInAndOutOfBrick() {
        Game begun = Plays.until(
                Plays.setup(SEED, Difficulty.CALM, 1, 64)
                        .withForgotten(List.of(
                                Thing.SHADOWS,
                                Thing.COLOUR,
                                Thing.FURNITURE,
                                Thing.FEAR,
                                Thing.DOORS,
                                Thing.GROWING_UP)),
                game -> !game.world().law(Law.SHADOWS));
        for (int rate : rates(5)) {
            Game game = new Game(begun.snapshot(), Plays.CONTENT);
            Set<Boolean> shadows = new HashSet<>();
            play("in and out of brick at " + rate, screening(rate), game, 2 * SECONDS, tick -> {
                shadows.add(game.world().law(Law.SHADOWS));
                return new Command(firstHalf(tick + Ticks.PER_SECOND / rate / 4, rate) ? -1 : 1, 0, 0, 0, Set.of());
            });
            assertThat(shadows).hasSize(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 144, 240})
    void aSprintAtOtherFrameRatesAndWithHarshOptions(int framesASecond) {
        Playthrough run = new Playthrough(Plays.CONTENT, Plays.setup(SEED + framesASecond), Style.SPRINTER, true);
        while (!run.game().world().opening().over()) {
            run.step();
        }
        Screening screening = new Screening(SMALL, framesASecond, HARSH);
        check("sprint", screening, screening.watch(run.game(), FULL ? 60 : 3, run::next));
    }

    @ParameterizedTest
    @EnumSource
    void everyButtonTapped(Action action) {
        boolean fillsThePicture = Set.of(Action.CLOSE_EYES, Action.LOOK_BACK, Action.MAP, Action.USE, Action.CROUCH)
                .contains(action);
        int turn = List.of(Action.values()).indexOf(action);
        for (Place place : FULL || fillsThePicture ? List.of(Place.values()) : List.of(Place.DARKEST_ROOM)) {
            for (int rate : rates(turn % 2 == 0 ? 10 : 5)) {
                play(
                        action + " at " + rate + " in " + place,
                        screening(turn++),
                        place.game(),
                        SECONDS,
                        tick -> tapping(action, rate, tick));
            }
        }
    }

    /** Half shut, each tap sweeps the lids over most of the picture. Nearly shut, it shows and hides the pencil. */
    @ParameterizedTest
    @ValueSource(doubles = {0.2, 1})
    void eyesTappedOnceTheyAreClosing(double heldSeconds) {
        int turn = 0;
        for (Place place : Place.values()) {
            for (int rate : rates(5)) {
                play(
                        "eyes held " + heldSeconds + " s, then at " + rate + " in " + place,
                        screening(turn++),
                        place.game(),
                        heldSeconds + SECONDS,
                        tick -> tapping(Action.CLOSE_EYES, rate, tick < Ticks.of(heldSeconds) ? 0 : tick));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "15, 0", "0, 6"})
    void glancingToAndFro(int turnATick, int pitchATick) {
        int turn = turnATick;
        for (Place place : Place.values()) {
            for (int rate : rates(6)) {
                Game game = place.game();
                // Beside the creature, this puts the edge of its white in the middle.
                game.tick(turning(90, 0));
                play(
                        "glancing " + turnATick + " and " + pitchATick + " at " + rate + " in " + place,
                        screening(turn++),
                        game,
                        SECONDS,
                        tick -> firstHalf(tick, rate)
                                ? turning(turnATick, pitchATick)
                                : turning(-turnATick, -pitchATick));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 20, 45})
    void spinningBetweenItsWhiteAndTheDark(int degreesATick) {
        play(
                "spinning " + degreesATick,
                screening(degreesATick),
                Place.BESIDE_THE_CREATURE.game(),
                2 * SECONDS,
                tick -> turning(degreesATick, 0));
    }

    @Test
    void theCameraHeldDownInTheDark() {
        play("camera", screening(0), Place.DARKEST_ROOM.game(), 6, tick -> Command.of(Action.USE));
    }

    @ParameterizedTest
    @EnumSource
    void anEndingHurriedWithTheHeadShaking(Ending ending) {
        List<Past> pasts = Stream.of(Endings.of(ending).story().past(), Past.NONE)
                .limit(FULL ? 2 : 1)
                .toList();
        for (Past past : pasts) {
            Game game = new Game(
                    new Snapshot(Endings.of(ending).snapshot().world(), Map.of(Past.NAME, past)), Plays.CONTENT);
            Screening screening = screening(FULL ? List.of(Ending.values()).indexOf(ending) : 1);
            int[] ticks = {0};
            FlashMeter meter = screening.watch(
                    game,
                    () -> !Endings.progress(game).finished(),
                    () -> new Command(0, 0, firstHalf(ticks[0]++, 5) ? 10 : -10, 0, Set.of(Action.INTERACT)));
            check("ending " + ending, screening, meter);
            assertThat(meter.reading(Threshold.GENERAL).flashes()).isPositive();
        }
    }

    @Test
    void anAfterimageWatchedOrBlinkedAt() {
        Snapshot made = Plays.until(Plays.setup(SEED), playing -> Plays.happened(playing, Event.WayMade.class))
                .snapshot();
        for (Command fidget : List.of(Command.WAIT, Command.of(Action.CLOSE_EYES))) {
            Game game = new Game(made, Plays.CONTENT);
            assertThat(game.world().afterimage()).isPresent();
            play("afterimage", screening(0), game, 5, tick -> tick / 20 % 2 == 0 ? fidget : Command.WAIT);
        }
    }

    /** With no lamp at all, from cover and in the open, as it searches, stares, hunts and strikes. */
    @ParameterizedTest
    @CsvSource({"office, 0", "office, 1", "ward, 0", "ward, 1", "baths, 0", "baths, 1"})
    void erasureAndCaptureInTheDark(String theme, int walks) {
        Game game = Plays.inMood(
                Scenario.of(
                        Difficulty.NORMAL, theme, "#\n#..........\n#.o........\n#C..o....@h\n#..........\n#.........."),
                new Chasing.Searching(0, Ticks.of(20), Optional.empty(), 0));
        Screening screening = screening(FULL ? walks : 1);
        FlashMeter meter = screening.watch(
                game,
                () -> game.world().capture().count() == 0 || game.world().playerCaught(),
                () -> game.world().tick() == 0 && walks == 0
                        ? turning(180, 0)
                        : new Command(game.world().tick() < 40 ? walks : 0, 0, 0, 0, Set.of()));
        check("capture in " + theme, screening, meter);
        assertThat(meter.reading(Threshold.GENERAL).flashes()).isPositive();
    }
}
