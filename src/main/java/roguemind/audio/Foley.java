package roguemind.audio;

import static roguemind.audio.ClipBuilder.Shape.HELD;
import static roguemind.audio.ClipBuilder.Shape.STRUCK;
import static roguemind.audio.ClipBuilder.Shape.SWELL;

import java.util.List;
import roguemind.content.RoomStyle;
import roguemind.content.Sound;
import roguemind.content.Theme;

/** The recipe for each of the game's sounds. */
final class Foley {
    private Foley() {}

    static Clip of(Sound sound) {
        long seed = sound.name().hashCode();
        return switch (sound) {
            case FOOTSTEP -> footstep(RoomStyle.Surface.CARPET);
            case KEY_TAKEN -> Score.keyFound();
            case PICKED_UP ->
                new ClipBuilder(0.9, seed)
                        .noise(0, 0.12, SWELL, 1500, 2500, 1, 0.4)
                        .ring(0.05, 0.5, ClipBuilder.note(7), 0.5, 2)
                        .ring(0.17, 0.7, ClipBuilder.note(12), 0.5, 2)
                        .peaking(0.25);
            case PAPER -> rustle(new ClipBuilder(0.5, seed), 9, 0.32, 3800).peaking(0.16);
            case PEN -> strokes(new ClipBuilder(0.8, seed), 5, 0.14, 3200).peaking(0.13);
            case SHUTTER ->
                new ClipBuilder(1.1, seed)
                        .noise(0, 0.04, STRUCK, 3000, 2000, 1, 1)
                        .noise(0.07, 0.06, STRUCK, 1800, 1200, 1, 1)
                        .throat(0.2, 0.8, HELD, 170, 150, 900, 800, 0.1, 0.15)
                        .peaking(0.35);
            case CHALK -> strokes(new ClipBuilder(1.1, seed), 3, 0.34, 2100).peaking(0.22);
            case REFUSED ->
                new ClipBuilder(0.4, seed)
                        .tone(0, 0.15, STRUCK, 420, 350, 1)
                        .tone(0.14, 0.22, STRUCK, 330, 280, 1)
                        .peaking(0.22);
            case EXTINGUISHER ->
                new ClipBuilder(1.3, seed)
                        .noise(0, 1.2, HELD, 3500, 1600, 1.6, 1)
                        .noise(0, 0.4, STRUCK, 300, 150, 1, 1)
                        .peaking(0.5);
            case CAUGHT ->
                scream(new ClipBuilder(2.9, seed), 1.5, 330, 760)
                        .tone(0, 1.6, STRUCK, 90, 30, 3)
                        .tone(1.2, 1.7, SWELL, 3100, 3050, 0.1)
                        .peaking(0.8);
            case WAKING ->
                new ClipBuilder(1.6, seed)
                        .noise(0, 0.5, SWELL, 700, 1500, 0.6, 1)
                        .noise(0.6, 0.9, SWELL, 900, 500, 0.7, 0.6)
                        .peaking(0.25);
            case BURNING ->
                rustle(new ClipBuilder(1.9, seed).noise(0, 1.8, SWELL, 500, 1400, 1.4, 0.3), 46, 1.5, 3400)
                        .peaking(0.2);
            case MEMORY_LOST -> Score.memory(false);
            case MEMORY_FOUND -> Score.memory(true);
            case SURGE -> {
                ClipBuilder rush = new ClipBuilder(3.2, seed).noise(0, 3, SWELL, 300, 1100, 1.2, 1);
                rush.noise(0.2, 2.4, SWELL, 110, 200, 1, 0.8);
                yield drops(rush, 40, 2.9, 520).peaking(0.4);
            }
            case DROWNING ->
                drops(new ClipBuilder(2.9, seed).noise(0, 2.7, STRUCK, 1500, 260, 1.2, 1.2), 70, 2.4, 380)
                        .peaking(0.7);
            case STROKE ->
                drops(new ClipBuilder(1, seed).noise(0, 0.8, SWELL, 620, 300, 0.8, 1), 9, 0.8, 420)
                        .peaking(0.22);
            case AWE -> Score.awe();
            case KNOT_GIVES -> Score.knot(2);
            case KNOT_OPENS -> Score.knot(6);
            case KNOT_TIGHTENS ->
                new ClipBuilder(0.9, seed)
                        .throat(0, 0.8, SWELL, 60, 34, 900, 420, 0.25, 1)
                        .tone(0, 0.8, STRUCK, 392, 330, 0.25)
                        .peaking(0.24);
            case SCRAPE ->
                new ClipBuilder(0.7, seed)
                        .throat(0, 0.3, HELD, 95, 120, 800, 1100, 0.7, 1)
                        .throat(0.3, 0.35, HELD, 130, 85, 1200, 700, 0.7, 0.8)
                        .peaking(0.3);
            case SHOVE ->
                knocks(new ClipBuilder(0.6, seed).throat(0.03, 0.3, HELD, 140, 90, 1100, 700, 0.7, 0.7), 2, 0.3, 1)
                        .peaking(0.3);
            case SCURRY ->
                knocks(new ClipBuilder(1, seed).noise(0, 0.5, SWELL, 500, 1200, 0.8, 0.5), 5, 0.1, 0.6)
                        .peaking(0.32);
            case SCUFFLE ->
                rustle(new ClipBuilder(0.6, seed).noise(0, 0.5, SWELL, 500, 900, 1.2, 0.7), 5, 0.4, 1500)
                        .peaking(0.13);
            case RUBBED_OUT ->
                strokes(new ClipBuilder(1.2, seed), 10, 0.11, 900).peaking(0.4);
            case LAMP_DIES ->
                new ClipBuilder(0.9, seed)
                        .ring(0, 0.2, 2900, 0.7, 1.4)
                        .throat(0.02, 0.8, STRUCK, 100, 60, 1500, 500, 0.1, 1)
                        .peaking(0.32);
            case SPLASH -> {
                ClipBuilder splash = new ClipBuilder(1.7, seed).noise(0, 0.9, SWELL, 400, 1700, 1.3, 1);
                splash.noise(0.1, 0.4, STRUCK, 300, 700, 1, 1);
                yield drops(splash, 22, 1.55, 900).peaking(0.5);
            }
            case HISS ->
                new ClipBuilder(0.9, seed)
                        .noise(0, 0.85, SWELL, 1100, 3600, 0.3, 1)
                        .throat(0, 0.85, SWELL, 23, 40, 1200, 1900, 0.2, 0.6)
                        .peaking(0.55);
            case GLIDING -> {
                ClipBuilder wake = new ClipBuilder(3, seed).bed(420, 0.5, 0.6);
                wake.noise(0, 1.6, SWELL, 500, 1100, 0.5, 0.6).noise(1.5, 1.6, SWELL, 1000, 450, 0.5, 0.6);
                yield drops(wake, 16, 3, 330).peaking(0.42);
            }
            case DOOR_OPENS ->
                new ClipBuilder(0.8, seed)
                        .noise(0, 0.07, STRUCK, 1800, 900, 0.6, 1)
                        .throat(0.08, 0.6, SWELL, 38, 75, 900, 1300, 0.3, 0.6)
                        .peaking(0.3);
            case DOOR_SHUTS ->
                thud(new ClipBuilder(1, seed).noise(0, 0.45, SWELL, 300, 500, 1, 0.12), 0.48, 1)
                        .peaking(0.35);
            case DOOR_SLAMS ->
                thud(new ClipBuilder(2.2, seed).noise(0, 0.45, SWELL, 200, 900, 1, 0.3), 0.45, 2)
                        .tone(0.45, 1.6, STRUCK, 55, 35, 0.9)
                        .noise(0.45, 1.5, STRUCK, 900, 380, 1, 1.8)
                        .peaking(0.75);
            case RATTLE -> jangle(new ClipBuilder(0.6, seed), 6, 0.3, 500).peaking(0.25);
            case LOCK ->
                thud(jangle(new ClipBuilder(2.4, seed), 4, 0.25, 1100), 0.35, 2)
                        .ring(0.35, 2, 110, 0.7, 2.01)
                        .ring(0.35, 1.8, 330, 0.8, 1.84, 2.7)
                        .peaking(0.55);
            case BREAKAGE ->
                rustle(thud(jangle(new ClipBuilder(1.1, seed), 16, 0.6, 1500), 0, 3), 14, 0.5, 1400)
                        .peaking(0.6);
            case TRAP_SPRUNG ->
                rustle(thud(new ClipBuilder(1, seed), 0, 1), 18, 0.7, 2400)
                        .throat(0, 0.7, HELD, 100, 100, 1400, 900, 0.2, 0.7)
                        .peaking(0.55);
            case LIFT_RIDE ->
                new ClipBuilder(5.2, seed)
                        .throat(0.3, 3.7, SWELL, 45, 52, 180, 240, 0.05, 1)
                        .noise(0.3, 3.7, SWELL, 120, 160, 1, 0.5)
                        .ring(3.9, 1.2, 1175, 0.3, 2.4)
                        .peaking(0.35);
            case WALLS_SHIFT -> {
                ClipBuilder rumble = new ClipBuilder(2.8, seed).noise(0, 2, SWELL, 70, 130, 0.8, 0.8);
                rumble.throat(0.1, 1.9, SWELL, 19, 26, 520, 380, 0.8, 1);
                yield thud(rumble, 1.9, 0.7).peaking(0.42);
            }
            case TELEPHONE -> telephone(new ClipBuilder(4.4, seed)).peaking(0.3);
            case MONITOR -> beeps(new ClipBuilder(4.4, seed)).peaking(0.14);
            case VOICE -> murmur(new ClipBuilder(3.2, seed), 11, 205, 420).peaking(0.24);
            case CURTAIN ->
                jangle(new ClipBuilder(1.3, seed), 26, 0.9, 2300)
                        .noise(0, 1.1, SWELL, 1500, 3000, 1, 0.8)
                        .peaking(0.16);
            case CRY ->
                scream(new ClipBuilder(1.7, seed), 1.6, 170, 520)
                        .tone(0, 1.2, STRUCK, 70, 38, 1.6)
                        .peaking(0.85);
            case SIGH ->
                new ClipBuilder(2.2, seed)
                        .throat(0, 2.1, SWELL, 120, 58, 700, 280, 0.5, 1)
                        .noise(0, 2.1, SWELL, 1100, 400, 0.6, 0.4)
                        .peaking(0.45);
            case SHRIEK -> scream(new ClipBuilder(1.5, seed), 1.4, 900, 380).peaking(0.7);
            case BREATHING -> breath(new ClipBuilder(4, seed), 0, 4, 0.8).peaking(0.55);
            case SHUFFLING ->
                gait(new ClipBuilder(2.6, seed), 4, 0.65, 0.4)
                        .throat(0, 2.6, SWELL, 47, 41, 240, 200, 0.6, 0.25)
                        .peaking(0.5);
            case SNIFFING ->
                sniffs(gait(new ClipBuilder(1.92, seed), 4, 0.48, 0.25)).peaking(0.55);
            case RUNNING ->
                breath(breath(gait(new ClipBuilder(1.44, seed), 4, 0.36, 0.1), 0, 0.72, 1.2), 0.72, 0.72, 1.4)
                        .peaking(0.8);
            case SCRATCHING ->
                breath(strokes(new ClipBuilder(2, seed), 7, 0.2, 1300), 0, 2, 0.3)
                        .peaking(0.5);
            case POUNDING ->
                knocks(new ClipBuilder(2.1, seed), 4, 0.42, 2)
                        .throat(0, 2.1, SWELL, 95, 70, 500, 380, 0.8, 0.7)
                        .peaking(0.85);
            case KETTLE ->
                new ClipBuilder(4, seed)
                        .bed(1900, 0.012, 0.8)
                        .bed(700, 1.2, 0.25)
                        .tone(0, 4, SWELL, 1870, 1940, 0.25)
                        .peaking(0.24);
            case RADIO -> Score.onTheRadio();
            case RAIN ->
                drops(new ClipBuilder(5, seed).bed(2800, 1.4, 0.5), 90, 5, 1500).peaking(0.3);
            case CLOCK ->
                new ClipBuilder(2, seed)
                        .ring(0, 0.12, 1250, 1, 1.7, 2.9)
                        .ring(1, 0.14, 930, 1, 1.7, 2.9)
                        .ring(0, 0.2, 210, 0.5)
                        .ring(1, 0.2, 180, 0.5)
                        .peaking(0.36);
            case LIFT_BELL ->
                new ClipBuilder(3, seed)
                        .ring(0, 2, 1175, 1, 2.4)
                        .ring(0.45, 2.4, 932, 1, 2.4)
                        .peaking(0.25);
            case KNOCKING -> knocks(new ClipBuilder(3, seed), 3, 0.36, 1).peaking(0.45);
            case MUSIC_BOX -> Score.inTheMusicBox();
            case SPARKS ->
                rustle(new ClipBuilder(2.3, seed).drone(100, 0.06).drone(300, 0.04), 14, 2.3, 4200)
                        .peaking(0.22);
            case DRIPPING -> drops(new ClipBuilder(2.4, seed), 4, 2.4, 800).peaking(0.22);
            case DRAIN ->
                drops(new ClipBuilder(3, seed).bed(240, 0.5, 0.5), 30, 3, 190).peaking(0.28);
        };
    }

    static Clip footstep(RoomStyle.Surface surface) {
        ClipBuilder clip = new ClipBuilder(0.45, surface.name().hashCode());
        return switch (surface) {
            case CARPET ->
                clip.tone(0, 0.12, STRUCK, 110, 70, 0.55)
                        .noise(0, 0.16, STRUCK, 700, 400, 1.4, 1)
                        .peaking(0.17);
            case LINO ->
                clip.tone(0, 0.08, STRUCK, 150, 90, 0.45)
                        .noise(0, 0.05, STRUCK, 1900, 1400, 0.8, 1)
                        .tone(0.06, 0.05, SWELL, 1500, 1900, 0.04)
                        .peaking(0.18);
            case WOOD ->
                clip.ring(0, 0.18, 135, 0.7, 1.6)
                        .ring(0, 0.13, 365, 0.55, 1.5)
                        .noise(0, 0.05, STRUCK, 1100, 800, 1, 0.7)
                        .peaking(0.2);
            case WATER -> {
                clip.noise(0, 0.34, SWELL, 700, 2200, 1.2, 0.8).noise(0, 0.12, STRUCK, 400, 900, 1, 1);
                yield drops(clip, 5, 0.3, 700).peaking(0.2);
            }
        };
    }

    static Clip roomTone(Theme.Tone tone) {
        ClipBuilder clip = new ClipBuilder(6, tone.name().hashCode());
        return switch (tone) {
            case HUM ->
                clip.drone(100, 1)
                        .drone(100.5, 0.2)
                        .drone(200, 0.5)
                        .drone(300, 0.32)
                        .drone(500, 0.12)
                        .drone(700, 0.07)
                        .drone(1100, 0.03)
                        .bed(4200, 0.4, 0.1)
                        .peaking(0.075);
            case VENTILATION ->
                clip.bed(170, 1, 1)
                        .bed(900, 1.5, 0.2)
                        .drone(100, 0.3)
                        .drone(147, 0.15)
                        .repeat(3, 0.5, 2, at -> clip.tone(at, 0.11, HELD, 960, 960, 0.22))
                        .peaking(0.11);
            // Tyres on a far ramp, and an engine that ticks as it cools.
            case TRAFFIC ->
                clip.bed(85, 1, 1)
                        .bed(480, 1.2, 0.22)
                        .drone(120, 0.25)
                        .drone(360, 0.08)
                        .noise(0.6, 3.2, SWELL, 380, 900, 0.5, 0.5)
                        .tone(3.9, 0.7, SWELL, 1750, 1580, 0.035)
                        .scatter(6, 0, 6, at -> clip.ring(at, 0.05, 2300, 0.16, 1.7))
                        .peaking(0.11);
            // Old heating, which sings and knocks.
            case PIPES ->
                clip.bed(260, 1.2, 0.35)
                        .bed(2600, 0.12, 0.1)
                        .drone(196, 0.1)
                        .drone(197.5, 0.08)
                        .repeat(3, 1.1, 0.23, at -> clip.ring(at, 0.5, 310, 0.5, 2.7, 5.2))
                        .repeat(2, 4.3, 0.31, at -> clip.ring(at, 0.6, 245, 0.35, 2.7, 5.2))
                        .peaking(0.13);
            case RAIN ->
                drops(clip.bed(3200, 1.6, 0.55).bed(700, 1.5, 0.3), 70, 6, 1900).peaking(0.11);
            case LAPPING -> {
                clip.bed(120, 1, 0.5).scatter(9, 0, 6, at -> clip.noise(at, 1.3, SWELL, 350, 800, 0.7, 0.45));
                yield drops(clip, 7, 6, 1100).peaking(0.13);
            }
        };
    }

    static Clip risingWater() {
        ClipBuilder clip = new ClipBuilder(7, 2).bed(520, 1.3, 0.6).bed(1900, 1.5, 0.15);
        return drops(clip.scatter(8, 0, 7, at -> clip.noise(at, 1.6, SWELL, 330, 950, 0.6, 0.6)), 46, 7, 560)
                .peaking(0.13);
    }

    /** The flood at its height: a weir, and the building groaning under it. */
    static Clip torrent() {
        ClipBuilder clip =
                new ClipBuilder(9, 3).bed(110, 1, 0.7).bed(420, 1.2, 0.9).bed(1300, 1.5, 0.4);
        clip.scatter(7, 0, 9, at -> clip.noise(at, 2, SWELL, 260, 800, 0.7, 0.7));
        return clip.repeat(
                        3,
                        0.4,
                        3,
                        at -> clip.throat(
                                at, 2.6, SWELL, clip.dice.range(48, 70), clip.dice.range(30, 44), 420, 260, 0.3, 1.1))
                .peaking(0.7);
    }

    /** What is left when the hum has died: the blood in one's own ears. */
    static Clip stillness() {
        return new ClipBuilder(5, 1).bed(80, 1, 1).bed(400, 2, 0.12).peaking(0.012);
    }

    private static ClipBuilder thud(ClipBuilder clip, double at, double level) {
        return clip.tone(at, 0.35, STRUCK, 105, 52, 0.7 * level)
                .noise(at, 0.25, STRUCK, 800, 350, 1.2, 1.4 * level)
                .ring(at, 0.2, 340, 0.45 * level, 1.6);
    }

    private static ClipBuilder knocks(ClipBuilder clip, int count, double every, double level) {
        return clip.repeat(count, 0, every, at -> thud(clip, at, level).ring(at, 0.15, 460, level / 3, 1.8));
    }

    private static ClipBuilder rustle(ClipBuilder clip, int count, double seconds, double pitch) {
        return clip.scatter(count, 0, seconds, at -> {
            double length = clip.dice.range(0.03, 0.14);
            clip.noise(at, length, STRUCK, pitch * clip.dice.range(0.6, 1.3), pitch, 1, clip.dice.range(0.4, 1));
        });
    }

    private static ClipBuilder strokes(ClipBuilder clip, int count, double each, double pitch) {
        return clip.repeat(count, 0, each, at -> {
            double start = pitch * clip.dice.range(0.7, 1);
            clip.noise(at, each * 0.85, SWELL, start, pitch * clip.dice.range(1, 1.4), 0.35, 1);
        });
    }

    private static ClipBuilder jangle(ClipBuilder clip, int count, double seconds, double pitch) {
        return clip.scatter(
                count, 0, seconds, at -> clip.ring(at, 0.16, pitch * clip.dice.range(0.7, 1.4), 0.6, 1.53, 2.41));
    }

    private static ClipBuilder drops(ClipBuilder clip, int count, double seconds, double pitch) {
        return clip.scatter(count, 0, seconds, at -> {
            double start = pitch * clip.dice.range(0.7, 1.4);
            clip.tone(at, 0.09, STRUCK, start, start * 2.1, clip.dice.range(0.2, 0.7));
        });
    }

    /** Three throats that cannot agree on a pitch. */
    private static ClipBuilder scream(ClipBuilder clip, double seconds, double pitch, double endPitch) {
        for (double ratio : List.of(0.5, 1.0, 1.41)) {
            clip.throat(0, seconds, HELD, pitch * ratio, endPitch * ratio, 600, 1250, 0.45, 1);
        }
        return clip.noise(0, seconds, SWELL, 1800, 3200, 0.5, 0.3);
    }

    private static ClipBuilder breath(ClipBuilder clip, double at, double seconds, double level) {
        return clip.noise(at, seconds * 0.4, SWELL, 650, 1200, 0.35, 0.4 * level)
                .throat(at + seconds * 0.45, seconds * 0.5, SWELL, 52, 38, 480, 300, 0.9, level);
    }

    /** The creature's limp: every other foot drags. */
    private static ClipBuilder gait(ClipBuilder clip, int steps, double every, double drag) {
        clip.repeat(steps, 0, every, at -> {
            clip.tone(at, 0.25, STRUCK, 85, 42, 0.9);
            clip.noise(at, 0.12, STRUCK, 800, 400, 1, 1.3);
            clip.tone(at, 0.14, STRUCK, 400, 290, 0.55);
        });
        return clip.repeat(steps / 2, 0.1, 2 * every, at -> clip.noise(at, drag, SWELL, 900, 500, 1, 0.45));
    }

    private static ClipBuilder sniffs(ClipBuilder clip) {
        return clip.repeat(3, 0.2, 0.17, at -> clip.noise(at, 0.12, SWELL, 1700, 2900, 0.4, 0.9));
    }

    private static ClipBuilder telephone(ClipBuilder clip) {
        for (double start : List.of(0.0, 0.6, 2.6, 3.2)) {
            clip.repeat(8, start, 0.05, at -> clip.ring(at, 0.5, 1320, 1, 1.26, 2.3));
        }
        return clip;
    }

    private static ClipBuilder beeps(ClipBuilder clip) {
        return clip.repeat(4, 0, 1.25, at -> clip.tone(at, 0.14, HELD, 960, 960, 1));
    }

    /** The rise and fall of speech, with no words in it. */
    private static ClipBuilder murmur(ClipBuilder clip, int syllables, double pitch, double mouth) {
        return clip.repeat(syllables, 0, 0.25, at -> {
            double start = pitch * clip.dice.range(0.88, 1.15) * (1 - 0.05 * at);
            double length = clip.dice.range(0.16, 0.34);
            double end = start * clip.dice.range(0.9, 1.06);
            double startMouth = mouth * clip.dice.range(0.7, 1.2);
            double endMouth = mouth * clip.dice.range(0.7, 1.2);
            clip.throat(at, length, SWELL, start, end, startMouth, endMouth, 0.03, clip.dice.range(0.4, 1));
        });
    }
}
