package roguemind.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.save.files.Disk;
import roguemind.save.files.HomeFolder;

/** The one check on every file that a command is told to write: it must be nothing that the command reads, or writes something else to. */
final class OutputGuard {
    /** Where a system has no such name, nothing is the same file as it. */
    static final Path STANDARD_INPUT = Path.of("/dev/stdin");

    private static final Pattern OWN_FILES =
            Pattern.compile("(?i)(settings|records|history|window)\\.json|gamecontrollerdb\\.txt");
    private static final Pattern SAVES = Pattern.compile("(?i)save(-\\d+)?\\.json");

    /** Some files, and what to call them in a refusal. */
    private record InUse(Predicate<Path> includes, String role) {}

    private final List<InUse> inUse;

    private OutputGuard(List<InUse> inUse) {
        this.inUse = inUse;
    }

    /** Every command reads the game's jar and its packs. */
    static OutputGuard of(List<Path> packs) {
        OutputGuard guard = new OutputGuard(List.of());
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            guard = guard.and(Path.of(jar), "the game itself");
        }
        for (Path pack : packs) {
            guard = guard.andPacksIn(pack);
        }
        return guard;
    }

    OutputGuard and(@Nullable Path file, String role) {
        return file == null ? this : plus(output -> Disk.same(output, file), role);
    }

    /** A pack reads every text file in it, so a new one there would break it too. */
    private OutputGuard andPacksIn(Path folder) {
        return plus(output -> isTextIn(Disk.real(output), Disk.real(folder)), "part of a pack");
    }

    private static boolean isTextIn(Path file, Path folder) {
        return file.startsWith(folder)
                && file.toString().toLowerCase(Locale.ROOT).endsWith(".txt");
    }

    /** Adds all that the game keeps in its home folder, except the saves. */
    OutputGuard andHome(@Nullable HomeFolder home) {
        return home == null || !home.usable() ? this : andNamed(home, OWN_FILES).andPacksIn(home.packs());
    }

    OutputGuard andSavesIn(@Nullable HomeFolder home) {
        return home == null || !home.usable() ? this : andNamed(home, SAVES);
    }

    /** Either name may be a link to the other. */
    private OutputGuard andNamed(HomeFolder home, Pattern names) {
        return plus(
                output -> Stream.of(output, Disk.real(output))
                        .map(path -> String.valueOf(path.getFileName()))
                        .anyMatch(name -> names.matcher(name).matches()
                                && Disk.same(output, home.folder().resolve(name))),
                "one of the game's own files");
    }

    private OutputGuard plus(Predicate<Path> includes, String role) {
        return new OutputGuard(Lists.plus(inUse, new InUse(includes, role)));
    }

    void check(@Nullable Path output) {
        for (InUse files : inUse) {
            if (output != null && files.includes().test(output)) {
                throw new BadInput(
                        Message.of("error.cannot-write", output, Message.plain("it is also ", files.role())));
            }
        }
    }
}
