package roguemind.workshop;

import java.awt.Component;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileView;
import org.jspecify.annotations.Nullable;
import roguemind.save.files.Disk;

/** Asks for a folder or a file. */
final class Choosers {
    private Choosers() {}

    static Optional<Path> ask(Component over, String title, String button, int mode, Path suggested) {
        JFileChooser chooser = new JFileChooser();
        chooser.setDialogTitle(title);
        chooser.setFileSelectionMode(mode);
        chooser.setFileView(new FileView() {
            /** Swing would take such a name for a web page. */
            @Override
            public @Nullable String getName(File file) {
                return file.getName().toLowerCase(Locale.ROOT).startsWith("<html") ? " " + file.getName() : null;
            }
        });
        chooser.setSelectedFile(suggested.toAbsolutePath().toFile());
        return chooser.showDialog(over, button) == JFileChooser.APPROVE_OPTION
                ? Optional.of(Disk.path(chooser.getSelectedFile().getPath()))
                : Optional.empty();
    }
}
