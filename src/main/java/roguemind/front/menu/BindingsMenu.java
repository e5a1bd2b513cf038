package roguemind.front.menu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.core.EnumNames;
import roguemind.front.input.PadBindings;
import roguemind.front.page.Page;
import roguemind.front.page.Row;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.PadButton;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Setting.PadControl;
import roguemind.save.settings.Settings;

/** The pages on which keys and a gamepad's buttons are bound. */
final class BindingsMenu {
    private final MenuHost app;
    private @Nullable Control asking;

    BindingsMenu(MenuHost app) {
        this.app = app;
    }

    Page keys() {
        Page page = app.page("controls");
        for (Control control : Control.values()) {
            String bound = control == asking && app.keys().listening()
                    ? app.say("menu.press-a-key")
                    : binding(app.bindings().name(control), app.bindings().conflictsWith(control));
            row(
                    page,
                    control,
                    bound,
                    () -> app.keys().listen(key -> {
                        if (!key.equals(InputKey.ESCAPE) || control == Control.PAUSE) {
                            app.preferences().set(control, app.bindings().toStore(control, key));
                        }
                        app.pages().refresh();
                    }));
        }
        return ended(page, "reset-keys", List.of(Control.values()));
    }

    Page buttons() {
        Page page = app.page("buttons");
        PadBindings bindings = app.padBindings();
        for (PadControl control : PadControl.values()) {
            String bound = control.control() == asking && app.pad().listening()
                    ? app.say("menu.press-a-button")
                    : binding(bindings.name(control.control()), bindings.conflictsWith(control));
            row(
                    page,
                    control.control(),
                    bound,
                    () -> app.pad().listen(button -> {
                        // Start is the pad's Escape, so that a player with no keyboard is never shut out of the menus.
                        if (button != PadButton.START || control == PadControl.PAUSE) {
                            app.preferences().set(control, button);
                        }
                        app.pages().refresh();
                    }));
        }
        return ended(page, "reset-buttons", List.of(PadControl.values()));
    }

    private String binding(String bound, List<Control> conflicts) {
        return conflicts.isEmpty()
                ? bound
                : bound + " " + app.say("menu.conflict", app.say("menu.control." + EnumNames.of(conflicts.get(0))));
    }

    private void row(Page page, Control control, String bound, Runnable listen) {
        String name = "control." + EnumNames.of(control);
        page.add(new Row.Button(
                app.say("menu." + name), bound, page.help(app.words().has("help." + name) ? name : "control"), () -> {
                    asking = control;
                    listen.run();
                }));
    }

    private <T> Page ended(Page page, String reset, List<? extends Setting<T>> settings) {
        page.gap();
        page.button(reset, () -> {
            Settings all = app.preferences().now();
            for (Setting<T> setting : settings) {
                all = all.with(setting, setting.usual());
            }
            app.preferences().use(all);
        });
        return app.withBack(page);
    }
}
