package roguemind.desktop.menu;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.core.EnumNames;
import roguemind.core.Numbers;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Setting.Dial;
import roguemind.save.settings.Setting.Switch;
import roguemind.save.settings.Settings;

/** The pages of settings. Each change applies at once. */
record SettingsMenu(MenuHost app, Runnable leave) {
    MenuPage page() {
        MenuPage page = new MenuPage(app, app.say("menu.settings"), leave);
        page.button(app.say("menu.keys"), () -> app.show(() -> keys(null, this::back)));
        page.button(app.say("menu.movement"), () -> app.show(this::movement));
        page.button(app.say("menu.picture"), () -> app.show(() -> picture(false)));
        page.button(app.say("menu.sound"), () -> app.show(this::sound));
        page.button(app.say("menu.back"), leave);
        return page;
    }

    private void back() {
        app.audition(false);
        app.show(this::page);
    }

    private Settings settings() {
        return app.preferences().now();
    }

    /** Opens on the control that has just been changed, if any. */
    MenuPage keys(@Nullable Control changed, Runnable back) {
        MenuPage page = new MenuPage(app, app.say("menu.keys"), back);
        for (Control control : Control.values()) {
            boolean[] waiting = {false};
            page.option(nameOf(control), () -> waiting[0] ? app.say("menu.press-a-key") : binding(control), refresh -> {
                waiting[0] = true;
                refresh.run();
                app.awaitKey(key -> {
                    if (key.code() != KeyEvent.VK_ESCAPE || control == Control.PAUSE) {
                        app.preferences().set(control, app.bindings().toStore(control, key));
                    }
                    app.show(() -> keys(control, back));
                });
            });
            if (control == changed) {
                page.startHere();
            }
        }
        page.gap();
        page.button(app.say("menu.reset-keys"), () -> {
            Stream.of(Control.values()).forEach(control -> app.preferences().set(control, control.usual()));
            app.show(() -> keys(null, back));
        });
        page.button(app.say("menu.back"), back);
        return page;
    }

    private String binding(Control control) {
        return app.bindings().name(control)
                + app.bindings().conflictsWith(control).stream()
                        .limit(1)
                        .map(other -> " " + app.say("menu.conflict", nameOf(other)))
                        .collect(Collectors.joining());
    }

    private String nameOf(Control control) {
        return app.say("menu.control." + EnumNames.of(control));
    }

    private MenuPage movement() {
        MenuPage page = new MenuPage(app, app.say("menu.movement"), this::back);
        // Each step multiplies, so that the slowest speeds are as easy to pick as the fastest.
        Dial speed = Dial.SENSITIVITY;
        double range = Math.log(speed.most() / speed.least());
        page.slider(
                app.say("menu.sensitivity"),
                Math.log(settings().get(speed) / speed.least()) / range,
                () -> String.format(Locale.ROOT, "%.2f", settings().get(speed)),
                share -> set(speed, speed.least() * Math.exp(share * range)));
        flip(page, app.say("menu.invert"), Switch.INVERT_MOUSE, app.say("menu.off"), app.say("menu.on"));
        flip(page, app.say("menu.control.sprint"), Switch.TOGGLE_SPRINT, app.say("menu.hold"), app.say("menu.toggle"));
        flip(
                page,
                app.say("menu.control.close-eyes"),
                Switch.TOGGLE_EYES,
                app.say("menu.hold"),
                app.say("menu.toggle"));
        flip(page, app.say("menu.control.crouch"), Switch.TOGGLE_CROUCH, app.say("menu.hold"), app.say("menu.toggle"));
        flip(
                page,
                app.say("menu.control.look-back"),
                Switch.TOGGLE_LOOK_BACK,
                app.say("menu.hold"),
                app.say("menu.toggle"));
        flip(page, app.say("menu.head-bob"), Switch.HEAD_BOB, app.say("menu.off"), app.say("menu.on"));
        page.button(app.say("menu.back"), this::back);
        return page;
    }

    private MenuPage picture(boolean switchedScreen) {
        MenuPage page = new MenuPage(app, app.say("menu.picture"), this::back);
        choose(page, app.say("menu.resolution"), Setting.Choice.RESOLUTION);
        page.option(
                app.say("menu.control.switch-screen"),
                () -> app.fullScreen() ? app.say("menu.on") : app.say("menu.off"),
                refresh -> {
                    app.show(() -> picture(true));
                    app.switchScreen();
                });
        if (switchedScreen) {
            page.startHere();
        }
        dial(page, app.say("menu.field-of-view"), Dial.FIELD_OF_VIEW, 1, "");
        dial(page, app.say("menu.brightness"), Dial.BRIGHTNESS, 100, "%");
        flip(page, app.say("menu.grain"), Switch.GRAIN, app.say("menu.off"), app.say("menu.on"));
        flip(page, app.say("menu.flicker"), Switch.FLICKER, app.say("menu.off"), app.say("menu.on"));
        flip(
                page,
                app.say("menu.afterimage"),
                Switch.GENTLE_AFTERIMAGE,
                app.say("menu.normal"),
                app.say("menu.gentle"));
        flip(page, app.say("menu.text-size"), Switch.LARGE_TEXT, app.say("menu.normal"), app.say("menu.large"));
        flip(page, app.say("menu.caption-size"), Switch.LARGE_CAPTIONS, app.say("menu.normal"), app.say("menu.large"));
        page.button(app.say("menu.back"), this::back);
        return page;
    }

    private MenuPage sound() {
        app.audition(true);
        MenuPage page = new MenuPage(app, app.say("menu.sound"), this::back);
        dial(page, app.say("menu.master"), Dial.MASTER_VOLUME, 100, "%");
        dial(page, app.say("menu.effects"), Dial.EFFECTS_VOLUME, 100, "%");
        dial(page, app.say("menu.ambience"), Dial.AMBIENCE_VOLUME, 100, "%");
        dial(page, app.say("menu.music"), Dial.MUSIC_VOLUME, 100, "%");
        choose(page, app.say("menu.captions"), Setting.Choice.CAPTIONS);
        page.button(app.say("menu.back"), this::back);
        page.gap();
        page.text(app.say("menu.about-captions"), Skin.FAINT);
        return page;
    }

    /** An option with no words of its own, such as a size, is shown as it is. */
    private void choose(MenuPage page, String name, Setting.Choice setting) {
        List<String> options = setting.options();
        page.option(
                name,
                () -> {
                    String option = settings().get(setting);
                    return app.content().words().has("menu.option." + option)
                            ? app.say("menu.option." + option)
                            : option;
                },
                refresh -> {
                    app.preferences()
                            .set(
                                    setting,
                                    options.get((options.indexOf(settings().get(setting)) + 1) % options.size()));
                    refresh.run();
                });
    }

    private void flip(MenuPage page, String name, Switch setting, String off, String on) {
        page.option(name, () -> settings().get(setting) ? on : off, refresh -> {
            app.preferences().set(setting, !settings().get(setting));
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
        app.preferences().set(dial, Numbers.clamp(Math.round(value * 1000) / 1000.0, dial.least(), dial.most()));
    }
}
