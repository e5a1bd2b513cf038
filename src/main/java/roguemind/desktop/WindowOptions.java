package roguemind.desktop;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.core.Size;
import roguemind.save.files.HomeFolder;

/** What the command line asked for that only a desktop has. */
public record WindowOptions(
        @Nullable Path record,
        @Nullable Size size,
        boolean fullScreen,
        boolean mute,
        HomeFolder home,
        List<Path> packs) {}
