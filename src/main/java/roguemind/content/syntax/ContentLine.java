package roguemind.content.syntax;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Message;

/** One line of a content file: a name and its values. It knows where it came from, so it can say what is wrong. */
public final class ContentLine {
    private static final Pattern COLOUR = Pattern.compile("[0-9a-f]{6}");

    private final String file;
    private final int number;
    private final String text;
    private final String name;

    /** Where each word starts. The words themselves would take many times the memory of the text. */
    private final int[] starts;

    private ContentLine(String file, int number, String text, int[] starts) {
        this.file = file;
        this.number = number;
        this.text = text;
        this.starts = starts;
        name = starts.length == 0 ? "" : wordAt(starts[0]).toLowerCase(Locale.ROOT);
    }

    static ContentLine of(String file, int number, String text) {
        int[] starts = new int[(text.length() + 1) / 2];
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            if (!isSpace(text.charAt(i)) && (i == 0 || isSpace(text.charAt(i - 1)))) {
                starts[count++] = i;
            }
        }
        return new ContentLine(file, number, text, Arrays.copyOf(starts, count));
    }

    private static boolean isSpace(char letter) {
        return letter == ' ' || letter == '\t' || letter == '\f';
    }

    private String wordAt(int start) {
        int end = start;
        while (end < text.length() && !isSpace(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }

    public String file() {
        return file;
    }

    public int number() {
        return number;
    }

    public String text() {
        return text;
    }

    public BadInput mistake(String cause) {
        return mistake(Message.plain(cause));
    }

    /** Mistakes by file and line, after any that are on no line. */
    public static final Comparator<Message> BY_PLACE = Comparator.comparing((Message mistake) ->
                    lineOf(mistake) == 0 ? "" : String.valueOf(mistake.details().get(0)))
            .thenComparingInt(ContentLine::lineOf);

    private static int lineOf(Message mistake) {
        return mistake.details().size() > 2 && mistake.details().get(2) instanceof Integer line ? line : 0;
    }

    /** Whether a mistake was made by {@link #mistake}, on this line. */
    public boolean made(Message mistake) {
        return mistake.details().size() > 2 && mistake.details().subList(0, 3).equals(List.of(file, ":", number));
    }

    public BadInput mistake(Message cause) {
        return new BadInput(Message.plain(file, ":", number, ": ", cause));
    }

    public String name() {
        return name;
    }

    /** How many values follow the name. */
    public int size() {
        return starts.length - 1;
    }

    /** A value exactly as typed, counting from 0. */
    public String typed(int index) {
        if (index >= size()) {
            throw mistake("'" + name() + "' needs at least " + (index + 1) + " values");
        }
        return wordAt(starts[index + 1]);
    }

    public String word(int index) {
        return typed(index).toLowerCase(Locale.ROOT);
    }

    /** Everything after the name, as typed. */
    public String sentence() {
        return size() == 0 ? "" : text.substring(starts[1]).strip();
    }

    /** Everything after the name, which must be from 1 to {@code most} characters long. */
    public String sentence(int most) {
        if (size() == 0 || sentence().length() > most) {
            throw mistake("'" + name() + "' takes from 1 to " + most + " characters");
        }
        return sentence();
    }

    public double number(int index) {
        return number(index, -1000, 100_000);
    }

    public double number(int index, double least, double most) {
        try {
            double value = Double.parseDouble(typed(index));
            if (!(value >= least && value <= most)) {
                throw mistake("'" + typed(index) + "' is not between " + plain(least) + " and " + plain(most));
            }
            return value;
        } catch (NumberFormatException e) {
            throw mistake("'" + typed(index) + "' is not a number such as 2 or 0.75");
        }
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    public int whole(int index, int least, int most) {
        double value = number(index, least, most);
        if (value != Math.rint(value)) {
            throw mistake("'" + typed(index) + "' is not a whole number");
        }
        return (int) value;
    }

    public int colour(int index) {
        String digits = word(index);
        if (!COLOUR.matcher(digits).matches()) {
            throw mistake("'" + typed(index) + "' is not a colour such as c8b45a");
        }
        return Integer.parseInt(digits, 16);
    }

    public <E extends Enum<E>> E choice(int index, Class<E> type) {
        String tag = word(index);
        return here(() -> EnumNames.parse(type, tag));
    }

    public <T> T pick(int index, Registry<T> registry) {
        String id = word(index);
        try {
            return registry.get(id);
        } catch (BadInput e) {
            throw mistake(Message.plain(e.message(), registry.suggestions(id)));
        }
    }

    /** Whatever is refused meanwhile is refused as a mistake on this line. */
    public <T> T here(Supplier<T> lookUp) {
        try {
            return lookUp.get();
        } catch (BadInput e) {
            throw mistake(e.message());
        }
    }
}
