package roguemind.desktop;
import org.jspecify.annotations.Nullable;
import java.nio.file.Path;
import roguemind.save.files.HomeFolder;
import java.util.List;
import roguemind.core.Size;

/** What the command line asked for that only a desktop has. */
public record WindowOptions(@Nullable Path record, @Nullable Size size, boolean fullScreen, boolean mute, HomeFolder home, List<Path> packs) {}
