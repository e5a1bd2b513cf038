package roguemind.audio;

import static roguemind.audio.ClipBuilder.Shape.STRUCK;
import static roguemind.audio.ClipBuilder.Shape.SWELL;

import java.util.List;

/** The music. There is one tune, which the building can only remember a few notes of; it is whole at the end. */
final class Score {
    /** Semitones from A, a beat each. */
    private static final int[] TUNE = {0, 3, 7, 5, 3, 2, 3, -2, 0, 3, 8, 7, 5, 2, 3, 3};

    private static final int[] BASS = {-24, -21, -28, -26};

    private Score() {}

    private static ClipBuilder tune(ClipBuilder clip, double beat, int octave, double sustain, double... overtones) {
        for (int i = 0; i < TUNE.length; i++) {
            clip.ring(i * beat, sustain, ClipBuilder.note(TUNE[i] + 12 * octave), 1, overtones);
        }
        return clip;
    }

    private static ClipBuilder bass(ClipBuilder clip, double bar, double level) {
        for (int i = 0; i < BASS.length; i++) {
            for (int above : List.of(0, 7, 12)) {
                double pitch = ClipBuilder.note(BASS[i] + above);
                clip.tone(i * bar, bar * 1.3, SWELL, pitch, pitch, level);
            }
        }
        return clip;
    }

    static Clip inTheMusicBox() {
        return tune(new ClipBuilder(6.4, 1), 0.4, 1, 1.2, 3.01, 5.4).peaking(0.3);
    }

    static Clip onTheRadio() {
        return bass(tune(new ClipBuilder(8, 2), 0.5, 0, 0.9, 2, 3, 4), 2, 0.15)
                .bed(2500, 1, 0.07)
                .peaking(0.3);
    }

    static Clip keyFound() {
        ClipBuilder clip = new ClipBuilder(3.6, 3);
        for (int i = 0; i < 3; i++) {
            clip.ring(i * 0.16, 3, ClipBuilder.note(TUNE[i] + 12), 1, 2, 4.2)
                    .tone(0, 3.5, SWELL, ClipBuilder.note(TUNE[i] - 12), ClipBuilder.note(TUNE[i] - 12), 0.3);
        }
        return clip.peaking(0.35);
    }

    /** The first notes of the tune: backward and going flat for a memory that is lost, and whole for one that is found. */
    static Clip memory(boolean found) {
        ClipBuilder clip = new ClipBuilder(2.6, 9);
        for (int i = 0; i < 3; i++) {
            double pitch = ClipBuilder.note(TUNE[found ? i : 2 - i] + 12);
            clip.tone(i * 0.28, 1.9, STRUCK, pitch, found ? pitch : pitch * 0.94, found ? 1 : 1 - 0.25 * i)
                    .ring(i * 0.28, 0.5, 2 * pitch, 0.25, 1.5);
        }
        return clip.peaking(0.26);
    }

    /** One slow chord of the tune's first notes, for coming into a great room. */
    static Clip awe() {
        ClipBuilder clip = new ClipBuilder(5, 10);
        for (int i = 0; i < 4; i++) {
            double pitch = ClipBuilder.note(TUNE[i % 3] + 12 * (i / 3) - 5);
            clip.tone(0.35 * i, 3.8, SWELL, pitch, pitch, 1)
                    .tone(0.35 * i, 3.8, SWELL, pitch * 1.004, pitch * 1.004, 0.6);
        }
        return clip.peaking(0.13);
    }

    /** The first notes of the tune, quickly: a couple for a right move, and more for a knot that has come undone. */
    static Clip knot(int notes) {
        ClipBuilder clip = new ClipBuilder(1.6 + 0.15 * notes, 11);
        for (int i = 0; i < notes; i++) {
            clip.ring(i * 0.15, 1.5, ClipBuilder.note(TUNE[i] + 12), 1, 2, 3.01);
        }
        return clip.peaking(0.26);
    }

    /** A few notes, far apart and going flat. */
    static Clip wandering() {
        ClipBuilder clip = new ClipBuilder(31, 4);
        for (int i = 0; i < 5; i++) {
            double pitch = ClipBuilder.note(TUNE[i] - 12);
            double at = 6 + i * 1.9 + (i >= 3 ? 8 : 0);
            clip.tone(at, 5, STRUCK, pitch, pitch * 0.985, 1).tone(at, 3, STRUCK, pitch * 2, pitch * 1.98, 0.3);
        }
        return clip.peaking(0.085);
    }

    /** A heartbeat, for when the creature is near but has not noticed. */
    static Clip dread() {
        ClipBuilder clip = new ClipBuilder(3.6, 5);
        return clip.repeat(4, 0, 0.9, at -> heartbeat(heartbeat(clip, at, 1), at + 0.24, 0.7))
                .drone(1760, 0.012)
                .drone(1864, 0.012)
                .peaking(0.3);
    }

    /** The knock in it is for small speakers, which cannot give the thump. */
    private static ClipBuilder heartbeat(ClipBuilder clip, double at, double level) {
        return clip.tone(at, 0.24, STRUCK, 76, 46, 0.7 * level).tone(at, 0.17, STRUCK, 380, 280, 0.68 * level);
    }

    static Clip drum() {
        return new ClipBuilder(0.45, 6)
                .tone(0, 0.32, STRUCK, 120, 45, 1)
                .tone(0, 0.22, STRUCK, 440, 290, 0.85)
                .noise(0, 0.08, STRUCK, 900, 500, 1, 0.6)
                .peaking(0.6);
    }

    static Clip growl() {
        return new ClipBuilder(0.3, 14)
                .throat(0, 0.22, STRUCK, 55, 55, 560, 400, 0.05, 2.4)
                .noise(0, 0.06, STRUCK, 5000, 4000, 1, 0.35)
                .peaking(0.45);
    }

    /** Strings that are a semitone apart, and slide. */
    static Clip strings() {
        ClipBuilder clip = new ClipBuilder(5.3, 15);
        for (int semitones : List.of(7, 8, 13, 14)) {
            clip.throat(
                    semitones % 2 * 2.65,
                    5.3,
                    SWELL,
                    ClipBuilder.note(semitones),
                    ClipBuilder.note(semitones + 0.9),
                    1300,
                    1700,
                    0.03,
                    1);
        }
        return clip.peaking(0.24);
    }

    static Clip awake() {
        return bass(tune(new ClipBuilder(12.8, 7), 0.8, 0, 3, 2, 3), 3.2, 0.22).peaking(0.3);
    }

    /** The first notes, each flatter than the last, over a drone. */
    static Clip gone() {
        ClipBuilder clip = new ClipBuilder(12, 8)
                .drone(55, 0.35)
                .drone(55.25, 0.3)
                .drone(82.5, 0.25)
                .drone(220, 0.12)
                .drone(330, 0.06);
        for (int i = 0; i < 5; i++) {
            double pitch = ClipBuilder.note(TUNE[i] - 0.25 * i);
            clip.tone(0.5 + i * (1.1 + 0.2 * i), 3, STRUCK, pitch, pitch * 0.97, 1.3 - 0.2 * i);
        }
        return clip.peaking(0.16);
    }

    /** In a key's room: the first half of the tune, slowly, as if from upstairs. */
    static Clip home() {
        ClipBuilder clip = new ClipBuilder(9.6, 12);
        for (int i = 0; i < TUNE.length / 2; i++) {
            clip.ring(0.3 + i * 0.9, 2.6, ClipBuilder.note(TUNE[i]), 1, 2, 3);
        }
        return clip.peaking(0.1);
    }

    /** For the way home: the whole tune, over a pulse that climbs through each of its chords. */
    static Clip lastAct() {
        ClipBuilder clip = tune(new ClipBuilder(9.6, 13), 0.6, 1, 1.4, 2, 3);
        List<Integer> climb = List.of(24, 31, 36, 31);
        for (int i = 0; i < 64; i++) {
            clip.ring(i * 0.15, 0.3, ClipBuilder.note(BASS[i / 16] + climb.get(i % 4)), i % 4 == 0 ? 0.6 : 0.35, 2);
        }
        return bass(clip, 2.4, 0.16).peaking(0.15);
    }
}
