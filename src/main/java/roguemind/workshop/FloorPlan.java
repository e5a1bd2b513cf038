package roguemind.workshop;

import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import roguemind.core.geometry.Rect;
import roguemind.desktop.display.ScreenPanel;
import roguemind.desktop.display.SystemFonts;
import roguemind.front.view.Shapes;
import roguemind.render.hud.Blueprint;
import roguemind.render.pixel.Picture;

/** A theme's floor from above, with the walker on it. It can play each stage of the building of it. */
@SuppressWarnings("serial")
final class FloorPlan extends JPanel {
    private static final int STAGE_MILLIS = 1100;

    private final ScreenPanel screen = new ScreenPanel();
    private final Blueprint blueprint = new Blueprint(SystemFonts.FONT, Exhibit.FLOOR_SIZE, 1);
    private final WalkView walk;
    private final Deque<Runnable> stagesLeft = new ArrayDeque<>();
    private final Timer playing = new Timer(STAGE_MILLIS, event -> nextStage());
    private @Nullable Exhibit exhibit;

    FloorPlan(WalkView walk, Runnable anotherFloor) {
        super(new BorderLayout());
        this.walk = walk;
        JPanel buttons = new JPanel();
        buttons.add(Workshop.button("Play the stages", this::play));
        buttons.add(Workshop.button("Another floor", anotherFloor));
        add(screen);
        add(buttons, BorderLayout.SOUTH);
        screen.setFocusable(false);
        screen.setToolTipText("Click to stand there");
        screen.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                Picture picture = blueprint.picture();
                Rect place = Shapes.fit(picture.width, picture.height, screen.area());
                double scale = picture.width / (double) place.width();
                walk.goTo(blueprint.pointAt((event.getX() - place.x()) * scale, (event.getY() - place.y()) * scale));
            }
        });
        playing.setInitialDelay(0);
        walk.onMove(this::drawFloor);
    }

    void show(@Nullable Exhibit floor) {
        exhibit = floor;
        playing.stop();
        drawFloor();
    }

    private void drawFloor() {
        if (exhibit != null && !playing.isRunning()) {
            blueprint.begin(0, exhibit.theme().id());
            blueprint.draw(exhibit.grid());
            blueprint.walker(walk.pose());
            screen.present(blueprint.picture());
        }
    }

    private void play() {
        stagesLeft.clear();
        Optional.ofNullable(exhibit)
                .map(Exhibit::stages)
                .ifPresent(stages -> stages.replay((stage, sketches) -> stagesLeft.add(() -> {
                    blueprint.begin(0, stage);
                    sketches.forEach(blueprint::draw);
                    screen.present(blueprint.picture());
                })));
        playing.restart();
    }

    private void nextStage() {
        if (stagesLeft.isEmpty()) {
            playing.stop();
            drawFloor();
        } else {
            stagesLeft.remove().run();
        }
    }
}
