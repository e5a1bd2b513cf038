package roguemind.desktop.menu;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import roguemind.core.EnumNames;
import roguemind.desktop.pad.PadBindings;
import roguemind.save.settings.PadButton;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Setting.PadControl;

/** The pages on which keys and a gamepad's buttons are bound. Each opens on the control that has just been changed, if any. */
record BindingsMenu(MenuHost app, Runnable back) {
    MenuPage keys(@Nullable Control changed) {
        MenuPage page = new MenuPage(app, app.say("menu.keys"), back);
        for (Control control : Control.values()) {
            row(
                    page,
                    control,
                    app.bindings().name(control),
                    app.bindings().conflictsWith(control),
                    "menu.press-a-key",
                    () -> app.awaitKey(key -> {
                        if (key.code() != KeyEvent.VK_ESCAPE || control == Control.PAUSE) {
                            app.preferences().set(control, app.bindings().toStore(control, key));
                        }
                        app.show(() -> keys(control));
                    }));
            if (control == changed) {
                page.startHere();
            }
        }
        return ended(page, "menu.reset-keys", List.of(Control.values()), () -> keys(null));
    }

    MenuPage buttons(@Nullable PadControl changed) {
        MenuPage page = new MenuPage(app, app.say("menu.buttons"), back);
        PadBindings bindings = app.padBindings();
        for (PadControl control : PadControl.values()) {
            row(
                    page,
                    control.control(),
                    bindings.name(control.control()),
                    bindings.conflictsWith(control),
                    "menu.press-a-button",
                    () -> app.pad().listen(button -> {
                        // Start is the pad's Escape, so that a player with no keyboard is never shut out of the menus.
                        if (button != PadButton.START || control == PadControl.PAUSE) {
                            app.preferences().set(control, button);
                        }
                        app.show(() -> buttons(control));
                    }));
            if (control == changed) {
                page.startHere();
            }
        }
        return ended(page, "menu.reset-buttons", List.of(PadControl.values()), () -> buttons(null));
    }

    private void row(
            MenuPage page, Control control, String bound, List<Control> conflicts, String ask, Runnable await) {
        String binding = bound
                + conflicts.stream()
                        .limit(1)
                        .map(other -> " " + app.say("menu.conflict", nameOf(other)))
                        .collect(Collectors.joining());
        boolean[] waiting = {false};
        page.option(nameOf(control), () -> waiting[0] ? app.say(ask) : binding, refresh -> {
            waiting[0] = true;
            refresh.run();
            await.run();
        });
    }

    private <T> MenuPage ended(
            MenuPage page, String reset, List<? extends Setting<T>> settings, Supplier<MenuPage> afresh) {
        page.gap();
        page.button(app.say(reset), () -> {
            settings.forEach(setting -> app.preferences().set(setting, setting.usual()));
            app.show(afresh);
        });
        page.button(app.say("menu.back"), back);
        return page;
    }

    private String nameOf(Control control) {
        return app.say("menu.control." + EnumNames.of(control));
    }
}
