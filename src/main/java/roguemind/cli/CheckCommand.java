package roguemind.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.packs.PackDraft;
import roguemind.packs.Packs;

/** Finds the mistakes in a pack. */
@CommandLine.Command(
        name = "check",
        description = "Loads a pack, builds floors with it, and prints each mistake with its file and line.")
final class CheckCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "The pack's folder.")
    private Path folder = Path.of("");

    @Mixin
    private final PackOptions beside = new PackOptions();

    private final Content own;
    private final PrintWriter out;

    CheckCommand(Content own, PrintWriter out) {
        this.own = own;
        this.out = out;
    }

    @Override
    public void run() {
        List<Message> mistakes = PackDraft.read(own, folder).allMistakes();
        if (mistakes.isEmpty() && !beside.folders.isEmpty()) {
            mistakes = new Packs(own, Lists.plus(beside.folders, folder))
                    .refusals().stream().map(Packs.Refusal::cause).toList();
        }
        mistakes.forEach(mistake -> out.println(own.words().say(mistake).replaceAll("\\p{Cntrl}+", " ")));
        BadInput.unless(
                mistakes.isEmpty(),
                folder + " has " + mistakes.size() + (mistakes.size() == 1 ? " mistake" : " mistakes"));
    }
}
