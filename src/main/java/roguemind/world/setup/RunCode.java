package roguemind.world.setup;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.content.Thing;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Seed;

/**
 * A whole setup as one word that survives chat and a link, such as {@code rm19.damp-carpet-41.hard.short=5c0e}: the rules, the
 * seed, each option that is not the usual one, and a checksum.
 */
public record RunCode(int rules, Setup setup) {
    private static final Pattern CODE = Pattern.compile("rm(\\d{1,4})\\.([-+.a-z0-9]*)=([0-9a-f]{4})");
    private static final Message DAMAGED = Message.of("error.shared-damaged");

    public static String of(Setup setup) {
        List<String> parts = new ArrayList<>(
                List.of("rm" + RulesVersion.CURRENT, escaped(setup.seed().text())));
        addIf(setup.difficulty() != Difficulty.NORMAL, parts, EnumNames.of(setup.difficulty()));
        addIf(setup.opening() == Setup.Opening.SHORT, parts, "short");
        addIf(setup.floors() > 1, parts, "floors-" + setup.floors());
        addIf(setup.floorSize() != Setup.USUAL_FLOOR, parts, "size-" + setup.floorSize());
        addIf(setup.knots().equals(KnotChoice.NONE), parts, "untied");
        setup.knots().kinds().forEach(kind -> parts.add("knot-" + EnumNames.of(kind)));
        setup.conditions().forEach(condition -> parts.add("with-" + EnumNames.of(condition)));
        setup.forgotten().forEach(thing -> parts.add("without-" + EnumNames.of(thing)));
        setup.themes().wanted().forEach(theme -> parts.add("theme-" + escaped(theme)));
        setup.themes().leftOut().forEach(theme -> parts.add("not-" + escaped(theme)));
        setup.packs().forEach(pack -> parts.add("pack-" + escaped(pack)));
        String code = String.join(".", parts);
        return code + "=" + checksum(code);
    }

    private static void addIf(boolean applies, List<String> parts, String part) {
        if (applies) {
            parts.add(part);
        }
    }

    private static String checksum(String code) {
        CRC32 sum = new CRC32();
        sum.update(code.getBytes(StandardCharsets.UTF_8));
        return hex((int) sum.getValue(), 4);
    }

    private static String hex(int value, int digits) {
        return Integer.toHexString(value | 1 << 31).substring(8 - digits);
    }

    /** Each byte that is not a small letter, a digit or a hyphen becomes a plus and two hex digits. */
    private static String escaped(String text) {
        StringBuilder out = new StringBuilder();
        for (byte each : text.getBytes(StandardCharsets.UTF_8)) {
            boolean plain = (each >= 'a' && each <= 'z') || (each >= '0' && each <= '9') || each == '-';
            out.append(plain ? String.valueOf((char) each) : "+" + hex(each, 2));
        }
        return out.toString();
    }

    private static String unescaped(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int at = 0; at < text.length(); at += text.charAt(at) == '+' ? 3 : 1) {
            bytes.write(
                    text.charAt(at) == '+' ? Integer.parseInt(text.substring(at + 1, at + 3), 16) : text.charAt(at));
        }
        return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
    }

    /** The code in some text, if there is one. One that has been changed is refused, and so are two that differ. */
    public static Optional<RunCode> find(String text) {
        List<RunCode> codes = new ArrayList<>();
        boolean damaged = false;
        for (Matcher found = CODE.matcher(text.toLowerCase(Locale.ROOT)); found.find(); ) {
            if (found.group().endsWith(checksum("rm" + found.group(1) + "." + found.group(2)))) {
                codes.add(parse(
                        Integer.parseInt(found.group(1)), List.of(found.group(2).split("\\.", -1))));
            } else {
                damaged = true;
            }
        }
        BadInput.unless(!damaged || !codes.isEmpty(), DAMAGED);
        // A seed may itself hold a code, which the line then has too.
        List<RunCode> runs = codes.stream()
                .filter(code ->
                        !Lists.any(codes, other -> other.setup.seed().text().contains(of(code.setup))))
                .distinct()
                .toList();
        BadInput.unless(runs.size() <= 1, Message.of("error.shared-twice"));
        return runs.stream().findFirst();
    }

    private static RunCode parse(int rules, List<String> parts) {
        try {
            Setup setup = Setup.of(Seed.typed(unescaped(parts.get(0))));
            for (String option : parts.subList(1, parts.size())) {
                setup = with(setup, option);
            }
            return new RunCode(rules, setup.checked());
        } catch (BadInput | NumberFormatException | IndexOutOfBoundsException e) {
            throw new BadInput(rules > RulesVersion.CURRENT ? Message.of("error.shared-newer") : DAMAGED, e);
        }
    }

    private static Setup with(Setup setup, String option) {
        String value = option.substring(option.indexOf('-') + 1);
        return switch (option.substring(0, option.length() - value.length())) {
            case "floors-" -> setup.withShape(setup.difficulty(), Integer.parseInt(value), setup.floorSize());
            case "size-" -> setup.withShape(setup.difficulty(), setup.floors(), Integer.parseInt(value));
            case "knot-" ->
                setup.withKnots(new KnotChoice(
                        false, Lists.plus(setup.knots().kinds(), EnumNames.parse(KnotKind.class, value))));
            case "with-" ->
                setup.withConditions(Lists.plus(setup.conditions(), EnumNames.parse(Condition.class, value)));
            case "without-" -> setup.withForgotten(Lists.plus(setup.forgotten(), EnumNames.parse(Thing.class, value)));
            case "theme-" ->
                setup.withThemes(new ThemeChoice(
                        Lists.plus(setup.themes().wanted(), unescaped(value)),
                        setup.themes().leftOut()));
            case "not-" ->
                setup.withThemes(new ThemeChoice(
                        setup.themes().wanted(), Lists.plus(setup.themes().leftOut(), unescaped(value))));
            case "pack-" -> setup.withPacks(Lists.plus(setup.packs(), unescaped(value)));
            default ->
                switch (option) {
                    case "short" -> setup.withOpening(Setup.Opening.SHORT);
                    case "untied" -> setup.withKnots(KnotChoice.NONE);
                    default ->
                        setup.withShape(EnumNames.parse(Difficulty.class, option), setup.floors(), setup.floorSize());
                };
        };
    }
}
