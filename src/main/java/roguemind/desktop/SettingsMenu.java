package roguemind.desktop;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.Tags;
import roguemind.save.Setting;
import roguemind.save.Setting.Control;
import roguemind.save.Setting.Dial;
import roguemind.save.Setting.Switch;
import roguemind.save.Settings;

/** The pages of settings. Each change applies at once. */
record SettingsMenu(App app, Runnable leave) {
    MenuPage page() {
        MenuPage page = new MenuPage(app, "Settings", leave);
        page.button("Keys", () -> app.show(() -> keys(null, this::back)));
        page.button("Mouse and movement", () -> app.show(this::movement));
        page.button("Picture and text", () -> app.show(() -> picture(false)));
        page.button("Sound", () -> app.show(this::sound));
        page.button("Back", leave);
        return page;
    }

    private void back() {
        app.audition(false);
        app.show(this::page);
    }

    private Settings settings() {
        return app.preferences.now();
    }

    /** Opens on the control that has just been changed, if any. */
    MenuPage keys(@Nullable Control changed, Runnable back) {
        MenuPage page = new MenuPage(app, "Keys", back);
        for (Control control : Control.values()) {
            boolean[] waiting = {false};
            page.option(nameOf(control), () -> waiting[0] ? "press a key or button" : binding(control), refresh -> {
                waiting[0] = true;
                refresh.run();
                app.keyboard.listen(key -> {
                    if (key.code() != KeyEvent.VK_ESCAPE || control == Control.PAUSE) {
                        app.preferences.set(control, app.bindings().toStore(control, key));
                    }
                    app.show(() -> keys(control, back));
                });
            });
            if (control == changed) {
                page.startHere();
            }
        }
        page.gap();
        page.button("Put every key back", () -> {
            Stream.of(Control.values()).forEach(control -> app.preferences.set(control, control.usual()));
            app.show(() -> keys(null, back));
        });
        page.button("Back", back);
        return page;
    }

    private String binding(Control control) {
        return app.bindings().name(control)
                + app.bindings().conflictsWith(control).stream()
                        .limit(1)
                        .map(other -> " (! also " + nameOf(other) + ")")
                        .collect(Collectors.joining());
    }

    private static String nameOf(Control control) {
        String words = control == Control.SWITCH_SCREEN
                ? "full screen"
                : Tags.of(control).replace('-', ' ');
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    private MenuPage movement() {
        MenuPage page = new MenuPage(app, "Mouse and movement", this::back);
        // Each step multiplies, so that the slowest speeds are as easy to pick as the fastest.
        Dial speed = Dial.SENSITIVITY;
        double range = Math.log(speed.most() / speed.least());
        page.slider(
                "Sensitivity",
                Math.log(settings().get(speed) / speed.least()) / range,
                () -> String.format(Locale.ROOT, "%.2f", settings().get(speed)),
                share -> set(speed, speed.least() * Math.exp(share * range)));
        flip(page, "Invert the mouse", Switch.INVERT_MOUSE, "off", "on");
        flip(page, "Sprint", Switch.TOGGLE_SPRINT, "hold", "toggle");
        flip(page, "Close eyes", Switch.TOGGLE_EYES, "hold", "toggle");
        flip(page, "Head bob", Switch.HEAD_BOB, "off", "on");
        page.button("Back", this::back);
        return page;
    }

    private MenuPage picture(boolean switchedScreen) {
        MenuPage page = new MenuPage(app, "Picture and text", this::back);
        Setting.Choice resolution = Setting.Choice.RESOLUTION;
        page.option("Resolution", () -> settings().get(resolution), refresh -> {
            List<String> options = resolution.options();
            app.preferences.set(
                    resolution, options.get((options.indexOf(settings().get(resolution)) + 1) % options.size()));
            refresh.run();
        });
        page.option("Full screen", () -> app.fullScreen() ? "on" : "off", refresh -> {
            app.show(() -> picture(true));
            app.switchScreen();
        });
        if (switchedScreen) {
            page.startHere();
        }
        dial(page, "Field of view", Dial.FIELD_OF_VIEW, 1, "");
        dial(page, "Brightness", Dial.BRIGHTNESS, 100, "%");
        flip(page, "Grain", Switch.GRAIN, "off", "on");
        flip(page, "Flickering lights", Switch.FLICKER, "off", "on");
        flip(page, "Text size", Switch.LARGE_TEXT, "normal", "large");
        flip(page, "Caption size", Switch.LARGE_CAPTIONS, "normal", "large");
        page.button("Back", this::back);
        return page;
    }

    private MenuPage sound() {
        app.audition(true);
        MenuPage page = new MenuPage(app, "Sound", this::back);
        dial(page, "Master", Dial.MASTER_VOLUME, 100, "%");
        dial(page, "Effects", Dial.EFFECTS_VOLUME, 100, "%");
        dial(page, "Ambience", Dial.AMBIENCE_VOLUME, 100, "%");
        dial(page, "Music", Dial.MUSIC_VOLUME, 100, "%");
        page.button("Back", this::back);
        page.gap();
        page.text("Every sound that matters has a caption, so the game can be won in silence.", Skin.FAINT);
        return page;
    }

    private void flip(MenuPage page, String name, Switch setting, String off, String on) {
        page.option(name, () -> settings().get(setting) ? on : off, refresh -> {
            app.preferences.set(setting, !settings().get(setting));
            refresh.run();
        });
    }

    private void dial(MenuPage page, String name, Dial dial, int times, String unit) {
        double range = dial.most() - dial.least();
        page.slider(
                name,
                (settings().get(dial) - dial.least()) / range,
                () -> Math.round(settings().get(dial) * times) + unit,
                share -> set(dial, dial.least() + share * range));
    }

    private void set(Dial dial, double value) {
        app.preferences.set(dial, Numbers.clamp(Math.round(value * 1000) / 1000.0, dial.least(), dial.most()));
    }
}
