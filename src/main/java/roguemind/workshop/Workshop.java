package roguemind.workshop;

import com.formdev.flatlaf.FlatDarkLaf;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTextArea;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.Pack;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.desktop.Desktop;
import roguemind.desktop.Relaunch;
import roguemind.desktop.display.AppIcon;
import roguemind.packs.PackDraft;
import roguemind.save.files.Disk;
import roguemind.save.files.HomeFolder;

/** The workshop's window. It holds nothing that is not in the pack's files, so closing it loses nothing. */
public final class Workshop {
    private final Content own;
    private final HomeFolder home;
    private final Copier copier = new Copier();
    private final JFrame frame = new JFrame("Rogue Mind Workshop");
    private final WalkView walk = new WalkView();
    private final FloorPlan plan = new FloorPlan(walk, this::anotherFloor);
    private final ThemeSliders sliders = new ThemeSliders(this::attempt);
    private final JPanel theme = new JPanel(new BorderLayout());
    private final JTextArea text = readOnly("The chosen entry's text");
    private final JTextArea mistakes = readOnly("Mistakes");
    private final JLabel source = plainLabel();
    private final JLabel status = plainLabel();
    private final JButton copy = button("Copy into my pack", () -> attempt(this::copy));
    private final EntryTree tree = new EntryTree(copier.entries(), entry -> choose(entry, false));
    private final PackWatch watch;
    private @Nullable WorkFolder folder;
    private @Nullable PackDraft draft;
    private @Nullable Entry chosen;
    /** The name of a copy that is to be chosen as soon as it has been read. */
    private String awaited = "";

    private List<Message> wrong = List.of();
    private long seed = 1;

    private Workshop(Content own, HomeFolder home) {
        this.own = own;
        this.home = home;
        watch = new PackWatch(own, this::packRead, this::packChecked);
    }

    public static void open(Content own, HomeFolder home, @Nullable Path pack) {
        BadInput.unless(
                pack == null || Files.isDirectory(pack),
                pack + " is not a folder. Unpack a zip first, or leave it out and choose New pack");
        Desktop.requireDisplay();
        requireFonts();
        // It would unpack a library of its own, only to draw the title bar.
        System.setProperty("flatlaf.useNativeLibrary", "false");
        SwingUtilities.invokeLater(() -> {
            FlatDarkLaf.setup();
            new Workshop(own, home).show(pack);
        });
    }

    private static void requireFonts() {
        String none =
                "the workshop needs a system font, and there is none. On Debian or Ubuntu: sudo apt install fonts-dejavu-core";
        try {
            BadInput.unless(new java.awt.Font(java.awt.Font.DIALOG, java.awt.Font.PLAIN, 12).canDisplay('a'), none);
        } catch (RuntimeException | InternalError | LinkageError e) {
            throw new BadInput(Message.plain(none), e);
        }
    }

    static JButton button(String name, Runnable action) {
        JButton button = new JButton(name);
        button.addActionListener(event -> action.run());
        return button;
    }

    private static JTextArea readOnly(String name) {
        JTextArea area = new JTextArea(5, 30);
        area.setEditable(false);
        area.setFont(new java.awt.Font(
                java.awt.Font.MONOSPACED, java.awt.Font.PLAIN, area.getFont().getSize()));
        area.getAccessibleContext().setAccessibleName(name);
        return area;
    }

    private static JLabel plainLabel() {
        JLabel label = new JLabel(" ");
        label.putClientProperty("html.disable", true);
        label.setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 8));
        return label;
    }

    private static JPanel around(Component middle, Component edge, String side) {
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(middle);
        panel.add(edge, side);
        return panel;
    }

    private void show(@Nullable Path pack) {
        JToolBar tools = new JToolBar();
        tools.add(button("New pack", () -> attempt(this::newPack)));
        tools.add(button("Open a pack", () -> attempt(this::openPack)));
        tools.addSeparator();
        tools.add(button("Edit the file", () -> attempt(this::edit)));
        tools.add(button("Play this pack", () -> attempt(this::play)));
        tools.add(button("Save as zip", () -> attempt(this::saveAsZip)));
        theme.add(plan);
        theme.add(sliders, BorderLayout.SOUTH);
        theme.setPreferredSize(new Dimension(470, 0));
        theme.setVisible(false);
        mistakes.setLineWrap(true);
        mistakes.setWrapStyleWord(true);
        JSplitPane middle = new JSplitPane(
                JSplitPane.VERTICAL_SPLIT,
                walk,
                around(new JScrollPane(text), around(source, copy, BorderLayout.EAST), BorderLayout.NORTH));
        middle.setResizeWeight(0.3);
        middle.setMinimumSize(new Dimension());
        JSplitPane all = new JSplitPane(
                JSplitPane.HORIZONTAL_SPLIT, new JScrollPane(tree), around(middle, theme, BorderLayout.EAST));
        all.setDividerLocation(220);
        frame.add(tools, BorderLayout.NORTH);
        frame.add(all);
        frame.add(around(new JScrollPane(mistakes), status, BorderLayout.SOUTH), BorderLayout.SOUTH);
        frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
        frame.setIconImage(AppIcon.of(64));
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setSize(Math.min(1360, room.width), Math.min(900, room.height));
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        mistakes.setText("Choose New pack to start one, or look through the game's own entries.");
        copy.setEnabled(false);
        text.setToolTipText("This is only a view. Change the file in your own editor");
        watch.start();
        if (pack != null) {
            follow(new WorkFolder(pack));
        }
    }

    private void attempt(Runnable action) {
        try {
            action.run();
        } catch (BadInput e) {
            status.setText(own.words().say(e.message()));
            status.setForeground(UIManager.getColor("Actions.Yellow"));
        }
    }

    private void tell(String news) {
        status.setText(news);
        status.setForeground(UIManager.getColor("Label.foreground"));
    }

    // Following the files.

    private void follow(WorkFolder other) {
        folder = other;
        chosen = null;
        watch.follow(other);
        tell("Change the files in " + other.root().toAbsolutePath().normalize()
                + " with any text editor. Each save shows here.");
    }

    private void packRead(PackDraft read) {
        draft = read;
        List<Entry> entries = Lists.map(read.pack().entries(), section -> new Entry(section, true));
        Entry was = chosen;
        Optional<Entry> copied = Lists.first(entries, entry -> entry.id().equals(awaited));
        Optional<Entry> same =
                was != null && !was.inPack() ? Optional.of(was) : Lists.first(entries, entry -> entry.sameAs(was));
        // While its entry cannot be read at all, the view stays as it was.
        boolean waiting = was != null && !read.readable();
        Optional<Entry> next = copied.or(() -> same)
                .or(() -> waiting
                        ? Optional.empty()
                        : Lists.first(entries, entry -> List.of("room", "theme").contains(entry.kind())));
        awaited = copied.isPresent() ? "" : awaited;
        tree.showPack(read.pack().name(), entries, next.orElse(null));
        next.ifPresent(entry -> choose(entry, entry.sameAs(was)));
    }

    private void packChecked(List<Message> found) {
        wrong = found;
        mistakes.setText(found.isEmpty() ? "No mistakes." : String.join("\n", Lists.map(found, own.words()::say)));
        mistakes.setForeground(UIManager.getColor(found.isEmpty() ? "Actions.Green" : "Actions.Yellow"));
        mistakes.setCaretPosition(0);
    }

    private void choose(Entry entry, boolean again) {
        chosen = entry;
        ContentLine heading = entry.section().heading();
        source.setText((entry.inPack() ? "" : "The game's own: ") + heading.file() + ", line " + heading.number());
        copy.setEnabled(!entry.inPack());
        theme.setVisible(entry.kind().equals("theme"));
        if (theme.isVisible()) {
            sliders.show(entry.section(), entry.inPack() ? folder : null);
        }
        attempt(() -> text.setText(
                entry.inPack() ? entry.textIn(folder().text(folder().fileOf(entry.section()))) : copier.text(entry)));
        text.setCaretPosition(0);
        try {
            Exhibit exhibit = Exhibit.of(entry, entry.inPack() && draft != null ? draft.content() : own, seed)
                    .orElse(null);
            walk.show(exhibit, again);
            plan.show(theme.isVisible() ? exhibit : null);
        } catch (BadInput e) {
            source.setText(source.getText() + ". It has a mistake" + (again ? ", so the view is out of date" : ""));
            if (!again) {
                walk.show(null, false);
            }
        }
    }

    private void anotherFloor() {
        seed++;
        Optional.ofNullable(chosen).ifPresent(entry -> choose(entry, false));
    }

    // The buttons.

    private WorkFolder folder() {
        return Optional.ofNullable(folder).orElseThrow(() -> new BadInput("First choose New pack, or Open a pack"));
    }

    private Pack pack() {
        WorkFolder open = folder();
        return (draft != null ? draft : PackDraft.read(own, open.root())).pack();
    }

    private WorkFolder soundFolder() {
        BadInput.unless(wrong.isEmpty(), "First mend the mistakes that are listed above");
        return folder();
    }

    private Path packsFolder() {
        Disk.makeFolder(home.packs());
        return home.packs();
    }

    private void newPack() {
        Choosers.ask(
                        frame,
                        "Name a folder for the new pack",
                        "Create",
                        JFileChooser.FILES_ONLY,
                        Disk.unused(packsFolder().resolve("my-pack")))
                .ifPresent(root -> follow(WorkFolder.create(root)));
    }

    private void openPack() {
        Choosers.ask(
                        frame,
                        "Choose a pack's folder",
                        "Open",
                        JFileChooser.DIRECTORIES_ONLY,
                        packsFolder().resolve("."))
                .ifPresent(root -> follow(new WorkFolder(root.normalize())));
    }

    private void copy() {
        Entry entry = Objects.requireNonNull(chosen);
        awaited = Copier.freeName(entry, pack());
        tell("Copied to " + folder().addFile(awaited, copier.copy(entry, awaited)));
    }

    private void edit() {
        Path file = chosen != null && chosen.inPack() ? folder().fileOf(chosen.section()) : folder().root();
        try {
            java.awt.Desktop.getDesktop().open(file.toFile());
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException e) {
            throw new BadInput(
                    Message.plain("This system names no editor. Open " + file.toAbsolutePath() + " in your own"), e);
        }
    }

    /** It starts in the chosen room, or with the chosen theme, or else in the pack's first room. */
    private void play() {
        List<String> arguments = new ArrayList<>(List.of(
                "--new",
                "--difficulty",
                "calm",
                "--home",
                home.name(),
                "--pack",
                soundFolder().root().toString()));
        Optional<ContentSection> wanted = Optional.ofNullable(chosen)
                .filter(entry -> entry.inPack() && List.of("room", "theme").contains(entry.kind()))
                .map(Entry::section)
                .or(() -> pack().entries("room").stream().findFirst());
        wanted.ifPresent(
                entry -> arguments.addAll(List.of(entry.kind().equals("room") ? "--room" : "--themes", entry.id())));
        tell(
                "The game opens in its own window, on calm. It has flashing light and moving patterns, which can cause seizures.");
        Relaunch.with(arguments, line -> SwingUtilities.invokeLater(() -> tell(line)));
    }

    private void saveAsZip() {
        WorkFolder pack = soundFolder();
        Choosers.ask(
                        frame,
                        "Save the pack as a zip",
                        "Save",
                        JFileChooser.FILES_ONLY,
                        pack.root().toAbsolutePath().normalize().resolveSibling(pack.name() + ".zip"))
                .map(file ->
                        file.toString().toLowerCase(Locale.ROOT).endsWith(".zip") ? file : Disk.path(file + ".zip"))
                .filter(file -> !Files.exists(file)
                        || JOptionPane.showConfirmDialog(
                                        frame, "Replace that zip?", "It is already there", JOptionPane.OK_CANCEL_OPTION)
                                == JOptionPane.OK_OPTION)
                .ifPresent(file -> {
                    pack.zipTo(file);
                    tell("Saved " + file + ". A player installs it by putting it, as it is, in their packs folder.");
                });
    }
}
