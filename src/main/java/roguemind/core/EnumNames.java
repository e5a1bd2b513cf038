package roguemind.core;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** How enum constants are spelt in files and on the command line: CLOSE_EYES is close-eyes. */
public final class EnumNames {
    private EnumNames() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> E parse(Class<E> type, String tag) {
        return parse(List.of(type.getEnumConstants()), tag);
    }

    public static <E extends Enum<?>> E parse(List<E> choices, String tag) {
        for (E choice : choices) {
            if (of(choice).equalsIgnoreCase(tag.strip())) {
                return choice;
            }
        }
        throw new BadInput(Message.of(
                "error.not-one-of", tag, choices.stream().map(EnumNames::of).collect(Collectors.joining(", "))));
    }
}
