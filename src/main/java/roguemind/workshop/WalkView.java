package roguemind.workshop;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.desktop.display.ScreenPanel;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.render.pixel.Picture;
import roguemind.render.scene.GridPainter;
import roguemind.render.texture.Textures;
import roguemind.world.state.Player;

/** An exhibit, drawn by the game's renderer and walked round with the game's keys. */
@SuppressWarnings("serial")
final class WalkView extends JPanel {
    private static final int FRAME_MILLIS = 33;
    private static final double METRES_A_FRAME = 0.11;
    private static final double DEGREES_A_FRAME = 3.5;
    private static final double DEGREES_A_PIXEL = 0.25;

    private final ScreenPanel screen = new ScreenPanel();
    private final Picture picture = new Picture(Picture.USUAL.width(), Picture.USUAL.height());
    private final Set<Integer> down = new HashSet<>();
    private final long began = System.nanoTime();
    private @Nullable Grid grid;
    private @Nullable GridPainter painter;
    private Pose pose = new Pose(new Point(0, 0), 0);
    private double pitch;
    private Runnable moved = () -> {};

    WalkView() {
        super(new BorderLayout());
        add(screen);
        screen.setFocusTraversalKeysEnabled(true);
        screen.setPreferredSize(new Dimension(640, 360));
        screen.describe("A view to walk in", "");
        add(
                new JLabel(" Click the picture. W A S D or the arrows walk, and dragging looks round."),
                BorderLayout.SOUTH);
        listen();
        new Timer(FRAME_MILLIS, event -> {
                    if (screen.isFocusOwner()) {
                        walk();
                        draw();
                    }
                })
                .start();
    }

    private void listen() {
        screen.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                down.add(event.getKeyCode());
            }

            @Override
            public void keyReleased(KeyEvent event) {
                down.remove(event.getKeyCode());
            }
        });
        screen.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                down.clear();
            }
        });
        MouseAdapter drag = new MouseAdapter() {
            private java.awt.Point last = new java.awt.Point();

            @Override
            public void mousePressed(MouseEvent event) {
                last = event.getPoint();
                screen.requestFocusInWindow();
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                pose = new Pose(pose.at(), Angles.wrap(pose.heading() + DEGREES_A_PIXEL * (event.getX() - last.x)));
                pitch = Numbers.clamp(
                        pitch - DEGREES_A_PIXEL * (event.getY() - last.y), -Player.MOST_PITCH, Player.MOST_PITCH);
                last = event.getPoint();
                moved.run();
            }
        };
        screen.addMouseListener(drag);
        screen.addMouseMotionListener(drag);
    }

    void onMove(Runnable listener) {
        moved = listener;
    }

    Pose pose() {
        return pose;
    }

    /** With {@code keepPlace}, the walker stays where they are, or as near as there is still floor. */
    void show(@Nullable Exhibit exhibit, boolean keepPlace) {
        boolean stays = keepPlace && grid != null;
        grid = exhibit == null ? null : exhibit.grid();
        painter = exhibit == null
                ? null
                : new GridPainter(
                        picture, exhibit.content(), new Textures(exhibit.content()), exhibit.grid(), exhibit.theme());
        pitch = stays ? pitch : 0;
        if (exhibit != null) {
            pose = stays ? pose : exhibit.start();
            goTo(pose.at());
        }
        draw();
    }

    void goTo(Point wanted) {
        if (grid != null) {
            boolean fits = grid.bounds().grown(-1).contains(wanted.cell()) && Feet.fits(grid, wanted);
            pose = new Pose(fits ? wanted : Exhibit.nearestFloor(grid, wanted), pose.heading());
            moved.run();
            draw();
        }
    }

    private int held(int key, int twin) {
        return down.contains(key) || down.contains(twin) ? 1 : 0;
    }

    private void walk() {
        Grid floor = grid;
        if (floor == null || down.isEmpty()) {
            return;
        }
        double heading = Angles.wrap(pose.heading()
                + DEGREES_A_FRAME
                        * (held(KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT)
                                - held(KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT)));
        Point step = new Point(0, 0)
                .moved(
                        heading,
                        METRES_A_FRAME * (held(KeyEvent.VK_W, KeyEvent.VK_UP) - held(KeyEvent.VK_S, KeyEvent.VK_DOWN)))
                .moved(
                        heading + 90,
                        METRES_A_FRAME * (held(KeyEvent.VK_D, KeyEvent.VK_D) - held(KeyEvent.VK_A, KeyEvent.VK_A)));
        Pose next =
                new Pose(Feet.step(floor, index -> !floor.stopsFeet(index), pose.at(), step.x(), step.y()), heading);
        pose = Feet.crossed(floor, next.at())
                .map(portal -> Feet.through(portal, next))
                .orElse(next);
        moved.run();
    }

    private void draw() {
        if (painter == null) {
            picture.fill(0, 0, picture.width, picture.height, 0);
        } else {
            painter.paint(pose, pitch, (System.nanoTime() - began) / 1e9);
        }
        screen.present(picture);
    }
}
