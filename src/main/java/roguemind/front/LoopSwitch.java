package roguemind.front;

import java.util.Optional;
import roguemind.front.input.Controls;
import roguemind.front.platform.Platform;
import roguemind.front.session.GameLoop;
import roguemind.front.session.Session;
import roguemind.front.session.SoundSource;
import roguemind.front.view.GameView;
import roguemind.save.settings.Settings;

/** Starts and stops the game loop and the sound, which run only while the screen is in front. */
final class LoopSwitch {
    private final Platform platform;
    private final Controls controls;
    private final GameView view;
    private final GameLoop.LastScreen lastScreen;
    private final SoundSource sound = new SoundSource();
    private boolean looping;

    LoopSwitch(Platform platform, Controls controls, GameView view, GameLoop.LastScreen lastScreen) {
        this.platform = platform;
        this.controls = controls;
        this.view = view;
        this.lastScreen = lastScreen;
    }

    void use(Settings settings) {
        sound.use(settings);
    }

    /** {@code played} is empty in the menus, which are silent unless they play {@code samples}. */
    void set(Optional<Session> played, boolean samples) {
        boolean inFront = platform.screen().inFront();
        if (played.isEmpty() || !inFront) {
            stop();
        } else if (!looping) {
            looping = true;
            controls.dropPending();
            platform.startFrames(new GameLoop(played.get(), controls, view, platform.screen(), sound, lastScreen));
        }
        sound.audition(samples);
        platform.sound(sound, inFront && (played.isPresent() || samples));
    }

    void stop() {
        if (looping) {
            looping = false;
            platform.stopFrames();
        }
    }
}
