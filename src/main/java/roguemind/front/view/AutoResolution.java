package roguemind.front.view;

import java.util.List;
import roguemind.core.Size;
import roguemind.core.Ticks;
import roguemind.render.pixel.Picture;

/** Picks a resolution from how long frames take. Each step down makes it slower to step up, so it does not hunt. */
final class AutoResolution {
    static final List<Size> STEPS = List.of(Picture.USUAL, new Size(384, 216), new Size(320, 180), new Size(240, 135));

    private static final double SPELL_MILLIS = 1000;
    private static final double LATE_MILLIS = 1000.0 / Ticks.PER_SECOND;
    private static final double ROOMY_MILLIS = 0.6 * LATE_MILLIS;

    /** One slow spell may be the compiler warming up, or another program. */
    private static final int LATE_SPELLS = 2;

    private int step;
    private int patience = 2;
    private int lateSpells;
    private int roomySpells;
    private int frames;
    private double elapsed;
    private double drawing;
    private double working;

    Size size() {
        return STEPS.get(step);
    }

    /** Takes the milliseconds spent drawing a frame, and on all its work, ticks and showing included. */
    void frame(double drawMillis, double workMillis) {
        frames++;
        drawing += drawMillis;
        working += workMillis;
        elapsed += Math.max(workMillis, LATE_MILLIS);
        if (elapsed < SPELL_MILLIS) {
            return;
        }
        Size larger = STEPS.get(Math.max(0, step - 1));
        double growth = larger.width() * larger.height() / (double) (size().width() * size().height());
        // If drawing is a small part of a late frame, fewer pixels would not save it.
        lateSpells = working / frames > LATE_MILLIS && drawing > 0.25 * working ? lateSpells + 1 : 0;
        roomySpells = (working + drawing * (growth - 1)) / frames < ROOMY_MILLIS ? roomySpells + 1 : 0;
        if (lateSpells >= LATE_SPELLS && step < STEPS.size() - 1) {
            step++;
            patience *= 2;
            lateSpells = 0;
        } else if (roomySpells >= patience && step > 0) {
            step--;
            roomySpells = 0;
        }
        frames = 0;
        elapsed = 0;
        drawing = 0;
        working = 0;
    }
}
