package roguemind.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine;
import roguemind.autoplay.Pays;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.OutOfMemory;
import roguemind.core.Seed;
import roguemind.core.Size;
import roguemind.desktop.Desktop;
import roguemind.save.files.Disk;
import roguemind.story.CaptionStyle;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;

/** Where the jar starts. */
public final class Main {
    private static final int BAD_INPUT = 2;
    private static final Set<String> NOT_FOR_THE_WINDOW =
            Set.of("drive", "simulate", "replay", "map", "bench", "check", "workshop", "-h", "--help");

    private Main() {}

    public static void main(String[] args) {
        PrintWriter err = writerTo(FileDescriptor.err);
        int status;

        if (args.length == 0) {
            // A double-click has nothing to parse, and the parser would hold up the first frame.
            Desktop desktop = new Desktop(Content::standard);
            desktop.prepare();
            status = statusOf(new PlayCommand(desktop), err);
        } else {
            status = run(args, System.in, writerTo(FileDescriptor.out), err);
        }
        // An open window keeps the program alive, and ends it itself.
        if (status != 0) {
            System.exit(status);
        }
    }

    private static PrintWriter writerTo(FileDescriptor stream) {
        return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8), true);
    }

    static int run(String[] args, InputStream in, PrintWriter out, PrintWriter err) {
        Desktop desktop = new Desktop(Content::standard);
        if (onlyOpensWindow(args)) {
            desktop.prepare();
        }
        // These are types that no option has, and loading them would hold up the window.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        CommandLine line = new CommandLine(new PlayCommand(desktop));
        if (!onlyOpensWindow(args)) {
            Content content = Content.standard();
            line.addSubcommand(new DriveCommand(content, in, out, err))
                    .addSubcommand(new SimulateCommand(content, out, err))
                    .addSubcommand(new ReplayCommand(content, desktop, out))
                    .addSubcommand(new MapCommand(content))
                    .addSubcommand(new BenchCommand(content, out))
                    .addSubcommand(new CheckCommand(content, out))
                    .addSubcommand(new WorkshopCommand(content));
        }
        line.registerConverter(Seed.class, converter(Seed::typed))
                .registerConverter(Path.class, converter(Disk::path))
                .registerConverter(Size.class, converter(Size::parse))
                .registerConverter(Difficulty.class, converter(tag -> EnumNames.parse(Difficulty.class, tag)))
                .registerConverter(Setup.Opening.class, converter(tag -> EnumNames.parse(Setup.Opening.class, tag)))
                .registerConverter(CaptionStyle.class, converter(tag -> EnumNames.parse(CaptionStyle.class, tag)))
                .registerConverter(KnotChoice.class, converter(KnotChoice::parse))
                .registerConverter(Style.class, converter(tag -> EnumNames.parse(Style.class, tag)))
                .registerConverter(Pays.class, converter(tag -> EnumNames.parse(Pays.class, tag)))
                // A seed such as @home is text, not the name of a file of arguments.
                .setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((e, unused) -> refuse(e, err));
        line.setExecutionStrategy(parsed -> {
            List<CommandLine> commands = parsed.asCommandLineList();
            if (CommandLine.printHelpIfRequested(parsed)) {
                return 0;
            }
            if (commands.size() > 1 && !parsed.matchedOptions().isEmpty()) {
                return refuse(new BadInput("options go after the command's name"), err);
            }
            return statusOf(commands.get(commands.size() - 1).getCommand(), err);
        });
        return line.execute(args);
    }

    /** Guesses early, so that the window can get ready during the parsing. A seed such as "map" fools it, and only delays the window. */
    private static boolean onlyOpensWindow(String[] args) {
        return Collections.disjoint(List.of(args), NOT_FOR_THE_WINDOW);
    }

    private static <T> CommandLine.ITypeConverter<T> converter(Function<String, T> parse) {
        return text -> {
            try {
                return parse.apply(text);
            } catch (BadInput e) {
                throw new CommandLine.TypeConversionException(textOf(e));
            }
        };
    }

    private static int statusOf(Runnable command, PrintWriter err) {
        try {
            command.run();
            return 0;
        } catch (BadInput e) {
            return refuse(e, err);
        } catch (RuntimeException | Error e) {
            if (!OutOfMemory.caused(e)) {
                throw e;
            }
            return refuse(new BadInput(OutOfMemory.advice(), e), err);
        }
    }

    private static int refuse(RuntimeException e, PrintWriter err) {
        err.println("rogue-mind: " + textOf(e).replaceAll("\\p{Cntrl}+", " "));
        return BAD_INPUT;
    }

    private static String textOf(RuntimeException e) {
        return e instanceof BadInput bad
                ? Content.standard().words().say(bad.message())
                : String.valueOf(e.getMessage());
    }
}
