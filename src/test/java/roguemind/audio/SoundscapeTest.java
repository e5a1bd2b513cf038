package roguemind.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Pays;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.RoomStyle;
import roguemind.content.Sound;
import roguemind.content.Theme;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Command;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

class SoundscapeTest {
    private static final Clips CLIPS = new Clips();
    private static final int FRAMES = Mixer.RATE / Ticks.PER_SECOND;

    private static short[] listen(Soundscape soundscape, Game game) {
        byte[] bytes = new byte[4 * FRAMES];
        short[] samples = new short[2 * FRAMES];
        soundscape.follow(game.world(), game.story());
        soundscape.fill(bytes, FRAMES);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
        return samples;
    }

    private static double power(short[] samples, int first, int step) {
        double sum = 0;
        for (int i = first; i < samples.length; i += step) {
            sum += Math.pow(samples[i] / 32768.0, 2);
        }
        return sum * step / samples.length;
    }

    private static double decibels(List<Double> powers) {
        return 10
                * Math.log10(powers.stream()
                        .mapToDouble(Double::doubleValue)
                        .average()
                        .orElseThrow());
    }

    @Test
    void aWholeRunHasSilencesAndTwoSidesAndNeverClipsAndAHuntStandsOutAndTheFloodMore() {
        Playthrough run = new Playthrough(Plays.CONTENT, Plays.setup("sound"), Style.EXPLORER, true);
        WorldView world = run.game().world();
        Soundscape soundscape = new Soundscape(CLIPS);
        Map<String, List<Double>> powers = new HashMap<>();
        List<Double> seconds = new ArrayList<>();
        List<Double> correlations = new ArrayList<>();
        // Of this second: the left channel's power, the right's, and their product.
        double[] sums = new double[3];
        while (!run.over()) {
            run.step();
            short[] samples = listen(soundscape, run.game());
            assertThat(IntStream.range(0, samples.length)
                            .map(i -> Math.abs(samples[i]))
                            .max()
                            .orElseThrow())
                    .isLessThan(31500);
            boolean hunted = world.creature().mood().afterPlayer() && !world.playerHidden();
            String kind = world.flood().metres() > 0.6
                    ? "flood"
                    : world.flood().risen() > 0 ? "rising" : hunted ? "hunt" : "calm";
            powers.computeIfAbsent(kind, unused -> new ArrayList<>()).add(power(samples, 0, 1));
            sums[0] += power(samples, 0, 2);
            sums[1] += power(samples, 1, 2);
            sums[2] += IntStream.range(0, FRAMES)
                    .mapToDouble(i -> samples[2 * i] / 32768.0 * samples[2 * i + 1] / 32768.0)
                    .average()
                    .orElseThrow();
            if (world.tick() % Ticks.PER_SECOND == 0) {
                seconds.add(10 * Math.log10((sums[0] + sums[1]) / (2 * Ticks.PER_SECOND)));
                correlations.add(sums[2] / Math.sqrt(sums[0] * sums[1]));
                Arrays.fill(sums, 0);
            }
        }
        Collections.sort(seconds);
        Collections.sort(correlations);
        assertThat(seconds.get(seconds.size() / 20))
                .as("the quietest twentieth")
                .isLessThan(seconds.get(seconds.size() / 2) - 12);
        assertThat(seconds.get(0)).as("there is always one's own blood").isGreaterThan(-56);
        assertThat(correlations.get(correlations.size() / 2)).isLessThan(0.8);
        assertThat(decibels(powersOfHunts()))
                .isGreaterThan(decibels(powers.get("calm")) + 8)
                .isLessThan(decibels(powers.get("flood")));
    }

    /** Fifteen seconds of a runner's hunts on a dry floor. The explorer may hear no more of one than the cry. */
    private static List<Double> powersOfHunts() {
        List<Double> powers = new ArrayList<>();
        for (int number = 0; powers.size() < Ticks.of(15); number++) {
            Playthrough run =
                    new Playthrough(Plays.CONTENT, Plays.setup("sound-" + number), Style.SPRINTER, true, Pays.NEVER);
            WorldView world = run.game().world();
            Soundscape soundscape = new Soundscape(CLIPS);
            while (!run.over() && !world.act().hasAllKeys() && powers.size() < Ticks.of(15)) {
                run.step();
                short[] samples = listen(soundscape, run.game());
                if (world.creature().mood().afterPlayer() && world.law(Law.SOUND) && world.law(Law.FEAR)) {
                    powers.add(power(samples, 0, 1));
                }
            }
        }
        return powers;
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 1})
    void aSoundAtOneSideIsLateInTheFarEar(double side) {
        Voice voice = new Voice(Clip.NOTHING, false, Mixer.Bus.EFFECTS);
        voice.place(1, side, 0);
        voice.start(CLIPS.of(Sound.SHUTTER), 1, 0);
        float[] block = new float[512];
        voice.addTo(block, 256, 1);
        IntUnaryOperator firstHeard = ear -> IntStream.range(0, 256)
                .filter(i -> block[2 * i + ear] != 0)
                .findFirst()
                .orElseThrow();
        assertThat(side * (firstHeard.applyAsInt(0) - firstHeard.applyAsInt(1))).isBetween(12.0, 15.0);
    }

    @Test
    void noTwoBarsOfAHuntAreTheSame() {
        Mixer mixer = new Mixer();
        HuntMusic music = new HuntMusic(mixer, CLIPS);
        List<ByteBuffer> heard = new ArrayList<>();
        for (int tick = 0; tick < Ticks.of(40); tick++) {
            byte[] bytes = new byte[4 * FRAMES];
            music.follow(true, 0.5, tick);
            mixer.fill(bytes, FRAMES);
            heard.add(ByteBuffer.wrap(bytes));
        }
        // The loudness of each tick, which would repeat with any loop.
        double[] levels = heard.stream()
                .map(bytes -> bytes.order(ByteOrder.LITTLE_ENDIAN).asShortBuffer())
                .mapToDouble(samples -> IntStream.range(0, 2 * FRAMES)
                        .map(i -> Math.abs(samples.get(i)))
                        .average()
                        .orElseThrow())
                .toArray();
        double mean = Arrays.stream(levels).average().orElseThrow();
        IntToDoubleFunction alike = apart -> IntStream.range(0, Ticks.of(20))
                .mapToDouble(i -> (levels[i] - mean) * (levels[i + apart] - mean))
                .sum();
        assertThat(IntStream.range(Ticks.of(1), Ticks.of(20))
                        .mapToDouble(alike)
                        .max()
                        .orElseThrow())
                .isLessThan(0.8 * alike.applyAsDouble(0));
    }

    @Test
    void noLoopHasASeamAndNoOtherClipStartsOrEndsWithAClick() {
        List<Clip> loops = new ArrayList<>(List.of(
                CLIPS.stillness,
                CLIPS.wandering,
                CLIPS.dread,
                CLIPS.strings,
                CLIPS.torrent,
                CLIPS.awake,
                CLIPS.gone,
                CLIPS.home,
                CLIPS.lastAct,
                CLIPS.water));
        Stream.of(Theme.Tone.values()).map(CLIPS::of).forEach(loops::add);
        Stream.of(Sound.values()).filter(Sound::continuous).map(CLIPS::of).forEach(loops::add);

        assertThat(loops).map(SoundscapeTest::samplesOf).allSatisfy(clip -> {
            int nearby = IntStream.range(-60, 60)
                    .filter(i -> i != 0)
                    .map(i -> Math.abs(clip[Math.floorMod(i, clip.length)] - clip[Math.floorMod(i - 1, clip.length)]))
                    .max()
                    .orElseThrow();
            assertThat(Math.abs(clip[0] - clip[clip.length - 1])).isLessThanOrEqualTo(nearby * 3 / 2 + 2);
        });
        assertThat(Sound.values()).filteredOn(sound -> !sound.continuous()).allSatisfy(sound -> {
            short[] clip = samplesOf(CLIPS.of(sound));
            assertThat(Math.abs(clip[0]) + Math.abs(clip[clip.length - 1]))
                    .as("%s", sound)
                    .isLessThan(60);
        });
    }

    @ParameterizedTest
    @CsvSource({"90, 0", "-90, 1"})
    void aSoundIsLouderOnTheSideOfItsSource(double turn, int louderChannel) {
        Game game = Scenario.of("#####\n#@!.#\n#####\n");
        Soundscape soundscape = new Soundscape(CLIPS);
        soundscape.setVolumes(new Volumes(1, 1, 0, 0));
        game.tick(new Command(0, 0, turn, 0, Set.of()));
        double[] channels = new double[2];
        for (int tick = 0; tick < Ticks.of(3); tick++) {
            short[] samples = listen(soundscape, game);
            Arrays.setAll(channels, channel -> channels[channel] + power(samples, channel, 2));
        }

        assertThat(channels[louderChannel]).isGreaterThan(4 * channels[1 - louderChannel]);
    }

    /** A laptop's speakers give nothing below about 250 Hz. */
    @Test
    void whatMattersKeepsAQuarterOfItsPowerThroughSmallSpeakers() {
        Map<String, Clip> clips = new TreeMap<>(Map.of(
                "dread",
                CLIPS.dread,
                "drum",
                CLIPS.drum,
                "growl",
                CLIPS.growl,
                "torrent",
                CLIPS.torrent,
                "awake",
                CLIPS.awake,
                "gone",
                CLIPS.gone,
                "home",
                CLIPS.home,
                "last act",
                CLIPS.lastAct,
                "water",
                CLIPS.water));
        Stream.of(Sound.values()).forEach(sound -> clips.put(sound.name(), CLIPS.of(sound)));
        Stream.of(RoomStyle.Surface.values()).forEach(surface -> clips.put(surface.name(), CLIPS.of(surface)));
        assertThat(clips.keySet().stream()
                        .filter(name -> shareAbove250(clips.get(name)) < 0.25)
                        .map(name -> "%s %.2f".formatted(name, shareAbove250(clips.get(name)))))
                .isEmpty();
    }

    /** Through a Butterworth high-pass filter of the second order, twice. */
    private static double shareAbove250(Clip clip) {
        double k = Math.tan(Math.PI * 250 / Mixer.RATE);
        double gain = 1 / (1 + Math.sqrt(2) * k + k * k);
        double[][] delays = new double[2][2];
        double before = 0;
        double after = 0;
        for (short sample : samplesOf(clip)) {
            double value = sample;
            before += value * value;
            for (double[] delay : delays) {
                double in = value;
                value = gain * in + delay[0];
                delay[0] = delay[1] - 2 * gain * (in + (k * k - 1) * value);
                delay[1] = gain * (in - (1 - Math.sqrt(2) * k + k * k) * value);
            }
            after += value * value;
        }
        return after / before;
    }

    private static short[] samplesOf(Clip clip) {
        short[] samples = new short[clip.samples.capacity()];
        clip.samples.duplicate().get(samples);
        return samples;
    }
}
