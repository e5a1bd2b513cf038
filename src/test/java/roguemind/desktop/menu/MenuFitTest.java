package roguemind.desktop.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.accessibility.AccessibleContext;
import javax.swing.BoxLayout;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.KnotKind;
import roguemind.content.Memory;
import roguemind.content.Note;
import roguemind.content.RoomPlan;
import roguemind.core.EnumNames;
import roguemind.desktop.display.Images;
import roguemind.desktop.session.LoadedSave;
import roguemind.desktop.session.Saver;
import roguemind.desktop.session.Session;
import roguemind.game.Game;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.files.HomeFolder;
import roguemind.story.Discoveries;
import roguemind.story.Past;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;
import roguemind.world.setup.Setup;

/** Presses every button that can be reached, at 800 x 600. {@code -Dpages=DIR} keeps a picture of each page. */
class MenuFitTest {
    @TempDir
    Path home;

    private final Set<String> met = new HashSet<>();
    private FakeHost app;

    private static Stream<Component> within(Component part) {
        return Stream.concat(
                Stream.of(part),
                part instanceof Container box
                        ? Stream.of(box.getComponents()).flatMap(MenuFitTest::within)
                        : Stream.empty());
    }

    private static List<JButton> buttons(MenuPage page) {
        return within(page.component())
                .filter(part -> part instanceof JButton && part.isFocusable())
                .map(JButton.class::cast)
                .toList();
    }

    /** With no window, nothing is laid out unless it is asked to be. */
    private void assertFits(MenuPage page) {
        page.component().setSize(app.screenSize());
        within(page.component()).forEach(Component::doLayout);
        within(page.component())
                .filter(part -> part instanceof JComponent
                        && part.getParent() != null
                        && part.getParent().getLayout() instanceof BoxLayout)
                .forEach(row -> {
                    Rectangle inside = SwingUtilities.calculateInnerArea((JComponent) row, null);
                    List<Dimension> parts =
                            within(row).flatMap(MenuFitTest::needs).toList();
                    String text = within(row)
                            .map(part -> part.getAccessibleContext())
                            .filter(Objects::nonNull)
                            .map(AccessibleContext::getAccessibleName)
                            .filter(Objects::nonNull)
                            .collect(Collectors.joining(" "));
                    assertThat(parts.stream().mapToInt(size -> size.width).sum())
                            .as("the width of '%s'", text)
                            .isLessThanOrEqualTo(Math.max(0, inside.width));
                    assertThat(parts).as("the height of '%s'", text).allMatch(size -> size.height <= inside.height);
                    assertThat(row.getX() + row.getWidth()).isLessThanOrEqualTo(app.screenSize().width);
                });
    }

    private static Stream<Dimension> needs(Component part) {
        Icon icon = part instanceof JLabel label
                ? label.getIcon()
                : part instanceof JButton button ? button.getIcon() : null;
        return icon != null
                ? Stream.of(new Dimension(icon.getIconWidth(), icon.getIconHeight()))
                : part instanceof JSlider || part instanceof TextField
                        ? Stream.of(part.getPreferredSize())
                        : Stream.empty();
    }

    private void explore(Supplier<MenuPage> opening) {
        MenuPage page = opening.get();
        if (!met.add(buttons(page).stream()
                .map(button -> button.getAccessibleContext().getAccessibleName())
                .toList()
                .toString())) {
            return;
        }
        assertFits(page);
        keepPicture(page);
        for (JButton button : buttons(page)) {
            // As often as the longest list of values has places.
            for (int press = 0; press < Setup.MOST_FLOORS; press++) {
                app.shown = null;
                if (!button.getAccessibleContext().getAccessibleName().equals(app.say("menu.copy-seed"))) {
                    button.doClick(0);
                }
                assertFits(page);
                if (app.shown != null
                        || button.getComponentCount() == 0
                        || ((JLabel) button.getComponent(0)).getIcon().getIconWidth() == 1) {
                    break;
                }
            }
            if (app.shown != null) {
                explore(app.shown);
            }
        }
        within(page.component())
                .filter(JSlider.class::isInstance)
                .forEach(slider -> ((JSlider) slider).setValue(Integer.MAX_VALUE));
        assertFits(page);
    }

    private void keepPicture(MenuPage page) {
        if (System.getProperty("pages") != null) {
            BufferedImage image = new BufferedImage(510, 600, BufferedImage.TYPE_INT_RGB);
            page.component().paint(image.getGraphics());
            Images.writePng(
                    image,
                    Path.of(
                            System.getProperty("pages"),
                            "%s-%02d.png".formatted(app.live().language(), met.size())));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "ru"})
    void noRowIsCutOffOrRunsIntoItsValue(String language) {
        PackFiles.write(home.resolve("packs/a pack with a name that is far longer than most"), "[note a]\ntext Hello");
        PackFiles.write(home.resolve("packs/broken"), "[note a]");
        Discoveries found = new Discoveries(
                Plays.CONTENT.notes().all().stream().map(Note::id).toList(),
                Plays.CONTENT.memories().all().stream().map(Memory::id).toList(),
                Stream.of(KnotKind.values()).map(EnumNames::of).toList(),
                Plays.CONTENT.plans().all().stream().map(RoomPlan::id).toList(),
                List.of("lost", "whole"),
                List.of());
        RecordsFile.add(
                new HomeFolder(home),
                new PlayerRecords(
                        Map.of("calm, 9 floors, size 320, no knots, one-room", 99_999),
                        new Past(List.of(), true, found, List.of("a", "b"), Optional.empty())));
        app = new FakeHost(home, language);
        Game game = Plays.withKeys(new Game(app.launch().setup(), Plays.CONTENT), 3);
        explore(new TitleMenu(app, game, new LoadedSave(game, null))::page);
        explore(
                new PauseMenu(
                                app,
                                new Session(
                                        game,
                                        new Saver(app.launch().home(), Plays.CONTENT, null, app::tell),
                                        null,
                                        app::tell))::page);
        assertThat(met).hasSizeGreaterThan(20);
    }

    /** That is the window on a screen of 1366 x 768. */
    @Test
    void theTitleNeedsNoScrollingAt960By540() {
        app = new FakeHost(home, "en");
        MenuPage page = new TitleMenu(app, new Game(app.launch().setup(), Plays.CONTENT), null).page();
        assertThat(MenuPage.scaleFor(new Dimension(960, 540))).isEqualTo(MenuPage.scaleFor(app.screenSize()));
        assertThat(within(page.component())
                        .filter(JViewport.class::isInstance)
                        .map(port -> port.getPreferredSize().height))
                .singleElement()
                .matches(height -> height <= 540);
    }
}
