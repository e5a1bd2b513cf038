package roguemind.audio;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import roguemind.content.Mark;
import roguemind.content.RoomQuirk;
import roguemind.content.RoomStyle;
import roguemind.content.Sound;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.maze.Grid;
import roguemind.maze.Room;
import roguemind.story.Beat;
import roguemind.story.Ending;
import roguemind.story.EndingProgress;
import roguemind.story.Story;
import roguemind.world.Act;
import roguemind.world.Event;
import roguemind.world.Heard;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Outcome;
import roguemind.world.state.Player;

/** Follows a game tick by tick, and tells the mixer what should be sounding. One thread may listen while another fills. */
public final class Soundscape {
    /** Frames a second. Each is a left and a right sample, of 16 bits with the low byte first. */
    public static final int RATE = Mixer.RATE;

    private static final double LATE_FOOTSTEP_SECONDS = 0.37;

    /** After a hunt there is nothing to hear for a while, and then the building comes back. */
    private static final int HUSH_TICKS = Ticks.of(4);
    /** The hum has died by this dread, and the heart is not heard until the next. Between them is silence. */
    private static final double SILENT_DREAD = 0.2;

    private static final double HEART_DREAD = 0.45;
    /** The flood is at its loudest at this depth, which most runs home see. */
    private static final double ROARING_METRES = 0.7;

    private static final double ROARS_A_TICK = 1.0 / Ticks.of(5);

    private final Clips clips;
    private final Mixer mixer = new Mixer();

    private final Map<Sound, Voice> alongPath = new EnumMap<>(Sound.class);
    private final Map<Sound, Voice> throughWall = new EnumMap<>(Sound.class);
    private final RoomSound roomSound;
    private final Surround stillness;
    private final Voice wandering;
    private final Voice dread;
    private final HuntMusic hunt;
    private final Voice awake;
    private final Voice gone;
    private final Voice home;
    private final Voice lastAct;
    private final Surround water;
    private final Surround torrent;
    private final Dice dice = new Dice(0);

    private double roar;
    private int lastChased = Ticks.LONG_AGO;

    public Soundscape(Clips clips) {
        this.clips = clips;
        for (Sound sound : Sound.values()) {
            if (sound.continuous()) {
                alongPath.put(sound, mixer.loop(clips.of(sound), Mixer.Bus.EFFECTS));
                throughWall.put(sound, mixer.loop(clips.of(sound), Mixer.Bus.EFFECTS));
            }
        }
        roomSound = new RoomSound(mixer, clips);
        stillness = new Surround(mixer, clips.stillness, Mixer.Bus.AMBIENCE);
        wandering = mixer.loop(clips.wandering, Mixer.Bus.MUSIC);
        dread = mixer.loop(clips.dread, Mixer.Bus.MUSIC);
        hunt = new HuntMusic(mixer, clips);
        awake = mixer.loop(clips.awake, Mixer.Bus.MUSIC);
        gone = mixer.loop(clips.gone, Mixer.Bus.MUSIC);
        home = mixer.loop(clips.home, Mixer.Bus.MUSIC);
        lastAct = mixer.loop(clips.lastAct, Mixer.Bus.MUSIC);
        water = new Surround(mixer, clips.water, Mixer.Bus.AMBIENCE);
        torrent = new Surround(mixer, clips.torrent, Mixer.Bus.AMBIENCE);
    }

    public synchronized void setVolumes(Volumes volumes) {
        mixer.setVolumes(volumes);
    }

    /** Writes the next frames, four bytes each. */
    public synchronized void fill(byte[] out, int frames) {
        mixer.fill(out, frames);
    }

    /** Something on every bus, for setting the volumes by. */
    public synchronized void audition() {
        mixer.fadeLoops();
        roomSound.play(Theme.Tone.HUM, 1, 0);
        Objects.requireNonNull(alongPath.get(Sound.CLOCK)).place(0.7, 0, 0);
        awake.place(0.6, 0, 0);
    }

    /** Call it after each tick. */
    public synchronized void follow(WorldView world, Story story) {
        mixer.fadeLoops();
        stillness.play(1, 0, 0);
        if (world.outcome() != Outcome.PLAYING) {
            followEnding(story.ending().orElseThrow(), story.events());
            return;
        }
        if (!world.law(Law.SOUND)) {
            // Silence, and a pulse that quickens as it nears.
            dread.place(0.3 + 0.9 * world.perceived().dread(), 0, 0.4);
            dread.setPitch(0.8 + 0.6 * world.perceived().dread());
            return;
        }
        dread.setPitch(1);
        Grid grid = world.grid();
        int here = grid.lining(grid.index(world.player().pose().cell()));
        Room room = Objects.requireNonNull(grid.room(here));

        for (Heard heard : world.perceived().sounds()) {
            Map<Sound, Voice> voices = heard.way() == Heard.Way.THROUGH_WALL ? throughWall : alongPath;
            Voice voice = Objects.requireNonNull(voices.get(heard.sound()));
            place(voice, heard, world);
            if (world.creature().voice().orElse(null) == heard.sound()) {
                // Its gait and its breath never settle into a loop.
                voice.setPitch(1 + 0.06 * Math.sin(world.tick() / 37.0) + 0.05 * Math.sin(world.tick() / 101.0));
            }
        }
        for (Event event : story.events()) {
            if (event instanceof Event.Sounded sounded) {
                mixer.idleVoice().ifPresent(voice -> play(voice, sounded.heard(), room, world));
            }
        }
        if (!world.playerCaught()) {

            boolean hunted = world.creature().mood().afterPlayer()
                    || world.keys().turningSince().isPresent();
            lastChased = hunted ? world.tick() : Math.min(lastChased, world.tick());
            double afterHunt = Numbers.ramp(world.tick() - lastChased, HUSH_TICKS, 2 * HUSH_TICKS);
            double calm = afterHunt * Numbers.ramp(world.perceived().dread(), SILENT_DREAD, 0);
            roomSound.follow(
                    world,
                    Objects.requireNonNull(grid.leaf(here)),
                    room,
                    world.eyes().shut() ? 0 : calm);
            double flood = world.flood().metres();
            // At the door the water stops rising, and its sound does not.
            roar = flood > 0 && world.act() == Act.DOOR
                    ? Numbers.approach(roar, 1, ROARS_A_TICK)
                    : Numbers.ramp(flood, 0, ROARING_METRES);
            boolean atHome = room.kind() == Room.Kind.KEY;
            double muffling = flood > world.player().posture().eyeHeight() ? 1 : 0;
            wandering.place(hunted || atHome || flood > 0 ? 0 : calm * roomSound.lit(), 0, 0);
            home.place(atHome && !hunted ? 1 : 0, 0, 0);
            lastAct.place(flood > 0 && !atHome && !hunted ? 0.5 + 1.5 * roar : 0, 0, muffling);
            water.play(Math.min(1, 4 * flood) * (0.6 + flood), 0, muffling);
            // It gives way a little to the creature, whose warning must be heard.
            torrent.play(
                    roar
                            * roar
                            * (1.25 + 0.2 * flood)
                            * (hunted ? 0.8 : 1 - 0.4 * world.perceived().dread()),
                    0,
                    muffling);
            // Once the player is hidden the drums drop away, and leave their own heart.
            boolean chased = hunted && !world.playerHidden();
            double heartbeat = world.playerHidden()
                    ? 1.6 * world.perceived().dread()
                    : Numbers.ramp(world.perceived().dread(), HEART_DREAD, 1);
            dread.place(chased || !world.law(Law.FEAR) ? 0 : heartbeat, 0, 0);
            hunt.follow(chased && world.law(Law.FEAR), world.perceived().dread(), world.tick());
        }
    }

    /** The tune comes up out of the water, stops for the black, and is whole once Jo has looked up. */
    private void followEnding(EndingProgress ending, List<Event> events) {
        mixer.echo.resize(ending.scene() == Beat.Scene.SWIM ? 1 : 0.1);
        switch (ending.scene()) {
            case DOOR -> {
                water.play(1.3, 0, 0);
                torrent.play(1.5, 0, 0);
            }
            case SWIM -> {
                water.play(1, 0, 0.8);
                torrent.play(0.7 * (1 - ending.progress()), 0, 1);
                lastAct.place(0.6 + 0.8 * ending.progress(), 0, 1 - ending.progress());
            }
            case BLACK, WAKING -> {}
            case BEDSIDE, KITCHEN, BLINK, LEAVING, EMPTY, LAST_SCREEN ->
                musicFor(ending.ending()).place(1, 0, 0);
        }
        for (Event event : events) {
            if (event instanceof Event.Sounded sounded) {
                mixer.idleVoice().ifPresent(voice -> {
                    voice.place(1, sounded.heard().sound() == Sound.PEN ? 0.8 : 0, 0);
                    voice.start(clips.of(sounded.heard().sound()), 1, 0);
                });
            }
        }
    }

    private Voice musicFor(Ending ending) {
        return switch (ending) {
            case LOST -> gone;
            case STRANGER -> home;
            case FRAYED, WHOLE, HOME -> awake;
        };
    }

    private void play(Voice voice, Heard heard, Room room, WorldView world) {
        if (heard.sound() == Sound.FOOTSTEP) {
            Player player = world.player();
            boolean leftFoot = (int) (player.walked() / Player.STRIDE) % 2 == 0;
            boolean wading = world.flood().metres() > 0.03;
            boolean drained = room.decor().surface() == RoomStyle.Surface.WATER && !world.wet(room);
            Clip step = clips.of(
                    wading
                            ? RoomStyle.Surface.WATER
                            : drained ? RoomStyle.Surface.LINO : room.decor().surface());
            double delay = room.quirk() == RoomQuirk.LATE_FOOTSTEPS ? LATE_FOOTSTEP_SECONDS : 0;
            // One treads softly in the dark.
            double walking = wading ? 0.5 : 0.25 + 0.25 * roomSound.lit();
            voice.place(
                    player.sprinting() ? 1.5 : player.crouched() ? 0.4 * walking : walking, leftFoot ? -0.25 : 0.25, 0);
            voice.start(step, dice.range(0.88, 1.12), delay);
        } else {
            place(voice, heard, world);
            voice.start(
                    clips.of(heard.sound()),
                    heard.sound()
                                    .mark()
                                    .filter(mark -> mark.compareTo(Mark.DANGER) <= 0)
                                    .isPresent()
                            ? dice.range(0.9, 1.1)
                            : 1,
                    0);
        }
    }

    private static void place(Voice voice, Heard heard, WorldView world) {
        if (heard.way() == Heard.Way.WITHIN) {
            voice.place(1, 0, heard.sound() == Sound.VOICE ? 0.9 : 0);
            return;
        }
        double turn = Math.toRadians(heard.heading() - world.player().gaze());
        // Two speakers cannot put a sound behind the head, but a duller one suggests it.
        double behind = 0.3 * Math.max(0, -Math.cos(turn));
        double level =
                (0.14 + 0.86 * heard.loudness() * heard.loudness()) * (heard.way() == Heard.Way.THROUGH_WALL ? 0.7 : 1);
        voice.place(level, Math.sin(turn), Math.min(1, heard.muffling() + behind));
    }
}
