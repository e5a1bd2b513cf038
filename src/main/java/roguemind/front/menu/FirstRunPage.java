package roguemind.front.menu;

import java.util.List;
import java.util.Map;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.settings.Setting;
import roguemind.story.Past;

/** What a new player sees first: a warning, and the brightness to set by eye. One key passes it. */
record FirstRunPage(MenuHost app) {
    /** It is kept among the lessons, so that the page comes once. */
    private static final String SEEN = "first-run";

    Page page() {
        Page page = app.page("first-run");
        page.surround(Page.Surroundings.DARK);
        page.text(app.say("menu.warning"), Ink.CREAM);
        page.gap();
        page.text(app.say("menu.set-by-eye"), Ink.FAINT);
        page.gap();
        SettingRows rows = new SettingRows(app, page);
        rows.dial("brightness", Setting.Dial.BRIGHTNESS, 100, "%");
        page.startHere();
        rows.flip("flicker", Setting.Switch.FLICKER);
        rows.flip("text-size", Setting.Switch.LARGE_TEXT, "normal", "large");
        rows.language();
        page.button("go-on", app.pad().inUse() ? "" : app.say("key.enter"), this::pass);
        page.onEnter(this::pass);
        page.onBack(this::pass);
        return page;
    }

    private void pass() {
        try {
            RecordsFile.add(app.store(), new PlayerRecords(Map.of(), new Past(List.of(SEEN), false)));
        } catch (BadInput e) {
            app.tell(Message.of("notice.not-saved", e.message()));
        }
        app.pages().back();
    }
}
