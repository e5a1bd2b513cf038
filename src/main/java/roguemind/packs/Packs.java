package roguemind.packs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Pack;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.content.words.Languages;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.save.files.HomeFolder;

/** The packs that have been found. One with a mistake is left out whole. */
public final class Packs {
    private static final int MOST = 32;

    /** A pack that cannot be used, and the first reason. */
    public record Refusal(String name, Message cause) {}

    private final List<Pack> validPacks = new ArrayList<>();
    private final List<Refusal> refusals = new ArrayList<>();
    private final Map<String, List<Message>> unread = new TreeMap<>();
    private final PackBudget budget = new PackBudget();

    /** The entries of the valid packs, by kind and name. */
    private final Map<String, ContentSection> reserved = new HashMap<>();

    private final Content content;
    private int folderCount;

    private Packs(Content own) {
        content = own;
    }

    /** For a platform that has no folders. */
    public static Packs none(Content own) {
        return new Packs(own);
    }

    /** Each folder or zip is a pack, named after it. */
    public Packs(Content own, List<Path> folders) {
        folders.stream()
                .map(folder -> folder.toAbsolutePath().normalize())
                .distinct()
                .sorted(Comparator.comparing(Packs::nameOf))
                .forEach(folder -> add(own, folder));
        content = own.offering(List.copyOf(validPacks));
    }

    /** The folders in a player's {@code packs}, and whatever else there looks meant as a pack. */
    public static List<Path> foldersIn(HomeFolder home) {
        if (!home.usable() || !Files.isDirectory(home.packs())) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(home.packs())) {
            return entries.filter(Packs::meantAsAPack).toList();
        } catch (IOException | UncheckedIOException e) {
            // As a pack, it is refused with the cause.
            return List.of(home.packs());
        }
    }

    private static boolean meantAsAPack(Path entry) {
        if (FileKind.leftByAProgram(entry)) {
            return false;
        }
        boolean forPeople = FileKind.namedForPeople(entry);
        // A link may lead to something that has gone.
        return Files.exists(entry) ? FileKind.of(entry, forPeople) != FileKind.OTHER : !forPeople;
    }

    /** macOS spells an accent in a file's name differently, and a save may have come from there. */
    static String nameOf(Path folder) {
        String name = Normalizer.normalize(String.valueOf(folder.getFileName()), Normalizer.Form.NFC);
        return FileKind.isZip(folder) ? name.substring(0, name.length() - ".zip".length()) : name;
    }

    private void add(Content own, Path folder) {
        String name = nameOf(folder);
        Mistakes mistakes = new Mistakes();
        mistakes.attempt(() -> {
            BadInput.unless(
                    !(Files.isDirectory(folder) || FileKind.isZip(folder)) || ++folderCount <= MOST,
                    Message.of("error.pack-count", MOST));
            BadInput.unless(!names().contains(name), Message.of("error.pack-twice", name));
            Pack pack;
            try (PackFolder files = PackFolder.list(folder, name, mistakes)) {
                unread.put(name, files.unread());
                pack = read(files, name, budget);
            }
            trial(own, pack, budget, mistakes).ifPresent(PackTrial::tryThemes);
            mistakes.refuseAny();
            reserveNames(pack);
            validPacks.add(pack);
        });
        mistakes.all().stream().findFirst().ifPresent(cause -> refusals.add(new Refusal(name, cause)));
    }

    /** Two packs may each be valid, and yet give one name to different things. */
    private void reserveNames(Pack pack) {
        Map<String, ContentSection> named = new HashMap<>();
        for (ContentSection entry : pack.things()) {
            String name = entry.kind() + " " + entry.id();
            ContentSection first = reserved.get(name);
            if (first != null) {
                throw entry.repeats(first);
            }
            named.put(name, entry);
        }
        reserved.putAll(named);
    }

    static Pack read(PackFolder files, String name, PackBudget budget) {
        budget.spendOnText(name, files.bytes());
        Pack pack = files.read();
        budget.spendOnEntries(pack);
        return files.withPictures(pack);
    }

    private static Optional<PackTrial> trial(Content own, Pack pack, PackBudget budget, Mistakes mistakes) {
        Content with = own.trying(List.of(pack), mistakes);
        if (!mistakes.none()) {
            return Optional.empty();
        }
        budget.spendOnContent(pack.name(), own, with);
        return Optional.of(new PackTrial(pack, with, mistakes));
    }

    /** The names of the packs that can be used. */
    public List<String> names() {
        return validPacks.stream().map(Pack::name).toList();
    }

    public Pack.About about(String name) {
        return Lists.first(validPacks, pack -> pack.name().equals(name))
                .orElseThrow()
                .about();
    }

    public List<Refusal> refusals() {
        return List.copyOf(refusals);
    }

    /** A line for each file that looks meant as content and is not read, unless a refusal says so already. */
    public List<Message> unread(List<String> off) {
        List<Message> told = refusals.stream().map(Refusal::cause).toList();
        return unread.entrySet().stream()
                .filter(pack -> !off.contains(pack.getKey()))
                .flatMap(pack -> pack.getValue().stream())
                .filter(line -> !told.contains(line))
                .toList();
    }

    /** The content for a new run. A saved run can still ask it for a pack that is off. */
    public Content content(List<String> off) {
        return content.with(enabled(off).filter(Pack::builds).map(Pack::name).toList());
    }

    public Languages languages(List<String> off) {
        List<ContentSection> added =
                enabled(off).flatMap(pack -> pack.words().stream()).toList();
        return new Languages(content.words(), added);
    }

    private Stream<Pack> enabled(List<String> off) {
        return validPacks.stream().filter(pack -> !off.contains(pack.name()));
    }
}
