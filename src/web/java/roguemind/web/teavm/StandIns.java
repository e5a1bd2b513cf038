package roguemind.web.teavm;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.web.Web;

/** Methods that TeaVM's class library lacks or gets wrong. {@link Patches} says what each stands in for. */
public final class StandIns {
    private StandIns() {}

    /** Its own lets duplicates through after flatMap or concat. */
    public static <T> Stream<T> distinct(Stream<T> stream) {
        Set<T> seen = new HashSet<>();
        return stream.filter(seen::add);
    }

    /** Its own gives one bit for ever to a flatMap. */
    public static IntStream stream(BitSet bits) {
        return IntStream.iterate(bits.nextSetBit(0), bit -> bit >= 0, bit -> bits.nextSetBit(bit + 1));
    }

    public static <T> Stream<T> ofNullable(@Nullable T value) {
        return value == null ? Stream.empty() : Stream.of(value);
    }

    public static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }

    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacement) {
        StringBuffer out = new StringBuffer();
        for (matcher.reset(); matcher.find(); ) {
            matcher.appendReplacement(out, replacement.apply(matcher));
        }
        return matcher.appendTail(out).toString();
    }

    public static long transferTo(Reader in, Writer out) throws IOException {
        char[] buffer = new char[8192];
        long count = 0;
        for (int read; (read = in.read(buffer)) >= 0; count += read) {
            out.write(buffer, 0, read);
        }
        return count;
    }

    /** A browser does not say. */
    public static long maxMemory(Runtime runtime) {
        return 0;
    }

    /** Its own rounds a half away from zero. */
    public static long round(double value) {
        double below = Math.floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float value) {
        return (int) round((double) value);
    }

    public static double rint(double value) {
        double below = Math.floor(value);
        return value - below > 0.5 || (value - below == 0.5 && below % 2 != 0) ? below + 1 : below;
    }

    /** Through its own two, one number in 200,000 comes back changed, and so would a saved run. */
    public static String toString(double value) {
        return Web.host().spell(value);
    }

    public static double parseDouble(String text) {
        double value = Web.host().parse(text);
        if (Double.isNaN(value)) {
            throw new NumberFormatException(text);
        }
        return value;
    }

    /** As much as setting a line needs: letters of the scripts that are read from the right, other letters, and the rest. */
    public static byte getDirectionality(int letter) {
        boolean fromRight = (letter >= 0x590 && letter < 0x900)
                || (letter >= 0xFB1D && letter < 0xFEFF)
                || (letter >= 0x10800 && letter < 0x11000);
        return !Character.isLetter(letter)
                ? Character.DIRECTIONALITY_OTHER_NEUTRALS
                : fromRight ? Character.DIRECTIONALITY_RIGHT_TO_LEFT : Character.DIRECTIONALITY_LEFT_TO_RIGHT;
    }

    /** TeaVM keeps a record's fields in the order of its components. */
    public static String[] componentNames(Class<?> record) {
        return Stream.of(record.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .map(Field::getName)
                .toArray(String[]::new);
    }
}
