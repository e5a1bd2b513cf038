package roguemind.front.menu;

import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Setting.Dial;
import roguemind.save.settings.Setting.Switch;

/** The pages of settings. Each change applies at once. */
record SettingsMenu(MenuHost app) {
    Page page() {
        Page page = app.page("settings");
        page.button("controls", () -> app.open(new BindingsMenu(app)::keys));
        page.button("movement", () -> app.open(this::movement));
        page.button("picture", () -> app.open(this::picture));
        page.button("sound", () -> app.open(this::sound));
        page.button("gamepad", () -> app.open(this::gamepad));
        app.platform()
                .packsFolder()
                .ifPresent(folder -> page.button("packs", () -> app.open(new PacksMenu(app, folder)::page)));
        new SettingRows(app, page).language();
        return app.withBack(page);
    }

    private Page gamepad() {
        Page page = app.page("gamepad");
        SettingRows rows = new SettingRows(app, page);
        boolean any = app.pad().pluggedIn() || !app.pad().unmapped().isEmpty();
        page.button("buttons", any ? "" : app.say("menu.no-gamepad"), () -> app.open(new BindingsMenu(app)::buttons));
        rows.dial("look-speed", Dial.PAD_LOOK_SPEED, 100, "%");
        rows.dial("dead-zone", Dial.PAD_DEAD_ZONE, 100, "%");
        rows.flip("invert-stick", Switch.INVERT_PAD);
        rows.flip("use-gamepads", Switch.GAMEPADS);
        app.withBack(page).gap();
        app.pad().unmapped().forEach(name -> page.text(app.say("menu.unmapped-gamepad", name), Ink.FAINT));
        return page;
    }

    private Page movement() {
        Page page = app.page("movement");
        SettingRows rows = new SettingRows(app, page);
        rows.speed("sensitivity", Dial.SENSITIVITY);
        rows.flip("invert", Switch.INVERT_MOUSE);
        rows.holdOrToggle(Control.SPRINT, Switch.TOGGLE_SPRINT);
        rows.holdOrToggle(Control.CLOSE_EYES, Switch.TOGGLE_EYES);
        rows.holdOrToggle(Control.CROUCH, Switch.TOGGLE_CROUCH);
        rows.holdOrToggle(Control.LOOK_BACK, Switch.TOGGLE_LOOK_BACK);
        rows.flip("head-bob", Switch.HEAD_BOB);
        return app.withBack(page);
    }

    private Page picture() {
        Page page = app.page("picture");
        SettingRows rows = new SettingRows(app, page);
        rows.choose("resolution", Setting.Choice.RESOLUTION);
        page.option(
                "control.switch-screen",
                app.say(app.platform().screen().fullScreen() ? "menu.on" : "menu.off"),
                way -> app.switchScreen());
        rows.choose("frame-rate", Setting.Choice.FRAME_RATE);
        rows.dial("field-of-view", Dial.FIELD_OF_VIEW, 1, "");
        rows.dial("brightness", Dial.BRIGHTNESS, 100, "%");
        rows.flip("grain", Switch.GRAIN);
        rows.flip("flicker", Switch.FLICKER);
        rows.flip("afterimage", Switch.GENTLE_AFTERIMAGE, "normal", "gentle");
        rows.flip("text-size", Switch.LARGE_TEXT, "normal", "large");
        rows.flip("caption-size", Switch.LARGE_CAPTIONS, "normal", "large");
        return app.withBack(page);
    }

    private Page sound() {
        Page page = app.page("sound");
        page.surround(Page.Surroundings.SOUNDS);
        SettingRows rows = new SettingRows(app, page);
        rows.dial("master", Dial.MASTER_VOLUME, 100, "%");
        rows.dial("effects", Dial.EFFECTS_VOLUME, 100, "%");
        rows.dial("ambience", Dial.AMBIENCE_VOLUME, 100, "%");
        rows.dial("music", Dial.MUSIC_VOLUME, 100, "%");
        rows.choose("captions", Setting.Choice.CAPTIONS);
        return app.withBack(page);
    }
}
