package roguemind.front.input;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Optional;
import java.util.function.Predicate;
import roguemind.core.Resources;
import roguemind.save.settings.InputKey;

/** Every keyboard layout that XKB knows, from a table that {@code scripts/keyboard-layouts} makes. */
public final class LayoutTable {
    /** {@code locales} are such as {@code fra-be}, and a variant has none. */
    private record Row(KeyboardLayout layout, List<String> locales, List<String> names) {}

    private static final List<Row> ROWS = Resources.text("desktop/layouts.txt")
            .lines()
            .filter(line -> !line.startsWith("// "))
            .map(line -> List.of(line.split("\t", -1)))
            .map(fields -> new Row(
                    new KeyboardLayout(fields.get(0), fields.get(1)),
                    List.of(fields.get(2).split(" ", -1)),
                    fields.subList(3, fields.size())))
            .toList();

    private LayoutTable() {}

    /** By a name such as "English (Dvorak)". One that is newer than the table is taken for the layout that it is a variant of. */
    public static Optional<KeyboardLayout> named(String name) {
        return first(row -> row.names().contains(name))
                .or(() -> first(row -> row.names().contains(name.replaceFirst(" \\(.*", ""))));
    }

    /** The layout of a language in a country, or else in the country that it is named after, or else anywhere. */
    public static Optional<KeyboardLayout> usualIn(Locale locale) {
        String language;
        try {
            language = locale.getISO3Language() + "-";
        } catch (MissingResourceException unknown) {
            return Optional.empty();
        }
        return first(row ->
                        row.locales().contains(language + locale.getCountry().toLowerCase(Locale.ROOT)))
                .or(() -> first(row -> row.locales().contains(language + locale.getLanguage())))
                .or(() -> first(row -> row.locales().stream().anyMatch(each -> each.startsWith(language))));
    }

    /** The best guess from one key: of the layouts that have it, the one that goes by most names. */
    static Optional<KeyboardLayout> having(InputKey key) {
        return ROWS.stream()
                .filter(row -> !row.locales().get(0).isEmpty() && row.layout().has(key))
                .max(Comparator.comparingInt(row -> row.names().size()))
                .map(Row::layout);
    }

    private static Optional<KeyboardLayout> first(Predicate<Row> test) {
        return ROWS.stream().filter(test).findFirst().map(Row::layout);
    }
}
