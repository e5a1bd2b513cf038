package roguemind.packs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Pack;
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

    private final List<Pack> sound = new ArrayList<>();
    private final List<Refusal> refusals = new ArrayList<>();
    private final Content content;

    /** Each folder is a pack, named after it. */
    public Packs(Content own, List<Path> folders) {
        folders.stream()
                .map(folder -> folder.toAbsolutePath().normalize())
                .distinct()
                .sorted(Comparator.comparing(Packs::nameOf))
                .forEach(folder -> add(own, folder));
        content = own.offering(List.copyOf(sound));
    }

    /** The folders in a player's {@code packs}. */
    public static List<Path> foldersIn(HomeFolder home) {
        if (!home.usable() || !Files.isDirectory(home.packs())) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(home.packs())) {
            return entries.filter(entry -> !nameOf(entry).startsWith(".")
                            && (Files.isDirectory(entry) || nameOf(entry).matches("(?i).*\\.(txt|zip)")))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            // As a pack, it is refused with the cause.
            return List.of(home.packs());
        }
    }

    /** macOS spells an accent in a file's name differently, and a save may have come from there. */
    private static String nameOf(Path folder) {
        return Normalizer.normalize(String.valueOf(folder.getFileName()), Normalizer.Form.NFC);
    }

    private void add(Content own, Path folder) {
        String name = nameOf(folder);
        Mistakes mistakes = new Mistakes();
        mistakes.attempt(() -> {
            BadInput.unless(sound.size() + refusals.size() < MOST, Message.of("error.pack-count", MOST));
            BadInput.unless(!names().contains(name), Message.of("error.pack-twice", name));
            Pack pack = PackFolder.read(folder, name, mistakes);
            trial(own, pack, mistakes).ifPresent(PackTrial::tryThemes);
            mistakes.refuseAny();
            // Two packs may each be sound, and yet give one name to different things.
            own.trying(Lists.plus(sound, pack), mistakes);
            mistakes.refuseAny();
            sound.add(pack);
        });
        mistakes.all().stream().findFirst().ifPresent(cause -> refusals.add(new Refusal(name, cause)));
    }

    private static Optional<PackTrial> trial(Content own, Pack pack, Mistakes mistakes) {
        Content with = own.trying(List.of(pack), mistakes);
        return mistakes.none() ? Optional.of(new PackTrial(pack, with, mistakes)) : Optional.empty();
    }

    /** All that is wrong with one pack, including what would only make it disappoint. */
    public static List<Message> check(Content own, Path folder) {
        Mistakes mistakes = new Mistakes();
        trial(own, PackFolder.read(folder, nameOf(folder.toAbsolutePath().normalize()), mistakes), mistakes)
                .ifPresent(trial -> {
                    trial.tryThemes();
                    if (mistakes.none()) {
                        trial.tryRooms();
                    }
                });
        return mistakes.all();
    }

    /** Of those that can be used. */
    public List<String> names() {
        return sound.stream().map(Pack::name).toList();
    }

    public List<Refusal> refusals() {
        return List.copyOf(refusals);
    }

    /** For a new run. A saved one can still ask it for a pack that is off. */
    public Content content(List<String> off) {
        return content.with(on(off).filter(Pack::builds).map(Pack::name).toList());
    }

    public Languages languages(List<String> off) {
        return new Languages(
                content.words(), on(off).flatMap(pack -> pack.words().stream()).toList());
    }

    private Stream<Pack> on(List<String> off) {
        return sound.stream().filter(pack -> !off.contains(pack.name()));
    }
}
