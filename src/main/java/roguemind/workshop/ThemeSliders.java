package roguemind.workshop;

import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import org.jspecify.annotations.Nullable;
import roguemind.content.ThemeNumber;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.core.EnumNames;
import roguemind.save.files.Json;

/** A slider for each number that a theme's text has. Letting go of one changes that text. */
@SuppressWarnings("serial")
final class ThemeSliders extends JPanel {
    private static final int HUNDREDTHS = 100;

    private final Consumer<Runnable> attempt;
    private final Map<ThemeNumber, JSlider> sliders = new EnumMap<>(ThemeNumber.class);

    /** {@code attempt} runs a change, and says why if it is refused. */
    ThemeSliders(Consumer<Runnable> attempt) {
        super(new GridLayout(0, 2, 8, 0));
        this.attempt = attempt;
        setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 8));
    }

    /** With no folder the theme is the game's own, and is only looked at. */
    void show(ContentSection theme, @Nullable WorkFolder folder) {
        Optional<ThemeNumber> focused = sliders.keySet().stream()
                .filter(number -> Objects.requireNonNull(sliders.get(number)).isFocusOwner())
                .findFirst();
        removeAll();
        sliders.clear();
        for (ThemeNumber number : ThemeNumber.values()) {
            // One with a mistake is left to the list of those.
            new Mistakes().attempt(() -> add(theme, number, number.in(theme), folder));
        }
        revalidate();
        repaint();
        focused.map(sliders::get).ifPresent(JSlider::requestFocusInWindow);
    }

    private void add(ContentSection theme, ThemeNumber number, double value, @Nullable WorkFolder folder) {
        int steps = number.whole ? 1 : HUNDREDTHS;
        JSlider slider =
                new JSlider((int) Math.round(number.least * steps), (int) Math.round(number.most * steps), (int)
                        Math.round(value * steps));
        String name = EnumNames.of(number);
        JLabel label = new JLabel(name + "  " + Json.plain(value));
        label.setLabelFor(slider);
        slider.setEnabled(folder != null);
        slider.setToolTipText(folder == null ? "Copy this theme into your pack to change it" : null);
        double[] written = {value};
        slider.addChangeListener(event -> {
            double wanted = slider.getValue() / (double) steps;
            label.setText(name + "  " + Json.plain(wanted));
            if (folder != null && !slider.getValueIsAdjusting() && wanted != written[0]) {
                attempt.accept(() -> {
                    folder.change(theme, number, written[0], wanted);
                    written[0] = wanted;
                });
            }
        });
        sliders.put(number, slider);
        add(label);
        add(slider);
    }
}
