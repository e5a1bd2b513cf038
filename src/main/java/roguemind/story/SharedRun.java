package roguemind.story;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.content.words.Languages;
import roguemind.content.words.Words;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.RulesVersion;
import roguemind.world.setup.RunCode;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;

/**
 * The run that a line from a last screen names.
 *
 * @param exact whether it will be the very same building, which under other rules it may not be
 */
public record SharedRun(Setup setup, boolean exact) {
    /** Room for a line with the longest seed, and for a page of chat. */
    public static final int MOST_CHARS = 20_000;

    private static final Pattern DETAIL = Pattern.compile("\\{([1-9])}");
    /** What the seed, the kind of run, the time and the memories look like in a line. */
    private static final List<String> DETAILS = List.of("(.*?)", "([^()]{1,300})", "\\d+:\\d\\d", "\\d");

    /** Finds a line in any text. One with no code takes its opening from {@code usual}, and its packs if it had any. */
    public static Optional<SharedRun> find(String text, Languages languages, Setup usual) {
        BadInput.unless(text.length() <= MOST_CHARS, Message.of("error.shared-long", MOST_CHARS));
        Optional<RunCode> code = RunCode.find(text);
        if (code.isPresent()) {
            return Optional.of(new SharedRun(code.get().setup(), code.get().rules() == RulesVersion.CURRENT));
        }
        // Chat wraps lines, and a web page has spaces of its own.
        String line = text.replaceAll("\\s*[\\r\\n]\\s*|\u00a0", " ");
        for (String language : languages.codes()) {
            for (String outcome : List.of("ending.share.escaped", "ending.share.lost")) {
                Words words = languages.words(language);
                String wording = words.get(outcome);
                Matcher found = pattern(wording, DETAILS).matcher(line);
                int seed = wording.indexOf("{1}") < wording.indexOf("{2}") ? 1 : 2;
                if (found.groupCount() == 2 && found.find()) {
                    Setup setup = Setup.of(Seed.typed(found.group(seed)))
                            .withOpening(usual.opening())
                            .withThemes(ThemeChoice.RELEASED);
                    for (String part : found.group(3 - seed).split(", ", -1)) {
                        setup = with(setup, part.strip(), words, usual);
                    }
                    return Optional.of(new SharedRun(setup.checked(), false));
                }
            }
        }
        return Optional.empty();
    }

    /** As {@link #find}, for text that must hold a line. */
    public static SharedRun require(String text, Languages languages, Setup usual) {
        return find(text, languages, usual).orElseThrow(() -> new BadInput(Message.of("error.not-shared")));
    }

    private static Pattern pattern(String wording, List<String> details) {
        StringBuilder pattern = new StringBuilder();
        int done = 0;
        for (Matcher mark = DETAIL.matcher(wording); mark.find(); done = mark.end()) {
            pattern.append(Pattern.quote(wording.substring(done, mark.start())))
                    .append(details.get(Integer.parseInt(mark.group(1)) - 1));
        }
        return Pattern.compile(
                pattern + Pattern.quote(wording.substring(done)), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    /** Undoes one part of {@link RunSummary#kind}. */
    private static Setup with(Setup setup, String part, Words words, Setup usual) {
        Predicate<String> says = name -> part.equalsIgnoreCase(words.get("menu.kind." + name));
        Function<String, Optional<Integer>> number = name -> {
            Matcher found = pattern(words.get("menu.kind." + name), List.of("(\\d{1,3})"))
                    .matcher(part);
            return found.groupCount() == 1 && found.matches()
                    ? Optional.of(Integer.parseInt(found.group(1)))
                    : Optional.empty();
        };
        if (says.test("noknots") || says.test("withpacks")) {
            return says.test("noknots") ? setup.withKnots(KnotChoice.NONE) : setup.withPacks(usual.packs());
        }
        return named(Difficulty.values(), says)
                .map(level -> setup.withShape(level, setup.floors(), setup.floorSize()))
                .or(() -> number.apply("floors")
                        .map(floors -> setup.withShape(setup.difficulty(), floors, setup.floorSize())))
                .or(() -> number.apply("size").map(size -> setup.withShape(setup.difficulty(), setup.floors(), size)))
                .or(() -> named(Condition.values(), says)
                        .map(condition -> setup.withConditions(Lists.plus(setup.conditions(), condition))))
                .or(() -> named(KnotKind.values(), part::equalsIgnoreCase)
                        .map(knot -> setup.withKnots(
                                new KnotChoice(false, Lists.plus(setup.knots().kinds(), knot)))))
                .orElseThrow(() -> new BadInput(Message.of("error.shared-damaged")));
    }

    private static <E extends Enum<E>> Optional<E> named(E[] values, Predicate<String> test) {
        return Lists.first(List.of(values), each -> test.test(EnumNames.of(each)));
    }
}
