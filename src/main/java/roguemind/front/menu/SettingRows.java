package roguemind.front.menu;

import roguemind.content.words.Languages;
import roguemind.core.EnumNames;
import roguemind.core.Numbers;
import roguemind.front.page.Page;
import roguemind.front.page.Row;
import roguemind.save.settings.Setting;

/** Adds rows that each change one setting, at once. */
record SettingRows(MenuHost app, Page page) {
    private <T> T get(Setting<T> setting) {
        return app.preferences().now().get(setting);
    }

    /** An option with no words of its own, such as a size, is shown as it is. */
    void choose(String name, Setting.Choice setting) {
        page.option(
                name,
                setting.options(),
                get(setting),
                option -> app.words().has("menu.option." + option) ? app.say("menu.option." + option) : option,
                option -> app.preferences().set(setting, option));
    }

    void flip(String name, Setting.Switch setting) {
        flip(name, setting, "off", "on");
    }

    void flip(String name, Setting.Switch setting, String off, String on) {
        page.option(
                name,
                app.say("menu." + (get(setting) ? on : off)),
                way -> app.preferences().set(setting, !get(setting)));
    }

    void holdOrToggle(Setting.Control control, Setting.Switch setting) {
        page.add(new Row.Option(
                app.say("menu.control." + EnumNames.of(control)),
                app.say(get(setting) ? "menu.toggle" : "menu.hold"),
                page.help("toggle"),
                way -> app.preferences().set(setting, !get(setting))));
    }

    void dial(String name, Setting.Dial dial, int times, String unit) {
        double range = dial.most() - dial.least();
        page.slider(
                name,
                Math.round(get(dial) * times) + unit,
                (get(dial) - dial.least()) / range,
                share -> set(dial, dial.least() + share * range));
    }

    /** Each step multiplies, so that the slowest speeds are as easy to pick as the fastest. */
    void speed(String name, Setting.Dial dial) {
        double range = Math.log(dial.most() / dial.least());
        long hundredths = Math.round(get(dial) * 100);
        page.slider(
                name,
                hundredths / 100 + "." + hundredths / 10 % 10 + hundredths % 10,
                Math.log(get(dial) / dial.least()) / range,
                share -> set(dial, dial.least() * Math.exp(share * range)));
    }

    private void set(Setting.Dial dial, double value) {
        app.preferences().set(dial, Numbers.clamp(Math.round(value * 1000) / 1000.0, dial.least(), dial.most()));
    }

    void language() {
        Languages languages = app.live().languages();
        page.option("language", languages.codes(), app.live().language(), languages::name, code -> {
            app.live().dropLaunchLanguage();
            app.preferences().set(Setting.Text.LANGUAGE, code);
        });
    }
}
