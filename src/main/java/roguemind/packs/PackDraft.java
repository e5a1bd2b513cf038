package roguemind.packs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.Pack;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.core.Lists;
import roguemind.core.Message;

/** A pack as its author has it now: as much of it as can be used, and all that is wrong with it. */
public final class PackDraft {
    /** Each round finds one more mistake in every entry. */
    private static final int MOST_ROUNDS = 12;

    private final Mistakes mistakes = new Mistakes();
    private final PackBudget budget = new PackBudget();
    private final Content own;
    private final List<Message> unread;
    private Pack pack;
    private Content content;

    private PackDraft(Content own, Path folder) {
        this.own = own;
        content = own;
        String name = Packs.nameOf(folder.toAbsolutePath().normalize());
        pack = new Pack(name, List.of(), Map.of());
        try (PackFolder files = PackFolder.list(folder, name, mistakes)) {
            unread = files.unread();
            mistakes.attempt(() -> {
                pack = Packs.read(files, name, budget);
                Content with = own.trying(List.of(pack), mistakes);
                budget.spendOnContent(name, own, with);
                content = with;
            });
        }
    }

    public static PackDraft read(Content own, Path folder) {
        return new PackDraft(own, folder);
    }

    public Pack pack() {
        return pack;
    }

    /** The game's own, with each entry of the pack that has no mistake. */
    public Content content() {
        return content;
    }

    /** Whether all of it could be read. */
    public boolean readable() {
        return mistakes.none();
    }

    /** Includes what would only make the pack disappoint, for which it builds floors. */
    public List<Message> allMistakes() {
        Mistakes built = new Mistakes();
        if (mistakes.none()) {
            PackTrial trial = new PackTrial(pack, content, built);
            trial.tryThemes();
            if (built.none()) {
                trial.tryRooms();
            }
        }
        return Stream.of(unread, mistakes.all(), laterMistakes(), built.all())
                .flatMap(List::stream)
                .distinct()
                .sorted(ContentLine.BY_PLACE)
                .toList();
    }

    /** An entry is read as far as its first mistake. So that line is swapped for one of the game's own, and it is read again. */
    private List<Message> laterMistakes() {
        List<Message> later = new ArrayList<>();
        List<ContentLine> typed =
                pack.things().stream().flatMap(entry -> entry.lines().stream()).toList();
        List<ContentSection> examples = mistakes.none() ? List.of() : Content.standardEntries();
        List<ContentSection> entries = pack.entries();
        List<Message> found = mistakes.all();
        for (int round = 0; round < MOST_ROUNDS && !found.isEmpty(); round++) {
            List<Message> known = found;
            entries = Lists.map(entries, entry -> mended(entry, known, examples));
            Mistakes next = new Mistakes();
            own.trying(List.of(new Pack(pack.name(), entries, pack.pictures())), next);
            // What is wrong anywhere else may only be the swap's doing.
            found = Lists.only(next.all(), mistake -> Lists.any(typed, line -> line.made(mistake)));
            later.addAll(found);
        }
        return later;
    }

    private static ContentSection mended(ContentSection entry, List<Message> mistakes, List<ContentSection> examples) {
        return Lists.first(entry.lines(), line -> Lists.any(mistakes, line::made))
                .map(wrong -> entry.replacing(
                        wrong,
                        wrong.name().equals("use") || wrong.name().equals("architect")
                                ? null
                                : example(entry.kind(), wrong.name(), examples)))
                .orElse(entry);
    }

    private static @Nullable ContentLine example(String kind, String name, List<ContentSection> examples) {
        return examples.stream()
                .filter(entry -> entry.kind().equals(kind))
                .flatMap(entry -> entry.lines().stream())
                .filter(line -> line.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
