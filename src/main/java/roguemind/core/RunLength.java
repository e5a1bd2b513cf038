package roguemind.core;

import java.util.Arrays;
import java.util.StringTokenizer;

/** Packs an array with long runs of one value into text, such as {@code 0*90 3 7*5}, to keep a save small. */
public final class RunLength {
    private RunLength() {}

    public static String pack(int[] values) {
        StringBuilder text = new StringBuilder();
        int start = 0;
        for (int end = 1; end <= values.length; end++) {
            if (end == values.length || values[end] != values[start]) {
                text.append(start == 0 ? "" : " ").append(values[start]);
                if (end - start > 1) {
                    text.append('*').append(end - start);
                }
                start = end;
            }
        }
        return text.toString();
    }

    public static int[] unpack(String text, int length) {
        int[] values = new int[length];
        int filled = 0;
        try {
            for (StringTokenizer runs = new StringTokenizer(text); runs.hasMoreTokens(); ) {
                String run = runs.nextToken();
                int star = run.indexOf('*');
                int count = star < 0 ? 1 : Integer.parseInt(run.substring(star + 1));
                BadInput.unless(count > 0 && count <= length - filled, Message.of("damaged.map-long"));
                Arrays.fill(values, filled, filled + count, Integer.parseInt(star < 0 ? run : run.substring(0, star)));
                filled += count;
            }
        } catch (NumberFormatException e) {
            throw new BadInput(Message.of("damaged.map-number"), e);
        }
        BadInput.unless(filled == length, Message.of("damaged.map-short"));
        return values;
    }
}
